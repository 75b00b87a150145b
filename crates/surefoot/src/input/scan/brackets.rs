//! What an opening bracket starts: a list, an object, or a frame that may hold cases.

use super::Scanner;
use crate::input::MAX_DEPTH;
use crate::input::error::{Cause, Fault};
use crate::input::literal::{self, Literal};
use crate::input::record::{self, Record};
use crate::input::syntax::Style;
use crate::input::token::{Bracket, Kind, Token};
use crate::input::words::Word;

/// The most functions that are remembered as taking cases.
const MOST_SOLVERS: usize = 8;

/// Brackets that are open and aren't a list.
pub(super) struct Frame {
    pub bracket: Bracket,
    pub at: usize,
    /// Whether lists inside are a program's own, unless they make a whole case.
    pub is_code: bool,
    /// Whether it is an array or an object, which must be closed.
    pub is_data: bool,
    /// The lists directly inside it, or passed up by a call around one.
    pub lists: usize,
    callee: Option<Token>,
    /// It is what remains of a list that broke off, and ends with its line.
    is_remnant: bool,
    /// What is wrong if it closes with no case inside.
    if_empty: Option<Fault>,
}

impl Frame {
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

    pub(super) fn open(&mut self, token: Token, bracket: Bracket) -> Result<(), Fault> {
        let callee = self.gap.callee().filter(|callee| {
            let is_known = callee.word().is_some_and(|word| word.is_type() || word == Word::Solution);
            bracket == Bracket::Round
                && (!token.spaced || is_known)
                && self.lexer.text.slice(callee.at, callee.end).is_ascii()
        });
        let mut if_empty = None;
        if bracket == Bracket::Curly && self.object(token, &mut if_empty)? {
            return Ok(());
        }
        let may_be_list = callee.is_none_or(|callee| callee.word().is_some_and(Word::is_type));
        if may_be_list && if_empty.is_none() && self.list(token, bracket, callee)? {
            return Ok(());
        }
        self.push_frame(token, bracket, callee, if_empty)?;
        if callee.is_some_and(|callee| self.is_solver(callee)) {
            return self.start_call(token);
        }
        self.note(token);
        Ok(())
    }

    fn is_solver(&self, callee: Token) -> bool {
        let name = self.lexer.text.slice(callee.at, callee.end);
        callee.word() == Some(Word::Solution) || self.solvers.iter().any(|solver| solver == name)
    }

    /// Reads the object that `open` starts, if it is a case.
    fn object(&mut self, open: Token, if_empty: &mut Option<Fault>) -> Result<bool, Fault> {
        let start = self.lexer.cursor;
        let first = self.lexer.inner();
        let comment_end = first.at;
        self.lexer.cursor = start;
        let is_keyed =
            self.gap.tokens().iter().any(|token| token.kind == Kind::Colon) && !self.frames.is_empty();
        let stands_alone = !self.in_code()
            && !is_keyed
            && self
                .gap
                .line()
                .iter()
                .all(|token| matches!(token.kind, Kind::Comma | Kind::Tab | Kind::Open(_)));
        if first.kind == Kind::Close(Bracket::Curly)
            && stands_alone
            && self.cases.latest.is_some()
            && self.cases.open.is_empty()
        {
            return Err(Cause::NotOneCase.at(open.at));
        }
        if !matches!(first.kind, Kind::Quote(_)) {
            return self.waste(open, comment_end).map(|()| false);
        }
        let fault = match record::read(&mut self.lexer, open.at, self.frames.len()) {
            Record::Case(case) => match self.frames.last().filter(|frame| {
                frame.is_data && frame.bracket == Bracket::Curly && !is_keyed && !self.in_code()
            }) {
                Some(frame) if self.cases.latest < Some(frame.at) => Cause::Unclosed.at(frame.at),
                _ => {
                    self.note_json_case()?;
                    self.cases.add_whole(&mut self.lexer, case, open.at, !is_keyed)?;
                    self.note_data();
                    return Ok(true);
                }
            },
            Record::Bad(fault) => fault,
            Record::Broken(fault) if stands_alone && fault.cause != Cause::Unexpected(",".to_owned()) => {
                fault
            }
            other => {
                self.waste(open, self.lexer.cursor.at)?;
                self.lexer.cursor = start;
                if let (Record::Other(fault), true) = (other, stands_alone) {
                    *if_empty = Some(fault);
                }
                return Ok(false);
            }
        };
        self.cases.fail(&mut self.lexer, fault).map(|()| true)
    }

    /// Reads the list that `open` starts, if it is one.
    fn list(&mut self, open: Token, bracket: Bracket, callee: Option<Token>) -> Result<bool, Fault> {
        let style = Style::of(&mut self.lexer, bracket, callee);
        let start = self.lexer.cursor;
        let (list, unclosed) = match literal::read(&mut self.lexer, open, bracket, style, self.frames.len()) {
            (Literal::List(list, unclosed), _) => (list, unclosed),
            (Literal::Other(junk), reach) => {
                let is_structure = matches!(junk.kind, Kind::Open(_) | Kind::Close(_) | Kind::End)
                    || junk.word().is_some_and(Word::is_type);
                if bracket == Bracket::Square && !is_structure && self.line.suspect.is_none() {
                    self.line.suspect = Some(Cause::Unexpected(self.lexer.quote(junk)).at(junk.at));
                }
                return self.waste(open, reach).map(|()| false);
            }
        };
        // `()` is a list only as an argument, and `new Solution()` never.
        if list.is_empty()
            && bracket == Bracket::Round
            && callee.is_none()
            && !matches!(self.gap.last(), Some(Kind::Comma | Kind::Equals))
        {
            self.lexer.cursor = start;
            return Ok(false);
        }
        if let Some(limit) =
            list.damage.clone().filter(|fault| matches!(fault.cause, Cause::TooDeep | Cause::OutOfMemory))
        {
            self.cases.fail(&mut self.lexer, limit)?;
        }
        self.take_list(list)?;
        for _ in 0..unclosed.min(MAX_DEPTH - self.frames.len()) {
            let (callee, if_empty) = (None, None);
            self.frames.push(Frame {
                bracket,
                at: open.at,
                is_code: true,
                is_data: false,
                lists: 0,
                callee,
                is_remnant: true,
                if_empty,
            });
        }
        Ok(true)
    }

    /// Counts text that will be read again. Nesting alone can't cause more than `MAX_DEPTH` readings
    /// as a list and as many as an object, so more comes from a comment that is never closed.
    fn waste(&mut self, open: Token, reach: usize) -> Result<(), Fault> {
        self.wasted = self.wasted.saturating_add(reach - open.at);
        if self.wasted / (2 * MAX_DEPTH) > self.lexer.text.end() {
            return self.cases.fail(&mut self.lexer, Cause::Unclosed.at(open.at));
        }
        Ok(())
    }

    fn push_frame(
        &mut self,
        token: Token,
        bracket: Bracket,
        callee: Option<Token>,
        if_empty: Option<Fault>,
    ) -> Result<(), Fault> {
        if self.frames.len() == MAX_DEPTH {
            return self.cases.fail(&mut self.lexer, Cause::TooDeep.at(token.at));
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
        self.frames.push(Frame {
            bracket,
            at: token.at,
            is_code,
            is_data,
            lists: 0,
            callee,
            is_remnant: false,
            if_empty,
        });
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
            return self.cases.fail(&mut self.lexer, fault);
        }
        if frame.bracket == Bracket::Curly {
            self.cases.results.settle(&mut self.cases.open);
        }
        match (frame.lists, frame.callee) {
            (0, _) => Ok(()),
            // A call around one list, such as `make_board([[1]])`, stands for that list.
            (1, Some(_)) => {
                self.frames.last_mut().into_iter().for_each(|parent| parent.lists += 1);
                Ok(())
            }
            (_, callee) => {
                let is_solver =
                    holds_case && self.cases.open.is_complete() && self.solvers.len() < MOST_SOLVERS;
                if let Some(callee) = callee.filter(|&callee| is_solver && !self.is_solver(callee)) {
                    self.solvers.push(self.lexer.text.slice(callee.at, callee.end).to_owned());
                }
                self.cases.seal(&mut self.lexer, frame.at)
            }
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
            return self.cases.fail(&mut self.lexer, fault);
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
