//! A list of numbers, or a list of such lists.

use std::cell::{Cell, OnceCell};

use super::{error::Cause, error::Fault, error::shortened, text::Source, words::Argument};

/// What a row of a plain list may start with.
const ROW_MAKERS: [&str; 6] = ["intArrayOf", "listOf", "new int[]", "List.of", "Arrays.asList", "vec!"];

/// The text after what has been read.
type Rest<'a> = Option<&'a [u8]>;

#[derive(Default)]
pub(super) struct List {
    /// The offset of its opening bracket.
    pub at: usize,
    pub bracket: char,
    /// The numbers of all its rows. No rows means a flat list.
    pub numbers: Vec<u32>,
    pub rows: usize,
    /// The first row's length, and the index and length of the first row that differs from it.
    pub width: usize,
    pub ragged: Option<(usize, usize)>,
    /// Where later runs of plainly written numbers start: the index of the first, and an offset before it.
    pub runs: Vec<(usize, usize)>,
    /// The first thing wrong with it if it is an argument, and why no later call can trust it.
    pub damage: OnceCell<Fault>,
    pub doubt: OnceCell<Fault>,
    /// Whether `solution` has been given it, and whether that was for the last time.
    pub is_passed: Cell<bool>,
    pub is_settled: Cell<bool>,
}

impl List {
    /// The list at `at` and its length, if it has only numbers or rows of them. It takes no tokens.
    pub fn plain(source: &Source, at: usize) -> Option<(Self, usize)> {
        let text = source.rest(at).as_bytes();
        let mut list = Self { at, bracket: char::from(text[0]), ..Self::default() };
        let rest = match text[1..].trim_ascii_start() {
            [b'0'..=b'9', ..] => items(source, text, |text| list.read_number(source, text))?,
            _ => items(source, text, |text| list.read_row(source, text))?,
        };
        // Round brackets around one item only group it.
        (list.bracket != '(' || list.len() > 1).then_some((list, text.len() - rest.len()))
    }

    fn read_row<'a>(&mut self, source: &Source, text: &'a [u8]) -> Rest<'a> {
        let made = || ROW_MAKERS.iter().find_map(|maker| text.strip_prefix(maker.as_bytes()));
        let (text, before) = (if text[0].is_ascii_alphabetic() { made()? } else { text }, self.numbers.len());
        let rest = items(source, text, |text| self.read_number(source, text))?;
        (self.numbers.len() > before).then(|| self.end_row(self.numbers.len() - before)).map(|()| rest)
    }

    fn read_number<'a>(&mut self, source: &Source, text: &'a [u8]) -> Rest<'a> {
        let (mut length, mut value) = (0, 0u32);
        while let Some(digit @ b'0'..=b'9') = text.get(length) {
            (length, value) = (length + 1, value.wrapping_mul(10).wrapping_add(u32::from(digit - b'0')));
        }
        self.numbers.push(value);
        // Nine digits can't overflow, and a list leaves half the room for the others.
        ((1..=9).contains(&length) && self.numbers.len() < source.room / 8).then(|| &text[length..])
    }

    pub fn push_row(&mut self, row: &Self) {
        let runs = [(0, row.at)].into_iter().chain(row.runs.iter().copied());
        self.runs.extend(runs.map(|(first, at)| (first + self.numbers.len(), at)));
        self.numbers.extend(&row.numbers);
        row.damage.get().inspect(|&fault| self.spoil(fault.clone()));
        self.end_row(row.numbers.len());
    }

    fn end_row(&mut self, length: usize) {
        self.width = if self.rows == 0 { length } else { self.width };
        self.ragged = self.ragged.or((length != self.width).then_some((self.rows, length)));
        self.rows += 1;
    }

    pub fn spoil(&self, fault: Fault) {
        self.damage.get_or_init(|| fault);
    }

    /// Notes that code may change it. If that `is_likely`, or a call may still run, it makes no case either.
    pub fn change(&self, fault: &Fault, is_likely: bool) {
        self.doubt.get_or_init(|| fault.clone());
        if (is_likely || self.is_passed.get()) && !self.is_settled.get() {
            self.spoil(fault.clone());
        }
    }

    /// How many numbers it has, or rows if it has those.
    pub fn len(&self) -> usize {
        if self.rows > 0 { self.rows } else { self.numbers.len() }
    }

    pub fn cause(&self) -> Option<&Cause> {
        Some(&self.damage.get()?.cause)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0 && self.cause().is_none()
    }

    pub fn is_written_out(&self) -> bool {
        !self.is_empty() && self.cause() != Some(&Cause::Computed)
    }

    /// Whether it is likelier a table of directions than an argument.
    pub fn has_negative(&self) -> bool {
        matches!(self.cause(), Some(Cause::Negative(_)))
    }

    pub fn fits(&self, argument: Argument) -> bool {
        self.is_empty() || (self.rows > 0) == matches!(argument, Argument::Board | Argument::Edges)
    }
}

/// Reads the brackets that `text` starts with, with `item` for each thing in them, and returns what follows.
fn items<'a>(source: &Source, text: &'a [u8], mut item: impl FnMut(&'a [u8]) -> Rest<'a>) -> Rest<'a> {
    let close = b"]})"[b"[{(".iter().position(|open| Some(open) == text.first())?];
    let mut rest = text[1..].trim_ascii_start();
    while *rest.first().or_else(|| source.run_out())? != close {
        rest = item(rest)?.trim_ascii_start();
        rest = rest.strip_prefix(b",").map_or(rest, <[u8]>::trim_ascii_start);
    }
    Some(&rest[1..])
}

/// The number that `text` starts with, with any sign, fraction and suffix.
pub(super) fn numeral(text: &str) -> &str {
    lazy_regex::regex_find!(r"^-?\d\w*(\.\d\w*)?", text).unwrap_or("")
}

/// The value of the number at `at`. Spreadsheets write 4 as 4.0, but 4.000 is four thousand in many places.
pub(super) fn number(text: &str, at: usize) -> Result<u32, Fault> {
    let digits = || lazy_regex::regex_captures!(r"^([\d_]+)(?:\.00?|LL?|U|u8?|usize|[iu]32|[iu]64)?$", text);
    let value = text.parse().ok().or_else(|| digits()?.1.replace('_', "").parse().ok());
    value.ok_or_else(|| match shortened(text) {
        text if text.starts_with('-') => Cause::Negative(text).at(at),
        text if text.contains('.') => Cause::Fraction(text).at(at),
        text if text.contains(char::is_alphabetic) => Cause::Unexpected(text).at(at),
        text => Cause::Huge(text).at(at),
    })
}
