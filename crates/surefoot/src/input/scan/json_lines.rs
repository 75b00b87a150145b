//! Input that begins as JSON lines is a script's, which pairs answers with lines. So other text between two of
//! its objects is a lost case, and not prose.

use super::Scanner;
use crate::input::error::{Cause, Fault};
use crate::input::token::Kind;

#[derive(Clone, Copy, Default)]
pub(super) enum JsonLines {
    /// The input began otherwise, or has since had a case in another form.
    #[default]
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
    pub(super) fn note_other_line(&mut self) {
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
