//! A list of numbers, or a list of such lists.

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::source::Source;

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
    /// Where later runs of plainly written numbers start: the index of the first, and an offset before it.
    pub runs: Vec<(usize, usize)>,
    /// The first thing wrong with it. That only matters if it turns out to be an argument.
    pub damage: Option<Fault>,
}

impl List {
    pub(super) fn at(at: usize, bracket: char) -> Self {
        Self { at, bracket, ..Self::default() }
    }

    /// The list at `at` and its length, if it has only numbers or rows of them. It takes no tokens, however
    /// long.
    pub(super) fn plain(source: &Source, at: usize) -> Option<(Self, usize)> {
        let text = source.rest(at).as_bytes();
        let mut list = Self::at(at, char::from(text[0]));
        let rest = if text[1..].trim_ascii_start().first().is_some_and(u8::is_ascii_digit) {
            plain_items(source, text, |text| list.plain_number(source, text))
        } else {
            plain_items(source, text, |text| list.plain_row(source, text))
        }?;
        // Round brackets around one item only group it.
        (list.bracket != '(' || list.len() > 1).then_some((list, text.len() - rest.len()))
    }

    #[inline]
    fn plain_row<'a>(&mut self, source: &Source, mut text: &'a [u8]) -> Option<&'a [u8]> {
        if text[0].is_ascii_alphabetic() {
            text = ROW_MAKERS.iter().find_map(|maker| text.strip_prefix(maker.as_bytes()))?;
        }
        let before = self.numbers.len();
        let rest = plain_items(source, text, |text| self.plain_number(source, text))?;
        (self.numbers.len() > before).then(|| self.end_row(self.numbers.len() - before)).map(|()| rest)
    }

    #[inline]
    fn plain_number<'a>(&mut self, source: &Source, text: &'a [u8]) -> Option<&'a [u8]> {
        let (mut length, mut value) = (0, 0u32);
        while let Some(digit @ b'0'..=b'9') = text.get(length) {
            (length, value) = (length + 1, value.wrapping_mul(10).wrapping_add(u32::from(digit - b'0')));
        }
        self.numbers.push(value);
        // Nine digits can't overflow.
        ((1..=9).contains(&length) && size_of_val(&self.numbers[..]) < source.room).then(|| &text[length..])
    }

    /// How many numbers it has, or rows if it has those.
    pub(super) fn len(&self) -> usize {
        if self.is_nested() { self.rows } else { self.numbers.len() }
    }

    /// Notes a fault, unless there is an earlier one.
    pub(super) fn spoil(&mut self, fault: Fault) {
        self.damage.get_or_insert(fault);
    }

    pub(super) fn push(&mut self, number: Result<u32, Fault>, at: usize) {
        self.runs.push((self.numbers.len(), at));
        let number = number.map_err(|fault| self.spoil(fault));
        self.numbers.push(number.unwrap_or(0));
    }

    pub(super) fn push_row(&mut self, row: &Self) {
        let runs = [(0, row.at)].into_iter().chain(row.runs.iter().copied());
        self.runs.extend(runs.map(|(first, at)| (first + self.numbers.len(), at)));
        self.numbers.extend(&row.numbers);
        self.damage = self.damage.take().or(row.damage.clone());
        self.end_row(row.numbers.len());
    }

    fn end_row(&mut self, length: usize) {
        if self.rows == 0 {
            self.width = length;
        } else if length != self.width {
            self.ragged.get_or_insert((self.rows, length));
        }
        self.rows += 1;
    }

    pub(super) fn is_nested(&self) -> bool {
        self.rows > 0
    }

    pub(super) fn fits(&self, argument: Argument) -> bool {
        self.is_empty() || self.is_nested() == matches!(argument, Argument::Board | Argument::Edges)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len() == 0 && self.damage.is_none()
    }

    pub(super) fn is_written_out(&self) -> bool {
        !self.is_empty() && !matches!(self.damage, Some(Fault { cause: Cause::Computed, .. }))
    }

    /// Whether it is likelier a table of directions than an argument.
    pub(super) fn has_negative(&self) -> bool {
        matches!(self.damage, Some(Fault { cause: Cause::Negative(_), .. }))
    }
}

/// Reads the brackets that `text` starts with, with `item` for each thing in them, and returns what follows.
#[inline]
fn plain_items<'a>(
    source: &Source,
    text: &'a [u8],
    mut item: impl FnMut(&'a [u8]) -> Option<&'a [u8]>,
) -> Option<&'a [u8]> {
    let close = match text.first()? {
        b'[' => b']',
        b'{' => b'}',
        b'(' => b')',
        _ => return None,
    };
    let mut rest = text[1..].trim_ascii_start();
    while *rest.first().or_else(|| source.run_out())? != close {
        rest = item(rest)?.trim_ascii_start();
        rest = rest.strip_prefix(b",").map_or(rest, <[u8]>::trim_ascii_start);
    }
    Some(&rest[1..])
}
