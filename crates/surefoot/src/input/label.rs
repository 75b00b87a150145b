//! What the words and signs around a list say about it.

use std::rc::Rc;

use super::context::Context;
use super::error::Cause;
use super::group::Member;
use super::list::List;
use super::node::{FEW, Kind::*, Node, Nodes, has, last_few, trim, unfolded};
use super::words::Word;

/// A flat list this long is `info` wherever it stands in prose.
const LONG: usize = 5;

/// Where a list stands on its line.
pub(super) struct Place<'a> {
    /// All since the list before or the line's start, and all that follows.
    pub gap: Nodes<'a>,
    pub rest: Nodes<'a>,
    /// The variable that it is assigned to.
    pub variable: Option<&'a Node<'a>>,
    pub context: Context,
}

impl<'a> Place<'a> {
    pub(super) fn member(&self, mut list: Rc<List>) -> Member {
        if let Some(at) = self.operator() {
            Rc::make_mut(&mut list).spoil(Cause::Computed.at(at));
        }
        let (tied, mentioned) = (self.tied().and_then(Word::argument), self.mentioned());
        let word = self.variable.map(|name| name.word).or(mentioned).or_else(|| self.remark());
        let word = word.filter(|word| word.named().is_some_and(|named| list.fits(named)));
        let key = self.key().filter(|key| self.context.in_brackets || key.word.argument().is_some());
        let name = self.variable.or(key).map(|name| name.text.to_owned());
        let is_remarked = mentioned.is_none() && word.and_then(Word::argument).is_some();
        let is_data = name.is_none() && !self.context.is_code && (is_remarked || self.stands_alone(&list));
        Member {
            argument: tied.or(word.and_then(Word::argument)),
            player: word.and_then(Word::named).filter(|_| list.numbers.len() == 2),
            is_firm: if tied.is_some() { !self.is_first_value(&list) } else { is_data },
            is_aside: self.context.is_aside,
            is_internal: self.context.is_internal,
            after_comma: has(self.gap.first(), ","),
            after_words: self.gap.iter().any(Node::is_wording)
                || (self.context.passed.is_some() && self.gap.is_empty()),
            name,
            list,
            ..Member::default()
        }
    }

    /// The words of the clause before it, last first.
    fn words(&self) -> impl Iterator<Item = &'a Node<'a>> {
        let clause = last_few(self.gap).iter().rev().take_while(|node| !node.is(",;"));
        clause.filter(|node| node.may_name())
    }

    fn key(&self) -> Option<&'a Node<'a>> {
        self.words().next().filter(|_| has(self.gap.last(), ":"))
    }

    /// The nearest name in the clause, as in `with B at`.
    fn mentioned(&self) -> Option<Word> {
        self.words().map(|name| name.word).find(|word| word.named().is_some())
    }

    /// The word that is tied to it by a sign or by standing next to it, unlike in a sentence.
    fn tied(&self) -> Option<Word> {
        let nearest = || self.key().and(self.mentioned()).or(Some(self.words().next()?.word));
        self.variable.map(|name| name.word).or(lone_word(self.gap)).or_else(nearest)
    }

    /// A name that follows it, as in `[0, 1]  # bloc`, or stands above it.
    fn remark(&self) -> Option<Word> {
        let is_remark = self.rest.len() <= 3
            && !has(self.rest.last(), ":=")
            && self.rest.iter().all(|node| node.kind != Literal);
        let trailing = unfolded(if is_remark { self.rest } else { &[] }).find(|node| node.is_identifier());
        let trailing = trailing.map(|name| name.word).filter(|word| word.named().is_some());
        trailing.or(self.context.heading.filter(|_| self.tied().is_none()))
    }

    /// Whether it is a variable's first value, and no argument yet: `[]`, `[0] * n`, `int info[17] = {0}`.
    fn is_first_value(&self, list: &List) -> bool {
        let is_size =
            |name: &Node, size: &Node| size.kind == Subscript && size.text != "[]" && !name.is_type();
        let is_sized = matches!(self.gap, [.., name, size, _] if is_size(name, size));
        self.variable.is_some() && (!list.is_written_out() || (list.numbers == [0] && is_sized))
    }

    /// The offset of what makes it only part of an expression, as in `[0] * 5`.
    fn operator(&self) -> Option<usize> {
        let follows = match trim(self.rest) {
            [dot, _, call, ..] if dot.is(".") => call.kind == Call || call.is("{"),
            [sign, operand, ..] if sign.is("*+") => !operand.is("*+") && !operand.is_trivia(),
            [word, more @ ..] if word.text == "if" => more.iter().take(FEW).any(|node| node.text == "else"),
            [next, ..] => !next.is_spaced && next.text.starts_with('[') && next.text.contains(':'),
            [] => false,
        };
        match self.gap {
            [.., operand, sign] if sign.is("*+?") && operand.kind != Quoted && has(self.gap, "=") => {
                Some(sign.at)
            }
            // `aloc, bloc = [[0, 0], [0, 1]]` takes a list apart.
            [.., sign] if sign.is("=") && self.variable.is_none() && self.mentioned().is_some() => {
                Some(sign.at)
            }
            _ => follows.then(|| self.rest[0].at),
        }
    }

    /// Whether it stands as data does, and not in a sentence or as a line's number.
    fn stands_alone(&self, list: &List) -> bool {
        let (previous, next, in_brackets) = (self.gap.last(), self.rest.first(), self.context.in_brackets);
        // `{0, 1}` is code, whatever word stands before it.
        let in_sentence =
            previous.filter(|_| list.bracket != '{').into_iter().chain(next).any(|it| it.kind == Name);
        let starts_cell = previous.map_or(!in_brackets, |last| last.is(",\t"));
        let ends_cell = next.is_none_or(|next| next.is(",;|\t") || next.kind == Quoted);
        match list.len() {
            0 => !in_sentence && starts_cell && list.bracket == '[',
            _ if list.is_nested() => !(in_sentence && list.has_negative()),
            LONG.. => true,
            length => !in_sentence && (length > 1 || ends_cell) && (list.bracket != '(' || in_brackets),
        }
    }
}

/// The only word among these nodes, if the rest are only signs and numbers.
pub(super) fn lone_word(nodes: Nodes) -> Option<Word> {
    let is_plain = |node: &Node| matches!(node.kind, Sign(_) | Number | Comment) || node.word == Word::Value;
    let mut others = nodes.iter().filter(|node| !is_plain(node));
    Some(others.next().filter(|word| word.is_wording() && others.next().is_none())?.word)
}
