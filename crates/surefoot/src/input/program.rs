//! What a line of code does to its variables, as far as the shapes that most languages share show it.

use std::rc::Rc;

use super::node::{FEW, Kind::*, Node, Nodes, around, find, first_list, has, spelling, trim};
use super::variables::{Scope, Variable};
use super::{error::Cause, error::Fault, label::Context, list::List, words::Word};

/// Each variable, and the nodes that its value starts with.
pub(super) type Assignments<'a> = Vec<(&'a Node<'a>, Nodes<'a>)>;

/// What the node at `index` assigns. There are several variables in `bloc, aloc =`, none in `board[1] =`, and
/// one in C++'s `vector<int> bloc{1, 2}`.
fn assignments<'a>(line: Nodes<'a>, index: usize) -> Option<Assignments<'a>> {
    let (before, node, value) = around(line, index);
    if let ([.., last, name], Literal, true) = (before, node.kind, node.text.starts_with('{')) {
        let is_declared = last.kind == Type || (last.is(",") && name.word.argument().is_some());
        return (is_declared && name.kind == Name).then(|| vec![(name, &line[index..])]);
    }
    let target = node.is("=").then(|| before.rsplit(|it| it.is(";=") || it.kind == Literal).next())??;
    let names = Vec::from_iter(target.iter().filter(|node| node.is_wording()));
    // In `too, info =` the first is only a word.
    let is_alike = |name: &&Node| name.word.argument().is_some() == names[0].word.argument().is_some();
    if names.len() > 1 && names.len() == target.split(|it| it.is(",")).count() && names.iter().all(is_alike) {
        // With one value, each gets a part of it, which starts nowhere.
        let values = value.split(|node| node.is(",")).map(trim).filter(|_| has(value, ","));
        let is_whole = target.iter().all(|node| node.kind != Subscript);
        return is_whole.then(|| names.into_iter().zip(values.chain([&[][..]; FEW])).collect());
    }
    // The name comes before its type in `aloc: Place` and `start: List[int]`.
    let is_annotated = |it: &Nodes| it[1].is(":") && (it[0].word.is_label() || it[2].word == Word::Maker);
    let last = target.iter().rposition(Node::is_wording)?;
    let is_element = target.get(last + 1).is_some_and(|next| next.kind == Subscript && next.text != "[]");
    let name = Some(&target[last]).filter(|_| !is_element || target[..last].iter().any(|it| it.kind == Type));
    Some(vec![(target.windows(3).find(is_annotated).map(|it| &it[0]).or(name)?, value)])
}

/// In `aloc, bloc = bloc, aloc` all the values come first.
fn assign(scope: &mut Scope, assignments: &[(&Node, Nodes)]) {
    let values = Vec::from_iter(assignments.iter().map(|(_, nodes)| value(scope, statement(nodes))));
    for (&(name, nodes), variable) in assignments.iter().zip(values) {
        match (scope.list(name.text), &variable.list) {
            // `board = the map` is only prose.
            (Some(_), None) => scope.change(name.text, name.at, nodes.iter().any(|it| it.kind == Call)),
            _ => scope.set(name.text, name.at, variable),
        }
    }
}

fn value(scope: &Scope, nodes: Nodes) -> Variable {
    match nodes {
        [Node { list: Some(list), .. }, rest @ ..] => {
            // Another assignment may follow, but no more of this one.
            if !rest.is_empty() && !rest[0].is(",") && !has(rest, "=") {
                list.change(&not_written_out(nodes), false);
            }
            Variable { list: Some(list.clone()), ..Variable::default() }
        }
        [name] if let Some(other) = scope.get(name.text) => other.clone(),
        _ => Variable::unknown(first_list(nodes).map(|_| not_written_out(nodes)), shared(scope, nodes)),
    }
}

/// The lists whose rows an expression's value may share. A size or an answer shares none, and nor does what
/// is made of a flat list's numbers.
fn shared(scope: &Scope, nodes: Nodes) -> Vec<Rc<List>> {
    let is_number = |it: &Node| matches!(it.text, "len" | "length" | "size") || it.word == Word::Solution;
    let is_whole = nodes.iter().all(|node| node.kind != Subscript && !matches!(node.text, "." | "in"));
    let lists = |node: &Node| {
        let named = scope.get(node.text).into_iter().flat_map(|it| it.list.iter().chain(&it.shares));
        let own = named.filter(|list| is_whole || list.rows > 0).chain(&node.list).cloned();
        Vec::from_iter(own.chain(shared(scope, &node.children)))
    };
    let nodes = if nodes.iter().any(is_number) { &[] } else { nodes };
    nodes.iter().take(FEW).flat_map(lists).take(FEW).collect()
}

/// Notes what the node at `index` does, and returns what it assigns.
pub(super) fn follow<'a>(scope: &mut Scope, line: Nodes<'a>, index: usize, at: Context) -> Assignments<'a> {
    let (before, node, after) = around(line, index);
    let (last, next, in_brackets) = (before.last(), after.first(), at.in_brackets);
    let is_declared = last.is_some_and(|last| last.kind == Type || last.word == Word::Definer);
    match node.kind {
        // A callback may or may not run, and a bare block has its own variables.
        Sign('{') if last.map_or(has(&node.children, ";"), |it| it.text == "=>") => scope.enter(node, vec![]),
        Call | Sign('(') if let Some(names) = signature(before, node, next) => scope.enter(node, names),
        Name if node.word == Word::Keyword && !in_brackets => branch(scope, node, statement(after)),
        Name if is_declared || node.word == Word::Solution || has(last, ".") => {}
        Name if let Some(call) = next.filter(|next| next.kind == Call) => match scope.get(node.text) {
            Some(function) => function.writes.clone().iter().for_each(|it| scope.change(it, node.at, false)),
            // At the top level it is a built-in, unless it is called only for what it does.
            None if scope.start == 0 && (call.text != "()" || in_brackets || has(before, "=")) => {}
            None if node.word != Word::Other || node.text.starts_with(char::is_uppercase) => {}
            None => scope.unknown_call = node.at,
        },
        Name => change(scope, before, node, statement(after), at),
        _ => {}
    }
    let assigned = assignments(line, index).unwrap_or_default();
    assign(scope, if in_brackets { &[] } else { &assigned });
    assigned
}

/// Notes a change to `name`, unless it is only read. If it is passed to a function, that may be likely.
fn change(scope: &mut Scope, before: Nodes, name: &Node, after: Nodes, at: Context) {
    // The `[0].at(1)` after `board`, and the `=` of `board[0][0], board[1][1] = 0, 0`.
    let is_link = |it: &&Node| it.is(".?") || (matches!(it.kind, Subscript | Call | Name) && !it.is_spaced);
    let (chain, rest) = after.split_at(after.iter().take_while(is_link).count());
    let skipped = if at.in_brackets { "/|&" } else { ",/|&" };
    let sign = rest.iter().find(|it| !it.is(skipped) && !matches!(it.kind, Subscript | Name));
    let is_writer = |it: &Node| matches!(it.text, "del" | "as" | "++" | "--");
    let is_target = before.last().is_some_and(is_writer) || before.iter().any(|it| it.text == "cin");
    let list = scope.list(name.text).filter(|list| list.is_written_out());
    // A callback may write to the rows, and one that is only named may be any function.
    let may_write = |it: &Node| it.is("=±") || (it.kind == Call && it.word != Word::Reader);
    let has_rows = list.is_some_and(|list| list.rows > 0);
    let is_named = |call: &Node| matches!(call.children[..], [Node { kind: Name, .. }]);
    let writes = |call: &Node| !call.text.starts_with("(([") && find(&call.children, may_write).is_some();
    let mut calls = after.iter().take(chain.len() + 1).skip(2).filter(|it| it.kind == Call || it.is("{"));
    let is_likely = match (before, after) {
        _ if is_target || has(sign, if chain.is_empty() { "±" } else { "±=" }) => true,
        // Ruby's `info << 0`.
        ([], [_, second, ..]) if second.is("<") => true,
        _ if chain.iter().any(|it| it.kind == Name && it.word != Word::Reader) => list.is_some(),
        _ if chain.iter().any(|it| matches!(it.text, "length" | "size")) => return,
        _ if has_rows && calls.any(|call| is_named(call) || writes(call)) => false,
        // `top, bottom = board`.
        ([.., first, _, sign], []) if sign.is("=") && first.is(",") && has_rows => false,
        // C++'s `int& cell = info[1]`.
        ([.., sign, _, _], _) if sign.is("&") && (!has_rows || !chain.is_empty()) => false,
        _ if let Some(is_likely) = at.passed.filter(|_| !has(sign, "=")) => is_likely && list.is_some(),
        _ => return,
    };
    scope.change(name.text, name.at, is_likely);
}

fn branch(scope: &mut Scope, keyword: &Node, rest: Nodes) {
    scope.enter(keyword, Vec::new());
    let has_brackets = |it: &&Node| it.text.starts_with('(') && rest.get(1).is_none_or(|it| it.text != "in");
    let head = rest.first().filter(has_brackets).map_or(rest, |head| &head.children);
    let mut parts = head.split(|node| keyword.text == "for" && matches!(node.text, "in" | "of" | ":"));
    if let (Some(targets), Some(items @ [first, ..])) = (parts.next().map(names), parts.next()) {
        // `for a, b in edges` and `for x in info` take copies of numbers.
        let list = scope.list(first.text).filter(|list| list.is_written_out());
        let is_copied = list.is_some_and(|list| list.rows == 0 || targets.len() > 1);
        let variable = Variable::unknown(None, if is_copied { Vec::new() } else { shared(scope, items) });
        targets.iter().for_each(|name| scope.set(name, keyword.at, variable.clone()));
    }
}

/// The name and the parameters of a function, if these round `brackets` hold its parameters.
fn signature(before: Nodes, brackets: &Node, next: Option<&Node>) -> Option<Vec<String>> {
    let (next, [.., last]) = (next.map_or("", |next| next.text), before) else { return None };
    let is_head = |it: &Node| it.word == Word::Definer || (it.kind == Type && it.text != "new");
    let is_declared = before.iter().nth_back(1).is_some_and(is_head) && !matches!(next, "," | ";");
    let has_body = if last.is("=") { next == "=>" } else { next.starts_with('{') && !last.is_code() };
    let name = before.iter().rfind(|name| name.kind == Name && name.word != Word::Definer)?;
    (is_declared || has_body).then(|| [vec![name.text.to_owned()], names(&brackets.children)].concat())
}

fn names(nodes: Nodes) -> Vec<String> {
    let own = |node: &Node| (node.kind == Name).then(|| node.text.to_owned());
    nodes.iter().flat_map(|node| names(&node.children).into_iter().chain(own(node))).take(FEW).collect()
}

fn statement(nodes: Nodes) -> Nodes {
    trim(&nodes[..nodes.iter().take(FEW).take_while(|node| !node.is(";")).count()])
}

pub(super) fn not_written_out(nodes: Nodes) -> Fault {
    Cause::NotWrittenOut(spelling(nodes)).at(nodes[0].at)
}
