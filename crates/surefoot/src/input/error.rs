//! What is wrong with an input, and where.

use super::words::Argument;
use crate::{platforms::BoardError, platforms::Player, sheep::TreeError};

/// The most bytes that an input may have.
pub const MAX_BYTES: u64 = 512 << 20;
/// How deep brackets may be nested.
pub const MAX_DEPTH: usize = 16;

/// Why an input can't be read. Each variant's text is its message. A `String` is the text at fault, shortened.
#[derive(Clone, Debug, displaydoc::Display, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// the input is empty
    Empty,
    /// the input holds no case
    NoCase,
    /// the input isn't text
    Binary,
    /// reading failed: {0}
    Unreadable(std::io::ErrorKind),
    /// the input is over 512 MB
    TooLong,
    /// brackets are more than 16 deep
    TooDeep,
    /// the case doesn't fit in the memory allowed
    OutOfMemory,
    /// the input ends inside brackets
    CutOff,
    /// a bracket or quote isn't closed
    Unclosed,
    /// {0:?} doesn't belong here
    Unexpected(String),
    /// {0} is negative
    Negative(String),
    /// {0} isn't a whole number
    Fraction(String),
    /// {0} is too large
    Huge(String),
    /// a list is computed, not written out
    Computed,
    /// {0} is missing
    Missing(Argument),
    /// the case has none of its lists
    NoLists,
    /// {0} is given twice
    Repeated(Argument),
    /// a list follows the last argument
    Extra,
    /// {0} has the wrong shape
    Shape(Argument),
    /// the object doesn't hold exactly one case
    NotOneCase,
    /// the result {0:?} isn't a whole number
    BadResult(String),
    /// {0:?} doesn't belong in a map
    MapCharacter(char),
    /// the map doesn't show {0}
    MapStartMissing(Player),
    /// the map shows {0} twice
    MapStartRepeated(Player),
    /// The lists don't make a board.
    #[displaydoc("{0}")]
    Board(BoardError),
    /// The lists don't make a tree.
    #[displaydoc("{0}")]
    Tree(TreeError),
    /// {0} may be changed here
    Changed(String),
    /// {0:?} isn't a list that is written out
    NotWrittenOut(String),
    /// the result is stated as {0} and as {1}
    TwoResults(u32, u32),
    /// too much stands in one line or one pair of brackets
    Sprawling,
    /// the text's encoding can't be told
    Encoding,
}

/// A cause and its place.
#[derive(Clone, Debug, displaydoc::Display, PartialEq, Eq)]
#[displaydoc("{line}:{column}: {cause}")]
#[non_exhaustive]
pub struct Error {
    /// What is wrong.
    pub cause: Cause,
    /// The line, from 1.
    pub line: usize,
    /// The character on that line, from 1. Invisible characters aren't counted.
    pub column: usize,
    /// Up to 80 characters of the line before that place.
    pub before: String,
    /// Up to 80 characters of the line from that place on.
    pub after: String,
}

impl std::error::Error for Error {}

/// A cause and its offset in the text.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub cause: Cause,
    pub at: usize,
}

impl Cause {
    pub(super) fn at(self, at: usize) -> Fault {
        Fault { cause: self, at }
    }
}

pub(super) fn shortened(text: &str) -> String {
    let line = text.lines().next().unwrap_or("");
    line.char_indices().nth(24).map_or_else(|| line.to_owned(), |(end, _)| format!("{}…", &line[..end]))
}
