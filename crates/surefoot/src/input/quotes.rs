//! Where quoted text ends: a string of code or JSON, or a cell of CSV.

use std::ops::Range;

use super::text::Text;
use super::words::Word;

/// The ASCII quote that a character is or stands for.
pub(super) fn straight(character: char) -> Option<char> {
    match character {
        '\'' | '‘' | '’' | '‚' | '＇' => Some('\''),
        '"' | '“' | '”' | '„' | '＂' => Some('"'),
        _ => None,
    }
}

/// The closing quote of the string that `text` starts with.
///
/// After a plain quote a typographic one is only text, unless the line `is_curled`.
pub(super) fn string(text: &str, is_curled: bool) -> Option<Range<usize>> {
    let mut characters = text.char_indices();
    let (_, open) = characters.next()?;
    while let Some((index, character)) = characters.next() {
        let end = index + character.len_utf8();
        match character {
            '\\' => drop(characters.next()),
            '"' if open == '"' && text[end..].starts_with('"') => drop(characters.next()),
            _ if straight(character) != straight(open) => {}
            _ if character == open || is_curled || !open.is_ascii() => return Some(index..end),
            _ => {}
        }
    }
    None
}

/// The three quotes of Python that `text` starts with, unless it is a cell of CSV such as `"""a"" b"`.
pub(super) fn triple(text: &str) -> Option<&'static str> {
    let mark = ["\"\"\"", "'''"].into_iter().find(|mark| text.starts_with(mark))?;
    let pair = text[3..].find(&mark[1..]);
    pair.is_none_or(|index| text[3 + index..].starts_with(mark)).then_some(mark)
}

/// Whether an editor has curled some of a line's quotes: taken as quotes, they all stand where quotes do, and
/// they show more keys. A row of a table has no keys to show.
pub(super) fn is_curled(line: &str) -> bool {
    let is_row = || !line.contains("\":") && !line.trim_end().ends_with([',', ']']);
    !line.is_ascii()
        && keys(line, true).is_some_and(|count| Some(count + usize::from(is_row())) > keys(line, false))
}

/// How many of a line's strings are known keys, if every string stands between delimiters.
fn keys(mut line: &str, is_curled: bool) -> Option<usize> {
    let mut count = 0;
    while let Some((open, quote)) = line.char_indices().find(|&(_, next)| straight(next) == Some('"')) {
        let close = string(&line[open..], is_curled)?;
        let (before, after) = (line[..open].trim_end(), line[open + close.end..].trim_start_matches(' '));
        let is_placed = before.chars().last().is_none_or(|sign| "{[(,:;=|>".contains(sign))
            && after.chars().next().is_none_or(|sign| "}]),:;|\t\n".contains(sign));
        let word = is_placed.then(|| Word::of(&line[open + quote.len_utf8()..open + close.start]))?;
        let is_key = after.starts_with(':') && !before.ends_with(':');
        count += usize::from(is_key && (word.is_result() || word.argument().is_some()));
        line = after;
    }
    Some(count)
}

/// The end of a table's cell that opens at `at` and has several lines. Its first lone quote must end a cell.
pub(super) fn tall_cell(text: &mut Text, at: usize) -> Option<usize> {
    let ends_cell = |byte| b",;\t\n\0".contains(&byte);
    let starts_cell = text.source().starts_line(at) || text.source().before(at).ends_with([',', ';', '\t']);
    // A quote alone in its cell is a ditto mark.
    if !starts_cell || ends_cell(text.byte(at + 1)) {
        return None;
    }
    let mut end = at;
    while text.byte(end) == b'"' {
        end = 1 + text.find(end + 1, |bytes| memchr::memchr(b'"', bytes))?;
    }
    let has_row = |line: &str| line.starts_with('[') && line.contains(['\t', ';']);
    let next = text.skip(end, b" ");
    (ends_cell(text.byte(next)) && !text.source().slice(at, end).lines().any(has_row)).then_some(end)
}

/// A string with spaces in place of its opening quote and its escapes, and without its closing quote.
pub(super) fn unquote(string: &str) -> String {
    if let Some(mark) = triple(string) {
        return format!("   {}", string[3..].strip_suffix(mark).unwrap_or(&string[3..]));
    }
    let mut content = string.chars();
    let margin = " ".repeat(content.next().map_or(0, char::len_utf8));
    content.next_back();
    let escapes = [("\\\\", "  "), ("\\\"", " \""), ("\"\"", " \""), ("\\n", " \n"), ("\\t", " \t")];
    escapes.iter().fold(margin + content.as_str(), |text, (escape, plain)| text.replace(escape, plain))
}
