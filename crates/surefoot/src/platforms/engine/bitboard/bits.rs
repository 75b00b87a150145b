//! Bitboards of one or more words.

use std::ops::{BitAnd, BitOr, Sub};

use super::word::{Lanes, Vector, Word};

/// Cells of one colour, in `N` words. With a vector for `W`, each lane is a set of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const N: usize, W = u64>(pub [W; N]);

/// Up to this many words, a board is laid out in rows and a step is a shift. With more, the tiles are numbered
/// without gaps, and a step is looked up.
pub(crate) const SHIFTED_WORDS: usize = 2;

/// `Bits` whose word `$i` is `$word`.
macro_rules! bits {
    (|$i:ident| $word:expr) => {
        if const { N == 1 } {
            let $i = 0;
            Bits([$word; N])
        } else if const { N == 2 } {
            let $i = 0;
            let mut words = [$word; N];
            let $i = N - 1;
            words[$i] = $word;
            Bits(words)
        } else {
            Bits(std::array::from_fn(|$i| $word))
        }
    };
}

impl<const N: usize, W: Word> Bits<N, W> {
    #[inline(always)]
    pub fn none() -> Self {
        Self([W::splat(0); N])
    }

    /// The cells that are in at least one of the sets.
    #[inline(always)]
    pub fn in_any([a, b, c, d]: [Self; 4]) -> Self {
        a | b | c | d
    }

    /// The cells that are in at least two.
    #[inline(always)]
    pub fn in_two([a, b, c, d]: [Self; 4]) -> Self {
        (a & b) | (c & d) | ((a | b) & (c | d))
    }

    #[inline(always)]
    fn folded(self) -> W {
        if const { N <= 2 } {
            self.0[0] | self.0[N - 1]
        } else {
            self.0.into_iter().fold(W::splat(0), W::bitor)
        }
    }

    /// Whether the set is empty in every lane.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.folded().is_zero()
    }

    /// Every cell if the set is empty, or else none.
    #[inline(always)]
    pub fn all_if_empty(self) -> Self {
        Self([self.folded().zeros(); N])
    }

    /// 1 if the set has a cell, or else 0.
    #[inline(always)]
    pub fn any(self) -> W {
        (self.folded().zeros() & W::splat(1)) ^ W::splat(1)
    }

    #[inline(always)]
    pub fn count(self) -> W {
        if const { N == 1 } {
            self.0[0].ones()
        } else if const { N == 2 } {
            self.0[0].ones() + self.0[N - 1].ones()
        } else {
            self.0.into_iter().map(W::ones).fold(W::splat(0), W::add)
        }
    }

    /// Shifts towards the high bits, by less than 64.
    #[inline(always)]
    pub fn raise(self, by: u64) -> Self {
        if const { N == 1 } {
            return Self([self.0[0].raise(by); N]);
        }
        bits!(|i| match usize::checked_sub(i, 1) {
            None => self.0[i].raise(by),
            Some(below) => self.0[i].raise(by) | self.0[below].lower(1).lower(by ^ 63),
        })
    }

    /// Shifts towards the low bits, by less than 64.
    #[inline(always)]
    pub fn lower(self, by: u64) -> Self {
        if const { N == 1 } {
            return Self([self.0[0].lower(by); N]);
        }
        bits!(|i| match self.0.get(i + 1) {
            None => self.0[i].lower(by),
            Some(next) => self.0[i].lower(by) | next.raise(1).raise(by ^ 63),
        })
    }
}

impl<const N: usize> Bits<N> {
    pub fn single(bit: usize) -> Self {
        bits!(|i| u64::from(i == bit / 64) << (bit % 64))
    }

    /// Adds the cell with this number, whatever its colour.
    #[inline(always)]
    pub fn add(&mut self, cell: u16) {
        self.0[usize::from(cell) / 128 % N] |= 1 << (cell / 2 % 64);
    }

    #[inline]
    fn first_word(self) -> usize {
        self.0[..N - 1].iter().take_while(|&&word| word == 0).count()
    }

    /// The number of the lowest bit of a set that is not empty.
    #[inline(always)]
    pub fn first(self) -> usize {
        let i = self.first_word();
        i * 64 + self.0[i].trailing_zeros() as usize
    }

    /// The lowest cell alone, if there is one.
    #[inline(always)]
    pub fn lowest(self) -> Self {
        let first = self.first_word();
        bits!(|i| if i == first { self.0[i] & self.0[i].wrapping_neg() } else { 0 })
    }

    /// Up to four cells, lowest first, and their number. Spare places repeat the first.
    #[inline(always)]
    pub fn split(mut self) -> ([Self; 4], usize) {
        let (mut cells, mut count) = ([self.lowest(); 4], 0);
        for cell in &mut cells {
            *cell = if self.is_empty() { *cell } else { self.lowest() };
            count += usize::from(!self.is_empty());
            self = self - *cell;
        }
        (cells, count)
    }

    #[inline(always)]
    pub fn splat<W: Word>(self) -> Bits<N, W> {
        bits!(|i| W::splat(self.0[i]))
    }
}

impl<const N: usize, V: Vector> Bits<N, V> {
    /// One set in each lane.
    #[inline(always)]
    pub fn gather([a, b, c, d]: [Bits<N>; 4]) -> Self {
        bits!(|i| V::from_lanes(Lanes([a.0[i], b.0[i], c.0[i], d.0[i]])))
    }

    #[inline(always)]
    pub fn lanes(self) -> Bits<N, Lanes> {
        bits!(|i| self.0[i].lanes())
    }
}

impl<const N: usize> Bits<N, Lanes> {
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Bits<N> {
        bits!(|i| self.0[i].0[lane])
    }
}

macro_rules! set_operators {
    ($($trait:ident $method:ident |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<const N: usize, W: Word> $trait for Bits<N, W> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                bits!(|i| {
                    let ($a, $b) = (self.0[i], other.0[i]);
                    $word
                })
            }
        }
    )*};
}
set_operators! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    Sub sub |a, b| a & (b ^ W::splat(u64::MAX));
}
