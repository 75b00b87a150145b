//! Blanks comments and strings, so that plain patterns can search what is left.

use std::ops::Range;

use regex_lite::Regex;

/// What a language's comments and literals look like, as regular expressions.
pub(super) struct Syntax {
    pub comments: &'static str,
    /// If a capture group matches, it alone is the literal, and the rest is context.
    pub literals: &'static str,
}

/// The comments of C, which Java and JavaScript share.
pub(super) const C_COMMENTS: &str = r"//.*|/\*(?s:.*?)\*/";

impl Syntax {
    /// Returns `text` with comments and literals blanked. Every offset and line stays the same.
    pub(super) fn mask(&self, text: &str) -> String {
        let quoted = r#""(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'"#;
        let tokens = pattern(&format!("{}|{}|{quoted}", self.comments, self.literals));
        let spans = tokens.captures_iter(text).filter_map(|found| found.iter().flatten().last());
        blank(text, spans.map(|span| span.range()))
    }
}

/// Compiles a regular expression that is part of this program.
pub(super) fn pattern(expression: &str) -> Regex {
    Regex::new(expression).expect("built-in patterns are valid")
}

/// Overwrites `spans`, which hold whole characters, with spaces. Line breaks stay.
pub(super) fn blank(text: &str, spans: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for span in spans {
        bytes[span].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The offset just past the bracket that closes the one at `open`, or the end of `masked`.
pub(super) fn past_closing(masked: &str, open: usize) -> usize {
    let mut depth = 0;
    for (at, byte) in masked.bytes().enumerate().skip(open) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth <= 1 => return at + 1,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    masked.len()
}
