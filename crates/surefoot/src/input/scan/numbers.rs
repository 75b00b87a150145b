//! Numbers outside lists, which count only if a label or a column makes them a result.

use super::Scanner;
use crate::input::error::Fault;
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
        self.cases.results.add(&mut self.cases.open, value(&self.lexer), label, position);
        self.line.has_result = true;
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
