//! Lines that are a table's header or its rows.

use super::Scanner;
use crate::input::error::Fault;
use crate::input::group::{Member, Standing};
use crate::input::table::Header;
use crate::input::token::{Bracket, Kind, Token};
use crate::input::words::Word;

/// How many headings, each with its line end, a header on its side keeps before the latest.
const MOST_STACKED: usize = 5;

impl Scanner<'_> {
    /// Takes the line so far as a table's header, if it is one.
    pub(super) fn find_header(&mut self) -> bool {
        let line = self.gap.line();
        let mut words = line.iter().filter(|token| token.word().is_some());
        let header = match (words.next(), words.next()) {
            (Some(&word), None)
                if matches!(word.word(), Some(Word::Argument(_)))
                    || (word.word().is_some_and(Word::is_result) && !self.stacked.is_empty()) =>
            {
                self.stacked.truncate(2 * MOST_STACKED);
                self.stacked.extend([word, Token { kind: Kind::Newline, ..word }]);
                Header::of(&self.stacked)
            }
            _ => {
                self.stacked.clear();
                Header::of(line)
            }
        };
        let found = header.is_some();
        if found {
            (self.header, self.header_is_used) = (header, false);
            self.gap.restart();
        }
        found
    }

    /// Whether a list here is in a column of notes, after the row's arguments.
    pub(super) fn in_notes(&self) -> bool {
        let is_after_case = self.line.is_row && self.cases.open.is_complete();
        is_after_case && self.header.as_ref().is_some_and(|header| header.takes_note(self.gap.last()))
    }

    /// Takes the result from the cells since the row's latest list, if its column is among them.
    pub(super) fn read_column(&mut self) {
        let open = &self.cases.open;
        let found = self.header.as_ref().and_then(|header| {
            header.result(&self.lexer, self.gap.line(), open.members.len(), open.is_complete())
        });
        if let Some(value) = found {
            self.state_result(value);
        }
    }

    pub(super) fn is_cell(&self, member: &Member) -> bool {
        let is_called =
            self.frames.last().is_some_and(|frame| frame.is_code && frame.bracket == Bracket::Round);
        self.header.is_some() && member.argument.is_none() && member.variable.is_none() && !is_called
    }

    /// Names a cell's list after its column, and returns any result to the left of its row.
    pub(super) fn place_in_row(&mut self, member: &mut Member) -> Option<Result<u32, Fault>> {
        if self.line.is_row {
            self.read_column();
        }
        let header = self.header.as_ref()?;
        let open = &self.cases.open;
        let column = if open.is_complete() || open.is_sealed { 0 } else { open.members.len() };
        if column > 0 || member.standing == Standing::Firm {
            member.argument = header.order.as_ref().and_then(|order| order.get(column).copied());
        }
        if column == 0 { header.result(&self.lexer, self.gap.line(), 0, false) } else { None }
    }

    /// Notes that a cell's list has joined the open case, with the result that [`Self::place_in_row`] found.
    pub(super) fn note_row(&mut self, leading: Option<Result<u32, Fault>>) {
        self.header_is_used = true;
        self.line.is_row = self.header.as_ref().is_some_and(|header| !header.is_vertical());
        if let Some(value) = leading {
            self.state_result(value);
        }
    }
}
