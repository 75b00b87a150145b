//! The margin that every drawing has.

use crate::terminal;

pub const INDENT: &str = "  ";

/// Indented text, wrapped.
pub fn note(text: &str) -> String {
    terminal::wrap(INDENT, INDENT, text)
}

pub fn indented(lines: impl IntoIterator<Item = String>) -> String {
    let lines = lines.into_iter().map(|line| format!("{INDENT}{line}").trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n")
}
