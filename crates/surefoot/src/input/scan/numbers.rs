//! Numbers outside lists, which count only if a label or a column makes them a result.

use super::Scanner;
use crate::input::error::{Cause, Fault};
use crate::input::lexer::Lexer;
use crate::input::results::{Position, Stated};
use crate::input::token::{Flaw, Kind, Token};
use crate::input::words::Claim;

impl Scanner<'_> {
    pub(super) fn number(&mut self, token: Token, value: Result<u32, Flaw>) {
        let next = self.lexer.peek().kind;
        let is_alone = matches!(next, Kind::Newline | Kind::End)
            && self.gap.line().iter().all(Token::is_decoration)
            && !self.line.has_list;
        let value = |lexer: &Lexer| value.map_err(|flaw| lexer.flawed(token, flaw));
        if let Some(header) = self.header.as_ref().filter(|header| header.is_vertical() && is_alone) {
            if header.has_result() && self.cases.open.is_complete() && self.cases.open.result.is_none() {
                self.state_result(value(&self.lexer));
            }
            return;
        }
        let Some(label) = self.gap.result_label(is_alone) else { return };
        let is_computed = matches!(next, Kind::Mark(b'+' | b'-' | b'*' | b'/' | b'<') | Kind::Number(_));
        let is_counter =
            label.declared && label.claim < Claim::Expected && matches!(value(&self.lexer), Ok(0));
        if label.sign == Some(Kind::Equals) && (is_computed || is_counter) {
            return;
        }
        // `(expected: 4)` is an aside about the case before, but other brackets hold a case of their own.
        let is_inner = self
            .frames
            .last()
            .is_some_and(|frame| !frame.is_aside() && Some(frame.at) > self.cases.open.at());
        let position = match (is_inner, self.line.has_list) {
            (true, _) => Position::Inside,
            (_, true) => Position::Beside,
            _ => Position::Below,
        };
        let value = match self.grouped(token) {
            Some(whole) => Err(Cause::BadResult(self.lexer.quote(whole)).at(token.at)),
            None => value(&self.lexer),
        };
        self.cases.results.add(&mut self.cases.open, value, label, position);
        self.line.has_result = true;
    }

    /// All of `1,002`, if `first` starts digits in groups. They may as well be two numbers, and in CSV they are.
    fn grouped(&mut self, first: Token) -> Option<Token> {
        let text = &mut self.lexer.text;
        let mut end = first.end;
        while (matches!(text.byte(end), b',' | b'\'') || text.starts_with(end, " 0"))
            && text.skip(end + 1, |byte| byte.is_ascii_digit()) == end + 4
        {
            end += 4;
        }
        let line = self.gap.line();
        let mut pairs = line.iter().zip(line.iter().skip(1).chain([&first]));
        let has_cells = self.header.as_ref().is_some_and(|header| header.delimiter() == Some(Kind::Comma))
            || pairs.any(|(token, next)| token.kind == Kind::Comma && !next.spaced);
        let is_quoted = text.byte(end) == b'"';
        (end > first.end && first.end - first.at <= 3 && (is_quoted || !has_cells))
            .then_some(Token { end, ..first })
    }

    /// A result that starts a line belongs to the case on that line.
    pub(super) fn claim_leading_result(&mut self) {
        if self.line.has_result && !self.line.has_list {
            self.cases.results.give_to_next();
        }
    }

    /// Gives the open case the result from its column.
    pub(super) fn state_result(&mut self, value: Result<u32, Fault>) {
        self.cases.open.result = Some(Stated::surely(value));
    }
}
