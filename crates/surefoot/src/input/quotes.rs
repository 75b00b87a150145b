//! Where quoted text ends: a string of code or JSON, or a cell of CSV.

use super::source::Source;
use super::words::Word;

const SINGLE: [char; 5] = ['\'', '‘', '’', '‚', '＇'];
const DOUBLE: [char; 5] = ['"', '“', '”', '„', '＂'];

/// The text without any quotes and spaces at its ends.
pub(super) fn bare(text: &str) -> &str {
    text.trim_matches(DOUBLE).trim_matches(SINGLE).trim_ascii()
}

/// The length of the string that `text` starts with. After a plain quote a typographic one is only text,
/// unless the line `is_curled`. An apostrophe beside a word is no quote, except in `f'…'`.
pub(super) fn string(before: &str, text: &str, is_curled: bool) -> Option<usize> {
    let open = text.chars().next()?;
    let kin = [DOUBLE, SINGLE].into_iter().find(|kin| kin.contains(&open))?;
    let (mixes, is_single) = (!open.is_ascii() || (is_curled && open == '"'), kin == SINGLE);
    if before.ends_with('\\') || (is_single && before.trim_end_matches('f').ends_with(char::is_alphanumeric))
    {
        return None;
    }
    let mut rest = &text[open.len_utf8()..];
    loop {
        let skipped = if mixes { 0 } else { memchr::memchr2(b'\\', open as u8, rest.as_bytes())? };
        let mut characters = rest[skipped..].chars();
        let next = characters.next()?;
        let is_escape = next == '\\' || (next == '"' && open == '"' && characters.as_str().starts_with('"'));
        if is_escape {
            characters.next();
        }
        rest = characters.as_str();
        if !is_escape && kin.contains(&next) {
            let is_in_word = is_single && rest.starts_with(|next: char| next.is_ascii_alphanumeric());
            return (!is_in_word).then(|| text.len() - rest.len());
        }
    }
}

/// The three quotes of Python that `text` starts with, unless it is a cell of CSV such as `"""a"" b"`.
pub(super) fn triple(text: &str) -> Option<&'static str> {
    let mark = ["\"\"\"", "'''"].into_iter().find(|mark| text.starts_with(mark))?;
    text[3..].find(&mark[1..]).is_none_or(|pair| text[3 + pair..].starts_with(mark)).then_some(mark)
}

/// Whether an editor has curled some of a line's quotes: taken as quotes, they all stand where quotes do, and
/// they show more keys. A row of a table has no keys to show.
pub(super) fn is_curled(line: &str) -> bool {
    let is_row = || !line.contains("\":") && !line.trim_end().ends_with([',', ']']);
    !line.is_ascii() && keys(line, true).map(|count| count + usize::from(is_row())) > keys(line, false)
}

/// How many of a line's strings are known keys, if every string stands between delimiters.
fn keys(mut line: &str, is_curled: bool) -> Option<usize> {
    let mut count = 0;
    while let Some(open) = line.find(DOUBLE) {
        let end = open + string("", &line[open..], is_curled)?;
        let (before, after) = (line[..open].trim_end(), line[end..].trim_start_matches(' '));
        before.chars().last().map_or(Some(0), |sign| "{[(,:;=|>".find(sign))?;
        after.chars().next().map_or(Some(0), |sign| "}]),:;|\t\n".find(sign))?;
        let (word, is_key) =
            (Word::of(bare(&line[open..end])), after.starts_with(':') && !before.ends_with(':'));
        (count, line) = (count + usize::from(is_key && word.is_label()), after);
    }
    Some(count)
}

/// The end of a table's cell that opens at `at` and has several lines. Its first lone quote must end a cell.
pub(super) fn tall_cell(source: &Source, at: usize) -> Option<usize> {
    let next = |at| source.rest(at).trim_start_matches(' ').chars().next().unwrap_or('\n');
    let starts_cell = source.starts_line(at) || source.before(at).ends_with([',', ';', '\t']);
    // A quote alone in its cell is a ditto mark.
    let mut end = Some(at).filter(|_| starts_cell && !",;\t\n".contains(next(at + 1)))?;
    while source.rest(end).starts_with('"') {
        end = source.past(end + 1, "\"")?;
    }
    let is_row = |line: &str| line.starts_with('[') && line.contains(['\t', ';']);
    (",;\t\n".contains(next(end)) && !source.rest(at)[..end - at].lines().any(is_row)).then_some(end)
}

/// A string with spaces in place of its opening quote and its escapes, and without its closing quote.
pub(super) fn unquote(string: &str) -> String {
    if let Some(mark) = triple(string) {
        return format!("   {}", string[3..].strip_suffix(mark).unwrap_or(&string[3..]));
    }
    let (start, end) = (string.ceil_char_boundary(1), string.floor_char_boundary(string.len() - 1));
    let escapes = [("\\\\", "  "), ("\\\"", " \""), ("\"\"", " \""), ("\\n", " \n"), ("\\t", " \t")];
    let has_escapes = memchr::memchr2(b'\\', b'"', &string.as_bytes()[start..end]).is_some();
    let used = escapes.iter().filter(|_| has_escapes);
    used.fold(" ".repeat(start) + &string[start..end], |text, (escape, plain)| text.replace(escape, plain))
}
