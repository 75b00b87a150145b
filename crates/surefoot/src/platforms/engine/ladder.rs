//! Chooses the questions that find the answer, and keeps what they have proved.
//!
//! Rung `t` asks "is the game over within `t` moves, and won by the player who would make the last?"
//! Odd rungs are A's and even ones are B's. The answer is the lowest rung that holds, so just two
//! need a proof: that one, and the same player's rung below it. The ladder looks for them by the
//! proof numbers of unfinished searches, and doesn't stay to prove what is clearly one way.

use super::super::Player;
use super::costs::Costs;
use super::grid::Grid;
use super::position::{Position, Question, Side};
use super::solver::Solver;
use crate::Bounds;
use crate::budget::Stopped;

/// A rung is worked on for this many nodes at a time, or this fraction of all so far if that is more.
const MIN_SPELL: u64 = 50;
const SPELL_FRACTION: u64 = 16;
/// How much dearer one proof must look than the other for the ladder to move on without either.
const FIRST_CONFIDENCE: f32 = 3.0;
/// The confidence that is needed grows by this at each turn back, so that the ladder comes to rest.
const CAUTION: f32 = 3.0;
/// A proof that a rung holds is made to look this much cheaper, as it gives the winner too.
const OPTIMISM: f32 = 0.5;
/// From here on, each doubling of the work includes a spell on the lower bound, in case of a stop.
const FIRST_LOWER_BOUND_SPELL: u64 = 1 << 20;

pub(super) struct Ladder {
    /// No game is longer.
    ceiling: u32,
    /// The lowest even rung, and the lowest odd one, that may still hold.
    open: [u32; 2],
    /// The lowest rung that is known to hold.
    held: Option<u32>,
}

impl Ladder {
    pub fn new<const N: usize>(grid: &Grid<N>, start: &Position<N>) -> Self {
        let free = start.free();
        // Each move but one takes a free tile: a step onto the other player, which ends the game or
        // leaves one move.
        let most = |side: &Side<N>| grid.longest_bound(side.spot, &grid.region(side.spot, &free)) as u32 + 1;
        let ceiling = (2 * most(&start.mover)).min(2 * most(&start.waiter) + 1).min(free.count() as u32 + 1);
        Self { ceiling, open: [0, 1], held: None }
    }

    pub fn bounds(&self) -> Bounds {
        match self.held {
            Some(upper) => Bounds { lower: self.open[upper as usize % 2], upper },
            None => Bounds { lower: self.open[0].min(self.open[1]), upper: self.ceiling },
        }
    }

    pub fn winner(&self) -> Option<Player> {
        self.held.map(Player::winner_after)
    }

    /// Finds the answer.
    pub fn climb<const N: usize>(
        &mut self,
        solver: &mut Solver<N>,
        start: &Position<N>,
    ) -> Result<u32, Stopped> {
        let mut rung = self.raise_lower_bound(solver, start, false)?;
        let (mut confidence, mut went_up) = (FIRST_CONFIDENCE, true);
        let mut lower_bound_due = FIRST_LOWER_BOUND_SPELL;
        loop {
            if let Some(total) = self.bounds().exact() {
                return Ok(total);
            }
            rung = self.nearest_open(rung);
            let costs = self.ask(solver, start, rung)?;
            let (prove, refute) = (costs.succeed * OPTIMISM, costs.fail);
            let up = prove > refute;
            if prove.max(refute) > confidence * prove.min(refute) {
                if costs.verdict().is_none() && up != went_up {
                    confidence *= CAUTION;
                }
                (rung, went_up) = self.step(rung, up);
            }
            if solver.nodes >= lower_bound_due {
                self.raise_lower_bound(solver, start, true)?;
                lower_bound_due = 2 * solver.nodes;
            }
        }
    }

    /// Refutes rungs from the bottom until a spell is too short, and returns the rung that it reached.
    /// The spell is for each rung, or if `once`, for all of them together.
    fn raise_lower_bound<const N: usize>(
        &mut self,
        solver: &mut Solver<N>,
        start: &Position<N>,
        once: bool,
    ) -> Result<u32, Stopped> {
        let end = if once { solver.nodes + spell(solver) } else { u64::MAX };
        loop {
            let Bounds { lower, upper } = self.bounds();
            if lower == upper || solver.nodes >= end || self.ask(solver, start, lower)?.verdict().is_none() {
                return Ok(lower);
            }
        }
    }

    /// Works on a rung for a spell. Returns the costs of proving that it holds, and that it doesn't.
    fn ask<const N: usize>(
        &mut self,
        solver: &mut Solver<N>,
        start: &Position<N>,
        rung: u32,
    ) -> Result<Costs, Stopped> {
        solver.budget.report(self.bounds());
        let question = Question::over_within(rung);
        let costs = solver.work_on(start, question, spell(solver))?;
        let costs = if question.mover_attacks { costs } else { costs.flip() };
        match costs.verdict() {
            Some(true) => self.held = Some(rung),
            Some(false) => self.open[rung as usize % 2] = rung + 2,
            None => {}
        }
        if self.held.is_none() && self.open[rung as usize % 2] > self.ceiling {
            self.held = Some(self.opponents_top(rung));
        }
        Ok(costs)
    }

    fn opponents_top(&self, rung: u32) -> u32 {
        self.ceiling - u32::from(self.ceiling % 2 == rung % 2)
    }

    /// The next rung, and whether the step to it was upwards. Past one player's top, the way leads
    /// down the other's rungs.
    fn step(&self, rung: u32, up: bool) -> (u32, bool) {
        match up {
            true if rung + 2 > self.ceiling => (self.opponents_top(rung), false),
            true => (rung + 2, true),
            false => (rung.saturating_sub(2).max(rung % 2), false),
        }
    }

    /// `rung`, or the nearest that is still unsettled.
    fn nearest_open(&self, rung: u32) -> u32 {
        match self.held {
            Some(held) if held % 2 != rung % 2 => held - 2,
            Some(held) => rung.clamp(self.open[held as usize % 2], held - 2),
            None => rung.max(self.open[rung as usize % 2]),
        }
    }
}

fn spell<const N: usize>(solver: &Solver<N>) -> u64 {
    (solver.nodes / SPELL_FRACTION).max(MIN_SPELL)
}
