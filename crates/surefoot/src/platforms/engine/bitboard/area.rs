//! Cells of both colours. A step always changes a cell's chessboard colour, so the two are kept in
//! separate bitboards: each is half as wide, and an 11×11 board needs only 64-bit operations.

use std::ops::{BitAnd, BitOr, Index, Not, Sub};

use super::bits::Bits;
use super::word::Word;

/// A whole word, so that structs that hold it have no padding to copy.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u64)]
pub(crate) enum Colour {
    Even,
    Odd,
}

impl Not for Colour {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::Even => Self::Odd,
            Self::Odd => Self::Even,
        }
    }
}

/// Cells of both colours, indexed by colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Area<const N: usize, W = u64>(pub [Bits<N, W>; 2]);

impl<const N: usize, W: Word> Area<N, W> {
    #[inline(always)]
    pub fn none() -> Self {
        Self([Bits::none(); 2])
    }

    /// The cells `same`, which have `colour`, and the cells `other`, which don't.
    #[inline(always)]
    pub fn of(colour: Colour, same: Bits<N, W>, other: Bits<N, W>) -> Self {
        let (even, odd) = Self([same, other]).seen_from(colour);
        Self([even, odd])
    }

    /// The cells that have `colour`, and those that don't. A branch here would often be mispredicted.
    #[inline(always)]
    pub fn seen_from(self, colour: Colour) -> (Bits<N, W>, Bits<N, W>) {
        let (Self([even, odd]), swap) = (self, Bits([W::splat((colour as u64).wrapping_neg()); N]));
        ((even - swap) | (odd & swap), (odd - swap) | (even & swap))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.0[0] | self.0[1]).is_empty()
    }

    #[inline(always)]
    pub fn count(self) -> W {
        self.0[0].count() + self.0[1].count()
    }
}

impl<const N: usize> Area<N> {
    #[inline(always)]
    pub fn add(&mut self, cell: u16) {
        self.0[usize::from(cell % 2)].add(cell);
    }

    #[inline(always)]
    pub fn splat<W: Word>(self) -> Area<N, W> {
        Area([self.0[0].splat(), self.0[1].splat()])
    }

    /// Mixes the cells and `salt` into a table index.
    #[inline(always)]
    pub fn hash(self, salt: u64) -> usize {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let words = self.0.iter().flat_map(|bits| bits.0);
        words.fold(salt.wrapping_mul(ODD), |hash, word| {
            let product = u128::from(hash ^ word) * u128::from(ODD);
            (product >> 64) as u64 ^ product as u64
        }) as usize
    }
}

impl<const N: usize, W> Index<Colour> for Area<N, W> {
    type Output = Bits<N, W>;
    #[inline(always)]
    fn index(&self, colour: Colour) -> &Self::Output {
        &self.0[colour as usize]
    }
}

macro_rules! for_each_colour {
    ($($trait:ident $method:ident),*) => {$(
        impl<const N: usize, W: Word> $trait for Area<N, W> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    )*};
}
for_each_colour!(BitAnd bitand, BitOr bitor, Sub sub);

/// Where a player stands. In a race it is every cell where they might stand.
#[derive(Clone, Copy)]
pub(crate) struct Spot<const N: usize, W = u64> {
    pub cells: Bits<N, W>,
    pub colour: Colour,
}

impl<const N: usize, W: Word> Spot<N, W> {
    /// The spot after a step onto `cells`.
    #[inline(always)]
    pub fn onto(self, cells: Bits<N, W>) -> Self {
        let colour = !self.colour;
        Self { cells, colour }
    }

    #[inline(always)]
    pub fn area(self) -> Area<N, W> {
        Area::of(self.colour, self.cells, Bits::none())
    }
}

impl<const N: usize> Spot<N> {
    /// The cell with this number. Its lowest bit is the colour, and the rest is the place in [`Bits`].
    pub fn numbered(cell: usize) -> Self {
        let colour = [Colour::Even, Colour::Odd][cell % 2];
        let cells = Bits::single(cell / 2);
        Self { cells, colour }
    }

    /// Calls `visit` with the number of each cell.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(u16)) {
        for (index, mut word) in self.cells.0.into_iter().enumerate() {
            while word != 0 {
                visit((128 * index + 2 * word.trailing_zeros() as usize + self.colour as usize) as u16);
                word &= word - 1;
            }
        }
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        self.cells.first() * 2 + self.colour as usize
    }

    #[inline(always)]
    pub fn splat<W: Word>(self) -> Spot<N, W> {
        let (cells, colour) = (self.cells.splat(), self.colour);
        Spot { cells, colour }
    }
}
