//! Nodes to a list, in any language's syntax: `[0, 1]`, `((0, 1),)`, `new int[][]{{0, 1}}`, `listOf(intArrayOf(0, 1))`.

use std::rc::Rc;

use super::error::{Cause, Fault};
use super::lexer;
use super::list::List;
use super::node::{Inside, Kind, Node, trim};
use super::passage::Passage;
use super::source::Source;
use super::words::Word;

/// The most tokens in a type or a constructor before a list's bracket.
const LONGEST_PREFIX: usize = 24;

/// What a pair of brackets does with what it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// Makes a list of it.
    List,
    /// Makes a list of it, unless it is one list with no comma after it: `(…)`, `np.array(…)`.
    Group,
    /// Gives back the one list that it holds: `tuple(…)`.
    Wrapper,
}

/// The list that `nodes` start with, and how many of them it takes.
pub(super) fn leading(source: Source, nodes: &[Node]) -> Option<(Rc<List>, usize)> {
    let (mut list, mut used) = unsuffixed(source, nodes)?;
    used += conversions(source, &nodes[used..]);
    let is_operand = |node: &Node| node.is_number() || node.is_brackets() || node.is_identifier();
    let is_computed = match &nodes[used..] {
        [dot, name, call, ..] if dot.is(".") => !name.is_spaced && call.kind == Kind::Open('('),
        [sign, operand, ..] if sign.is("*+") => is_operand(operand),
        [word, rest @ ..] if word.text(source) == "if" => {
            rest.iter().take(LONGEST_PREFIX).any(|node| node.text(source) == "else")
        }
        [next, ..] => {
            !next.is_spaced
                && next.kind == Kind::Open('[')
                && next.children().iter().any(|child| child.is(":."))
        }
        [] => false,
    };
    if is_computed {
        list = Rc::new(Rc::unwrap_or_clone(list).damaged(Cause::Computed.at(nodes[used].at)));
    }
    Some((list, used))
}

/// How many of the first nodes are conversions that leave a list as it is, such as `.to_vec()` and `[:]`.
pub(super) fn conversions(source: Source, nodes: &[Node]) -> usize {
    let converts = |name: &Node| {
        ["to", "into", "clone", "copy", "slice", "as"]
            .iter()
            .any(|start| name.text(source).starts_with(start))
    };
    let is_conversion =
        |call: &&[Node; 3]| call[0].is(".") && converts(&call[1]) && call[2].text(source) == "()";
    let count = 3 * nodes.as_chunks().0.iter().take_while(is_conversion).count();
    count + usize::from(nodes.get(count).is_some_and(|next| next.text(source) == "[:]"))
}

/// The value of the number that is written at `at`, or why it can't be a cell, a node or a result.
pub(super) fn number(source: Source, at: usize, end: usize, value: Option<u32>) -> Result<u32, Fault> {
    value.ok_or_else(|| match source.quote(at, end) {
        text if text.starts_with('-') => Cause::Negative(text).at(at),
        text if text.contains('.') => Cause::Fraction(text).at(at),
        text => Cause::Huge(text).at(at),
    })
}

fn unsuffixed(source: Source, nodes: &[Node]) -> Option<(Rc<List>, usize)> {
    let mut callee: Option<&Node> = None;
    for (index, node) in nodes.iter().enumerate().take(LONGEST_PREFIX) {
        let next = nodes.get(index + 1);
        let has_values = next.is_some_and(|next| matches!(next.kind, Kind::Size | Kind::Open('{')));
        match node.kind {
            Kind::String(_) if index == 0 => return Some((quoted(source, node)?, 1)),
            // A helper that parses a list from a string.
            Kind::Word(Word::Other) if index == 0 => {
                let [text] = next.filter(|call| call.kind == Kind::Open('(') && !call.is_spaced)?.children()
                else {
                    return None;
                };
                return Some((quoted(source, text)?, 2));
            }
            // C#'s `new List<int>() {`.
            Kind::Open('(') if callee.is_some() && has_values && node.text(source) == "()" => {}
            Kind::Open(bracket) => {
                return Some((contents(source, node, bracket, style(source, node, callee))?, index + 1));
            }
            // `new int[0][2]` is an empty list with no brackets of its own.
            Kind::Size
                if !has_values
                    && index >= 2
                    && nodes[0].text(source) == "new"
                    && nodes[2].text(source) == "[0]" =>
            {
                return Some((Rc::new(List { at: nodes[2].at, bracket: '[', ..List::default() }), index + 1));
            }
            // A type argument, as in `listOf<Int>(`.
            Kind::Word(word) if word.is_type() && callee.is_some() && nodes[index - 1].is("<,") => {}
            Kind::Word(word) if word.is_type() => callee = Some(node),
            Kind::Size
                if callee.is_some() || next.is_some_and(|next| next.kind == Kind::Size || next.is_type()) => {
            }
            Kind::Sign('&' | '@') => {}
            Kind::Sign('.' | '<' | '>' | '!') if callee.is_some() => {}
            Kind::Sign(',') | Kind::Number(_)
                if nodes[..index].iter().any(|earlier| earlier.is("<")) && !nodes[index - 1].is(">") => {}
            _ => break,
        }
    }
    None
}

/// The lists in a string that holds nothing else.
pub(super) fn in_string(source: Source, string: &Node) -> Option<Vec<Rc<List>>> {
    (string.is_string() && string.text(source).contains(['[', '{', '('])).then_some(())?;
    let passage = Passage::of(source, string).ok()?;
    let (mut rest, mut lists) = (&passage.nodes[..], Vec::new());
    while let Some(start) = rest.iter().position(|node| !node.is(",\n\t")) {
        let (list, used) = leading(passage.source(), &rest[start..]).filter(|_| !rest[start].is_string())?;
        rest = if list.is_computed() { &[] } else { &rest[start + used..] };
        lists.push(list);
    }
    Some(lists)
}

fn quoted(source: Source, string: &Node) -> Option<Rc<List>> {
    in_string(source, string).filter(|lists| lists.len() == 1)?.pop()
}

fn style(source: Source, brackets: &Node, callee: Option<&Node>) -> Style {
    let starts_with_maker = brackets.children().first().and_then(Node::word) == Some(Word::Maker);
    match callee.map(|callee| (callee.kind, callee.text(source))) {
        _ if brackets.kind != Kind::Open('(') => Style::List,
        // PHP's `array` makes a list, and NumPy's takes one.
        Some((Kind::Word(Word::Maker), name)) if name != "array" || starts_with_maker => Style::List,
        Some((Kind::Word(Word::Wrapper | Word::Type), _)) if !brackets.is_spaced => Style::Wrapper,
        _ => Style::Group,
    }
}

/// The list in these brackets. A call's arguments or a block can start like a list, but not go on like one.
fn contents(source: Source, brackets: &Node, bracket: char, style: Style) -> Option<Rc<List>> {
    let mut list = match &brackets.inside {
        Inside::List(list) if style != Style::Wrapper => return Some(Rc::clone(list)),
        Inside::List(list) => List::clone(list),
        Inside::Nodes(_) => List { at: brackets.at, bracket, ..List::default() },
        Inside::Nothing | Inside::Case(_) => return None,
    };
    let (mut rest, mut follows_item, mut has_comma) = (brackets.children(), false, false);
    while let [first, ..] = trim(rest) {
        rest = trim(rest);
        let (count, mut used) = (list.len(), 1);
        if first.is(",") && follows_item {
            has_comma = true;
        } else if let Some(value) = cell(source, first).filter(|_| !list.is_nested()) {
            list.runs.push((list.numbers.len(), first.at));
            list.numbers.push(*value.as_ref().unwrap_or(&0));
            list.damage = list.damage.or(value.err());
        } else if let Some((row, length)) = row(source, rest) {
            let is_only = rest.len() == length || rest.get(length + 2).is_some_and(|sign| sign.is("="));
            if count == 0 && style != Style::List && is_only {
                return Some(row);
            } else if row.is_nested()
                || (count > 0 && !list.is_nested())
                || (row.is_empty() && (count, list.width) == (1, 1))
            {
                // `(3, [0, 0], …)` numbers a case, but `[0,` at the end of a line was cut off.
                let is_torn = count > 1 || (count == 1 && brackets.unclosed().is_some());
                return is_torn.then(|| Rc::new(list.damaged(Cause::Unclosed.at(brackets.at))));
            }
            list.runs.extend(row.runs.iter().map(|(first, at)| (first + list.numbers.len(), *at)));
            list.numbers.extend(&row.numbers);
            list.end_row(row.numbers.len());
            (list.damage, used) = (list.damage.or(row.damage.clone()), length);
        } else {
            let is_typo = bracket == '['
                && matches!(first.text(source), "O" | "o" | "l" | "I")
                && rest.iter().any(Node::is_number);
            let may_be_other = (count == 0 && !is_typo) || (count == 1 && (bracket != '[' || first.is(";")));
            return (!may_be_other).then(|| Rc::new(list.damaged(junk(source, brackets, first))));
        }
        (follows_item, rest) = (!first.is(","), &rest[used..]);
    }
    match brackets.unclosed() {
        Some(fault) => (!list.numbers.is_empty()).then(|| list.damaged(fault)),
        // `vector<int>(3, 1)` fills a list.
        None if style == Style::Wrapper && !list.is_nested() && !list.is_empty() => {
            Some(list.damaged(Cause::Computed.at(brackets.at)))
        }
        None => (style == Style::List || has_comma || list.len() != 1).then_some(list),
    }
    .map(Rc::new)
}

/// What is wrong with a list that has `item` in it.
fn junk(source: Source, list: &Node, item: &Node) -> Fault {
    match item.kind {
        _ if item.text(source) == "for" => Cause::Computed.at(item.at),
        Kind::Open(_) if list.unclosed().is_some() => Cause::Unclosed.at(list.at),
        _ => item.children().first().unwrap_or(item).unexpected(source),
    }
}

/// A number in a list, which a spreadsheet may have saved in quotes.
fn cell(source: Source, node: &Node) -> Option<Result<u32, Fault>> {
    let digits = node.text(source).trim_matches(|next| "\"'“”‘’ ".contains(next));
    match node.kind {
        Kind::Number(value) => Some(number(source, node.at, node.end, value)),
        Kind::String(_)
            if let Some((value, length)) = lexer::leading_number(digits)
                && length == digits.len() =>
        {
            let at = node.at + node.text(source).find(digits)?;
            Some(number(source, at, at + length, value))
        }
        _ => None,
    }
}

/// An inner list, which any constructor may make, as in `new Edge(0, 1)`.
fn row(source: Source, nodes: &[Node]) -> Option<(Rc<List>, usize)> {
    let name = usize::from(nodes[0].text(source) == "new");
    let is_class = |name: &Node| {
        name.kind == Kind::Word(Word::Other) && name.text(source).starts_with(char::is_uppercase)
    };
    let start = if nodes.get(name).is_some_and(is_class) { name + 1 } else { 0 };
    leading(source, &nodes[start..]).map(|(list, used)| (list, start + used))
}
