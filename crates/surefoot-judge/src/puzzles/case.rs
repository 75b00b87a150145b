//! What the checker needs to know about a puzzle. `sheep` and `platforms` each supply it.

use std::fmt::Debug;
use std::hash::Hash;

use itertools::Itertools;
use rand::Rng;
use serde::de::DeserializeOwned;
use surefoot::Puzzle;

use super::clue::{Change, Clue, Feature, Misreading, Part};
use super::model::Model;

pub(crate) type Random = rand_chacha::ChaCha8Rng;

/// The most calls that a plain exhaustive solution makes on an ordinary case: a few milliseconds of Python.
pub(crate) const CHEAP_CALLS: u64 = 2_000;

/// No method needs much time or memory for this many nodes or tiles, so what runs out of either there never ends.
pub(crate) const TINY: usize = 7;

/// A contest-legal input to one of the puzzles.
pub(crate) trait Case: Generate + Edit + Related + Debug + Ord + Hash + DeserializeOwned {
    /// The inputs that break the most [models](Self::models), one in JSON a line, strongest first.
    const STRONGEST: &str;
    /// The smallest inputs known to break the models whose failures are rare, in the same form.
    const TRAPS: &str;
    /// Inputs on which slow solutions pass the time limit, in the same form.
    const HEAVY: &str;

    fn is_legal(&self) -> bool;

    fn puzzle(&self) -> Puzzle;

    /// The right answer.
    fn answer(&self) -> u32;

    /// The nodes or tiles.
    fn size(&self) -> usize;

    /// Of two inputs of one size, the one with less of this is easier to read.
    fn clutter(&self) -> usize;

    /// Whether a plain exhaustive solution makes at most so many calls.
    fn costs_at_most(&self, calls: u64) -> bool;

    /// The known mistakes in their variations, the more common first.
    fn models() -> Vec<Model<Self>>;

    /// Groups of models that differ only in an order that can be chosen in more ways than there are models. A
    /// solution fits a group if on each input it answers like some member, so the members must seldom disagree.
    fn in_any_order() -> Vec<Vec<Model<Self>>> {
        Vec::new()
    }

    /// The order in which shrinking goes down.
    fn rank(&self) -> (usize, usize) {
        (self.size(), self.clutter())
    }

    /// `None` if `puzzle` is of the other kind, or beyond the contest's limits.
    fn from_puzzle(puzzle: &Puzzle) -> Option<Self>;

    /// The strongest inputs, and then the other traps.
    fn traps() -> Vec<Self> {
        [Self::STRONGEST, Self::TRAPS].into_iter().flat_map(Self::stored).unique().collect()
    }

    /// Reads [`STRONGEST`](Self::STRONGEST), [`TRAPS`](Self::TRAPS) or [`HEAVY`](Self::HEAVY).
    fn stored(lines: &str) -> Vec<Self> {
        lines
            .lines()
            .map(|line| serde_json::from_str(line).expect("the trap search writes valid JSON"))
            .collect()
    }
}

/// Where inputs come from.
pub(crate) trait Generate: Sized {
    /// The contest's examples.
    fn examples() -> Vec<Self>;

    /// All the smallest inputs, in lists by their number of nodes or cells.
    fn smallest(random: &mut Random) -> Vec<(usize, Vec<Self>)>;

    fn random(random: &mut Random) -> Self;
}

/// Small changes that keep an input legal.
pub(crate) trait Edit: Clone {
    /// The inputs that are one simple step away, the biggest cuts first.
    fn simpler(&self) -> Vec<Self>;

    /// One random change, or `None` if it would make the input illegal.
    fn mutated(&self, random: &mut Random) -> Option<Self>;

    /// The same puzzle, written another way.
    fn disguised(&self, random: &mut Random) -> Self;

    /// One or a few mutations away.
    fn drifted(&self, random: &mut Random) -> Self {
        let mut input = self.clone();
        loop {
            let Some(next) = input.mutated(random) else { continue };
            input = next;
            if random.random_bool(0.6) {
                return input;
            }
        }
    }
}

/// Whether an input has some [`Feature`].
pub(crate) type HasFeature<C> = fn(&C) -> bool;

/// What clues are made from.
pub(crate) trait Related: Sized + 'static {
    /// What failing inputs may have in common. Of two that fit equally well, the earlier is said.
    const FEATURES: &[(Feature, HasFeature<Self>)];
    const PARITY_TELLS_WINNER: bool;

    /// The same puzzle, written in other ways.
    fn forms(&self) -> Vec<(Change, Self)>;

    /// With one tile or leaf taken out.
    fn without_each_part(&self) -> Vec<(Part, Self)>;

    /// What a solution may take this input for, in the same order for every input.
    fn misreadings(&self) -> Vec<(Misreading, Self)>;

    /// The position after each first move, where that is an input of its own.
    fn next_positions(&self) -> Vec<Self>;

    /// What kind of play leads to the wrong answer `got`, or that none does.
    fn reading(&self, got: i64, right_after_each: bool) -> Option<Clue>;
}

/// Some hundreds of cheap inputs of every kind.
#[cfg(test)]
pub(crate) fn specimens<C: Case>() -> Vec<C> {
    let random = &mut <Random as rand::SeedableRng>::seed_from_u64(0);
    let smallest = C::smallest(random).into_iter().flat_map(|(_, inputs)| inputs).step_by(7);
    let drawn = std::iter::repeat_with(|| C::random(random)).take(300);
    smallest.chain(C::traps()).chain(drawn).filter(|input| input.costs_at_most(CHEAP_CALLS)).collect()
}
