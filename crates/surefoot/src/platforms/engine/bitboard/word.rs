//! Machine words: one `u64`, or four side by side, so that every move of a position is examined at once.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, BitXor};

use super::floats::Floats;

/// One or more independent 64-bit lanes, each holding bits or a small count.
pub(crate) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Add<Output = Self>
{
    /// `value` in every lane.
    fn splat(value: u64) -> Self;
    /// Shifts towards the high bits, by less than 64.
    fn raise(self, by: u64) -> Self;
    /// Shifts towards the low bits, by less than 64.
    fn lower(self, by: u64) -> Self;
    /// The number of set bits.
    fn ones(self) -> Self;
    /// All bits set in each lane that is zero, and none in the others.
    fn zeros(self) -> Self;
    /// The smaller of two counts.
    fn least(self, other: Self) -> Self;
    /// The larger of two counts.
    fn most(self, other: Self) -> Self;
    /// Whether every lane is zero.
    fn is_zero(self) -> bool;
}

/// A word with a lane for each of a player's four moves.
pub(crate) trait Vector: Word {
    /// The widest float vector of the same instruction set.
    type Floats: Floats;

    fn from_lanes(lanes: Lanes) -> Self;
    fn lanes(self) -> Lanes;
    /// Each lane's count.
    fn floats(self) -> [f32; 4];
}

impl Word for u64 {
    #[inline]
    fn splat(value: u64) -> Self {
        value
    }
    #[inline]
    fn raise(self, by: u64) -> Self {
        self.wrapping_shl(by as u32)
    }
    #[inline]
    fn lower(self, by: u64) -> Self {
        self.wrapping_shr(by as u32)
    }
    #[inline]
    fn ones(self) -> Self {
        self.count_ones().into()
    }
    #[inline]
    fn zeros(self) -> Self {
        u64::from(self == 0).wrapping_neg()
    }
    #[inline]
    fn least(self, other: Self) -> Self {
        self.min(other)
    }
    #[inline]
    fn most(self, other: Self) -> Self {
        self.max(other)
    }
    #[inline]
    fn is_zero(self) -> bool {
        self == 0
    }
}

/// The portable vector, and the form in which every vector's results are kept.
#[derive(Clone, Copy)]
pub(crate) struct Lanes(pub [u64; 4]);

impl Lanes {
    #[inline]
    fn zip(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([op(a, e), op(b, f), op(c, g), op(d, h)])
    }
}

macro_rules! lanewise {
    ($($trait:ident $method:ident $on_lane:ident),*) => {$(
        impl $trait for Lanes {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u64::$on_lane)
            }
        }
    )*};
}
lanewise!(BitAnd bitand bitand, BitOr bitor bitor, BitXor bitxor bitxor, Add add wrapping_add);

impl Word for Lanes {
    #[inline]
    fn splat(value: u64) -> Self {
        Self([value; 4])
    }
    #[inline]
    fn raise(self, by: u64) -> Self {
        self.zip(Self::splat(by), u64::raise)
    }
    #[inline]
    fn lower(self, by: u64) -> Self {
        self.zip(Self::splat(by), u64::lower)
    }
    #[inline]
    fn ones(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a.ones(), b.ones(), c.ones(), d.ones()])
    }
    #[inline]
    fn zeros(self) -> Self {
        self.zip(self, |lane, _| lane.zeros())
    }
    #[inline]
    fn least(self, other: Self) -> Self {
        self.zip(other, u64::min)
    }
    #[inline]
    fn most(self, other: Self) -> Self {
        self.zip(other, u64::max)
    }
    #[inline]
    fn is_zero(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }
}

impl Vector for Lanes {
    type Floats = [f32; 8];

    #[inline]
    fn from_lanes(lanes: Lanes) -> Self {
        lanes
    }
    #[inline]
    fn lanes(self) -> Lanes {
        self
    }
    #[inline]
    fn floats(self) -> [f32; 4] {
        from_fn(|lane| self.0[lane] as i32 as f32)
    }
}
