//! Strings around JSON's cases and cells of several lines, whose brackets and line ends are only text.

use std::ops::Range;

use super::Scanner;
use crate::input::table::Header;
use crate::input::tidy::straightened;
use crate::input::token::{Bracket, Kind, Token};
use crate::input::words::Word;
use crate::input::{Reader, quoted};

impl Scanner<'_> {
    /// Reads the string or cell that the double quote `open` starts, if it is only text.
    pub(super) fn quoted_text(&mut self, open: Token) -> bool {
        if open.at < self.string_end {
            return false;
        }
        let found = if self.frames.is_empty() { self.tall_cell(open) } else { self.string(open) };
        found.map(|(close, has_meaning)| self.pass_text(open, close, has_meaning)).is_some()
    }

    /// The closing quote of a string of JSON that holds no data, and whether its words may state something.
    fn string(&mut self, open: Token) -> Option<(Range<usize>, bool)> {
        let wrapper = Some(self.wrapper).filter(|wrapper| open.at < wrapper.end);
        let in_array = self.frames.iter().all(|frame| frame.is_data && frame.bracket == Bracket::Square);
        let starts_item = matches!(
            self.gap.last(),
            Some(Kind::Open(_) | Kind::Comma | Kind::Colon | Kind::Newline | Kind::Tab)
        );
        if !starts_item || (wrapper.is_none() && !in_array) {
            return None;
        }
        let text = &mut self.lexer.text;
        let close =
            quoted::string_end(text, open, b'"', wrapper.is_some_and(|wrapper| wrapper.is_curled)).ok()?;
        self.string_end = close.end;
        let after = quoted::byte_after(text, close.end);
        let content = text.slice(open.end, close.start);
        let has_objects = wrapper.is_some_and(|wrapper| wrapper.has_objects);
        let has_case = || Reader::new(content.as_bytes()).next().is_some_and(|case| case.is_ok());
        let is_data = has_list(content) && (!has_objects || has_case());
        let is_label = after == b':' && !content.contains(|character: char| character.is_ascii_digit());
        (!is_data && b",:}]\n".contains(&after)).then_some((close, !has_objects || is_label))
    }

    /// The closing quote of a table's cell that has several lines, and whether it is a heading.
    fn tall_cell(&mut self, open: Token) -> Option<(Range<usize>, bool)> {
        let line = self.gap.line();
        let before = line.last().map(|token| token.kind);
        let is_heading = !self.line.has_list
            && !self.line.is_code
            && line.iter().any(|token| matches!(token.word(), Some(Word::Argument(_))));
        let delimiter = if is_heading { before } else { self.header.as_ref().and_then(Header::delimiter) };
        let sign = match delimiter.filter(|_| before == delimiter || !self.line.has_tokens)? {
            Kind::Comma => ',',
            Kind::Semicolon => ';',
            Kind::Tab => '\t',
            _ => return None,
        };
        if !open.is_plain_quote() {
            self.string_end = quoted::string_end(&mut self.lexer.text, open, b'"', true).ok()?.end;
            return None;
        }
        let close = quoted::cell_end(&mut self.lexer.text, open, sign as u8)?;
        let content = self.lexer.text.slice(open.end, close.start);
        let Some((first, rest)) = content.split_once('\n') else {
            self.string_end = close.end;
            return None;
        };
        let is_argument =
            content.trim_start().starts_with(['[', '{', '(']) && has_list(content) && !self.in_notes();
        // A quote that is closed by a typographic one, or not at all, may pair with one in a later row.
        let is_typographic = |character| straightened(character) == Some(b'"');
        let is_curled = first
            .split(is_typographic)
            .nth(1)
            .is_some_and(|after| after.is_empty() || after.starts_with(sign));
        let quotes_lists = if self.line.has_list {
            line.first().is_some_and(|token| token.kind == open.kind)
        } else {
            sign == ','
        };
        let has_typographic = rest.contains(is_typographic);
        let has_rows = if has_list(rest) {
            is_curled || (!quotes_lists && (has_typographic || rest.contains(sign)))
        } else {
            is_curled && has_typographic
        };
        (!is_argument && !has_rows).then_some((close, is_heading))
    }

    /// Notes quoted text without its structure. Unless it `has_meaning`, all after any leading numbers is one word.
    fn pass_text(&mut self, open: Token, close: Range<usize>, has_meaning: bool) {
        let mut after = self.lexer.cursor;
        after.at = close.end;
        self.note(open);
        loop {
            let token = self.lexer.next();
            if token.end > close.start {
                break;
            }
            match token.kind {
                Kind::Newline | Kind::Word(Word::Keyword | Word::Definer) => {}
                kind if !has_meaning && !matches!(kind, Kind::Number(_) | Kind::Comma) => {
                    self.note(Token { kind: Kind::Word(Word::Other), end: close.start, ..token });
                    break;
                }
                Kind::Number(value) => {
                    self.number(token, value);
                    self.note(token);
                }
                Kind::Word(_) | Kind::Colon | Kind::Equals | Kind::Comma | Kind::Mark(_) => self.note(token),
                _ => self.note(Token { kind: Kind::Mark(b'?'), ..token }),
            }
        }
        self.lexer.cursor = after;
        self.note(Token { at: close.start, end: close.end, spaced: false, ..open });
    }
}

/// Whether a digit or `]` follows an opening bracket.
fn has_list(text: &str) -> bool {
    let starts_list = |rest: &str| {
        let rest = rest.trim_start_matches([' ', '\n', '\t', '\\', 'n', '"', '\'', '-']);
        rest.starts_with(|first: char| first.is_ascii_digit() || first == ']')
    };
    text.split(['[', '{', '(']).skip(1).any(starts_list)
}
