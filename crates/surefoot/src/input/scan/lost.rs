//! Lines with no list that are what is left of a case.

use super::Scanner;
use crate::input::error::{Cause, Fault};
use crate::input::token::{Bracket, Kind};
use crate::input::words::Word;

impl Scanner<'_> {
    /// What is wrong with the current line, if it should have had a list.
    pub(super) fn lost_list(&self) -> Option<Fault> {
        if self.line.has_list { None } else { self.bare_argument().or_else(|| self.lost_row()) }
    }

    /// `info = 0, 1, 0` or `edges: 0,1]]`, at the margin. `info: 0, 1` may only say what the values are.
    fn bare_argument(&self) -> Option<Fault> {
        let [name, sign, value @ ..] = self.gap.line() else { return None };
        let Some(Word::Argument(argument)) = name.word() else { return None };
        let is_data = |kind| matches!(kind, Kind::Number(_) | Kind::Comma | Kind::Close(Bracket::Square));
        let is_bare = !self.line.is_indented
            && (sign.kind == Kind::Equals || (sign.kind == Kind::Colon && self.line.stray.is_some()))
            && value.len() > 2
            && value.iter().all(|token| is_data(token.kind));
        is_bare.then(|| Cause::Shape(argument).at(value[0].at))
    }

    fn lost_row(&self) -> Option<Fault> {
        let header = self.header.as_ref().filter(|_| !self.line.is_code)?;
        let line_ends = self.gap.tokens().iter().filter(|token| token.kind == Kind::Newline).count();
        // A header leaves a gap of two line ends before its own.
        let is_in_table = line_ends == if self.header_is_used { 1 } else { 3 };
        let line = self.gap.line();
        header.bare_row(line).or_else(|| header.emptied_row(line).filter(|_| is_in_table))
    }
}
