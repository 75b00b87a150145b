//! The lists on a line, their names, and whether each stands as data does.

use std::ops::Range;
use std::rc::Rc;

use super::argument::Argument;
use super::context::Context;
use super::group::Member;
use super::label::{self, Label};
use super::list::List;
use super::literal;
use super::node::{Kind, Node};
use super::source::Source;
use super::words::Word;

/// A flat list this long is `info` wherever it stands in prose.
const LONG: usize = 5;

pub(super) struct Spot<'a> {
    pub list: Rc<List>,
    /// The nodes of its line that it takes. Several lists in one string share its node.
    pub nodes: Range<usize>,
    /// What stands since the list before, or the line's start.
    pub gap: &'a [Node],
    pub label: Option<Label<'a>>,
}

pub(super) fn all<'a>(source: Source, line: &'a [Node], context: Context) -> Vec<Spot<'a>> {
    let (mut spots, mut assigned, mut from) = (Vec::new(), Vec::new(), 0);
    for (index, node) in line.iter().enumerate() {
        let Some(mut gap) = line.get(from..index) else { continue };
        if node.is("=") {
            assigned = label::assignments(gap, &line[index + 1..]);
        }
        let (lists, used) = match literal::leading(source, &line[index..]) {
            Some((list, used)) if is_value(source, line, index..index + used, &list) => (vec![list], used),
            _ => (literal::in_string(source, node).unwrap_or_default(), 1),
        };
        for list in lists {
            let target =
                assigned.iter().find(|(_, value)| value.first().is_some_and(|first| first.at == node.at));
            let label = match target {
                Some(&(name, _)) => Some(Label { name, is_direct: true, is_value: true }),
                None if gap.last().is_some_and(|last| last.is("=")) => None,
                None => label::built(gap, node).or_else(|| label::before(gap, context.bracket.is_some())),
            };
            spots.push(Spot { list, nodes: index..index + used, gap, label });
            (from, gap) = (index + used, &[]);
        }
    }
    spots
}

/// Whether what reads as a list is one here, and not a call's arguments or a pattern that is assigned to.
fn is_value(source: Source, line: &[Node], nodes: Range<usize>, list: &List) -> bool {
    let (before, first) = (&line[..nodes.start], &line[nodes.start]);
    match before.last() {
        _ if line.get(nodes.end).is_some_and(|next| next.is("=")) => false,
        Some(last) if last.is(".") && list.is_empty() => false,
        _ if first.kind != Kind::Open('(') => true,
        last if list.is_empty() => last.is_some_and(|last| last.is(",=")),
        _ => {
            label::callee(source, line, nodes.start).is_none()
                || (list.bracket != '(' && label::built(before, first).is_some())
        }
    }
}

impl Spot<'_> {
    /// The argument that its label names beyond doubt.
    pub(super) fn argument(&self) -> Option<Argument> {
        self.label.filter(|label| label.is_direct)?.name.word()?.argument()
    }

    /// The list as a case's member. A `remark` is a name above it or after it.
    pub(super) fn member(
        &self,
        source: Source,
        line: &[Node],
        remark: Option<Word>,
        context: Context,
    ) -> Member {
        let (list, gap) = (Rc::clone(&self.list), self.gap);
        let name = self.label.filter(|label| label.is_value).map(|label| label.name.text(source).to_owned());
        let own = self.label.and_then(|label| label.name.word()).filter(|word| word.named().is_some());
        let word = own
            .or(remark.filter(|_| name.is_none()))
            .filter(|word| word.named().is_some_and(|named| list.fits(named)));
        let argument = self.argument().or(word.and_then(Word::argument));
        // A variable's first value is no argument yet: `[]`, `[0] * n`, `int info[17] = {0}`.
        let is_sized = matches!(gap, [.., name, size, _] if size.kind == Kind::Size && size.end - size.at > 2 && !name.is_type());
        let is_first_value = !list.is_written_out() || (list.numbers == [0] && is_sized);
        let is_data = self.stands_alone(line, context) || (argument.is_some() && own.is_none());
        Member {
            is_firm: match self.argument() {
                Some(_) => !is_first_value || !gap.last().is_some_and(|last| last.is("=")),
                None => is_data && name.is_none() && !context.is_code,
            },
            player: word.and_then(Word::named).filter(|_| list.numbers.len() == 2),
            callee: context.callee.map(str::to_owned),
            is_aside: context.is_aside(),
            is_internal: context.is_code && (context.is_internal || context.is_indented()),
            is_indented: context.is_indented(),
            after_comma: gap.first().map_or(line[self.nodes.start].is_string(), |first| first.is(",")),
            after_words: gap.iter().any(|node| node.word().is_some())
                || (context.callee.is_some() && self.nodes.start == 0),
            list,
            argument,
            name,
            ..Member::default()
        }
    }

    pub(super) fn follows_word(&self) -> bool {
        // `int[]{0, 1}` is code, whatever stands before it.
        self.gap.last().is_some_and(is_prose) && self.nodes.len() <= 2
    }

    /// Whether it stands as data does, and not in a sentence or as a line's number or date.
    pub(super) fn stands_alone(&self, line: &[Node], context: Context) -> bool {
        let (list, next) = (&self.list, line.get(self.nodes.end));
        if list.is_empty() {
            let is_cell = self.gap.last().map_or(context.bracket.is_none(), |last| last.is(",\t"));
            return is_cell && list.bracket == '[' && next.and_then(Node::word).is_none_or(Word::is_result);
        }
        let in_sentence = self.follows_word() || next.is_some_and(is_prose);
        if list.is_nested() {
            return !(in_sentence && list.has_negative());
        }
        let is_marker =
            list.numbers.len() <= 1 && !next.is_none_or(|next| next.is(",;|\t") || next.is_string());
        let is_remark = list.bracket == '(' && context.bracket.is_none();
        list.numbers.len() >= LONG || !(in_sentence || is_marker || is_remark)
    }
}

fn is_prose(node: &Node) -> bool {
    matches!(node.kind, Kind::Word(word) if !word.is_type())
}
