//! Text to tokens, without knowing its language.

use super::markup::{self, Tag};
use super::node::{Kind, Kind::*, Node};
use super::source::{MARGIN, Source};
use super::tidy::SEPARATORS;
use super::words::Word;
use super::{map, quotes};

/// The signs after the labels of the site's run log.
pub(super) const LOG_SIGNS: [char; 4] = ['\u{3009}', '\u{232a}', '⟩', '›'];

/// A place in the text, and what is known of its line.
#[derive(Clone, Copy, Default)]
pub(super) struct Lexer {
    pub at: usize,
    /// No line before this offset starts a map.
    maps_from: usize,
    line_end: usize,
    indent: usize,
    is_curled: bool,
    /// Whether the line has had an `=`.
    assigns: bool,
    /// Inside an HTML row, where line ends are only spaces.
    in_row: bool,
    has_prompt: bool,
    follows_map: bool,
}

impl Lexer {
    pub(super) fn new(at: usize, maps_from: usize) -> Self {
        Self { at, maps_from, ..Self::default() }
    }

    pub(super) fn next<'a>(&mut self, source: &Source<'a>) -> Option<Node<'a>> {
        let start = self.at;
        while !source.ran_out.get() {
            let is_map = self.at >= self.line_end && self.start_line(source)?;
            let (at, is_spaced, indent) = (self.at, self.at > start, self.indent);
            let (kind, length) = if is_map { (Map, self.maps_from - at) } else { self.token(source)? };
            let text = &source.rest(at)[..length];
            let word = if matches!(kind, Name | Quoted) { Word::of(quotes::bare(text)) } else { Word::Other };
            self.follows_map = is_map || (self.follows_map && !matches!(kind, Sign('[' | '{' | '(')));
            self.assigns = kind == Sign('=') || (self.assigns && kind != Sign('\n'));
            self.at += length;
            if kind != Sign(' ') {
                return Some(Node { kind, word, text, at, is_spaced, indent, ..Node::default() });
            }
        }
        None
    }

    /// Takes up the rest of a line, and passes its margin. Returns whether a map starts there.
    fn start_line(&mut self, source: &Source) -> Option<bool> {
        let is_new = self.at == source.base || source.before(self.at).ends_with('\n');
        self.at = is_new.then(|| printed(source, self.at)).flatten().unwrap_or(self.at);
        let (_, line) = source.lines(self.at).next()?;
        (self.line_end, self.is_curled) = (self.at + line.len(), quotes::is_curled(line));
        if is_new {
            let words = line.trim_start_matches(MARGIN);
            self.has_prompt |= line[..line.len() - words.len()].contains(">>>");
            let prompted =
                words.strip_prefix("...").filter(|rest| self.has_prompt && rest.starts_with([' ', '\t']));
            self.indent = line.len() - prompted.unwrap_or(words).trim_start_matches(MARGIN).len();
            if prompted.is_none() && self.at >= self.maps_from {
                let rows = map::rows(source, self.at);
                self.maps_from = rows.last().map_or(0, map::Row::end);
                if map::is_map(rows, self.follows_map) {
                    return Some(true);
                }
            }
            // Tabs stay, since they may stand for a table's empty cells.
            self.at += line[..self.indent].trim_end_matches([' ', '\t']).len();
        }
        Some(false)
    }

    /// The next token's kind and length. Decoration is a space.
    fn token(&mut self, source: &Source) -> Option<(Kind, usize)> {
        let (at, before) = (self.at, source.before(self.at));
        let line = &source.rest(at)[..self.line_end - at];
        let run = |wanted: fn(char) -> bool| line.find(|next| !wanted(next)).unwrap_or(line.len());
        let block = |mark: &str| source.past(at + mark.len(), mark).unwrap_or(source.end()) - at;
        let follows_operand = |before: &str| before.ends_with(|last| is_name(last) || ")]".contains(last));
        // Python's `board[n // 2]`.
        let divides = || follows_operand(before.trim_end_matches(' ')) && closes_more(line);
        Some(match line.as_bytes() {
            [b' ', ..] => (Sign(' '), run(|next| next == ' ')),
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => (Number, number_length(line)),
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => (Name, run(is_name)),
            [b'\\', b'n' | b'r' | b't' | b'"' | b'\'', ..] | [b'*', b'*', ..] => (Sign(' '), 2),
            [b'\n'] if self.goes_on(source) => (Sign(' '), 1),
            // A terminal's colour code.
            [0x1b, b'[', code @ ..] => {
                (Sign(' '), code.iter().take(32).position(u8::is_ascii_alphabetic).map_or(2, |end| end + 3))
            }
            [b'&', ..] if let Some((sign, length)) = markup::entity(line) => (self.sign(sign), length),
            [b'<', ..] if let Some((tag, length)) = markup::tag(line) => (self.layout(tag), length),
            [b'#', ..] if !before.ends_with('C') => (Comment, self.comment(source, "#")),
            [b'/', b'/', b'=', b' ', ..] if follows_operand(before.trim_end_matches(' ')) => (Sign('±'), 3),
            [b'=', ..] if line.starts_with("=begin") => (Comment, block("=end")),
            [b'/', b'/', ..] if !before.ends_with(':') && !divides() => (Comment, self.comment(source, "//")),
            [b'-', b'-', b' ', ..] if before.ends_with([' ', '\t', '\n']) || before.is_empty() => {
                (Comment, self.comment(source, "--"))
            }
            [b'/', b'*', ..] if !before.ends_with(is_name) => (Comment, block("*/")),
            [b'"' | b'\'', ..] if let Some(mark) = quotes::triple(line) => (Quoted, block(mark)),
            [b'.', b'.', b'.', ..] => (Sign('…'), 3),
            [b':', b':', ..] => (Sign('.'), 2),
            [b':', b'=', ..] | [b'<', b'-', ..] => (Sign('='), 2),
            [b'=' | b'-', b'>', ..] => (Sign(':'), 2),
            [b'=' | b'!' | b'<', b'=', ..] => (Sign('≠'), 2),
            [b'+' | b'-' | b'*' | b'/' | b'^' | b'|' | b'&' | b'%', b'=', ..] | [b'+', b'+', ..] => {
                (Sign('±'), 2)
            }
            [b'-', b'-', ..] if before.ends_with(']') || line[2..].starts_with(is_name) => (Sign('±'), 2),
            _ => match line.chars().next()? {
                // Words end where ASCII starts, so `board는` is two.
                first if first.is_alphabetic() => (Name, run(|next| next > '~' && next.is_alphabetic())),
                _ if let Some(length) = quotes::string(before, line, self.is_curled) => (Quoted, length),
                '"' if let Some(end) = quotes::tall_cell(source, at) => (Quoted, end - at),
                first => (self.sign(first), first.len_utf8()),
            },
        })
    }

    /// Whether the line that ends here goes on: with a value after `=` or a backslash, or with a method of
    /// one.
    fn goes_on(&self, source: &Source) -> bool {
        let line = source.before(self.at).trim_end_matches([' ', '\t']);
        let method = || source.lines(self.at + 1).next()?.1.trim_start().strip_prefix('.');
        let is_method = |name: &str| name.starts_with(char::is_lowercase) && name.contains(['(', '{']);
        [" =", ", \\", "= \\"].iter().any(|end| line.ends_with(end))
            || ((self.assigns || line.ends_with(char::is_lowercase)) && method().is_some_and(is_method))
    }

    fn sign(&self, character: char) -> Kind {
        Sign(match character {
            '\\' | '＼' | '`' | '$' | '\'' | '\x1b' => ' ',
            '\n' | '\t' if self.in_row => ' ',
            _ if LOG_SIGNS.contains(&character) || matches!(character, '→' | '⇒') => ':',
            _ if SEPARATORS.contains(&character) => '\n',
            _ => character,
        })
    }

    /// Turns an HTML table into lines with bars between their cells.
    fn layout(&mut self, tag: Tag) -> Kind {
        self.in_row = tag == Tag::Cell || (self.in_row && tag != Tag::Row);
        self.sign(match tag {
            Tag::Cell => '|',
            Tag::Row | Tag::Block => '\n',
            Tag::Inline => ' ',
        })
    }

    /// A comment's length. One that has its line to itself goes on over the lines that start with its `mark`.
    fn comment(&self, source: &Source, mark: &str) -> usize {
        let is_part = |line: &str| line.trim_start_matches(MARGIN).starts_with(mark) && !map::is_row(line);
        let lines = source.starts_line(self.at).then(|| source.lines(self.line_end)).into_iter().flatten();
        let last = lines
            .filter(|(_, line)| line.trim_start_matches(MARGIN) != "\n")
            .take_while(|(_, line)| is_part(line))
            .last();
        let end = last.map_or(self.line_end, |(at, line)| at + line.len());
        source.rest(self.at)[..end - self.at].trim_end_matches('\n').len()
    }
}

/// Whether a line closes a bracket before it opens one or has a label.
fn closes_more(line: &str) -> bool {
    line[..line.floor_char_boundary(256)]
        .find([')', ']'])
        .is_some_and(|end| !line[..end].contains(['(', '[', ':']))
}

/// The end of a program's own printing, if the line at `at` is a run log's `출력 〉`. It runs to the log's next
/// test. After the last test, it ends at a blank line, or at a call or an object and the assignments before
/// it.
fn printed(source: &Source, at: usize) -> Option<usize> {
    let is_output = |line: &str| {
        let rest = ["출력값", "출력", "Output"]
            .iter()
            .find_map(|label| line.trim_start_matches(MARGIN).strip_prefix(label));
        rest.is_some_and(|rest| rest.trim_start_matches(MARGIN).starts_with(LOG_SIGNS))
    };
    is_output(source.rest(at)).then_some(())?;
    let (mut blank, mut code) = (None, None);
    for (at, line) in source.lines(at).skip(1).map(|(at, line)| (at, line.trim_start_matches(MARGIN))) {
        if ["테스트", "입력값", "Test", "Parameters"].iter().any(|start| line.starts_with(start)) {
            return Some(at);
        } else if line.contains("solution(")
            || line.starts_with("{\"")
            || (is_output(line) && blank.is_some())
        {
            return blank.or(code).or(Some(at));
        }
        (blank, code) = (blank.or((line == "\n").then_some(at)), code.or(line.contains('=').then_some(at)));
    }
    blank.or(Some(source.end()))
}

fn is_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The length of the number that `text` starts with, with any sign, fraction and suffix, or 0.
pub(super) fn number_length(text: &str) -> usize {
    let digits = |text: &str, from: usize| {
        text.as_bytes().get(from).filter(|first| first.is_ascii_digit())?;
        Some(text.len() - text[from..].trim_start_matches(is_name).len())
    };
    let Some(point) = digits(text, usize::from(text.starts_with('-'))) else { return 0 };
    digits(text, point + 1).filter(|_| text[point..].starts_with('.')).unwrap_or(point)
}
