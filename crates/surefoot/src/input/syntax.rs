//! The shapes that assignments, loops and functions have in most languages.

use super::node::{FEW, Kind::*, Node, Nodes, find, has, last_few, trim};
use super::words::Word;

/// Each variable, and the nodes that its value starts with.
pub(super) type Assignments<'a> = Vec<(&'a Node<'a>, Nodes<'a>)>;

/// What the node at `index` assigns. There are several variables in `bloc, aloc =`, none in `board[1] =`, and
/// one in C++'s `vector<int> bloc{1, 2}`.
pub(super) fn assignments<'a>(line: Nodes<'a>, index: usize) -> Assignments<'a> {
    let (before, value) = (last_few(&line[..index]), &line[index + 1..]);
    match (before, line[index].kind) {
        ([.., last, name], Literal) if line[index].text.starts_with('{') && name.is_identifier() => {
            let is_declared =
                last.is(">") || last.is_type() || (last.is(",") && name.word.argument().is_some());
            Vec::from_iter(is_declared.then_some((name, &line[index..])))
        }
        (_, Sign('=')) => {
            let target = before.rsplit(|node| node.is(";=") || node.kind == Literal).next().unwrap_or(before);
            unpacking(target, value)
                .unwrap_or_else(|| Vec::from_iter(variable(target, value).zip(Some(value))))
        }
        _ => Vec::new(),
    }
}

fn unpacking<'a>(target: Nodes<'a>, value: Nodes<'a>) -> Option<Assignments<'a>> {
    let names: Vec<&Node> = target.iter().filter(|node| node.may_name()).collect();
    // In `too, info =` the first is only a word.
    let is_alike = |name: &Node| name.word.argument().is_some() == names[0].word.argument().is_some();
    let is_listed = |node: &Node| node.is(",\t") || node.is_type() || (node.kind == Name && is_alike(node));
    let is_list = names.len() > 1 && names.len() == target.split(|node| node.is(",")).count();
    // With one value, each gets a part of it, which starts nowhere.
    let values = value.split(|node| node.is(",")).map(trim).filter(|_| has(value.iter().take(FEW), ","));
    let values = values.chain(std::iter::repeat(&[][..]));
    (is_list && target.iter().all(is_listed)).then(|| names.iter().copied().zip(values).collect())
}

fn variable<'a>(target: Nodes<'a>, value: Nodes) -> Option<&'a Node<'a>> {
    let has_braces = value.first().is_some_and(|first| first.text.starts_with('{'));
    let has_type =
        target.iter().filter(|node| node.kind == Name || node.is(",")).count() > 1 && !has(target, ".");
    let is_declared = (has_braces && has_type) || has(target, ":>") || target.iter().any(Node::is_type);
    // The name comes before its type in `aloc: Place`.
    let annotated = target.windows(2).rfind(|pair| pair[0].word.argument().is_some() && pair[1].is(":"));
    let last = target.iter().rfind(|node| node.may_name());
    annotated
        .map(|pair| &pair[0])
        .or(last)
        .filter(|_| is_declared || target[target.len() - 1].kind != Subscript)
}

/// The targets of the loop whose keyword `nodes` start with, and what it goes through.
pub(super) fn iteration(nodes: Nodes) -> Option<(Nodes, Nodes)> {
    let head = match statement(&nodes[1..]) {
        all @ [_, next, ..] if next.text == "in" => all,
        [head, ..] if head.text.starts_with('(') => &head.children,
        all => all,
    };
    let split = head.iter().position(|node| matches!(node.text, "in" | "of" | ":"))?;
    (nodes[0].text == "for").then(|| (&head[..split], &head[split + 1..]))
}

/// The name and the parameters of a function, if the round brackets at `index` are its parameters.
pub(super) fn signature(line: Nodes, index: usize) -> Option<Vec<String>> {
    let (parameters, next) = (&line[index].children, line.get(index + 1).map_or("", |next| next.text));
    let is_type = |it: &Node| (it.is_type() && it.text != "new") || it.is(">") || it.kind == Subscript;
    let name = match &line[..index] {
        [.., before, name] if before.word == Word::Definer => name,
        _ if find(parameters, |node| matches!(node.kind, Number | Literal)).is_some() => return None,
        [.., name, sign] if sign.is("=") && next == "=>" => name,
        [.., name, sign, keyword] if sign.is("=") && keyword.word == Word::Definer => name,
        [.., name] if !name.is_identifier() || name.is_code() || matches!(next, "," | ";") => return None,
        [.., before, name] if name.is_spaced && is_type(before) => name,
        before => before.last().filter(|_| next.starts_with('{'))?,
    };
    Some([vec![name.text.to_owned()], names(parameters)].concat())
}

/// The names among these nodes, at any depth.
pub(super) fn names(nodes: Nodes) -> Vec<String> {
    let own = |node: &Node| (node.kind == Name && !node.is_type()).then(|| node.text.to_owned());
    nodes.iter().flat_map(|node| names(&node.children).into_iter().chain(own(node))).take(FEW).collect()
}

/// The first nodes, up to the statement's end.
pub(super) fn statement(nodes: Nodes) -> Nodes {
    trim(&nodes[..nodes.iter().take(FEW).take_while(|node| !node.is(";")).count()])
}
