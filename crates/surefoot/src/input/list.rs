//! A list of numbers, or a list of such lists, and the fast path that reads one written as JSON.

use super::error::{Cause, Fault};
use super::lexer::Cursor;
use super::text::Text;
use super::token::{Bracket, Kind};

/// How many numbers are counted against the memory limit at a time.
const BLOCK: usize = 1 << 16;

/// The lengths of a list's rows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rows {
    pub count: usize,
    /// The first row's length.
    pub width: usize,
    /// The index and length of the first row that differs from it.
    pub ragged: Option<(usize, usize)>,
}

impl Rows {
    #[inline]
    pub(super) fn add(&mut self, length: usize) {
        if self.count == 0 {
            self.width = length;
        } else if length != self.width && self.ragged.is_none() {
            self.ragged = Some((self.count, length));
        }
        self.count += 1;
    }
}

/// Enough to read a list again, which is how an error finds its place in it.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub cursor: Cursor,
    pub margin: Option<Kind>,
}

pub(super) struct List {
    /// The offset of its opening bracket.
    pub at: usize,
    pub bracket: Bracket,
    pub origin: Origin,
    /// The numbers of all its rows.
    pub numbers: Vec<u32>,
    /// No rows means a flat list.
    pub rows: Rows,
    /// The first thing wrong with it. That only matters if it turns out to be an argument.
    pub damage: Option<Fault>,
}

impl List {
    pub(super) fn empty(at: usize, bracket: Bracket, origin: Origin) -> Self {
        Self { at, bracket, origin, numbers: Vec::new(), rows: Rows::default(), damage: None }
    }

    pub(super) fn is_nested(&self) -> bool {
        self.rows.count > 0
    }

    pub(super) fn is_empty(&self) -> bool {
        self.numbers.is_empty() && !self.is_nested() && self.damage.is_none()
    }

    pub(super) fn is_computed(&self) -> bool {
        self.damage.as_ref().is_some_and(|fault| fault.cause == Cause::Computed)
    }

    pub(super) fn has_negative(&self) -> bool {
        self.damage.as_ref().is_some_and(|fault| matches!(fault.cause, Cause::Negative(_)))
    }

    /// Adds a number. Returns false if that goes past the memory limit.
    #[inline]
    pub(super) fn push(&mut self, number: u32, text: &mut Text) -> bool {
        self.numbers.push(number);
        !self.numbers.len().is_multiple_of(BLOCK) || text.hold(BLOCK * size_of::<u32>())
    }

    /// Reads the list if it has only square brackets, commas, white space and plain numbers, and
    /// returns its end. Anything else, errors included, is left to the general reader.
    pub(super) fn read_plain(&mut self, text: &mut Text) -> Option<usize> {
        let mut at = self.at + 1;
        if next_byte(text, &mut at) != b'[' {
            return self.plain_row(text, at);
        }
        loop {
            let before = self.numbers.len();
            at = self.plain_row(text, at + 1)?;
            self.rows.add(self.numbers.len() - before);
            match next_byte(text, &mut at) {
                b']' => return Some(at + 1),
                b',' => at += 1,
                _ => return None,
            }
            if next_byte(text, &mut at) != b'[' {
                return None;
            }
        }
    }

    #[inline]
    fn plain_row(&mut self, text: &mut Text, mut at: usize) -> Option<usize> {
        loop {
            next_byte(text, &mut at);
            let (number, digits) = plain_number(text, at)?;
            self.push(number, text).then_some(())?;
            at += digits;
            match next_byte(text, &mut at) {
                b',' => at += 1,
                b']' => return Some(at + 1),
                _ => return None,
            }
        }
    }
}

/// Moves `at` past white space, and returns the byte there.
#[inline]
fn next_byte(text: &mut Text, at: &mut usize) -> u8 {
    loop {
        match text.byte(*at) {
            b' ' | b'\n' | b'\t' => *at += 1,
            byte => return byte,
        }
    }
}

/// The value and length of up to eight digits, found without a branch for each.
#[inline]
fn plain_number(text: &mut Text, at: usize) -> Option<(u32, usize)> {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let bytes = text.arrived(at).first_chunk().copied().unwrap_or_else(|| last_digits(text, at));
    let values = u64::from_le_bytes(bytes) ^ (ONES * 0x30);
    // A byte's top bit ends up set if its value is over 9. A carry only spoils the bytes after such a one.
    let others = (values | values.wrapping_add(ONES * 0x76)) & (ONES * 0x80);
    let digits = others.trailing_zeros() as usize / 8;
    if digits == 0 {
        return None;
    }
    // With zeros in front to make eight digits, neighbours are joined in twos, fours and eights.
    let ones = values << (64 - 8 * digits);
    let twos = (ones * 10 + (ones >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_FFFF_0000_FFFF;
    Some(((fours.wrapping_mul(10_000) + (fours >> 32)) as u32, digits))
}

/// The digits at the end of what has arrived. It waits for no byte that it doesn't need.
#[cold]
fn last_digits(text: &mut Text, at: usize) -> [u8; 8] {
    let mut bytes = [0; 8];
    for (index, byte) in bytes.iter_mut().enumerate() {
        *byte = text.byte(at + index);
        if !byte.is_ascii_digit() {
            break;
        }
    }
    bytes
}
