//! Folds a list in any language's syntax into one node: `((0, 1),)`, `new int[][]{{0, 1}}`, `"[0, 1]"`.

use std::rc::Rc;

use super::list::List;
use super::literal;
use super::node::{Kind::*, Node, Nodes, has, trim};
use super::quotes::bare;
use super::words::{Word, is_conversion};

/// The most nodes in a type or a constructor.
const LONGEST_TYPE: usize = 24;

/// Adds a node to its `siblings`. A list takes the place of its type, and a conversion or a copy is left out.
pub(super) fn push<'a>(mut node: Node<'a>, siblings: &mut Vec<Node<'a>>) {
    match &siblings[..] {
        [.., dot, method] if node.text == "()" && dot.is(".") && is_conversion(method.text) => {
            return siblings.truncate(siblings.len() - 2);
        }
        [.., last] if node.text == "[:]" && matches!(last.kind, Name | Literal) => return,
        // `new int[0][2]` is an empty list with no brackets of its own.
        [.., new, _] if (new.text, node.text) == ("new", "[0]") => {
            (node.word, node.list) = (Word::Type, Some(Rc::new(List::at(node.at, '['))));
        }
        [.., last] if (last.kind, last.word) == (Literal, Word::Type) && is_size(&node) => return,
        // C#'s `new List<int>() {`.
        [.., last] if (last.kind, last.text) == (Literal, "()") && node.is("{") => drop(siblings.pop()),
        _ => classify(&mut node, siblings),
    }
    if matches!(node.kind, Sign('(' | '[' | '{') | Call | Quoted) {
        let start = fold(&mut node, siblings);
        node.is_spaced = siblings.drain(start..).next().map_or(node.is_spaced, |first| first.is_spaced);
    }
    siblings.push(node);
}

/// Tells subscripts and calls from other brackets.
fn classify(node: &mut Node, siblings: &mut [Node]) {
    let Some((last, earlier)) = siblings.split_last_mut() else { return };
    if node.is("[") && is_subscript(last, node) {
        (node.kind, node.list) = (Subscript, None);
    } else if node.is("(") && is_callee(earlier.last(), last, node) {
        // Any class may make a pair, as in `new Link(0, 1)`.
        let is_pair = matches!(node.children[..], [Node { kind: Number, .. }, _, Node { kind: Number, .. }]);
        if is_pair && last.word == Word::Other && last.text.starts_with(char::is_uppercase) {
            last.word = Word::Maker;
        }
        (node.kind, node.word) = (Call, last.word);
    } else if node.is_type() && !node.is_spaced {
        // Go puts sizes before the type.
        let sizes = siblings.iter_mut().rev().take(2).take_while(|last| is_size(last));
        sizes.for_each(|size| (size.kind, size.list) = (Subscript, None));
    }
}

fn is_size(node: &Node) -> bool {
    node.text.starts_with('[') && node.text.len() <= "[...]".len()
}

fn is_subscript(last: &Node, node: &Node) -> bool {
    let is_flat = node.list.as_ref().map_or(!node.text[1..].contains('['), |list| !list.is_nested());
    let is_single = node.list.as_ref().map_or(!has(&node.children, ","), |list| is_flat && list.len() <= 1);
    match last.word {
        Word::Type if last.is_type() => is_single || (is_flat && !node.is_spaced),
        Word::Solution | Word::Return | Word::Input => false,
        // TypeScript's `[number, number][]`.
        _ if last.is("[") => node.text == "[]" && !node.is_spaced,
        _ => is_single && !node.is_spaced && (last.is_identifier() || last.kind == Subscript),
    }
}

fn is_callee(before: Option<&Node>, name: &Node, brackets: &Node) -> bool {
    // C++'s `vector<int> bloc({1, 2})` is a declaration.
    let is_variable = name.is_spaced && (has(before, ">") || name.word.argument().is_some());
    let is_attached = !brackets.is_spaced || name.word == Word::Solution;
    name.is_identifier()
        && name.text != "return"
        && is_attached
        && !(is_variable && brackets.text.starts_with("({"))
}

/// Turns `node` into the list that it is, or into what it hands on. Returns how many of its siblings stay.
fn fold(node: &mut Node, siblings: Nodes) -> usize {
    let start = siblings.len() - if node.kind == Quoted { 0 } else { type_length(siblings) };
    let types = siblings[start..].iter().filter(|name| name.is_type());
    let maker = types.max_by_key(|name| name.word == Word::Maker);
    if let Some(inner) = handed_on(node, maker) {
        let callee = siblings.len() - usize::from(node.kind == Call);
        *node = Node { is_spaced: node.is_spaced, ..node.children.swap_remove(inner) };
        return start.min(callee);
    }
    if node.is("([{") || (node.kind == Call && maker.is_some()) {
        node.list = node.list.take().or_else(|| literal::list(node, maker).map(Rc::new));
    }
    node.kind = if node.list.is_some() { Literal } else { node.kind };
    if node.kind == Literal { start } else { siblings.len() }
}

/// How many of the last nodes are a type or a constructor.
fn type_length(nodes: Nodes) -> usize {
    let mut in_generics = false;
    let is_part = |node: &&Node| {
        in_generics = (in_generics || node.is(">")) && !node.is("<");
        let is_parameter = in_generics && (node.is(",") || node.kind == Number);
        node.is_type() || node.is(".<>!&@") || node.kind == Subscript || is_parameter
    };
    let parts = &nodes[nodes.len() - nodes.iter().rev().take(LONGEST_TYPE).take_while(is_part).count()..];
    let is_go = parts.last().is_some_and(Node::is_type);
    let is_first = |node: &Node| node.is_type() || node.is("&@") || (is_go && node.kind == Subscript);
    parts.iter().skip_while(|node| !is_first(node)).count()
}

/// The index of the child that a node only hands on: `"[0]"`, `([0])`, `np.array([0], dtype=int)`,
/// `list(info)`.
fn handed_on(node: &Node, maker: Option<&Node>) -> Option<usize> {
    let items = trim(&node.children);
    let inner = items.first().filter(|_| items.len() == 1 || (maker.is_some() && has(items.get(3), "=")))?;
    let inside = node.text.trim_matches(['(', ')', ' ']);
    let hands_on = match (node.kind, inner.kind, maker) {
        (Quoted | Sign('('), Literal, None) => true,
        // A helper that parses a list from a string.
        (Call, Literal, None) => node.word == Word::Other && bare(inside).len() < inside.trim().len(),
        // PHP's `array` makes a list, and NumPy's takes one.
        (Call, Literal | Name, Some(maker)) if maker.text == "array" => inner.word != Word::Maker,
        (Call | Sign('('), Literal, Some(maker)) => maker.word != Word::Maker,
        (Call, Name, Some(maker)) => maker.word == Word::Wrapper,
        _ => false,
    };
    node.children.iter().position(|child| child.at == inner.at).filter(|_| hands_on && node.fault.is_none())
}
