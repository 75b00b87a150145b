//! What a language's source looks like, and how it is fitted to its driver.

use std::ops::Range;

use surefoot::PuzzleKind;

use super::mask::{blank, pattern};

/// Names and texts.
pub(crate) type Files = Vec<(&'static str, String)>;

/// The patterns are regular expressions.
pub(crate) struct Syntax {
    /// What the copy beside the driver is called.
    pub file: &'static str,
    pub comments: &'static str,
    /// Those besides `"…"` and `'…'`. If a capture group matches, it alone is the literal, and the rest is context.
    pub literals: &'static str,
    /// Matches what is typical of this language and of no other. A capture group marks what outweighs any number
    /// of the others, for a language that passes for an older one.
    pub marks: &'static str,
    /// Matches a definition of `solution`, up to where its parameters start if it shows any.
    pub definition: &'static str,
    /// Whether the driver can skip the file's top-level calls of `solution`.
    pub skips_own_calls: bool,
    /// Makes the copy from the source, on the same lines.
    pub adapt: fn(&str, Option<PuzzleKind>) -> String,
    /// The driver's files, given the source.
    pub driver: fn(&str, Option<PuzzleKind>) -> Files,
    /// Undoes, in a message, any renaming that adapting or building did.
    pub restore_names: fn(&str) -> String,
}

impl Syntax {
    /// Returns `text` with comments and literals blanked. Every offset and line stays the same.
    pub(crate) fn mask(&self, text: &str) -> String {
        blank(text, self.hidden(text))
    }

    /// Where the comments and literals are.
    pub(crate) fn hidden(&self, text: &str) -> Vec<Range<usize>> {
        let quoted = r#""(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'"#;
        let tokens = pattern(&format!("{}|{}|{quoted}", self.comments, self.literals));
        let spans = tokens.captures_iter(text).filter_map(|found| found.iter().flatten().last());
        spans.map(|span| span.range()).collect()
    }
}
