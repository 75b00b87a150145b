//! Folds a list in any language's syntax into one node: `((0, 1),)`, `new int[][]{{0, 1}}`, `"[0, 1]"`.

use std::rc::Rc;

use lazy_regex::{regex_find, regex_is_match};

use super::error::{Cause, Fault, shortened};
use super::node::{Kind::*, Node, Nodes, has, trim};
use super::{list::List, quotes::bare, words::Word};

const SUFFIXES: [&str; 11] = ["", "L", "u", "U", "LL", "u8", "u32", "u64", "usize", "i32", "i64"];

/// Adds a node to its `siblings`. A list takes the place of its type.
pub(super) fn fold<'a>(mut node: Node<'a>, siblings: &mut Vec<Node<'a>>) {
    let is_single = node.list.as_ref().is_none_or(|list| list.rows == 0 && list.len() <= 1);
    let is_index = || node.is("[") && !node.is_spaced && is_single && !has(&node.children, ",");
    match siblings.last().map(|last| (last.kind, last.text)) {
        // C#'s `new List<int>() {`.
        Some((Literal, "()")) if node.is("{") => drop(siblings.pop()),
        Some((Name | Subscript | Sign('['), _)) if is_index() => (node.kind, node.list) = (Subscript, None),
        _ => {}
    }
    if matches!(node.kind, Sign('(' | '[' | '{') | Call | Quoted | Literal) {
        let mut start = siblings.len() - if node.kind == Quoted { 0 } else { type_length(siblings) };
        let maker = siblings[start..].iter().rfind(|name| matches!(name.kind, Name | Type));
        if let Some(inner) = handed_on(&node, maker) {
            start = start.min(siblings.len() - usize::from(node.kind == Call));
            node = Node { is_spaced: node.is_spaced, ..node.children.swap_remove(inner) };
        } else if node.list.is_none() && node.kind != Quoted && (node.kind != Call || maker.is_some()) {
            node.list = list(&node, maker).map(Rc::new);
        }
        node.kind = if node.list.is_some() { Literal } else { node.kind };
        if matches!(node.kind, Literal | Name) {
            node.is_spaced = siblings.drain(start..).next().map_or(node.is_spaced, |first| first.is_spaced);
        }
    }
    siblings.push(node);
}

/// How many of the last nodes are a type or a constructor, as in `new int[]`, `&vec!` and `np.array`.
fn type_length(nodes: Nodes) -> usize {
    let is_part = |&index: &usize| match nodes[index].kind {
        Name => matches!(nodes[index].word, Word::Maker | Word::Wrapper) || has(nodes.get(index + 1), "."),
        Sign('.') => index + 1 < nodes.len(),
        kind => matches!(kind, Type | Sign('!' | '&' | '@')),
    };
    (0..nodes.len()).rev().take(16).take_while(is_part).count()
}

/// The index of the child that a node only hands on: `"[0]"`, `([0])`, `np.array([0], dtype=int)`, `list(x)`.
fn handed_on(node: &Node, maker: Option<&Node>) -> Option<usize> {
    let items = trim(&node.children);
    let inner = items.first().filter(|_| items.len() == 1 || (maker.is_some() && has(items.get(3), "=")))?;
    let hands_on = match (node.kind, inner.kind, maker) {
        (Quoted | Sign('('), Literal, None) => true,
        // A helper that parses a list from a string.
        (Call, Literal, None) => node.word == Word::Other && regex_is_match!(r#"^\( *["'“‘]"#, node.text),
        // PHP's `array` makes a list, and NumPy's takes one.
        (Call, Literal | Name, Some(maker)) if maker.text == "array" => inner.word != Word::Maker,
        (Call | Sign('('), Literal, Some(maker)) => maker.word != Word::Maker,
        (Call, Name, Some(maker)) => maker.word == Word::Wrapper,
        _ => false,
    };
    node.children.iter().position(|child| child.at == inner.at).filter(|_| hands_on && node.fault.is_none())
}

/// The list in these brackets, which may follow the name of a type or a constructor.
fn list(brackets: &Node, maker: Option<&Node>) -> Option<List> {
    let bracket = if let Sign(bracket) = brackets.kind { bracket } else { '(' };
    let (mut list, mut follows_item) = (List { at: brackets.at, bracket, ..List::default() }, false);
    for item in brackets.children.iter().filter(|item| !item.is_trivia()) {
        // A spreadsheet may have saved a number in quotes.
        let is_number = matches!(item.kind, Number | Quoted) && numeral(bare(item.text)) == bare(item.text);
        match &item.list {
            // `([0], [])` is a tree of one node.
            Some(row) if row.is_empty() && list.numbers.len() == 1 => return None,
            Some(row) if row.rows == 0 && list.rows == list.len() => list.push_row(row),
            None if is_number && list.rows == 0 => {
                list.runs.push((list.numbers.len(), item.at));
                list.numbers.push(number(bare(item.text), item.at).map_err(|it| list.spoil(it)).unwrap_or(0));
            }
            None if item.is(",") && follows_item => {}
            _ => return junk(brackets, &list, item).map(|fault| list.spoil(fault)).and(Some(list)),
        }
        follows_item = !item.is(",");
    }
    let is_filled = maker.is_some_and(|it| it.word != Word::Maker) && list.rows == 0 && !list.is_empty();
    match &brackets.fault {
        Some(_) if list.numbers.is_empty() => return None,
        Some(fault) => list.spoil(fault.clone()),
        // Round brackets around one item only group it, and `vector<int>(3, 1)` fills a list.
        None if bracket == '(' && maker.is_none() && list.len() == 1 && follows_item => return None,
        None if bracket == '(' && is_filled => list.spoil(Cause::Computed.at(brackets.at)),
        None => {}
    }
    Some(list)
}

/// What is wrong with a list that `item` follows, unless that shows it to be a block or a call's arguments.
/// Those can start like a list, but not go on like one.
fn junk(brackets: &Node, list: &List, item: &Node) -> Option<Fault> {
    let is_list = match list.len() {
        0 => list.bracket == '[' && matches!(item.text, "O" | "o" | "l" | "I"),
        // `(3, [0, 0], …)` numbers a case, but `[0,` at the end of a line was cut off.
        1 if item.kind == Literal => brackets.fault.is_some(),
        length => length > 1 || list.bracket == '[',
    };
    is_list.then(|| match item.text {
        "for" | "*" | "+" | ";" => Cause::Computed.at(item.at),
        text if text.starts_with(['[', '{', '(']) => Cause::Unclosed.at(brackets.at),
        _ => item.children.first().unwrap_or(item).unexpected(),
    })
}

/// The number that `text` starts with, with any sign, fraction and suffix.
pub(super) fn numeral(text: &str) -> &str {
    regex_find!(r"^-?\d\w*(\.\d\w*)?", text).unwrap_or("")
}

/// The value of the number at `at`. Spreadsheets write 4 as 4.0, but 4.000 is four thousand in many places.
pub(super) fn number(text: &str, at: usize) -> Result<u32, Fault> {
    let whole = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
    let value = SUFFIXES.iter().find_map(|suffix| whole.strip_suffix(suffix)?.replace('_', "").parse().ok());
    value.ok_or_else(|| match shortened(text) {
        text if text.starts_with('-') => Cause::Negative(text).at(at),
        text if text.contains('.') => Cause::Fraction(text).at(at),
        text if text.contains(char::is_alphabetic) => Cause::Unexpected(text).at(at),
        text => Cause::Huge(text).at(at),
    })
}
