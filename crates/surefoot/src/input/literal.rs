//! What a pair of brackets holds, as a list.

use super::error::{Cause, Fault, shortened};
use super::list::List;
use super::node::{Kind::*, Node};
use super::quotes::bare;
use super::words::Word;

const SUFFIXES: [&str; 11] = ["", "L", "u", "U", "LL", "u8", "u32", "u64", "usize", "i32", "i64"];

/// The list in these brackets, which may follow the name of a type or a constructor.
pub(super) fn list(brackets: &Node, maker: Option<&Node>) -> Option<List> {
    let bracket = if let Sign(bracket) = brackets.kind { bracket } else { '(' };
    let (mut list, mut follows_item) = (List::at(brackets.at, bracket), false);
    for item in brackets.children.iter().filter(|item| !item.is_trivia()) {
        // A spreadsheet may have saved a number in quotes.
        let is_number =
            item.kind == Number || (item.kind == Quoted && bare(item.text).parse::<f64>().is_ok());
        match &item.list {
            // `([0], [])` is a tree of one node.
            Some(row) if row.is_empty() && list.numbers.len() == 1 => return None,
            Some(row) if !row.is_nested() && list.rows == list.len() => list.push_row(row),
            None if is_number && !list.is_nested() => list.push(number(bare(item.text), item.at), item.at),
            None if item.is(",") && follows_item => {}
            _ => {
                list.spoil(junk(brackets, &list, item)?);
                break;
            }
        }
        follows_item = !item.is(",");
    }
    match (&brackets.fault, maker) {
        (Some(_), _) if list.numbers.is_empty() => return None,
        (Some(fault), _) => list.spoil(fault.clone()),
        _ if bracket != '(' => {}
        // Round brackets around one item only group it, and `vector<int>(3, 1)` fills a list.
        (_, None) if list.len() == 1 && follows_item => return None,
        (_, Some(maker)) if maker.word != Word::Maker && !list.is_nested() && !list.is_empty() => {
            list.spoil(Cause::Computed.at(brackets.at));
        }
        _ => {}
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
        1 => list.bracket == '[',
        _ => true,
    };
    is_list.then(|| match item.text {
        "for" | "*" | "+" | ";" => Cause::Computed.at(item.at),
        text if text.starts_with(['[', '{', '(']) => Cause::Unclosed.at(brackets.at),
        _ => item.children.first().unwrap_or(item).unexpected(),
    })
}

/// The value of the number at `at`. Spreadsheets write 4 as 4.0, but 4.000 is four thousand in much of the
/// world.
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
