//! The words beside a list that name it.

use super::node::{Kind, Node, trim};
use super::source::Source;
use super::words::Word;

/// How many nodes before a list can be part of its label.
const LONGEST: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub name: &'a Node,
    /// Whether the name is tied to the list by a sign or by standing next to it, unlike in a sentence.
    pub is_direct: bool,
    /// Whether the list is the value of a variable or a key.
    pub is_value: bool,
}

/// The label of a list that follows `gap`, which is all since the list before or the line's start.
pub(super) fn before(gap: &[Node], in_brackets: bool) -> Option<Label<'_>> {
    if !in_brackets && let Some(name) = lone_word(gap).filter(|name| is_argument(name)) {
        return Some(Label { name, is_direct: true, is_value: gap.iter().any(|node| node.is(":=")) });
    }
    let clause = clause(gap);
    let last = clause.iter().rfind(|node| !node.is_trivia())?;
    if last.is("=") {
        return Some(Label { name: variable(clause)?, is_direct: true, is_value: true });
    }
    let is_known = |name: &&Node| name.word().and_then(Word::named).is_some();
    let name = names(clause).find(is_known).or_else(|| names(clause).next())?;
    let is_value = last.is(":") && in_brackets;
    Some(Label { name, is_direct: last.is(":") || names(clause).next()?.at == name.at, is_value })
}

/// The label of a list that C++ gives to a variable without `=`, as in `vector<int> bloc({1, 2})`.
pub(super) fn built<'a>(gap: &'a [Node], list: &Node) -> Option<Label<'a>> {
    let [.., before, name] = gap else { return None };
    let is_declared = before.is(">") || before.is_type() || (before.is(",") && is_argument(name));
    let is_built = is_declared && name.is_identifier() && matches!(list.kind, Kind::Open('(' | '{'));
    is_built.then_some(Label { name, is_direct: true, is_value: true })
}

/// The variables that `=` assigns to between these nodes, and where each one's value starts. There are several
/// in `bloc, aloc =`, and none in `board[1] =`.
pub(super) fn assignments<'a>(gap: &'a [Node], value: &'a [Node]) -> Vec<(&'a Node, &'a [Node])> {
    let statement =
        gap[gap.len().saturating_sub(LONGEST)..].rsplit(|node| node.is(";=")).next().unwrap_or_default();
    let listed = &statement[statement.iter().take_while(|node| node.is_type() || node.is("\t")).count()..];
    let is_target = |pair: &[Node]| {
        pair[0].is_identifier()
            && is_argument(&pair[0]) == is_argument(&listed[0])
            && pair[1..].iter().all(|sign| sign.is(","))
    };
    if listed.len() > 2 && listed.chunks(2).all(is_target) {
        let mut values: Vec<_> = value.splitn(listed.len(), |node| node.is(",")).map(trim).collect();
        // Each then gets a part of one value, which starts nowhere.
        if values.len() < listed.len().div_ceil(2) {
            values = vec![&[]; listed.len()];
        }
        return listed.iter().step_by(2).zip(values).collect();
    }
    let clause = clause(statement);
    let is_declared = clause.iter().any(|node| node.is_type() || node.is(":>"))
        || value.first().is_some_and(|first| first.kind == Kind::Open('{'));
    let is_element =
        !is_declared && clause.last().is_some_and(|last| matches!(last.kind, Kind::Size | Kind::Open('[')));
    variable(clause).filter(|_| !is_element).map(|name| (name, trim(value))).into_iter().collect()
}

/// The function that the brackets at `index` call.
pub(super) fn callee<'a>(source: Source, line: &'a [Node], index: usize) -> Option<&'a Node> {
    let name = line[..index].last().filter(|name| name.is_identifier() && name.text(source) != "return")?;
    let is_attached = !line[index].is_spaced || name.word() == Some(Word::Solution);
    (line[index].kind == Kind::Open('(') && is_attached).then_some(name)
}

/// The only word among these nodes, if the rest are only signs that no code would have there.
pub(super) fn lone_word(nodes: &[Node]) -> Option<&Node> {
    let is_plain = |node: &&Node| {
        node.is_number()
            || node.word() == Some(Word::Value)
            || matches!(node.kind, Kind::Sign(_) | Kind::Comment)
    };
    let mut others = nodes.iter().filter(|node| !is_plain(node));
    others.next().filter(|word| word.word().is_some() && others.next().is_none())
}

fn is_argument(node: &Node) -> bool {
    matches!(node.word(), Some(Word::Argument(_)))
}

/// The last nodes, back to whatever ends the statement or argument before.
fn clause(nodes: &[Node]) -> &[Node] {
    let nodes = &nodes[nodes.len().saturating_sub(LONGEST)..];
    let mut in_generics = false;
    let ends_clause = |node: &Node| {
        in_generics = (in_generics || node.is(">")) && !node.is("<");
        (node.is(",;") && !in_generics)
            || matches!(node.kind, Kind::Comparison | Kind::Update | Kind::Word(Word::Return))
    };
    &nodes[nodes.iter().rposition(ends_clause).map_or(0, |index| index + 1)..]
}

/// The words that could be names, last first: not types, and not before a dot.
fn names(nodes: &[Node]) -> impl Iterator<Item = &Node> {
    let is_owner =
        |index: usize| matches!(&nodes[index + 1..], [dot, next, ..] if dot.is(".") && !next.is_spaced);
    let is_name =
        move |&(index, node): &(usize, &Node)| node.word().is_some() && !node.is_type() && !is_owner(index);
    nodes.iter().enumerate().rev().filter(is_name).map(|(_, node)| node)
}

/// The variable left of `=`, which comes before its type in `aloc: Point`.
fn variable(target: &[Node]) -> Option<&Node> {
    let last = names(target).next().or_else(|| target.iter().rfind(|node| node.is_identifier()))?;
    let colon = target.iter().rposition(|node| node.is(":") && node.at < last.at);
    let annotated = colon.and_then(|colon| names(&target[..colon]).next());
    let is_name = last.word().and_then(Word::named).is_some();
    annotated.filter(|name| !is_name && is_argument(name)).or(Some(last))
}

/// The name that follows a list, as in `[0, 1]  # bloc`.
pub(super) fn after(source: Source, rest: &[Node]) -> Option<Word> {
    let text = source.slice(rest.first()?.at, rest.last()?.end);
    let mut words =
        text.split(|next: char| !next.is_alphanumeric() && next != '_').filter(|word| !word.is_empty());
    let word = Word::of(words.next()?.split(|next: char| !next.is_ascii()).find(|ascii| !ascii.is_empty())?);
    let is_remark = rest.iter().any(Node::is_comment) || words.next().is_none();
    (is_remark && !rest.last()?.is(":=") && word.named().is_some()).then_some(word)
}
