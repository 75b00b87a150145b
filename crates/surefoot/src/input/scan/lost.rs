//! Lines with no list that are what is left of a case.

use super::Scanner;
use crate::input::error::{Cause, Fault};
use crate::input::token::{Bracket, Kind};
use crate::input::words::Word;

/// Input that begins as JSON lines is a script's, which pairs answers with lines. So other text between two of
/// its objects is a lost case, and not prose.
#[derive(Clone, Copy)]
pub(super) enum JsonLines {
    /// The input began otherwise, or has since had a case in another form.
    No,
    Unbroken,
    /// The offset of a line of other text. If no object follows, it is only a footer.
    BrokenAt(usize),
}

impl JsonLines {
    pub(super) fn break_offset(self) -> Option<usize> {
        if let Self::BrokenAt(at) = self { Some(at) } else { None }
    }
}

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

    /// Call this before an object that is a case is taken.
    pub(super) fn note_json_case(&mut self) -> Result<(), Fault> {
        self.line.is_json |= !self.line.has_tokens && self.frames.is_empty();
        if self.line.is_json && !self.has_text {
            self.json_lines = JsonLines::Unbroken;
        }
        match self.json_lines.break_offset() {
            Some(at) if self.line.is_json => Err(Cause::NoLists.at(at)),
            _ => Ok(()),
        }
    }

    /// Call this at the end of every line.
    pub(super) fn watch_json_lines(&mut self) {
        if self.line.has_list && !self.line.is_json {
            self.json_lines = JsonLines::No;
        } else if matches!(self.json_lines, JsonLines::Unbroken) && !self.line.is_json {
            let [first, ..] = self.gap.line() else { return };
            let is_aside = self.in_block_comment
                || self.line.has_result
                || matches!(first.kind, Kind::Comment(_) | Kind::BlockOpen)
                || self.gap.last() == Some(Kind::BlockClose);
            if !is_aside && self.gap.line().iter().any(|token| token.word().is_some()) {
                self.json_lines = JsonLines::BrokenAt(first.at);
            }
        }
    }
}
