//! Cuts text into tokens, without knowing its language.

use super::error::{Cause, Fault};
use super::markup::{self, Tag};
use super::text::Text;
use super::tidy::straightened;
use super::token::{Bracket, Flaw, Kind, Token};
use super::words::Word;

/// How much of a token an error quotes.
const QUOTED: usize = 24;

/// A place in the text. Copying it and putting it back goes back to that place.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    pub at: usize,
    /// Inside an HTML row, where line ends are only spaces.
    in_row: bool,
    /// The token before, if `[0]` after it could be a subscript.
    subscripted: Option<Word>,
}

pub(super) struct Lexer<'a> {
    pub text: Text<'a>,
    pub cursor: Cursor,
    /// What may start each line of a list without hiding it: the comment mark that its first
    /// line had, or the dots of Python's prompt.
    pub margin: Option<Kind>,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: Text<'a>) -> Self {
        Self { text, cursor: Cursor::default(), margin: None }
    }

    pub(super) fn next(&mut self) -> Token {
        let start = self.cursor.at;
        loop {
            let at = self.cursor.at;
            let (kind, end) = self.piece(at, at > start);
            self.cursor.at = end;
            if let Some(kind) = kind {
                self.cursor.subscripted = match kind {
                    Kind::Word(word) if word != Word::Solution && self.text.byte(at).is_ascii() => Some(word),
                    Kind::Size => self.cursor.subscripted,
                    _ => None,
                };
                return Token { kind, at, end, spaced: at > start };
            }
        }
    }

    pub(super) fn peek(&mut self) -> Token {
        let before = self.cursor;
        let token = self.next();
        self.cursor = before;
        token
    }

    /// Takes the next token if it is of this kind.
    pub(super) fn eat(&mut self, kind: Kind) -> bool {
        let found = self.peek().kind == kind;
        if found {
            self.next();
        }
        found
    }

    /// The next token inside brackets, where layout and comments mean nothing.
    pub(super) fn inner(&mut self) -> Token {
        let mut line_start = false;
        loop {
            let token = self.next();
            match token.kind {
                Kind::Newline => line_start = true,
                Kind::Tab => {}
                Kind::Mark(b'*' | b'>') if line_start => {}
                kind if line_start && Some(kind) == self.margin => line_start = kind == Kind::Mark(b'.'),
                Kind::Comment(_) => self.cursor.at = self.text.skip(token.end, |byte| byte != b'\n'),
                Kind::BlockOpen => while !matches!(self.next().kind, Kind::BlockClose | Kind::End) {},
                _ => return token,
            }
        }
    }

    /// The token as an error quotes it.
    pub(super) fn quote(&self, token: Token) -> String {
        let text = self.text.slice(token.at, token.end);
        match text.char_indices().nth(QUOTED) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        }
    }

    pub(super) fn flawed(&self, token: Token, flaw: Flaw) -> Fault {
        let number = self.quote(token);
        match flaw {
            Flaw::Negative => Cause::Negative(number),
            Flaw::Fraction => Cause::Fraction(number),
            Flaw::Huge => Cause::Huge(number),
        }
        .at(token.at)
    }

    /// The token at `at`, or nothing for white space, and its end.
    fn piece(&mut self, at: usize, spaced: bool) -> (Option<Kind>, usize) {
        let byte = self.text.byte(at);
        let (kind, end) = match byte {
            0 => (Kind::End, at),
            b' ' => return (None, self.text.skip(at, |byte| byte == b' ')),
            b'0'..=b'9' => self.number(at),
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
                let end = self.text.skip(at, is_name);
                (Kind::Word(Word::of(self.text.slice(at, end))), end)
            }
            b'[' => {
                self.size(at, spaced).map_or((Kind::Open(Bracket::Square), at + 1), |end| (Kind::Size, end))
            }
            // C#'s `new List<int>() {`.
            b'(' if !spaced
                && self.follows_type(at)
                && (self.text.starts_with(at, "() {") || self.text.starts_with(at, "(){")) =>
            {
                (Kind::Size, at + 2)
            }
            b'-' if self.text.starts_with(at, "-- ") => (Kind::Comment(byte), at + 2),
            b'\\' => {
                return (None, at + 1 + usize::from(matches!(self.text.byte(at + 1), b'n' | b'r' | b't')));
            }
            0x1b => return (None, markup::colour_code(&mut self.text, at)),
            b'&' => {
                let (character, end) = markup::entity(&mut self.text, at).unwrap_or(('&', at + 1));
                return (self.single(character), end);
            }
            b'<' => match markup::tag(&mut self.text, at) {
                Some((tag, end)) => return (self.layout(tag), end),
                None => self.symbol(at),
            },
            b'-' if self.text.byte(at + 1).is_ascii_digit() => {
                (Kind::Number(Err(Flaw::Negative)), self.number(at + 1).1)
            }
            b'#' => (Kind::Comment(byte), self.text.skip(at, |byte| byte == b'#')),
            b'/' if self.text.byte(at + 1) == b'/' => {
                (Kind::Comment(byte), self.text.skip(at, |byte| byte == b'/'))
            }
            b'/' | b'*' | b'=' | b':' | b'-' | b'>' | b'!' | b'+' => self.symbol(at),
            0x80.. => return self.foreign(at),
            _ => return (self.single(char::from(byte)), at + 1),
        };
        (Some(kind), end)
    }

    fn follows_type(&self, at: usize) -> bool {
        self.cursor.subscripted == Some(Word::Type) || self.text.slice(at.saturating_sub(1), at) == ">"
    }

    fn single(&self, character: char) -> Option<Kind> {
        Some(match character {
            ' ' | '＼' => return None,
            '\n' | '\t' if self.cursor.in_row => return None,
            '\n' => Kind::Newline,
            '\t' => Kind::Tab,
            '(' => Kind::Open(Bracket::Round),
            '[' => Kind::Open(Bracket::Square),
            '{' => Kind::Open(Bracket::Curly),
            ')' => Kind::Close(Bracket::Round),
            ']' => Kind::Close(Bracket::Square),
            '}' => Kind::Close(Bracket::Curly),
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            '|' => Kind::Bar,
            '"' | '\'' | '`' => Kind::Quote(character as u8),
            ':' | '\u{3009}' | '\u{232a}' | '⟩' | '›' | '→' | '⇒' => Kind::Colon,
            '=' => Kind::Equals,
            _ => straightened(character)
                .map_or(Kind::Mark(u8::try_from(character).unwrap_or(u8::MAX)), Kind::Quote),
        })
    }

    /// A sign of one or two characters.
    fn symbol(&mut self, at: usize) -> (Kind, usize) {
        let first = self.text.byte(at);
        let kind = match &[first, self.text.byte(at + 1)] {
            b"/*" => Kind::BlockOpen,
            b"*/" => Kind::BlockClose,
            b"::" => Kind::Mark(b'.'),
            b":=" | b"<-" => Kind::Equals,
            b"=>" | b"->" => Kind::Colon,
            b"==" | b"!=" | b"<=" | b"+=" | b"-=" | b"*=" => Kind::Operator,
            _ => return (self.single(char::from(first)).unwrap_or(Kind::Mark(first)), at + 1),
        };
        (kind, at + 2)
    }

    fn layout(&mut self, tag: Tag) -> Option<Kind> {
        let was_in_row = self.cursor.in_row;
        self.cursor.in_row = tag == Tag::Cell || (was_in_row && tag != Tag::Row);
        match tag {
            Tag::Cell => Some(Kind::Bar),
            Tag::Row => Some(Kind::Newline),
            Tag::Block if !was_in_row => Some(Kind::Newline),
            Tag::Block | Tag::Inline => None,
        }
    }

    /// A word or a sign outside ASCII. Words end where ASCII starts, so `board는` is two.
    fn foreign(&mut self, at: usize) -> (Option<Kind>, usize) {
        let mut end = at;
        loop {
            let character = self.text.character(end);
            if !character.is_ascii() && character.is_alphabetic() {
                end += character.len_utf8();
            } else if end == at {
                return (self.single(character), at + character.len_utf8());
            } else {
                return (Some(Kind::Word(Word::of(self.text.slice(at, end)))), end);
            }
        }
    }

    fn number(&mut self, at: usize) -> (Kind, usize) {
        let (mut end, mut value) = (at, Some(0u32));
        loop {
            match self.text.byte(end) {
                digit @ b'0'..=b'9' => {
                    value =
                        value.and_then(|value| value.checked_mul(10)?.checked_add(u32::from(digit - b'0')));
                }
                b'_' if self.text.byte(end + 1).is_ascii_digit() => {}
                _ => break,
            }
            end += 1;
        }
        let mut value = value.ok_or(Flaw::Huge);
        if self.text.byte(end) == b'.' && self.text.byte(end + 1).is_ascii_digit() {
            let point = end;
            end = self.text.skip(point + 1, |byte| byte.is_ascii_digit());
            // Spreadsheets write 4 as 4.0, but 4.000 is four thousand in much of the world.
            if !matches!(self.text.slice(point, end), ".0" | ".00") {
                value = Err(Flaw::Fraction);
            }
        }
        let suffix_end = self.text.skip(end, is_name);
        let is_number = suffix_end == end
            || matches!(
                self.text.slice(end, suffix_end).trim_start_matches('_'),
                "L" | "u" | "U" | "LL" | "u8" | "u32" | "u64" | "usize" | "i32" | "i64"
            );
        (if is_number { Kind::Number(value) } else { Kind::Mark(b'0') }, suffix_end)
    }

    /// The end of the brackets at `at`, if they hold a size or a subscript and not a list.
    fn size(&mut self, at: usize, spaced: bool) -> Option<usize> {
        if self.cursor.subscripted == Some(Word::Type) && !spaced {
            let end = self.text.skip(at + 1, |byte| byte.is_ascii_digit() || matches!(byte, b',' | b' '));
            if self.text.byte(end) == b']' {
                return Some(end + 1);
            }
        }
        let end = self.short_brackets(at)?;
        let follows_name = self.cursor.subscripted.is_some_and(|word| !spaced || word == Word::Type);
        if follows_name {
            return Some(end);
        }
        // Go puts them before the type.
        let last = self.short_brackets(end).unwrap_or(end);
        ["int", "uint", "byte", "struct"].iter().any(|name| self.text.starts_with(last, name)).then_some(end)
    }

    /// The end of `[]`, `[,]`, `[...]`, `[3]` or `[n]` at `at`.
    fn short_brackets(&mut self, at: usize) -> Option<usize> {
        if self.text.byte(at) != b'[' {
            return None;
        }
        let mut end = self.text.skip(at + 1, is_name);
        if end == at + 1 {
            end = self.text.skip(end, |byte| matches!(byte, b',' | b'.'));
        }
        (self.text.byte(end) == b']').then_some(end + 1)
    }
}

fn is_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
