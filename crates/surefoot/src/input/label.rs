//! What stands around a list, and what that says about it.

use super::node::{FEW, Kind::*, Node, Nodes, around, first_list, has, trim, unfolded};
use super::{error::Cause, group::Distance, group::Member, list::List, variables::Scope, words::Word};

#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// Whether lists here are a program's own unless they make a whole case, and whether it is in a block.
    pub is_code: bool,
    pub is_internal: bool,
    /// How many scopes a line can't leave, since brackets close them.
    pub depth: usize,
    /// Whether it is in a comment or a string, in a comment with a case, and beside objects that are cases.
    pub is_aside: bool,
    pub is_commented_out: bool,
    pub beside_objects: bool,
    /// Whether it is among arguments or items, and if those may be changed, whether that is likely.
    pub in_brackets: bool,
    pub passed: Option<bool>,
    /// A result before this offset comes before the first list in its line or its brackets.
    pub first_list: usize,
    /// The only word on the line above.
    pub heading: Option<Word>,
}

impl Context {
    /// The context inside a comment or a string. A string of one line is part of the line around.
    pub fn aside(self, node: &Node) -> Self {
        let in_brackets = node.kind == Quoted && !node.text.contains('\n');
        let has_case = || first_list(&node.children).is_some() || node.text.contains("solution(");
        let is_commented_out = self.is_commented_out || (node.kind == Comment && has_case());
        // A call in an f-string runs.
        let is_aside = self.is_aside || !in_brackets || !node.text.contains("{solution(");
        let (depth, first_list) = (if is_aside { 0 } else { FEW }, self.first_list);
        Self { is_aside, is_commented_out, in_brackets, depth, first_list, ..Self::default() }
    }

    /// The context inside the brackets at `index`.
    pub fn inside(self, line: Nodes, index: usize, scope: &Scope) -> Self {
        let (before, node, after) = around(line, index);
        let is_head = |it: &Node| matches!(it.kind, Name | Type | Call | Sign('(')) || it.text == "=>";
        let is_block = node.is("{") && (before.last().is_some_and(is_head) || has(&node.children, ";"));
        let name = before.iter().rev().take(4).find(|name| name.is_wording());
        let holds_cases = !is_block && name.is_some_and(|name| name.word == Word::Cases);
        let lists = || node.children.iter().filter(|name| scope.list(name.text).is_some());
        // A function that is given a whole case in its order is likely a solver.
        let is_case = lists().count() > 1 && lists().flat_map(|it| Some(it.word.named()? as u8)).is_sorted();
        let passed = match (node.kind, node.word) {
            // `[info[1], info[2]] = …`.
            (Sign('(' | '['), _) => has(after.first(), "=").then_some(true).or(self.passed),
            (Call, Word::Other | Word::Wrapper | Word::Cases) => Some(!is_case && node.word != Word::Cases),
            _ => None,
        };
        let is_code = !holds_cases && (self.is_code || is_block || !node.is("([{"));
        let first_list = self.first_list.max(first_list(&node.children).unwrap_or(0));
        let (is_internal, in_brackets, depth) = (self.is_internal || is_block, !is_block, scope.depth);
        Self { is_code, is_internal, in_brackets, depth, passed, first_list, ..self }
    }
}

/// What the list at `index` is, which may be assigned to a `variable`.
pub(super) fn member(line: Nodes, index: usize, variable: Option<&Node>, context: Context) -> Option<Member> {
    let ((before, node, rest), list) = (around(line, index), line[index].list.clone()?);
    let gap = before.rsplit(|node| node.kind == Literal).next()?;
    // The words of its clause, last first. The nearest name is mentioned, as in `with B at`.
    let words = || gap.iter().rev().take_while(|node| !node.is(",;")).filter(|node| node.is_wording());
    let (key, assigned) = (words().next().filter(|_| has(gap.last(), ":")), variable.map(|name| name.word));
    let mentioned = words().map(|name| name.word).find(|word| word.named().is_some());
    // A sign ties a word to it, and so does standing next to it. A remark follows it, or stands above it.
    let tied = assigned.or(lone_word(gap)).or(key.and(mentioned)).or(words().next().map(|name| name.word));
    let remark = unfolded(rest).find(|it| it.kind == Name && rest.len() <= 3 && first_list(rest).is_none());
    let heading = context.heading.filter(|_| gap.len() == index && tied.is_none());
    let fits = |word: &Word| word.named().is_some_and(|named| list.fits(named));
    let word = assigned.or(mentioned).or(remark.map(|name| name.word).filter(fits)).or(heading).filter(fits);
    let tied = tied.filter(|word| word.argument().is_some());

    // `board = 2 * [[1]]` computes a list, and `aloc, bloc = [[0, 0], [0, 1]]` takes one apart.
    let is_part = variable.is_none() && mentioned.is_some() && has(gap, "=");
    let operator = gap.last().filter(|sign| is_part && sign.is("=*+?")).or(operator(trim(rest)));
    operator.inspect(|sign| list.spoil(Cause::Computed.at(sign.at)));
    // `[]`, `[0] * n` and `int info[17] = {0}` are only a variable's first value.
    let is_sized = gap.iter().nth_back(1).is_some_and(|size| size.kind == Subscript && size.text != "[]");
    let is_first_value = variable.is_some() && (!list.is_written_out() || (node.text == "{0}" && is_sized));
    let name = variable.or(key.filter(|_| context.in_brackets)).map(|name| name.text.to_owned());
    let is_remarked = mentioned.is_none() && word.is_some_and(Word::is_label);
    let is_data = is_remarked || stands_alone(&list, gap.last(), rest.first(), context.in_brackets);
    let is_firm = tied.map_or(is_data && name.is_none() && !context.is_code, |_| !is_first_value);
    // A list that isn't closed may have run on over part of a case.
    let is_firm = is_firm || (node.fault.is_some() && first_list(&node.children).is_some());
    let (word, Context { is_aside, is_internal, .. }) = (tied.or(word).unwrap_or_default(), context);
    let (after_comma, distance) = (has(gap.first(), ",") && gap.len() < index, Distance::Apart);
    let after_words = gap.iter().any(Node::is_wording);
    Some(Member { list, word, name, is_firm, is_aside, is_internal, distance, after_comma, after_words })
}

/// What makes the list before these nodes only part of an expression, as in `[0] * 5`.
fn operator<'a>(rest: Nodes<'a>) -> Option<&'a Node<'a>> {
    rest.first().filter(|first| match &rest[1..] {
        [_, call, ..] if first.is(".") => call.kind == Call || call.is("{"),
        [_, ..] if first.is("*+") => true,
        more if first.text == "if" => more.iter().any(|node| node.text == "else"),
        _ => !first.is_spaced && first.text.starts_with('[') && first.text.contains(':'),
    })
}

/// Whether a list stands as data does, and not in a sentence or as a line's number.
fn stands_alone(list: &List, previous: Option<&Node>, next: Option<&Node>, in_brackets: bool) -> bool {
    // `{0, 1}` is code, whatever word stands before it.
    let neighbours = [previous.filter(|_| list.bracket != '{'), next];
    let is_apart = !neighbours.into_iter().flatten().any(|it| matches!(it.kind, Name | Prose));
    let ends_cell = next.is_none_or(|it| it.is(",;|\t"));
    match list.len() {
        0 => is_apart && list.bracket == '[' && previous.map_or(!in_brackets, |it| it.is(",\t")),
        length if list.rows > 0 || length >= 5 => is_apart || !list.has_negative(),
        length => is_apart && (length > 1 || ends_cell) && (list.bracket != '(' || in_brackets),
    }
}

/// The only word among these nodes, if the rest are only signs and numbers.
pub(super) fn lone_word(nodes: Nodes) -> Option<Word> {
    let mut others = nodes.iter().filter(|node| !matches!(node.kind, Sign(_) | Number | Comment));
    Some(others.next().filter(|word| word.is_wording() && others.next().is_none())?.word)
}
