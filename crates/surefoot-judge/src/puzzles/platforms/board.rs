//! A contest-legal board, in a form that is cheap to copy and to edit.
//!
//! It restates the rules, so that the models can bend them. A test in `mod.rs` plays it against the library's game.

use std::ops::{BitAnd, BitOr, Sub};

use serde::Deserialize;

pub(super) const MAX_SIDE: i8 = 5;

/// `[row, column]`, signed so that a step may leave the board.
pub(super) type Square = [i8; 2];

/// Up, down, left, right.
pub(super) const STEPS: [Square; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

pub(super) fn beside(square: Square, step: Square) -> Square {
    [square[0] + step[0], square[1] + step[1]]
}

/// As the library has it.
pub(super) fn public([row, column]: Square) -> surefoot::platforms::Square {
    surefoot::platforms::Square { row: row as usize, col: column as usize }
}

/// A set of squares, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Tiles(u32);

impl Tiles {
    /// No bit for a square outside the largest board.
    fn bit([row, column]: Square) -> u32 {
        let inside = (0..MAX_SIDE).contains(&row) && (0..MAX_SIDE).contains(&column);
        if inside { 1 << (row * MAX_SIDE + column) } else { 0 }
    }

    pub(super) fn has(self, square: Square) -> bool {
        self.0 & Self::bit(square) != 0
    }

    pub(super) fn with(self, square: Square) -> Self {
        Self(self.0 | Self::bit(square))
    }

    pub(super) fn without(self, square: Square) -> Self {
        Self(self.0 & !Self::bit(square))
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Square> + Clone {
        squares([MAX_SIDE; 2]).filter(move |&square| self.has(square))
    }

    /// The tiles one step from `square`.
    pub(super) fn around(self, square: Square) -> impl Iterator<Item = Square> {
        STEPS.into_iter().map(move |step| beside(square, step)).filter(move |&next| self.has(next))
    }
}

impl BitOr for Tiles {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Tiles {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Tiles {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Square> for Tiles {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::default(), Self::with)
    }
}

/// Every square of a board of `[rows, columns]`.
pub(super) fn squares([rows, columns]: [i8; 2]) -> impl Iterator<Item = Square> + Clone {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| [row, column]))
}

/// The arguments of the contest's `solution`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(from = "Arguments")]
pub(crate) struct SmallBoard {
    /// `[rows, columns]`.
    pub(super) sides: [i8; 2],
    pub(super) tiles: Tiles,
    /// A's square, then B's.
    pub(super) players: [Square; 2],
}

impl SmallBoard {
    pub(super) fn contains(&self, square: Square) -> bool {
        (0..2).all(|axis| (0..self.sides[axis]).contains(&square[axis]))
    }

    /// The calls of plain minimax, which follows every play-out, unless they are more than `limit`.
    pub(super) fn minimax_calls(&self, limit: u64) -> Option<u64> {
        let mut left = limit;
        spend(self.tiles, self.players, &mut left)?;
        Some(limit - left)
    }
}

fn spend(tiles: Tiles, [mover, other]: [Square; 2], calls: &mut u64) -> Option<()> {
    *calls = calls.checked_sub(1)?;
    if !tiles.has(mover) {
        return Some(());
    }
    tiles.around(mover).try_for_each(|next| spend(tiles.without(mover), [other, next], calls))
}

/// The form in which a board is stored.
#[derive(Deserialize)]
struct Arguments {
    board: Vec<Vec<u8>>,
    aloc: Square,
    bloc: Square,
}

impl From<Arguments> for SmallBoard {
    fn from(Arguments { board, aloc, bloc }: Arguments) -> Self {
        let sides = [board.len(), board[0].len()].map(|side| side.try_into().unwrap_or(i8::MAX));
        let tiles =
            squares(sides).filter(|&[row, column]| board[row as usize][column as usize] == 1).collect();
        Self { sides, tiles, players: [aloc, bloc] }
    }
}
