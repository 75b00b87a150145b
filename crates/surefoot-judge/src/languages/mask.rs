//! Blanks comments and strings, so that plain patterns can search what is left.

use std::ops::Range;

use regex_lite::Regex;

/// The comments of C, which Java and JavaScript share.
pub(crate) const C_COMMENTS: &str = r"//.*|/\*(?s:.*?)\*/";

/// Compiles a regular expression that is part of this program.
pub(crate) fn pattern(expression: &str) -> Regex {
    Regex::new(expression).expect("built-in patterns are valid")
}

/// Overwrites `spans`, which hold whole characters, with spaces. Line breaks stay.
pub(crate) fn blank(text: &str, spans: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for span in spans {
        bytes[span].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The offset just past the bracket that closes the one at `open`, or the end of `masked`.
pub(crate) fn past_closing(masked: &str, open: usize) -> usize {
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
