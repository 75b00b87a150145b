//! Raises the best route and lowers the bound until they meet.

use super::beam::{self, Outcome};
use super::blocks::{Blocks, UNBOUNDED};
use super::knapsack::{Knapsack, Verdict};
use super::levels::Levels;
use super::meter::Meter;
use super::price::{Quote, lowest_quote};
use super::schedule::{Route, Schedule};
use super::search::Search;
use super::tables::Sieve;
use super::timetable::Timetable;
use super::tolls::Tolls;
use super::undecided::Undecided;
use crate::bounds::Bounds;
use crate::budget::Stopped;

/// Most gaps close with tables this narrow.
const FIRST_WIDTH: usize = 8;
/// The search by levels goes first, for as long as this many passes over a timetable would take.
const FIRST_TURN_PASSES: u64 = 4;
const FIRST_TUNING_STEPS: usize = 16;

/// The searches that may close a gap. Users always get both, and the tests try each alone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Searches {
    /// Keeps the tree, and checks only some levels.
    pub(super) by_levels: bool,
    /// Checks every level, and puts tolls in place of the tree.
    pub(super) by_timetable: bool,
}

impl Searches {
    pub(super) const BOTH: Self = Self { by_levels: true, by_timetable: true };
}

/// What is proved so far. It holds whenever the work stops.
pub(super) struct Proof {
    pub(super) route: Route,
    pub(super) upper: u32,
}

/// What the rounds of the search by levels have learnt.
struct Rounds<'a> {
    blocks: &'a Blocks,
    knapsack: Knapsack,
    quote: Quote,
    verdicts: Vec<Verdict>,
    levels: Levels,
    width: usize,
    has_probed: bool,
    /// How many targets have proved to be out of reach.
    misses: u32,
}

impl Proof {
    /// The free packs, against all the sheep.
    pub(super) fn new(blocks: &Blocks) -> Self {
        Self { route: Route::free(blocks), upper: blocks.haul(0..blocks.len()).sheep }
    }

    pub(super) fn complete(
        &mut self,
        blocks: &mut Blocks,
        searches: Searches,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        if self.is_complete() {
            return Ok(());
        }
        self.report(meter);
        let knapsack = Knapsack::new(blocks, meter)?;
        let (quote, verdicts) = knapsack.relax(meter)?;
        self.upper = quote.bound();
        self.try_schedule(&Schedule::new(blocks, knapsack.guessed_moves(&verdicts)));
        let first_turn = FIRST_TURN_PASSES * knapsack.items.len() as u64 * u64::from(blocks.slack());
        let mut rounds = Rounds {
            blocks,
            knapsack,
            quote,
            verdicts,
            levels: Levels::new(),
            width: FIRST_WIDTH,
            has_probed: false,
            misses: 0,
        };
        if searches.by_levels {
            meter.turn(first_turn, |meter| rounds.run(self, meter))?;
        }
        if searches.by_timetable && !self.is_complete() {
            let (knapsack, target) = (&rounds.knapsack, self.route.sheep + 1);
            let rest = Undecided::new(blocks, knapsack, &rounds.verdicts, target, UNBOUNDED, meter)?;
            if let Some(timetable) = Timetable::new(blocks, rest, meter)? {
                self.take_turns(&mut rounds, &timetable, searches, meter)?;
            }
        }
        rounds.run(self, meter)
    }

    /// Neither search is the better on every tree, so they get equal turns of growing length.
    fn take_turns(
        &mut self,
        rounds: &mut Rounds,
        timetable: &Timetable,
        searches: Searches,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        meter.reserve(timetable.bytes())?;
        let mut tolls = Tolls::new(timetable);
        let (mut tuning_steps, mut width) = (FIRST_TUNING_STEPS, FIRST_WIDTH);
        while !self.is_complete() {
            self.report(meter);
            let (start, known) = (meter.spent(), self.route.sheep);
            // The timetable holds only what could beat a known walk, so it bounds nothing below that.
            self.upper = self.upper.min(tolls.tune(timetable, known, tuning_steps, meter)?.max(known));
            let Outcome { moves, bound } = beam::search(timetable, &tolls, known, width, meter)?;
            self.upper = self.upper.min(bound);
            if let Some(moves) = moves {
                self.try_schedule(&Schedule::new(rounds.blocks, moves));
            }
            if searches.by_levels {
                meter.turn(meter.spent() - start, |meter| rounds.run(self, meter))?;
            }
            (tuning_steps, width) = (2 * tuning_steps, width.saturating_mul(4));
        }
        Ok(())
    }

    fn is_complete(&self) -> bool {
        self.route.sheep == self.upper
    }

    fn try_schedule(&mut self, schedule: &Schedule) {
        let route = schedule.play();
        if route.sheep > self.route.sheep {
            self.route = route;
        }
    }

    fn report(&self, meter: &Meter) {
        meter.budget.report(Bounds { lower: self.route.sheep, upper: self.upper });
    }
}

impl Rounds<'_> {
    fn run(&mut self, proof: &mut Proof, meter: &mut Meter) -> Result<(), Stopped> {
        while !proof.is_complete() {
            proof.report(meter);
            self.round(proof, meter)?;
        }
        Ok(())
    }

    /// Looks for a walk with a target number of sheep. A round that does not find one lowers the
    /// bound, watches a new level or widens the tables, and none of these can go on for ever.
    fn round(&mut self, proof: &mut Proof, meter: &mut Meter) -> Result<(), Stopped> {
        // A high aim leaves few packs undecided, so it falls slowly at first: by 0, 0, 1, 2, 4 and so on.
        let target = proof.upper.saturating_sub((1 << self.misses) / 4).max(proof.route.sheep + 1);
        let rest = Undecided::new(
            self.blocks,
            &self.knapsack,
            &self.verdicts,
            target,
            self.levels.highest(),
            meter,
        )?;
        let search = Search { blocks: self.blocks, rest: &rest, levels: &self.levels };
        let quote = if self.levels.bands() == 1 && !self.has_probed {
            // Nothing is known yet that the knapsack's own price left out.
            self.quote
        } else {
            lowest_quote(self.quote.price, target, |price| search.richest(price, meter))?
        };
        // The search sees only walks that reach the target, so it bounds nothing below that.
        proof.upper = proof.upper.min(quote.bound().max(target - 1));
        if proof.upper >= target {
            let sieve = Sieve { price: quote.price, margin: quote.margin(target), width: self.width };
            let found = search.most_sheep(sieve, meter)?;
            let (sheep, moves) = found.best.unwrap_or_default();
            if found.is_complete {
                proof.upper = proof.upper.min(sheep.max(target - 1));
            }
            let schedule = Schedule::new(self.blocks, moves);
            proof.try_schedule(&schedule);
            if proof.route.sheep < sheep {
                let level = schedule.overlooked_level().expect("moves that keep every level are safe");
                assert!(self.levels.watch(level), "the search keeps the levels that it watches");
            } else if !found.is_complete {
                // Probing goes over every item, so it waits until a wider sweep would cost as much.
                if !self.has_probed && rest.packs.len() * self.width >= self.knapsack.items.len() {
                    self.has_probed = true;
                    self.knapsack.probe(self.quote.price, &mut self.verdicts, meter)?;
                }
                self.width = self.width.saturating_mul(4);
            }
        }
        self.misses += u32::from(proof.upper < target);
        Ok(())
    }
}
