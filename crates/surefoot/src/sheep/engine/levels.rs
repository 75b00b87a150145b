//! The levels at which the search checks the order of moves, and what moves do for them.
//!
//! Moves that cost `total` keep level `r` if `total - credit + r` is within the slack, where
//! `credit` is the cost of those among them that can wait until the slack is below `r`.

use rustc_hash::FxHashMap;

use super::blocks::UNBOUNDED;

/// The watched levels, rising from 1. *Band* `b` runs from the `b`th up to the next.
pub(super) struct Levels(Vec<u32>);

impl Levels {
    pub(super) fn new() -> Self {
        Self(vec![1])
    }

    /// Starts to watch `level`, and says whether it is new.
    pub(super) fn watch(&mut self, level: u32) -> bool {
        self.0.binary_search(&level).map_err(|at| self.0.insert(at, level)).is_err()
    }

    pub(super) fn bands(&self) -> usize {
        self.0.len()
    }

    pub(super) fn floor(&self, band: usize) -> u32 {
        self.0[band]
    }

    /// The first level above the band.
    pub(super) fn ceiling(&self, band: usize) -> u32 {
        self.0.get(band + 1).copied().unwrap_or(UNBOUNDED)
    }

    pub(super) fn highest(&self) -> u32 {
        self.0[self.0.len() - 1]
    }
}

/// The credit at each watched level, by its number in [`Credits`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Credit(pub(super) u32);

impl Credit {
    pub(super) const ZERO: Self = Self(0);
}

/// Every different credit met so far. Level 1 has no credit and always wastes one unit, so
/// credit beyond `r - 1` at level `r` is of no use and is not counted.
pub(super) struct Credits<'a> {
    levels: &'a [u32],
    amounts: Vec<u32>,
    numbers: FxHashMap<Box<[u32]>, Credit>,
    scratch: Vec<u32>,
}

impl<'a> Credits<'a> {
    pub(super) fn new(levels: &'a Levels) -> Self {
        let (levels, scratch) = (&levels.0, vec![0; levels.bands()]);
        let mut credits = Self { levels, amounts: Vec::new(), numbers: FxHashMap::default(), scratch };
        credits.number_scratch();
        credits
    }

    /// The credit of one move in `band`.
    pub(super) fn of_move(&mut self, band: usize, cost: i32) -> Credit {
        for (at, (amount, level)) in self.scratch.iter_mut().zip(self.levels).enumerate() {
            *amount = if at > band { (cost.max(0) as u32).min(level - 1) } else { 0 };
        }
        self.number_scratch()
    }

    pub(super) fn sum(&mut self, first: Credit, second: Credit) -> Credit {
        if first == Credit::ZERO || second == Credit::ZERO {
            return first.max(second);
        }
        for at in 0..self.levels.len() {
            let sum = self.amounts(first)[at] + self.amounts(second)[at];
            self.scratch[at] = sum.min(self.levels[at] - 1);
        }
        self.number_scratch()
    }

    /// The most slack that `first` can ever save over `second`.
    pub(super) fn lead(&self, first: Credit, second: Credit) -> i32 {
        largest_excess(self.amounts(first), self.amounts(second))
    }

    /// The slack that must be left at the end of a walk with this credit.
    pub(super) fn waste(&self, credit: Credit) -> i32 {
        largest_excess(self.levels, self.amounts(credit))
    }

    pub(super) fn bytes(&self) -> usize {
        // A key is a second copy of the amounts, in an allocation of its own.
        const BYTES_PER_ENTRY: usize = 64;
        2 * size_of::<u32>() * self.amounts.capacity() + BYTES_PER_ENTRY * self.numbers.capacity()
    }

    fn amounts(&self, credit: Credit) -> &[u32] {
        &self.amounts[credit.0 as usize * self.levels.len()..][..self.levels.len()]
    }

    fn number_scratch(&mut self) -> Credit {
        if let Some(&known) = self.numbers.get(&self.scratch[..]) {
            return known;
        }
        let credit = Credit(self.numbers.len() as u32);
        self.numbers.insert(self.scratch[..].into(), credit);
        self.amounts.extend(&self.scratch);
        credit
    }
}

fn largest_excess(first: &[u32], second: &[u32]) -> i32 {
    first.iter().zip(second).map(|(a, b)| a.saturating_sub(*b)).max().unwrap_or(0) as i32
}
