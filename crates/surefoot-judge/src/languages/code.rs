//! A solution's source, read and recognised.

use surefoot::PuzzleKind;

use super::mask::pattern;
use super::syntax::{Files, Syntax};
use crate::error::PrepareError;
use crate::language::Language;
use crate::run::{Crash, CrashKind, Outcome, SourceLine};

#[derive(Clone)]
#[doc(hidden)]
pub struct Code {
    pub language: Language,
    /// What messages call the file.
    pub name: String,
    /// Decoded, with `\n` line endings.
    pub text: String,
    /// `text` with comments and strings blanked, byte for byte.
    pub masked: String,
    /// `None` if nothing tells. A typo can garble the signature, so the compiler is heard first.
    pub puzzle: Option<PuzzleKind>,
    pub(crate) syntax: &'static Syntax,
}

impl Code {
    /// The same solution, edited.
    #[must_use]
    pub fn with_text(&self, text: String) -> Self {
        Self { masked: self.syntax.mask(&text), text, ..self.clone() }
    }

    /// What a runner builds: the adapted source, and then the driver's files.
    pub fn files(&self) -> Files {
        let Syntax { file, adapt, driver, .. } = self.syntax;
        [vec![(*file, adapt(&self.text, self.puzzle))], driver(&self.text, self.puzzle)].concat()
    }

    pub fn line(&self, number: usize) -> Option<SourceLine> {
        let text = self.text.lines().nth(number.checked_sub(1)?)?;
        Some(SourceLine { number, text: text.to_owned() })
    }

    /// A driver's report of a crash, in terms of the user's file. Line 0 is unknown.
    pub fn crash(&self, kind: CrashKind, line: usize, message: &str) -> Outcome {
        Outcome::Crashed(Crash::new(kind, self.line(line), &(self.syntax.restore_names)(message)))
    }

    /// Turns a compiler's complaints into ones about the user's own file.
    pub fn compile_error(&self, output: &str) -> PrepareError {
        let file = self.syntax.file;
        let text = (self.syntax.restore_names)(output.trim_end());
        // An error inside a header is traced back by a note, and not by the line that includes it.
        let included_from = format!("from {file}");
        let notes = text.lines().filter(|line| !line.contains(&included_from));
        let errors = text.lines().filter(|line| line.contains("error"));
        let line = errors.chain(notes).find_map(|line| self.line_named(line));
        PrepareError::Compile {
            language: self.language,
            puzzle: self.puzzle,
            line: line.and_then(|number| self.line(number.min(self.text.lines().count()))),
            text: text.replace(&format!("{file}:"), &format!("{}:", self.name)),
        }
    }

    /// The number in the first `FILE:NUMBER` of a tool's output.
    pub(crate) fn line_named(&self, output: &str) -> Option<usize> {
        let place = pattern(&format!(r"{}:([1-9]\d*)", regex_lite::escape(self.syntax.file)));
        place.captures(output)?[1].parse().ok()
    }
}
