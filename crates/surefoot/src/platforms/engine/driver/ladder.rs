//! Chooses the questions that find the answer, and keeps what they have proved.
//!
//! Rung `t` asks "is the game over within `t` moves, and won by the player who would make the last?"
//! Odd rungs are A's and even ones are B's. The answer is the lowest rung that holds, so just two
//! need a proof: that one, and the same player's rung below it. The ladder looks for them by the
//! proof numbers of unfinished searches, and doesn't stay to prove what is clearly one way.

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
/// How much dearer one proof must look than the other for the ladder to move on without either.
const CONFIDENCE: f32 = 4.0;
/// To turn back, it must be this many times surer than it was when it came, so that it comes to rest.
const CAUTION: f32 = 2.0;
/// Its stride doubles after this many proofs in a row that point the same way.
const GALLOP: u32 = 2;
/// In case of a stop, a slice goes to the lower bound after this many nodes,
const FIRST_LOWER_BOUND_SLICE: u64 = 1 << 12;
/// and at each doubling from this many. Both are for one-word boards: wider ones have dearer nodes.
const SECOND_LOWER_BOUND_SLICE: u64 = 1 << 21;

pub(crate) struct Ladder<const N: usize> {
    start: Position<N>,
    twins: Bits<N>,
    /// No game is longer.
    ceiling: u32,
    /// The lowest even rung, and the lowest odd one, that may still hold.
    open: [u32; 2],
    /// The lowest rung that is known to hold.
    held: Option<u32>,
}

impl<const N: usize> Ladder<N> {
    pub fn new(grid: &Grid<N>, start: Position<N>, twins: Bits<N>) -> Self {
        let free = start.free();
        // Each move but one takes a free tile: a step onto the other player, which ends the game or
        // leaves one move.
        let most = |side: &Side<N>| grid.prospect(side.spot, &free).1 as u32 + 1;
        let ceiling = (2 * most(&start.mover)).min(2 * most(&start.waiter) + 1).min(free.count() as u32 + 1);
        Self { start, twins, ceiling, open: [0, 1], held: None }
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
    pub fn climb(&mut self, solver: &mut Solver<N>) -> Result<u32, Stopped> {
        // The first guess is that both players fill their land.
        let mut rung = (2 * self.start.mover.bound).min(2 * self.start.waiter.bound + 1) as u32;
        let mut course = Course { up: None, streak: 0, to_turn_back: CONFIDENCE };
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
            rung = self.nearest_open(rung);
            if course.steer(self.ask(solver, rung)?) {
                rung = self.step(rung, &mut course);
            }
        }
    }

    /// Spends a slice on refuting rungs from the bottom.
    fn raise_lower_bound(&mut self, solver: &mut Solver<N>) -> Result<(), Stopped> {
        let (end, mut leap) = (solver.nodes + slice(solver), 0);
        while solver.nodes < end && self.bounds().exact().is_none() {
            let before = solver.nodes;
            let refuted = self.ask(solver, self.nearest_open(self.bounds().lower + leap))?.fail == 0.0;
            let was_quick = solver.nodes - before < slice(solver) / 8;
            leap = if refuted && was_quick { leap + 2 } else { 0 };
        }
        Ok(())
    }

    /// Works on a rung for a slice. Returns the costs of proving that it holds, and that it doesn't.
    fn ask(&mut self, solver: &mut Solver<N>, rung: u32) -> Result<Costs, Stopped> {
        solver.shared.budget.report(self.bounds());
        let question = Question::over_within(rung);
        let costs =
            solver.work_on(Task { position: self.start, question, twins: self.twins }, slice(solver))?;
        let costs = if question.mover_attacks { costs } else { costs.flip() };
        match costs.verdict() {
            Some(true) => self.held = Some(rung),
            Some(false) => self.open[rung as usize % 2] = rung + 2,
            None => {}
        }
        if self.held.is_none() && self.open[rung as usize % 2] > self.ceiling {
            self.held = Some(self.top(rung + 1));
        }
        Ok(costs)
    }

    /// The highest rung of the player whose `rung` this is.
    fn top(&self, rung: u32) -> u32 {
        self.ceiling - (self.ceiling + rung) % 2
    }

    /// The next rung on `course`. Past one player's top, the way leads down the other's rungs.
    fn step(&self, rung: u32, course: &mut Course) -> u32 {
        let stride = 2 << (course.streak / GALLOP).min(8);
        if course.up != Some(true) {
            rung.saturating_sub(stride).max(rung % 2)
        } else if rung < self.top(rung) {
            rung + stride
        } else {
            course.up = Some(false);
            self.top(rung + 1)
        }
    }

    /// `rung`, or the nearest that is still unsettled.
    fn nearest_open(&self, rung: u32) -> u32 {
        match self.held {
            Some(held) if held % 2 != rung % 2 => held - 2,
            Some(held) => rung.clamp(self.open[held as usize % 2], held - 2),
            None => rung.min(self.top(rung)).max(self.open[rung as usize % 2]),
        }
    }
}

/// The way that the ladder is being climbed.
struct Course {
    up: Option<bool>,
    /// The proofs in a row that have pointed this way.
    streak: u32,
    to_turn_back: f32,
}

impl Course {
    /// Whether a rung with these costs should be left. If so, the course now points the way.
    fn steer(&mut self, costs: Costs) -> bool {
        let (up, settled) = (costs.succeed > costs.fail, costs.verdict().is_some());
        let confidence = if up { costs.succeed / costs.fail } else { costs.fail / costs.succeed };
        if confidence < if self.up == Some(!up) { self.to_turn_back } else { CONFIDENCE } {
            return false;
        }
        self.streak = if settled && self.up == Some(up) { self.streak + 1 } else { 0 };
        self.to_turn_back = if settled { CONFIDENCE } else { CAUTION * confidence };
        self.up = Some(up);
        true
    }
}

fn slice<const N: usize>(solver: &Solver<N>) -> u64 {
    (solver.nodes / SLICE_FRACTION).max(MIN_SLICE)
}
