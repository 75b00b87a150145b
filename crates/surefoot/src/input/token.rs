//! The pieces that text of any language is cut into.

use super::words::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
}

/// Why a number can't be a cell, a node or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Negative,
    Fraction,
    Huge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open(Bracket),
    Close(Bracket),
    Number(Result<u32, Flaw>),
    Word(Word),
    /// Brackets that are part of a type or a subscript, as in `int[3]`, `[]int` or `aloc[0]`.
    Size,
    Comma,
    Semicolon,
    Tab,
    /// `|`, or the start of an HTML cell.
    Bar,
    Newline,
    Quote(u8),
    /// `:`, an arrow, or the site's `〉`.
    Colon,
    Equals,
    /// `==`, `+=` and the like.
    Operator,
    /// `#`, `//` or `--`, by its first byte.
    Comment(u8),
    BlockOpen,
    BlockClose,
    /// Anything else, by its first byte.
    Mark(u8),
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub at: usize,
    pub end: usize,
    /// Whether white space comes before it.
    pub spaced: bool,
}

impl Token {
    pub(super) fn word(&self) -> Option<Word> {
        match self.kind {
            Kind::Word(word) => Some(word),
            _ => None,
        }
    }

    /// Whether it is an ASCII quote, and not a typographic one or an entity.
    pub(super) fn is_plain_quote(&self) -> bool {
        matches!(self.kind, Kind::Quote(_)) && self.end == self.at + 1
    }

    /// Whether it only dresses up its neighbours, as quotes and Markdown's emphasis do.
    pub(super) fn is_decoration(&self) -> bool {
        matches!(self.kind, Kind::Quote(_) | Kind::Mark(b'*'))
    }
}
