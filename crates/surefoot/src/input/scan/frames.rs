//! Brackets that aren't a list: whether code or data stands inside, and what their end means for a case.

use super::Scanner;
use crate::input::MAX_DEPTH;
use crate::input::error::{Cause, Fault};
use crate::input::token::{Bracket, Kind, Token};
use crate::input::words::Word;

/// Brackets that are open and aren't a list.
pub(super) struct Frame {
    pub bracket: Bracket,
    pub at: usize,
    /// Whether lists inside are a program's own, unless they make a whole case.
    pub is_code: bool,
    /// Whether it is an array or an object, which must be closed.
    pub is_data: bool,
    /// The lists directly inside it, or passed up by a call around one.
    lists: usize,
    callee: Option<Token>,
    /// It is what remains of a list that broke off, and ends with its line.
    is_remnant: bool,
    /// What is wrong if it closes with no case inside.
    if_empty: Option<Fault>,
}

impl Frame {
    fn new(open: Token, bracket: Bracket) -> Self {
        Self {
            bracket,
            at: open.at,
            is_code: false,
            is_data: false,
            lists: 0,
            callee: None,
            is_remnant: false,
            if_empty: None,
        }
    }

    pub(super) fn is_aside(&self) -> bool {
        self.bracket == Bracket::Round && self.callee.is_none()
    }
}

impl Scanner<'_> {
    pub(super) fn in_code(&self) -> bool {
        self.frames
            .last()
            .map_or(self.line.is_code, |frame| frame.is_code || (self.line.is_code && !frame.is_data))
    }

    /// Keeps the `count` brackets that a list left open when it broke off.
    pub(super) fn push_remnants(&mut self, open: Token, bracket: Bracket, count: usize) {
        let remnant = || Frame { is_code: true, is_remnant: true, ..Frame::new(open, bracket) };
        self.frames.extend(std::iter::repeat_with(remnant).take(count.min(MAX_DEPTH - self.frames.len())));
    }

    pub(super) fn push_frame(
        &mut self,
        token: Token,
        bracket: Bracket,
        callee: Option<Token>,
        if_empty: Option<Fault>,
    ) -> Result<(), Fault> {
        if self.frames.len() == MAX_DEPTH {
            return self.fail(Cause::TooDeep.at(token.at));
        }
        let previous = self.gap.tokens().iter().rev().find(|token| token.kind != Kind::Newline);
        let is_block = bracket == Bracket::Curly
            && previous
                .is_some_and(|token| matches!(token.kind, Kind::Word(_) | Kind::Close(Bracket::Round)));
        let holds_cases = !is_block
            && [callee, self.gap.label().name].iter().flatten().any(|name| name.word() == Some(Word::Cases));
        let is_code = !holds_cases && (self.in_code() || is_block || callee.is_some());
        let starts_with_data =
            matches!(self.lexer.peek().kind, Kind::Open(_) | Kind::Quote(_) | Kind::Newline | Kind::End);
        let is_data = match bracket {
            Bracket::Round => false,
            Bracket::Square => !is_code && starts_with_data,
            Bracket::Curly => !is_code,
        };
        self.frames.push(Frame { is_code, is_data, callee, if_empty, ..Frame::new(token, bracket) });
        self.line.is_code &= !holds_cases;
        Ok(())
    }

    pub(super) fn close(&mut self, token: Token, bracket: Bracket) -> Result<(), Fault> {
        let Some(index) = self.frames.iter().rposition(|frame| frame.bracket == bracket) else {
            return if bracket == Bracket::Round { Ok(()) } else { self.stray(token) };
        };
        if self.call.as_ref().is_some_and(|call| call.depth > index) {
            self.end_call()?;
        }
        let Some(frame) = self.frames.drain(index..).next() else { return Ok(()) };
        let holds_case = self.cases.latest > Some(frame.at);
        if let Some(fault) = frame.if_empty.filter(|_| !holds_case) {
            return self.fail(fault);
        }
        if frame.bracket == Bracket::Curly {
            self.cases.results.settle(&mut self.cases.open);
        }
        match (frame.lists, frame.callee) {
            (0, _) => Ok(()),
            // A call around one list, such as `make_board([[1]])`, stands for that list.
            (1, Some(_)) => {
                self.count_list();
                Ok(())
            }
            (_, callee) => {
                if let Some(callee) = callee.filter(|_| holds_case && self.cases.open.is_complete()) {
                    self.learn_solver(callee);
                }
                self.cases.seal(&mut self.lexer, frame.at)
            }
        }
    }

    pub(super) fn count_list(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            frame.lists += 1;
        }
    }

    /// A bracket that closes nothing ends a case that has lost its start, if only numbers come before it.
    fn stray(&mut self, token: Token) -> Result<(), Fault> {
        let fault = Cause::Unexpected(self.lexer.quote(token)).at(token.at);
        let is_data = |token: &Token| matches!(token.kind, Kind::Number(_) | Kind::Comma);
        if !self.line.has_list
            && matches!(self.gap.last(), Some(Kind::Number(_)))
            && self.gap.line().iter().all(is_data)
            && !self.in_code()
        {
            return self.fail(fault);
        }
        self.line.stray = Some(fault);
        Ok(())
    }

    /// At a line's end, forgets brackets that prose or a broken list left open.
    pub(super) fn drop_stray_frames(&mut self) {
        let is_blank = !self.line.has_tokens && self.call.is_none();
        let is_stray = |frame: &mut Frame| {
            frame.is_remnant
                || (is_blank
                    && frame.lists == 0
                    && !frame.is_data
                    && frame.callee.is_none()
                    && frame.bracket != Bracket::Curly)
        };
        while self.frames.pop_if(is_stray).is_some() {}
    }
}
