//! The text that the stages work on.

use std::cell::Cell;

/// What may stand before a line's text: indentation, and the marks of a quotation or a prompt.
pub(super) const MARGIN: [char; 3] = [' ', '\t', '>'];

/// A part of the input, addressed by offsets from the input's start.
#[derive(Default)]
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub base: usize,
    /// The bytes of memory that are left for what is made of it.
    pub room: usize,
    /// Whether more text may follow, and whether a stage has looked for some.
    pub is_partial: bool,
    pub ran_out: Cell<bool>,
}

impl<'a> Source<'a> {
    pub(super) fn whole(text: &'a str, base: usize, room: usize) -> Self {
        Self { text, base, room, ..Self::default() }
    }

    pub(super) fn end(&self) -> usize {
        self.base + self.text.len()
    }

    pub(super) fn before(&self, at: usize) -> &'a str {
        self.text.get(..at - self.base).unwrap_or("")
    }

    pub(super) fn rest(&self, at: usize) -> &'a str {
        self.text.get(at.wrapping_sub(self.base)..).unwrap_or("")
    }

    /// Notes that what is wanted lies past the end.
    pub(super) fn run_out<T>(&self) -> Option<T> {
        self.ran_out.set(self.is_partial);
        None
    }

    /// The lines from `at` with their line ends, and the offset of each.
    pub(super) fn lines(&self, mut at: usize) -> impl Iterator<Item = (usize, &'a str)> {
        std::iter::from_fn(move || {
            let rest = Some(self.rest(at)).filter(|rest| !rest.is_empty()).or_else(|| self.run_out())?;
            let line = &rest[..memchr::memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |end| end + 1)];
            at += line.len();
            Some((at - line.len(), line))
        })
    }

    /// The end of the first `mark` from `at`.
    pub(super) fn past(&self, at: usize, mark: &str) -> Option<usize> {
        Some(at + self.rest(at).find(mark).or_else(|| self.run_out())? + mark.len())
    }

    /// Whether only a margin comes before `at` on its line.
    pub(super) fn starts_line(&self, at: usize) -> bool {
        self.before(at).trim_end_matches(MARGIN).bytes().next_back().is_none_or(|last| last == b'\n')
    }
}
