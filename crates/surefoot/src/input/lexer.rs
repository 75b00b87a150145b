//! Text to tokens, without knowing its language.

use super::markup::{self, Tag};
use super::node::{Inside, Kind, Node};
use super::source::MARGIN;
use super::text::Text;
use super::words::Word;
use super::{map, quotes};

/// The signs after the labels of the site's run log.
pub(super) const LOG_SIGNS: [char; 4] = ['\u{3009}', '\u{232a}', '⟩', '›'];

#[derive(Default)]
pub(super) struct Lexer {
    pub at: usize,
    /// No line before this offset starts a map.
    pub maps_from: usize,
    line_end: usize,
    is_curled: bool,
    /// Inside an HTML row, where line ends are only spaces.
    in_row: bool,
    has_prompt: bool,
    follows_map: bool,
}

impl Lexer {
    pub(super) fn next(&mut self, text: &mut Text) -> Option<Node> {
        let start = self.at;
        loop {
            let map_end = if self.at >= self.line_end { self.start_line(text) } else { None };
            let at = self.at;
            let (kind, end) = match map_end {
                Some(end) => (Some(Kind::Map), end),
                None if at >= self.line_end => return None,
                None => self.token(text),
            };
            self.at = end;
            if let Some(kind) = kind {
                self.follows_map = kind == Kind::Map || (self.follows_map && !matches!(kind, Kind::Open(_)));
                return Some(Node { kind, at, end, is_spaced: at > start, inside: Inside::Nothing });
            }
        }
    }

    /// Waits for the rest of the line, and passes its margin. Returns the end of any map that starts on it.
    fn start_line(&mut self, text: &mut Text) -> Option<usize> {
        let is_new = text.source().before(self.at).bytes().next_back().is_none_or(|last| last == b'\n');
        if is_new {
            self.at = skip_printed(text, self.at);
        }
        let line = text.line_at(self.at);
        (self.line_end, self.is_curled) = (self.at + line.len(), quotes::is_curled(line));
        if !is_new {
            return None;
        }
        let words = line.trim_start_matches(' ');
        let is_prompt =
            |rest: &&str| rest.starts_with(">>>") || (self.has_prompt && rest.starts_with("... "));
        let words = words.strip_prefix("> ").filter(is_prompt).unwrap_or(words);
        self.has_prompt |= words.starts_with(">>>");
        let prompt =
            words.strip_prefix("...").filter(|rest| self.has_prompt && rest.starts_with([' ', '\t']));
        let rest = prompt.or(words.starts_with('>').then(|| words.trim_start_matches('>'))).map(str::len);
        if prompt.is_none() && self.at >= self.maps_from {
            self.maps_from = map::extent(text, self.at);
            if map::is_map(text.source().slice(self.at, self.maps_from), self.follows_map) {
                return Some(self.maps_from);
            }
        }
        self.at = rest.map_or(self.at, |length| self.line_end - length);
        None
    }

    /// The next token, or nothing for spaces and decoration, and its end.
    fn token(&mut self, text: &mut Text) -> (Option<Kind>, usize) {
        let (at, source) = (self.at, text.source());
        let (before, line) = (source.before(at), source.slice(at, self.line_end));
        let run = |from: usize, wanted: fn(char) -> bool| {
            line[from..].find(|next| !wanted(next)).map_or(line.len(), |end| from + end)
        };
        let (kind, length) = match line.as_bytes() {
            [b' ', ..] => return (None, at + run(0, |next| next == ' ')),
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => number(line),
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => word(&line[..run(0, is_name)]),
            [b'\\', b'n' | b'r' | b't' | b'"' | b'\'', ..] | [b'*', b'*', ..] => return (None, at + 2),
            // A terminal's colour code.
            [0x1b, b'[', ..] => {
                let end = run(2, |next| next.is_ascii_digit() || next == ';');
                return (None, at + end + usize::from(line[end..].starts_with(is_name)));
            }
            [b'&', ..] if let Some((character, length)) = markup::entity(line) => {
                return (self.sign(character).filter(|_| character != '"'), at + length);
            }
            [b'<', ..] if let Some((tag, length)) = markup::tag(line) => {
                return (self.layout(tag), at + length);
            }
            [b'#', ..] if !before.ends_with('C') => {
                return (Some(Kind::Comment), self.comment_end(text, "#"));
            }
            [b'/', b'/', ..] if !before.ends_with(':') => {
                return (Some(Kind::Comment), self.comment_end(text, "//"));
            }
            [b'-', b'-', b' ', ..] if !before.ends_with(|last| is_name(last) || "]-".contains(last)) => {
                return (Some(Kind::Comment), self.comment_end(text, "--"));
            }
            [b'/', b'*', ..] if !before.ends_with(is_name) => {
                return (Some(Kind::Comment), block_end(text, at, "*/"));
            }
            _ if let Some(mark) = quotes::triple(line) => {
                return (Some(Kind::String(Word::Other)), block_end(text, at, mark));
            }
            [b'.', b'.', b'.', ..] => (Kind::Sign('…'), 3),
            [b':', b':', ..] => (Kind::Sign('.'), 2),
            [b':', b'=', ..] | [b'<', b'-', ..] => (Kind::Sign('='), 2),
            [b'=' | b'-', b'>', ..] => (Kind::Sign(':'), 2),
            [b'=' | b'!' | b'<', b'=', ..] => (Kind::Comparison, 2),
            [b'+' | b'-' | b'*' | b'/' | b'^' | b'|' | b'&' | b'%', b'=', ..] | [b'+', b'+', ..] => {
                (Kind::Update, 2)
            }
            [b'-', b'-', ..] if before.ends_with(']') || line[2..].starts_with(is_name) => (Kind::Update, 2),
            _ => match line.chars().next().unwrap_or(' ') {
                // Words end where ASCII starts, so `board는` is two.
                first if first.is_alphabetic() => {
                    word(&line[..run(0, |next| !next.is_ascii() && next.is_alphabetic())])
                }
                first if let Some(found) = string(before, first, line, self.is_curled) => found,
                '"' => {
                    return quotes::tall_cell(text, at).map_or((Some(Kind::Sign('"')), at + 1), |end| {
                        (Some(Kind::String(Word::Other)), end)
                    });
                }
                first => return (self.sign(first), at + first.len_utf8()),
            },
        };
        (Some(kind), at + length)
    }

    fn sign(&self, character: char) -> Option<Kind> {
        Some(match character {
            ' ' | '\\' | '＼' | '`' | '$' | '\'' | '\x1b' => return None,
            '\n' | '\t' if self.in_row => return None,
            '(' | '[' | '{' => Kind::Open(character),
            ')' => Kind::Close('('),
            ']' => Kind::Close('['),
            '}' => Kind::Close('{'),
            _ if LOG_SIGNS.contains(&character) || "→⇒".contains(character) => Kind::Sign(':'),
            _ => Kind::Sign(character),
        })
    }

    /// Turns an HTML table into lines with bars between their cells.
    fn layout(&mut self, tag: Tag) -> Option<Kind> {
        self.in_row = tag == Tag::Cell || (self.in_row && tag != Tag::Row);
        match tag {
            Tag::Cell => self.sign('|'),
            Tag::Row | Tag::Block => self.sign('\n'),
            Tag::Inline => None,
        }
    }

    /// The end of a comment. One that has its line to itself goes on over the lines that start with its `mark`,
    /// and over blank lines between them while a bracket or a quote is open.
    fn comment_end(&self, text: &mut Text, mark: &str) -> usize {
        let (mut at, mut end, mut depth, mut quotes) = (self.at, self.line_end, 0, 0);
        let is_alone = text.source().starts_line(at);
        while is_alone && text.byte(at) != 0 {
            let line = text.line_at(at);
            let (words, next) = (line.trim_start_matches(MARGIN), at + line.len());
            if at == self.at || (words.starts_with(mark) && !map::is_row(line)) {
                depth = (depth + line.matches(['[', '{', '(']).count())
                    .saturating_sub(line.matches([']', '}', ')']).count());
                (quotes, end) = (quotes + line.matches('"').count(), next);
            } else if words != "\n" || (depth == 0 && quotes % 2 == 0) {
                break;
            }
            at = next;
        }
        end - usize::from(text.byte(end - 1) == b'\n')
    }
}

/// The end of a comment or a string that may have many lines. Without its closing `mark`, it runs to the end.
fn block_end(text: &mut Text, at: usize, mark: &str) -> usize {
    let mut end = at + mark.len();
    while let Some(found) = text.find(end, |bytes| memchr::memchr(mark.as_bytes()[0], bytes)) {
        if text.starts_with(found, mark) {
            return found + mark.len();
        }
        end = found + 1;
    }
    text.source().end()
}

/// Where to go on from the line at `at`: past a program's own printing, if that is a run log's `출력 〉`.
///
/// The printing runs to the log's next test. After the last test, it ends at a blank line, or at a call
/// or an object and the assignments before it.
fn skip_printed(text: &mut Text, at: usize) -> usize {
    let label = text.line_at(at).trim_start();
    let rest = ["출력값", "출력", "Output"].iter().find_map(|word| label.strip_prefix(word));
    if !rest.is_some_and(|rest| rest.trim_start().starts_with(LOG_SIGNS)) {
        return at;
    }
    let (mut end, mut blank, mut code) = (at + text.line_at(at).len(), None, None);
    loop {
        let line = text.line_at(end);
        let words = line.trim_start();
        if ["테스트", "입력값", "Test", "Parameters"].iter().any(|start| words.starts_with(start)) {
            return end;
        } else if line.is_empty() || line.contains("solution(") || words.starts_with("{\"") {
            return blank.or(code.filter(|_| !line.is_empty())).unwrap_or(end);
        }
        blank = blank.or(words.is_empty().then_some(end));
        code = code.or(line.contains('=').then_some(end));
        end += line.len();
    }
}

fn is_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn word(text: &str) -> (Kind, usize) {
    (Kind::Word(Word::of(text)), text.len())
}

/// The string that `line` starts with. An apostrophe beside a word is no quote, except in `f'…'`.
fn string(before: &str, first: char, line: &str, is_curled: bool) -> Option<(Kind, usize)> {
    let is_single = quotes::straight(first)? == '\'';
    if is_single && before.strip_suffix('f').unwrap_or(before).ends_with(char::is_alphanumeric) {
        return None;
    }
    let close = quotes::string(line, is_curled && !is_single)?;
    let word = Word::of(line[first.len_utf8()..close.start].trim());
    (!is_single || !line[close.end..].starts_with(is_name)).then_some((Kind::String(word), close.end))
}

/// The value and the length of any number that `text` starts with.
pub(super) fn leading_number(text: &str) -> Option<(Option<u32>, usize)> {
    text.strip_prefix('-').unwrap_or(text).bytes().next().filter(u8::is_ascii_digit)?;
    if let (Kind::Number(value), length) = number(text) { Some((value, length)) } else { None }
}

fn number(text: &str) -> (Kind, usize) {
    let word_end =
        |from: usize| text[from..].find(|next| !is_name(next)).map_or(text.len(), |end| from + end);
    let point = word_end(1);
    let has_fraction = matches!(text.as_bytes()[point..], [b'.', b'0'..=b'9', ..]);
    let end = if has_fraction { word_end(point + 1) } else { point };
    let (digits, suffix) = text[..point].split_at(text[..point].find(char::is_alphabetic).unwrap_or(point));
    // Spreadsheets write 4 as 4.0, but 4.000 is four thousand in much of the world.
    let is_whole = matches!(&text[point..end], "" | ".0" | ".00");
    let value = digits.replace('_', "").parse().ok().filter(|_| is_whole);
    let is_number =
        matches!(suffix, "" | "L" | "u" | "U" | "LL" | "u8" | "u32" | "u64" | "usize" | "i32" | "i64");
    (if is_number { Kind::Number(value) } else { Kind::Sign('0') }, end)
}
