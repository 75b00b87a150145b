//! The site's run log: each `입력값 〉` has a case, and what follows `출력 〉` has none.

use super::Scanner;
use crate::input::error::{Cause, Fault};
use crate::input::token::Token;
use crate::input::words::Word;

impl Scanner<'_> {
    /// Acts on the label before `sign`, if that is the log's `〉`.
    pub(super) fn log_label(&mut self, sign: Token) -> Result<(), Fault> {
        let is_log = !self.lexer.text.slice(sign.at, sign.end).is_ascii();
        match self.gap.line() {
            [label] if is_log && label.word() == Some(Word::Output) => {
                self.in_printed_text = true;
                self.lexer.cursor.at = self.lexer.text.skip(sign.end, |byte| byte != b'\n');
            }
            &[label] if is_log && label.word() == Some(Word::Input) => {
                self.refuse_empty_entry()?;
                self.empty_entry = Some(label.at);
            }
            _ => {}
        }
        Ok(())
    }

    /// Fails if the log's latest entry has had no case.
    pub(super) fn refuse_empty_entry(&mut self) -> Result<(), Fault> {
        self.empty_entry.map_or(Ok(()), |at| self.fail(Cause::NoLists.at(at)))
    }

    pub(super) fn skip_printed_line(&mut self) -> bool {
        if self.in_printed_text {
            let text = &mut self.lexer.text;
            let at = text.skip(self.lexer.cursor.at, |byte| b" \t\n#/*>".contains(&byte));
            let is_next_test =
                ["테스트", "입력값", "Test", "Parameters"].iter().any(|start| text.starts_with(at, start));
            self.in_printed_text = !is_next_test && text.byte(at) != 0;
            self.lexer.cursor.at = text.skip(at, |byte| self.in_printed_text && byte != b'\n');
        }
        self.in_printed_text
    }
}
