//! A list of numbers, or a list of such lists.

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::source::Source;
use super::text::Text;

/// What a row of a plain list may start with.
const ROW_MAKERS: [&str; 6] = ["intArrayOf", "listOf", "new int[]", "List.of", "Arrays.asList", "vec!"];

#[derive(Clone, Default)]
pub(super) struct List {
    /// The offset of its opening bracket.
    pub at: usize,
    pub bracket: char,
    /// The numbers of all its rows.
    pub numbers: Vec<u32>,
    /// No rows means a flat list.
    pub rows: usize,
    /// The first row's length, and the index and length of the first row that differs from it.
    pub width: usize,
    pub ragged: Option<(usize, usize)>,
    /// Where runs of plainly written numbers start: the index of the first, and an offset before it.
    pub runs: Vec<(usize, usize)>,
    /// The first thing wrong with it. That only matters if it turns out to be an argument.
    pub damage: Option<Fault>,
}

impl List {
    /// The list at `at` and its end, if it has only numbers or rows of them. It takes no tokens, however long.
    pub(super) fn plain(text: &mut Text, at: usize) -> Option<(Self, usize)> {
        let mut list =
            Self { at, bracket: char::from(text.byte(at)), runs: vec![(0, at)], ..Self::default() };
        let first = skip_spaces(text, at + 1);
        let end = if text.byte(first).is_ascii_digit() {
            plain_items(text, at, |text, at| list.plain_number(text, at))
        } else {
            plain_items(text, at, |text, at| list.plain_row(text, at))
        }?;
        // Round brackets around one item only group it.
        (list.bracket != '(' || list.len() > 1).then_some((list, end))
    }

    #[inline]
    fn plain_row(&mut self, text: &mut Text, mut at: usize) -> Option<usize> {
        if text.byte(at).is_ascii_alphabetic() {
            at += ROW_MAKERS.iter().find(|maker| text.starts_with(at, maker))?.len();
        }
        let before = self.numbers.len();
        let end = plain_items(text, at, |text, at| self.plain_number(text, at))?;
        (self.numbers.len() > before).then(|| self.end_row(self.numbers.len() - before)).map(|()| end)
    }

    #[inline]
    fn plain_number(&mut self, text: &mut Text, at: usize) -> Option<usize> {
        let (mut end, mut value) = (at, 0u32);
        while let digit @ b'0'..=b'9' = text.byte(end) {
            (end, value) = (end + 1, value.wrapping_mul(10).wrapping_add(u32::from(digit - b'0')));
        }
        let is_full = self.numbers.len() == self.numbers.capacity();
        // Nine digits can't overflow.
        if !(1..=9).contains(&(end - at))
            || (is_full && 2 * size_of_val(&self.numbers[..]) > text.source().room)
        {
            return None;
        }
        self.numbers.push(value);
        Some(end)
    }

    /// How many numbers it has, or rows if it has those.
    pub(super) fn len(&self) -> usize {
        if self.is_nested() { self.rows } else { self.numbers.len() }
    }

    pub(super) fn end_row(&mut self, length: usize) {
        if self.rows == 0 {
            self.width = length;
        } else if length != self.width {
            self.ragged.get_or_insert((self.rows, length));
        }
        self.rows += 1;
    }

    /// The list with `fault`, unless it has an earlier one.
    pub(super) fn damaged(mut self, fault: Fault) -> Self {
        self.damage.get_or_insert(fault);
        self
    }

    pub(super) fn is_nested(&self) -> bool {
        self.rows > 0
    }

    pub(super) fn fits(&self, argument: Argument) -> bool {
        self.is_empty() || self.is_nested() == argument.is_nested()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.numbers.is_empty() && !self.is_nested() && self.damage.is_none()
    }

    pub(super) fn is_computed(&self) -> bool {
        self.damage.as_ref().is_some_and(|fault| fault.cause == Cause::Computed)
    }

    pub(super) fn is_written_out(&self) -> bool {
        !self.is_empty() && !self.is_computed()
    }

    /// Whether it is likelier a table of directions than an argument.
    pub(super) fn has_negative(&self) -> bool {
        self.damage.as_ref().is_some_and(|fault| matches!(fault.cause, Cause::Negative(_)))
    }

    /// The offset of a number, counting through all the rows.
    pub(super) fn number_at(&self, source: Source, index: usize) -> usize {
        let (first, at) = *self.runs.iter().rfind(|(first, _)| *first <= index).unwrap_or(&(0, self.at));
        let bytes = source.rest(at).as_bytes();
        let is_start = |&place: &usize| {
            bytes[place].is_ascii_digit() && (place == 0 || !bytes[place - 1].is_ascii_digit())
        };
        let found =
            (0..bytes.len()).filter(is_start).nth(index - first).filter(|_| index < self.numbers.len());
        found.map_or(self.at, |place| at + place)
    }

    /// The offset of a row that comes no later than the first ragged one.
    pub(super) fn row_at(&self, source: Source, row: usize) -> usize {
        self.at
            + source
                .slice(self.at, self.number_at(source, row * self.width))
                .rfind(['[', '{', '('])
                .unwrap_or(0)
    }
}

/// Reads the brackets at `at`, with `item` for each thing in them, and returns their end.
#[inline]
fn plain_items(
    text: &mut Text,
    at: usize,
    mut item: impl FnMut(&mut Text, usize) -> Option<usize>,
) -> Option<usize> {
    let close = match text.byte(at) {
        b'[' => b']',
        b'{' => b'}',
        b'(' => b')',
        _ => return None,
    };
    let mut at = skip_spaces(text, at + 1);
    while text.byte(at) != close {
        at = item(text, at)?;
        at = skip_spaces(text, at);
        if text.byte(at) == b',' {
            at = skip_spaces(text, at + 1);
        }
    }
    Some(at + 1)
}

#[inline]
fn skip_spaces(text: &mut Text, mut at: usize) -> usize {
    while matches!(text.byte(at), b' ' | b'\n' | b'\t') {
        at += 1;
    }
    at
}
