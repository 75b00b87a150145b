//! The text that a stage works on.

/// How many characters of the text at fault an error quotes.
const QUOTED: usize = 24;

/// A part of the input, addressed by offsets from the input's start.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub base: usize,
    /// The bytes of memory that are left for what is made of it.
    pub room: usize,
}

impl<'a> Source<'a> {
    pub(super) fn end(self) -> usize {
        self.base + self.text.len()
    }

    /// The text between two offsets, or nothing if that isn't all in this part.
    pub(super) fn slice(self, from: usize, to: usize) -> &'a str {
        self.text.get(from.wrapping_sub(self.base)..to.wrapping_sub(self.base)).unwrap_or("")
    }

    pub(super) fn before(self, at: usize) -> &'a str {
        self.slice(self.base, at)
    }

    pub(super) fn rest(self, at: usize) -> &'a str {
        self.slice(at, self.end())
    }

    /// How many spaces and tabs come just before `at`.
    pub(super) fn indent(self, at: usize) -> usize {
        self.before(at).bytes().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
    }

    /// The text between two offsets, as an error quotes it.
    pub(super) fn quote(self, from: usize, to: usize) -> String {
        let text = self.slice(from, to).lines().next().unwrap_or("");
        let shortened = text.char_indices().nth(QUOTED).map(|(end, _)| format!("{}…", &text[..end]));
        shortened.unwrap_or_else(|| text.to_owned())
    }
}
