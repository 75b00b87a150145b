//! A solution's source, read and recognised.

use std::sync::Arc;

use surefoot::PuzzleKind;

use super::mask::pattern;
use super::syntax::{Files, Syntax};
use super::words::swap_with_solution;
use crate::error::PrepareError;
use crate::language::Language;
use crate::note::Note;
use crate::run::{Crash, CrashKind, Outcome, SourceLine};

#[derive(Clone)]
#[doc(hidden)]
pub struct Code {
    pub language: Language,
    /// What messages call the file.
    pub name: String,
    /// Decoded, with `\n` line endings. The function to call is named `solution` here: see [`Self::as_written`].
    pub text: String,
    /// `text` with comments and strings blanked, byte for byte.
    pub masked: String,
    /// `None` if nothing tells. A typo can garble the signature, so the compiler is heard first.
    pub puzzle: Option<PuzzleKind>,
    /// Whether a runner should look up the line of a crash, which takes far longer than a run.
    pub traces_crashes: bool,
    /// Whether it holds many edits, so that it should compile quickly and all its errors are wanted at once.
    pub is_harness: bool,
    pub(crate) syntax: &'static Syntax,
    /// The user's name for the function to call, if it has traded names with `solution`.
    pub(crate) function: Option<String>,
    /// The Markdown file or the notebook that it was taken from.
    pub(crate) document: Option<Arc<str>>,
    /// What reading the file turned up.
    pub(crate) notes: Vec<Note>,
}

impl Code {
    pub(crate) fn new(language: Language, syntax: &'static Syntax, name: Option<&str>, text: String) -> Self {
        let (name, masked) = (name.unwrap_or(syntax.file).to_owned(), syntax.mask(&text));
        Self {
            language,
            name,
            text,
            masked,
            puzzle: None,
            traces_crashes: true,
            is_harness: false,
            document: None,
            syntax,
            function: None,
            notes: Vec::new(),
        }
    }

    /// The same program with `function` named `solution`, so that no driver needs to know another name.
    pub(crate) fn calling(&self, function: &str) -> Self {
        let code = Self { function: (function != "solution").then(|| function.to_owned()), ..self.clone() };
        code.with_text(code.as_written(&self.text))
    }

    /// Some of [`Self::text`], or of an edit of it, with the user's own names.
    pub fn as_written(&self, text: &str) -> String {
        // After a dot, the name of a top-level function is some library's.
        self.with_own_names(text, !self.language.has_free_functions())
    }

    fn with_own_names(&self, text: &str, members_too: bool) -> String {
        self.function
            .as_ref()
            .map_or_else(|| text.to_owned(), |name| swap_with_solution(text, name, members_too))
    }

    /// A tool's message, with the user's own names for everything but the file.
    fn restored(&self, message: &str) -> String {
        let (message, file) = ((self.syntax.restore_names)(message), self.syntax.file);
        message.split(file).map(|piece| self.with_own_names(piece, true)).collect::<Vec<_>>().join(file)
    }

    /// The same solution, edited.
    #[must_use]
    pub fn with_text(&self, text: String) -> Self {
        Self { masked: self.syntax.mask(&text), text, ..self.clone() }
    }

    /// An edit of the solution, of which it matters only whether it passes.
    pub(crate) fn untraced(&self, text: String) -> Self {
        Self { traces_crashes: false, ..self.with_text(text) }
    }

    /// What a runner builds: the adapted source, and then the driver's files.
    pub fn files(&self) -> Files {
        let Syntax { file, adapt, driver, .. } = self.syntax;
        [vec![(*file, adapt(&self.text, self.puzzle))], driver(&self.text, self.puzzle)].concat()
    }

    pub fn line(&self, number: usize) -> Option<SourceLine> {
        let text = self.text.lines().nth(number.checked_sub(1)?)?;
        Some(SourceLine { number, text: self.as_written(text) })
    }

    /// The number of the line that holds the byte `at`.
    pub(crate) fn line_number(&self, at: usize) -> usize {
        self.text[..at].matches('\n').count() + 1
    }

    /// A driver's report of a crash, in terms of the user's file. Line 0 is unknown.
    pub fn crash(&self, kind: CrashKind, line: usize, message: &str) -> Outcome {
        Outcome::Crashed(Crash::new(kind, self.line(line), &self.restored(message)))
    }

    /// Turns a compiler's complaints into ones about the user's own file.
    pub fn compile_error(&self, output: &str) -> PrepareError {
        let file = self.syntax.file;
        let text = self.restored(output.trim_end());
        // An error inside a header is traced back by a note, and not by the line that includes it.
        let included_from = format!("from {file}");
        let notes = text.lines().filter(|line| !line.contains(&included_from));
        let errors = text.lines().filter(|line| line.contains("error"));
        let line = errors.chain(notes).find_map(|line| self.lines_named(line).first().copied());
        PrepareError::Compile {
            language: self.language,
            puzzle: self.puzzle,
            line: line.and_then(|number| self.line(number.min(self.text.lines().count()))),
            text: text.replace(&format!("{file}:"), &format!("{}:", self.name)),
        }
    }

    /// The number in each `FILE:NUMBER` of a tool's output.
    pub(crate) fn lines_named(&self, output: &str) -> Vec<usize> {
        let place = pattern(&format!(r"{}:([1-9]\d*)", regex_lite::escape(self.syntax.file)));
        place.captures_iter(output).filter_map(|found| found[1].parse().ok()).collect()
    }
}
