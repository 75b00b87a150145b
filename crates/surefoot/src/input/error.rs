//! What is wrong with an input, and where.

use std::{fmt, io};

use super::argument::Argument;
use crate::platforms::{BoardError, Player};
use crate::sheep::TreeError;

/// The most bytes that an input may have.
pub const MAX_BYTES: u64 = 512 << 20;

/// How deep brackets may be nested.
pub const MAX_DEPTH: usize = 16;

/// Why an input can't be read. A `String` is the text at fault, shortened if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// There is nothing but white space.
    Empty,
    /// There is text, but no case in it.
    NoCase,
    /// The bytes aren't text.
    Binary,
    /// Reading failed.
    Unreadable(io::ErrorKind),
    /// There are more than [`MAX_BYTES`] bytes.
    TooLong,
    /// Brackets are nested more than [`MAX_DEPTH`] deep.
    TooDeep,
    /// The case needs more memory than [`Reader::with_memory`](super::Reader::with_memory) allows.
    OutOfMemory,
    /// The input ends inside brackets.
    CutOff,
    /// This bracket or quote isn't closed before something else starts.
    Unclosed,
    /// This text doesn't belong where it stands.
    Unexpected(String),
    /// A number is below zero.
    Negative(String),
    /// A number isn't whole.
    Fraction(String),
    /// A number doesn't fit in 32 bits.
    Huge(String),
    /// A list is computed, as in `[0] * 5`, and not written out.
    Computed,
    /// A case lacks this argument.
    Missing(Argument),
    /// A table's row, a log's entry, one of a file's JSON lines or a bare `[]` has none of a case's lists.
    NoLists,
    /// A case has this argument twice.
    Repeated(Argument),
    /// A list follows a case's last argument.
    Extra,
    /// The value doesn't have the shape of this argument.
    Shape(Argument),
    /// An object holds no case, or one of each puzzle.
    NotOneCase,
    /// A stated result isn't a whole number.
    BadResult(String),
    /// A map holds this character.
    MapCharacter(char),
    /// A map doesn't show where this player starts.
    MapStartMissing(Player),
    /// A map shows this player twice.
    MapStartRepeated(Player),
    /// The lists don't make a board.
    Board(BoardError),
    /// The lists don't make a tree.
    Tree(TreeError),
    /// This variable may be changed here, so its list is no longer known.
    Changed(String),
    /// This argument is neither a list nor a variable that is known to hold one.
    NotWrittenOut(String),
    /// One case has these two stated results.
    TwoResults(u32, u32),
    /// One line, or one pair of brackets, holds too many things to be read as a whole.
    Sprawling,
    /// A character has no meaning in the encoding that the text seems to have.
    Encoding,
}

/// A cause and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// The text at fault, as an error quotes it.
pub(super) fn shortened(text: &str) -> String {
    let line = text.lines().next().unwrap_or("");
    line.char_indices().nth(24).map_or_else(|| line.to_owned(), |(end, _)| format!("{}…", &line[..end]))
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the input is empty"),
            Self::NoCase => write!(f, "the input holds no case"),
            Self::Binary => write!(f, "the input isn't text"),
            Self::Unreadable(kind) => write!(f, "reading failed: {kind}"),
            Self::TooLong => write!(f, "the input is over {} MB", MAX_BYTES >> 20),
            Self::TooDeep => write!(f, "brackets are more than {MAX_DEPTH} deep"),
            Self::OutOfMemory => write!(f, "the case doesn't fit in the memory allowed"),
            Self::CutOff => write!(f, "the input ends inside brackets"),
            Self::Unclosed => write!(f, "a bracket or quote isn't closed"),
            Self::Unexpected(text) => write!(f, "{text:?} doesn't belong here"),
            Self::Negative(number) => write!(f, "{number} is negative"),
            Self::Fraction(number) => write!(f, "{number} isn't a whole number"),
            Self::Huge(number) => write!(f, "{number} is too large"),
            Self::Computed => write!(f, "a list is computed, not written out"),
            Self::Missing(argument) => write!(f, "{} is missing", argument.name()),
            Self::NoLists => write!(f, "the case has none of its lists"),
            Self::Repeated(argument) => write!(f, "{} is given twice", argument.name()),
            Self::Extra => write!(f, "a list follows the last argument"),
            Self::Shape(argument) => write!(f, "{} has the wrong shape", argument.name()),
            Self::NotOneCase => write!(f, "the object doesn't hold exactly one case"),
            Self::BadResult(text) => write!(f, "the result {text:?} isn't a whole number"),
            Self::MapCharacter(character) => write!(f, "{character:?} doesn't belong in a map"),
            Self::MapStartMissing(player) => write!(f, "the map doesn't show {player}"),
            Self::MapStartRepeated(player) => write!(f, "the map shows {player} twice"),
            Self::Board(error) => error.fmt(f),
            Self::Tree(error) => error.fmt(f),
            Self::Changed(name) => write!(f, "{name} may be changed here"),
            Self::NotWrittenOut(text) => write!(f, "{text:?} isn't a list that is written out"),
            Self::Encoding => write!(f, "the text's encoding can't be told"),
            Self::Sprawling => write!(f, "too much stands in one line or one pair of brackets"),
            Self::TwoResults(first, second) => write!(f, "the result is stated as {first} and as {second}"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for Error {}
