//! What the checker needs to know about a puzzle. `sheep` and `platforms` each supply it.

use std::fmt::Debug;
use std::hash::Hash;

use rand::Rng;
use serde::de::DeserializeOwned;
use surefoot::{Format, Puzzle};

use crate::puzzles::mistake::Model;

pub(crate) type Random = rand_chacha::ChaCha8Rng;

/// The most calls that a plain exhaustive solution makes on an ordinary case: a few milliseconds of Python.
pub(crate) const CHEAP_CALLS: u64 = 2_000;

/// A contest-legal input to one of the puzzles.
pub(crate) trait Case: Generate + Edit + Debug + Ord + Hash + DeserializeOwned {
    /// Inputs that break the [models](Self::models), one in JSON a line, the most telling first.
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
    /// solution fits a family if on each input it answers like some member, so the members must seldom disagree.
    fn families() -> Vec<Vec<Model<Self>>> {
        Vec::new()
    }

    /// The order in which shrinking goes down.
    fn rank(&self) -> (usize, usize) {
        (self.size(), self.clutter())
    }

    /// `None` if `puzzle` is of the other kind, or beyond the contest's limits.
    fn from_puzzle(puzzle: &Puzzle) -> Option<Self> {
        serde_json::from_str(&puzzle.display(Format::Json).to_string()).ok().filter(Self::is_legal)
    }

    /// Reads [`TRAPS`](Self::TRAPS) or [`HEAVY`](Self::HEAVY).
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
