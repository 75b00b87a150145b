//! Chooses the questions that find the answer, and keeps what they have proved.
//!
//! Rung `t` asks "is the game over within `t` moves, and won by the player who would make the last?"
//! Odd rungs are A's and even ones are B's. The answer is the lowest rung that holds, so just two
//! need a proof: that one, and the same player's rung below it.
//!
//! The possible answers stand in a row of *outcomes*, from the worst for A to the best: B's wins from the
//! quickest, and then A's from the slowest. Each rung *cuts* that row in two. The ladder bisects it by the
//! proof numbers of unfinished searches, and doesn't stay to prove what is clearly one way.

use super::belief::Belief;
use super::solver::Solver;
use super::worker::Task;
use crate::bounds::Bounds;
use crate::budget::Stopped;
use crate::platforms::board::Player;
use crate::platforms::engine::bitboard::{Bits, Grid, Position, Question, Side};
use crate::platforms::engine::estimate::Costs;
use crate::platforms::engine::meter::node_cost;

/// A rung is worked on in slices of this many nodes, or this fraction of all so far if that is more.
const MIN_SLICE: u64 = 200;
const SLICE_FRACTION: u64 = 16;
/// The first guess is expected to miss by about this fraction,
const GUESS_MISS: f32 = 0.05;
/// and to name the winner with these odds.
const GUESS_ODDS: f32 = 4.0;
/// In case of a stop, a slice goes to the lower bound after this many nodes,
const FIRST_LOWER_BOUND_SLICE: u64 = 1 << 12;
/// and at each doubling from this many. Both are for one-word boards: wider ones have dearer nodes.
const SECOND_LOWER_BOUND_SLICE: u64 = 1 << 21;

pub(crate) struct Ladder<const N: usize> {
    start: Position<N>,
    twins: Bits<N>,
    /// No game is longer.
    ceiling: u32,
    /// The first and the last of the outcomes that are still possible.
    open: [u32; 2],
}

impl<const N: usize> Ladder<N> {
    pub fn new(grid: &Grid<N>, start: Position<N>, twins: Bits<N>) -> Self {
        let free = start.free();
        // Each move but one takes a free tile: a step onto the other player, which ends the game or
        // leaves one move.
        let most = |side: &Side<N>| grid.prospect(side.spot, &free).bound as u32 + 1;
        let ceiling = (2 * most(&start.mover)).min(2 * most(&start.waiter) + 1).min(free.count() as u32 + 1);
        Self { start, twins, ceiling, open: [0, ceiling] }
    }

    /// Takes it as proved that B wins.
    pub fn rule_out_a(&mut self) {
        self.open[1] = self.ceiling / 2;
    }

    /// The length of the game that has this outcome,
    fn total(&self, outcome: u32) -> u32 {
        (2 * outcome).min(2 * (self.ceiling - outcome) + 1)
    }

    /// and the cut that a `rung` makes: A succeeds in its question if the outcome is at least this.
    fn cut(&self, rung: u32) -> u32 {
        if rung.is_multiple_of(2) { rung / 2 + 1 } else { self.ceiling - rung / 2 }
    }

    pub fn bounds(&self) -> Bounds {
        let [first, last] = self.open.map(|outcome| self.total(outcome));
        let upper = if self.winner().is_some() { first.max(last) } else { self.ceiling };
        Bounds { lower: first.min(last), upper }
    }

    pub fn winner(&self) -> Option<Player> {
        let [first, last] = self.open.map(|outcome| Player::winner_after(self.total(outcome)));
        (first == last).then_some(first)
    }

    /// Finds the answer.
    pub fn climb(&mut self, solver: &mut Solver<N>) -> Result<u32, Stopped> {
        let (mut belief, mut last_cut) = (self.first_belief(), 0);
        let mut lower_bound_due = FIRST_LOWER_BOUND_SLICE / node_cost(N);
        loop {
            if let Some(total) = self.bounds().exact() {
                return Ok(total);
            }
            if solver.nodes >= lower_bound_due {
                self.raise_lower_bound(solver)?;
                lower_bound_due = (2 * solver.nodes).max(SECOND_LOWER_BOUND_SLICE / node_cost(N));
                continue;
            }
            let cut = belief.most_doubtful(self.open, last_cut);
            let costs = self.ask(solver, self.total(cut - 1).min(self.total(cut)))?;
            if costs.verdict().is_none() {
                belief.learn(cut, costs);
            }
            last_cut = cut;
        }
    }

    /// The first guess is that both players fill their land.
    fn first_belief(&self) -> Belief {
        let guess = (2 * self.start.mover.bound).min(2 * self.start.waiter.bound + 1) as u32;
        let width = 1.0 + guess as f32 * GUESS_MISS;
        let weight = |total: u32| {
            let miss = (total as f32 - guess as f32) / width;
            (if total % 2 == guess % 2 { GUESS_ODDS } else { 1.0 }) / (1.0 + miss * miss)
        };
        Belief::new((0..=self.ceiling).map(|outcome| weight(self.total(outcome))).collect())
    }

    /// Spends a slice on refuting rungs from the bottom.
    fn raise_lower_bound(&mut self, solver: &mut Solver<N>) -> Result<(), Stopped> {
        let (end, mut leap) = (solver.nodes + slice(solver), 0);
        while solver.nodes < end && self.bounds().exact().is_none() {
            let (before, Bounds { lower, upper }) = (solver.nodes, self.bounds());
            let rung = if lower + leap < upper { lower + leap } else { lower };
            self.ask(solver, rung)?;
            let was_quick = solver.nodes - before < slice(solver) / 8;
            leap = if self.bounds().lower > lower && was_quick { leap + 2 } else { 0 };
        }
        Ok(())
    }

    /// Works on a rung for a slice. Returns the costs of proving that A succeeds in its question, and that A fails.
    fn ask(&mut self, solver: &mut Solver<N>, rung: u32) -> Result<Costs, Stopped> {
        solver.shared.budget.report(self.bounds());
        let question = Question::over_within(rung);
        let costs =
            solver.work_on(Task { position: self.start, question, twins: self.twins }, slice(solver))?;
        match costs.verdict() {
            Some(true) => self.open[0] = self.cut(rung),
            Some(false) => self.open[1] = self.cut(rung) - 1,
            None => {}
        }
        Ok(costs)
    }
}

fn slice<const N: usize>(solver: &Solver<N>) -> u64 {
    (solver.nodes / SLICE_FRACTION).max(MIN_SLICE)
}
