//! Memo keys that leave out part of a position.

use crate::puzzles::platforms::board::{Square, Tiles};

/// What a key holds. "Squares" are A's and B's.
#[derive(Clone, Copy, Debug)]
pub(super) enum Key {
    Squares,
    SquaresAndTurn,
    SquaresAndDepth,
    MoverAndOther,
    MoverAndTurn,
    Tiles,
    TilesAndMover,
    TilesAndOther,
    TilesAndA,
    TilesAndB,
    TilesAndEitherSquare,
}

/// A position with all that its key leaves out blanked.
pub(super) type Blanked = (Tiles, [Square; 2], u8);

impl Key {
    pub(super) const ALL: [Self; 11] = [
        Self::Squares,
        Self::SquaresAndTurn,
        Self::MoverAndOther,
        Self::SquaresAndDepth,
        Self::Tiles,
        Self::TilesAndMover,
        Self::TilesAndOther,
        Self::TilesAndA,
        Self::TilesAndB,
        Self::TilesAndEitherSquare,
        Self::MoverAndTurn,
    ];

    /// Whether positions with one key are all as many moves from the start.
    pub(super) fn fixes_depth(self) -> bool {
        !matches!(self, Self::Squares | Self::SquaresAndTurn | Self::MoverAndOther | Self::MoverAndTurn)
    }

    pub(super) fn of(self, tiles: Tiles, [mover, other]: [Square; 2], depth: u8) -> Blanked {
        let (no_tiles, nobody) = (Tiles::default(), Square::default());
        let (a, b) = if depth.is_multiple_of(2) { (mover, other) } else { (other, mover) };
        match self {
            Self::Squares => (no_tiles, [a, b], 0),
            Self::SquaresAndTurn => (no_tiles, [a, b], depth % 2),
            Self::SquaresAndDepth => (no_tiles, [a, b], depth),
            Self::MoverAndOther => (no_tiles, [mover, other], 0),
            Self::MoverAndTurn => (no_tiles, [mover, nobody], depth % 2),
            Self::Tiles => (tiles, [nobody; 2], 0),
            Self::TilesAndMover => (tiles, [mover, nobody], 0),
            Self::TilesAndOther => (tiles, [nobody, other], 0),
            Self::TilesAndA => (tiles, [a, nobody], 0),
            Self::TilesAndB => (tiles, [nobody, b], 0),
            Self::TilesAndEitherSquare => (tiles, [a.min(b), a.max(b)], 0),
        }
    }
}
