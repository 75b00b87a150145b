//! The text that a stage works on.

/// How many characters of the text at fault an error quotes.
const QUOTED: usize = 24;
/// What may stand before a line's text: indentation, and the marks of a quotation or a prompt.
pub(super) const MARGIN: [char; 3] = [' ', '\t', '>'];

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

    /// Whether only a margin comes before `at` on its line.
    pub(super) fn starts_line(self, at: usize) -> bool {
        self.before(at).trim_end_matches(MARGIN).bytes().next_back().is_none_or(|last| last == b'\n')
    }

    /// How many spaces and tabs come just before `at`. The one in a margin's `> ` doesn't count.
    pub(super) fn indent(self, at: usize) -> usize {
        let before = self.before(at).trim_end_matches([' ', '\t']);
        let is_quoted = before.ends_with('>') && self.starts_line(at);
        (self.before(at).len() - before.len()).saturating_sub(usize::from(is_quoted))
    }

    /// The text between two offsets, as an error quotes it.
    pub(super) fn quote(self, from: usize, to: usize) -> String {
        let text = self.slice(from, to).lines().next().unwrap_or("");
        let shortened = text.char_indices().nth(QUOTED).map(|(end, _)| format!("{}…", &text[..end]));
        shortened.unwrap_or_else(|| text.to_owned())
    }
}
