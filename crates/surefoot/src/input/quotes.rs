//! Quoted text and comments: where they end, and what they hold. In that, spaces replace their marks, so that
//! offsets stay those of the input.

use lazy_regex::{Lazy, Regex, regex, regex_is_match};

use super::node::{Kind::*, Node, Nodes};
use super::{text::MARGIN, text::Source, words::Word};

pub(super) const SINGLE: [char; 5] = ['\'', '‘', '’', '‚', '＇'];
const DOUBLE: [char; 5] = ['"', '“', '”', '„', '＂'];

/// The text without any quotes and spaces at its ends.
pub(super) fn bare(text: &str) -> &str {
    text.trim_matches(DOUBLE).trim_matches(SINGLE).trim_ascii()
}

/// A string that any double quote closes.
pub(super) static CURLED: &Lazy<Regex> = regex!(r#"["“”„＂]([^"“”„＂\\\n]|\\.|"")*["“”„＂]?"#);

/// The three quotes of Python that `text` starts with, unless it is a cell of CSV such as `"""a"" b"`.
pub(super) fn triple(text: &str) -> Option<&'static str> {
    let mark = ["\"\"\"", "'''"].into_iter().find(|mark| text.starts_with(mark))?;
    text[3..].find(&mark[1..]).is_none_or(|pair| text[3 + pair..].starts_with(mark)).then_some(mark)
}

/// Whether an editor has curled some of a line's quotes: taken as quotes, they all stand where quotes do, and
/// they show more keys. A row of a table has no keys to show.
pub(super) fn is_curled(line: &str) -> bool {
    let is_row = || usize::from(!line.contains("\":") && !line.trim_end().ends_with([',', ']']));
    let plain = regex!(r#""([^"\\]|\\.|"")*"?|[“”„＂][^"“”„＂]*.?"#);
    let has_curls = !line.is_ascii() && DOUBLE[1..].iter().any(|&quote| line.contains(quote));
    has_curls && keys(line, CURLED).map(|count| count + is_row()) > keys(line, plain)
}

/// How many of a line's `strings` are a case's keys, if all of them stand between delimiters.
fn keys(line: &str, strings: &Regex) -> Option<usize> {
    strings.find_iter(line).try_fold(0, |count, it| {
        let (before, after) = (line[..it.start()].trim_end(), line[it.end()..].trim_start_matches(' '));
        before.chars().last().map_or(Some(0), |sign| "{[(,:;=|>".find(sign))?;
        after.chars().next().map_or(Some(0), |sign| "}]),:;|\t\n".find(sign))?;
        let text = it.as_str().strip_prefix(DOUBLE)?.strip_suffix(DOUBLE)?;
        let is_key = after.starts_with(':') && !before.ends_with(':') && Word::of(text).is_label();
        Some(count + usize::from(is_key))
    })
}

/// The end of a table's cell that opens at `at` and has several lines. Its first lone quote must end a cell.
pub(super) fn tall_cell(source: &Source, at: usize) -> Option<usize> {
    let ends_cell = |at| regex_is_match!(r"^ *([,;\t\n]|$)", source.rest(at));
    let follows_cell = source.before(at).trim_end_matches(' ').ends_with([',', ';', '\t']);
    // A quote alone in its cell is a ditto mark.
    let mut end = Some(at).filter(|_| (follows_cell || source.starts_line(at)) && !ends_cell(at + 1))?;
    while source.rest(end).starts_with('"') {
        end = source.past(end + 1, "\"")?;
    }
    let is_row = |line: &str| line.starts_with('[') && line.contains(['\t', ';']);
    (ends_cell(end) && !source.rest(at)[..end - at].lines().any(is_row)).then_some(end)
}

/// What is to be read inside `node`, and whether a map may start there. A map needs lines of its own.
pub(super) fn content(source: &Source, node: &Node, before: Nodes) -> Option<(String, bool)> {
    let (text, is_line) = (node.text, |it: &Node| it.kind == Quoted || it.is(",\t\n"));
    Some(match node.kind {
        Quoted if text.contains(|it| " ,[{(:=\\\n".contains(it)) => (unquote(text), triple(text).is_some()),
        Comment => (uncomment(text), source.starts_line(node.at)),
        // The comments after a map's rows may state a result.
        Map if text.contains(char::is_numeric) => (text.to_owned(), false),
        // A notebook keeps its code as an array of lines.
        Sign('[') if before.iter().nth_back(1)?.text == "\"source\"" && node.children.iter().all(is_line) => {
            let add = |code: String, line: &Node| {
                let gap = " ".repeat(line.at - node.at - code.len());
                code + &gap + "\n" + &unquote(line.text)[1..].replace('\n', " ")
            };
            (node.children.iter().filter(|line| line.kind == Quoted).fold(String::new(), add), true)
        }
        _ => return None,
    })
}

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

fn uncomment(comment: &str) -> String {
    let is_block = comment.starts_with("/*");
    let blank = |(at, line): (usize, &str)| {
        let marks = if is_block { &"/*"[at.min(1)..] } else { &comment[..1] };
        let rest = line.trim_start_matches(MARGIN).trim_start_matches(|next| marks.contains(next));
        // A map's row may start with a star too.
        let is_margin = marks != "*" || (rest.starts_with(char::is_whitespace) && !line.starts_with("* ."));
        if is_margin { " ".repeat(line.len() - rest.len()) + rest } else { line.to_owned() }
    };
    let text = Source::whole(comment.strip_suffix("*/").unwrap_or(comment), 0, 0);
    text.lines(0).map(blank).collect()
}
