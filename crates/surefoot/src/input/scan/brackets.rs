//! What an opening bracket starts: a list, an object, or a frame that may hold cases.

use super::Scanner;
use crate::input::MAX_DEPTH;
use crate::input::error::{Cause, Fault};
use crate::input::literal::{self, Literal};
use crate::input::record::{self, Record};
use crate::input::syntax::Style;
use crate::input::token::{Bracket, Kind, Token};
use crate::input::words::Word;

/// What a brace turns out to start.
enum Brace {
    Case,
    /// An object that stands where a case would. The fault applies unless there are cases further in.
    Wrapper(Fault),
    Other,
}

impl Scanner<'_> {
    pub(super) fn open(&mut self, token: Token, bracket: Bracket) -> Result<(), Fault> {
        let callee = self.gap.callee().filter(|callee| {
            let is_known = callee.word().is_some_and(|word| word.is_type() || word == Word::Solution);
            bracket == Bracket::Round
                && (!token.spaced || is_known)
                && self.lexer.text.slice(callee.at, callee.end).is_ascii()
        });
        let may_be_list = callee.is_none_or(|callee| callee.word().is_some_and(Word::is_type));
        let brace = if bracket == Bracket::Curly { self.object(token)? } else { Brace::Other };
        let if_empty = match brace {
            Brace::Case => return Ok(()),
            Brace::Wrapper(fault) => Some(fault),
            Brace::Other if may_be_list && self.list(token, bracket, callee)? => return Ok(()),
            Brace::Other => None,
        };
        self.push_frame(token, bracket, callee, if_empty)?;
        if callee.is_some_and(|callee| self.is_solver(callee)) {
            return self.start_call(token);
        }
        self.note(token);
        Ok(())
    }

    /// Reads the object that `open` starts, if it is a case.
    fn object(&mut self, open: Token) -> Result<Brace, Fault> {
        let start = self.lexer.cursor;
        let first = self.lexer.inner();
        self.lexer.cursor = start;
        let is_keyed =
            self.gap.tokens().iter().any(|token| token.kind == Kind::Colon) && !self.frames.is_empty();
        let is_item = !self.in_code() && !is_keyed;
        let is_layout = |token: &Token| matches!(token.kind, Kind::Comma | Kind::Tab | Kind::Open(_));
        let stands_alone = is_item && self.gap.line().iter().all(is_layout);
        let is_between_cases = self.cases.latest.is_some() && self.cases.open.is_empty();
        if first.kind == Kind::Close(Bracket::Curly) && stands_alone && is_between_cases {
            return Err(Cause::NotOneCase.at(open.at));
        }
        if !matches!(first.kind, Kind::Quote(_)) {
            self.waste(open, first.at)?;
            return Ok(Brace::Other);
        }
        let (record, reach) = record::read(&mut self.lexer, open.at, self.frames.len());
        self.waste(open, reach)?;
        if let Record::Other(_, wrapper) = record
            && open.at >= self.wrapper.end
        {
            self.wrapper = wrapper;
        }
        let brace = match record {
            Record::Case(case) => {
                if let Some(at) = self.object_without_case().filter(|_| is_item) {
                    return self.fail(Cause::Unclosed.at(at));
                }
                self.note_json_case()?;
                self.cases.add_whole(&mut self.lexer, case, open.at, !is_keyed)?;
                self.note_data();
                return Ok(Brace::Case);
            }
            Record::Bad(fault) => return self.fail(fault),
            // A comma after the first string makes it a list of strings, such as a row of headings.
            Record::Broken(fault) if stands_alone && fault.cause != Cause::Unexpected(",".to_owned()) => {
                return self.fail(fault);
            }
            Record::Other(fault, _) if stands_alone => Brace::Wrapper(fault),
            Record::Broken(_) | Record::Other(..) => Brace::Other,
        };
        self.waste(open, self.lexer.cursor.at)?;
        self.lexer.cursor = start;
        Ok(brace)
    }

    /// The offset of the innermost frame, if it is an object that has had no case. Only a key can bring it one.
    fn object_without_case(&self) -> Option<usize> {
        let frame = self.frames.last().filter(|frame| frame.is_data && frame.bracket == Bracket::Curly)?;
        (self.cases.latest < Some(frame.at)).then_some(frame.at)
    }

    /// Reads the list that `open` starts, if it is one.
    fn list(&mut self, open: Token, bracket: Bracket, callee: Option<Token>) -> Result<bool, Fault> {
        let style = Style::of(&mut self.lexer, bracket, callee);
        let start = self.lexer.cursor;
        let (list, unclosed) = match literal::read(&mut self.lexer, open, bracket, style, self.frames.len()) {
            // Beside objects that are cases, `["1", "b"]` is some other key's array, and not a list that broke off.
            Literal::List { unclosed: 1.., .. } if self.wrapper.has_objects && open.at < self.wrapper.end => {
                let reach = std::mem::replace(&mut self.lexer.cursor, start).at;
                return self.waste(open, reach).map(|()| false);
            }
            Literal::List { list, unclosed } => (list, unclosed),
            Literal::Other { junk, reach } => {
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
            return self.fail(limit);
        }
        self.take_list(list)?;
        self.push_remnants(open, bracket, unclosed);
        Ok(true)
    }

    /// Counts text that will be read again. Nesting alone can't cause more than `MAX_DEPTH` readings
    /// as a list and twice as many as an object, so more comes from a comment that is never closed.
    fn waste(&mut self, open: Token, reach: usize) -> Result<(), Fault> {
        self.wasted = self.wasted.saturating_add(reach - open.at);
        if self.wasted / (3 * MAX_DEPTH) > self.lexer.text.end() {
            return self.fail(Cause::Unclosed.at(open.at));
        }
        Ok(())
    }
}
