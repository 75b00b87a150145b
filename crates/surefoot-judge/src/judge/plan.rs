//! Which cases are run, and in what order.
//!
//! The cheap cases form one endless series that depends only on the seed. After the examples it goes through the
//! smallest inputs, the traps and random ones in rounds that grow, so that wherever a run stops it has had some of each,
//! and `--cases` can repeat it exactly.

use std::collections::VecDeque;
use std::iter::{self, repeat_n};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rustc_hash::FxHashSet;

use crate::puzzles::case::{CHEAP_CALLS, Case, Random};

pub(crate) const DEFAULT_CASES: usize = 6_000;

#[derive(Clone, Copy)]
enum Stage {
    Smallest,
    Traps,
    Random,
}

/// How many cases each round takes from each [`Stage`]. The last round repeats.
const ROUNDS: [[usize; 3]; 4] = [[10, 25, 5], [60, 200, 60], [400, 400, 400], [1700, 1200, 1500]];

/// One random case in so many may cost as many times [`CHEAP_CALLS`], so that large open inputs come up too.
const DEAR_ONE_IN: u32 = 40;

/// The cheap cases, none of them twice.
pub(crate) struct TestPlan<C> {
    random: Random,
    stages: Box<dyn Iterator<Item = Stage>>,
    examples: VecDeque<C>,
    /// Each with its number of nodes or cells.
    smallest: VecDeque<(usize, C)>,
    covered: Option<usize>,
    traps: Vec<C>,
    traps_drawn: usize,
    seen: FxHashSet<C>,
}

impl<C: Case> TestPlan<C> {
    pub(crate) fn new(seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let rounds = ROUNDS.into_iter().chain(iter::repeat(ROUNDS[ROUNDS.len() - 1]));
        let stages =
            rounds.flat_map(|round| iter::zip([Stage::Smallest, Stage::Traps, Stage::Random], round));
        let smallest = C::smallest(&mut random).into_iter();
        Self {
            random,
            stages: Box::new(stages.flat_map(|(stage, cases)| repeat_n(stage, cases))),
            examples: C::examples().into(),
            smallest: smallest.flat_map(|(size, inputs)| iter::repeat(size).zip(inputs)).collect(),
            covered: None,
            traps: C::traps(),
            traps_drawn: 0,
            seen: FxHashSet::default(),
        }
    }

    /// The number of nodes or cells up to which every input has been handed out.
    pub(crate) fn covered(&self) -> Option<usize> {
        self.covered
    }

    fn next_smallest(&mut self) -> Option<C> {
        let (size, input) = self.smallest.pop_front()?;
        if self.smallest.front().is_none_or(|&(next, _)| next > size) {
            self.covered = Some(size);
        }
        Some(input)
    }

    /// Each trap as it was found, and from then on in disguise.
    fn next_trap(&mut self) -> C {
        let trap = &self.traps[self.traps_drawn % self.traps.len()];
        self.traps_drawn += 1;
        if self.traps_drawn <= self.traps.len() { trap.clone() } else { trap.disguised(&mut self.random) }
    }

    /// A quarter of these lie near a trap, where variations of a mistake that no model has are likely to fail.
    fn next_random(&mut self) -> Option<C> {
        let random = &mut self.random;
        let calls = CHEAP_CALLS * if random.random_ratio(1, DEAR_ONE_IN) { DEAR_ONE_IN.into() } else { 1 };
        let near = self.traps.choose(random).filter(|_| random.random_ratio(1, 4));
        let mut inputs = iter::repeat_with(|| match near {
            Some(trap) => trap.drifted(random),
            None => C::random(random),
        });
        inputs.find(|input| input.costs_at_most(calls))
    }
}

impl<C: Case> Iterator for TestPlan<C> {
    type Item = C;

    fn next(&mut self) -> Option<C> {
        loop {
            let input = match self.examples.pop_front() {
                Some(example) => Some(example),
                None => match self.stages.next()? {
                    Stage::Smallest => self.next_smallest(),
                    Stage::Traps => Some(self.next_trap()),
                    Stage::Random => self.next_random(),
                },
            };
            if let Some(input) = input.filter(|input| self.seen.insert(input.clone())) {
                return Some(input);
            }
        }
    }
}

/// How a number of cases divides into cheap ones and heavy ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    pub(crate) cheap: usize,
    pub(crate) heavy: usize,
}

impl Split {
    /// As many of the `stored` heavy cases as fit in a fifth of the total.
    pub(crate) fn of(total: usize, stored: usize) -> Self {
        let heavy = stored.min(total / 5);
        Self { cheap: total - heavy, heavy }
    }

    /// The split of some total that has exactly `cheap` cheap cases.
    pub(crate) fn with_cheap(cheap: usize, stored: usize) -> Self {
        Self { cheap, heavy: stored.min(cheap / 4) }
    }

    pub(crate) fn total(self) -> usize {
        self.cheap + self.heavy
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::puzzles::platforms::SmallBoard;
    use crate::puzzles::sheep::SmallTree;

    fn check_plan<C: Case>(covered: usize) {
        let mut plan = TestPlan::<C>::new(7);
        let cheap = Split::of(DEFAULT_CASES, C::stored(C::HEAVY).len()).cheap;
        let inputs = plan.by_ref().take(cheap).collect_vec();
        assert!(inputs.starts_with(&C::examples()));
        assert!(inputs.iter().all_unique());
        assert_eq!(plan.covered(), Some(covered));
        assert!(C::traps().iter().all(|trap| inputs.contains(trap)));
        for input in inputs.iter().chain(&C::stored(C::HEAVY)) {
            assert_eq!(C::from_puzzle(&input.puzzle()).as_ref(), Some(input), "not contest-legal");
        }
        assert!(inputs.iter().all(|input| input.costs_at_most(CHEAP_CALLS * u64::from(DEAR_ONE_IN))));
        assert!(TestPlan::<C>::new(7).take(500).eq(inputs[..500].iter().cloned()));
        assert!(TestPlan::<C>::new(8).take(500).ne(inputs[..500].iter().cloned()));
    }

    #[test]
    fn the_sheep_plan_is_legal_cheap_and_repeatable() {
        check_plan::<SmallTree>(7);
    }

    #[test]
    fn the_platforms_plan_is_legal_cheap_and_repeatable() {
        check_plan::<SmallBoard>(6);
    }

    #[test]
    fn the_smallest_inputs_are_as_many_as_counting_says() {
        fn counts<C: Case>() -> Vec<usize> {
            C::smallest(&mut Random::seed_from_u64(0)).iter().map(|(_, inputs)| inputs.len()).collect()
        }
        // With t(n) trees of any root: t(n) = 2 (t(n - 1) + the unordered pairs of n - 1 nodes in all).
        assert_eq!(counts::<SmallTree>(), [2, 7, 22, 82, 308, 1225]);
        // A shape of n cells has n (n + 1) 2^(n - 2) boards with two starts.
        assert_eq!(counts::<SmallBoard>(), [1, 2 * 6, 2 * 24, 3 * 80, 2 * 240, 2 * 672]);
    }

    #[test]
    fn a_run_that_the_budget_cut_short_can_be_asked_for_by_its_total() {
        for cheap in 1..100 {
            let split = Split::with_cheap(cheap, 5);
            assert_eq!(Split::of(split.total(), 5), split);
        }
    }
}
