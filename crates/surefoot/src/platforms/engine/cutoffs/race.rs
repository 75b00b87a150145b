//! Races: proofs that never branch on the opponent.
//!
//! The rival is allowed to take every route at once, as a spreading front. A path that stays ahead
//! of the front can be walked whatever the rival really does, and the rival's real path lies within
//! the tiles that the front covers. So if such a path is long enough, or walls the front into too
//! little room, the runner succeeds. A race that fails proves nothing.
//!
//! How far the runner can get depends on little but their own land, which stays the same through many of the
//! rival's walks. So lost races are remembered by that land, and not run again unless they ask for less.

use super::context::{Context, Demands};
use super::path::{Goal, outlasts, sorted};
use crate::platforms::engine::bitboard::{Area, Bits, Grid, Position, Question, Side, Spot, Surveyor};
use crate::platforms::engine::meter::Halt;

/// How a race ranks the runner's steps: by its own bound, the rival's, the ties and the ways on.
const DEFENDER_WEIGHTS: [i32; 4] = [4, 0, 0, -2];
const ATTACKER_WEIGHTS: [i32; 4] = [1, -4, -1, 1];

/// A race is given up after this many nodes more than the defender has moves to make.
const RACE_NODES: u64 = 5;

/// A race with the runner to move.
#[derive(Clone, Copy)]
struct Race<const N: usize> {
    runner: Spot<N>,
    front: Spot<N>,
    free: Area<N>,
    /// Where the rival started, and what the front has covered since.
    trail: (Spot<N>, Area<N>),
    /// The runner's goal from here. The rival's moves count from the start of the race.
    goal: Goal,
    /// The rival's bound when it was last worked out. The front only gains on it.
    rival_bound: i32,
}

impl<const N: usize> Race<N> {
    /// The goal after the runner's next step.
    ///
    /// The rival may answer that step by stepping onto the runner's tile, which is outside the front.
    /// Counting that move as made asks the runner for one more step, and that step would win.
    fn next_goal(&self) -> Goal {
        let Goal { enough, lead, .. } = self.goal;
        Goal { enough: enough - 1, lead: lead - 1, rival_least: 2 - lead, ..self.goal }
    }

    fn demands(&self) -> Demands {
        let (goal, rival_moves) = (self.goal, self.rival_bound.max(self.goal.rival_least));
        let other = if goal.is_attack() { rival_moves - goal.rival_most } else { goal.enough };
        [goal.enough.min(rival_moves + goal.lead), other].map(|steps| steps as i16)
    }

    fn advance(&mut self, grid: &Grid<N>, to: Bits<N>) {
        self.goal = self.next_goal();
        self.runner = self.runner.onto(to);
        self.free = self.free - self.runner.area();
        self.spread(grid);
    }

    fn spread(&mut self, grid: &Grid<N>) {
        self.front = self.front.onto(grid.moves(self.front, &self.free));
        self.free = self.free - self.front.area();
        self.trail.1 = self.trail.1 | self.front.area();
    }
}

/// Whether a race proves that the mover succeeds (if `for_mover`), or that the waiter does.
pub(crate) fn wins_race<const N: usize>(
    context: &mut Context<N>,
    position: &Position<N>,
    question: Question,
    for_mover: bool,
) -> bool {
    let Position { mover, waiter, .. } = position;
    let (runner, rival) = if for_mover { (mover, waiter) } else { (waiter, mover) };
    let (goal, cut_offs) = (Goal::of(question, for_mover), context.cut_offs);
    let allowed = if goal.is_attack() { cut_offs.wall_in } else { cut_offs.outrun };
    if !allowed || !goal.is_in_sight(runner.bound, rival.bound) {
        return false;
    }
    let trail = (rival.spot, Area::none());
    let mut race = Race {
        runner: runner.spot,
        front: rival.spot,
        free: position.free(),
        trail,
        goal,
        rival_bound: rival.bound,
    };
    if !for_mover {
        race.spread(context.grid);
    }
    context.meter.limit(RACE_NODES + question.moves as u64);
    let won = run_unless_lost(context, race, runner.land, for_mover);
    context.meter.unlimit().and(won).unwrap_or(false)
}

/// Runs `race`, unless the runner has lost one that asked no more, in the same `land` and turn.
#[inline(always)]
fn run_unless_lost<const N: usize>(
    context: &mut Context<N>,
    race: Race<N>,
    land: Area<N>,
    had_turn: bool,
) -> Result<bool, Halt> {
    let tag = 4 * race.runner.number() as u64 + 2 * u64::from(had_turn) + u64::from(race.goal.is_attack());
    let (demands, lost) = (race.demands(), context.caches.races.get(land, tag));
    if lost.is_some_and(|lost| demands[0] >= lost[0] && demands[1] >= lost[1]) {
        return Ok(false);
    }
    let won = run(context, race)?;
    if !won {
        context.caches.races.put(land, tag, demands);
    }
    Ok(won)
}

fn run<const N: usize>(context: &mut Context<N>, mut race: Race<N>) -> Result<bool, Halt> {
    loop {
        let moves = context.grid.moves(race.runner, &race.free);
        if moves.is_empty() || race.goal.enough == 1 {
            return Ok(!moves.is_empty());
        }
        // A forced step needs no flood, unless the rival may be about to run out of moves.
        if moves != moves.lowest()
            || race.front.cells.is_empty()
            || race.goal.rival_least + 2 > race.goal.rival_most
        {
            break;
        }
        race.advance(context.grid, moves);
    }
    context.meter.tick()?;
    let (Race { runner, front, free, trail, .. }, goal) = (race, race.next_goal());
    let close = goal.enough.min(race.rival_bound + goal.lead)..goal.enough;
    let surveyor = Surveyor { grid: context.grid, stepper: runner, rival: front, free, trail, close };
    let survey = context.cpu.run(&surveyor);
    let weights = if goal.is_attack() { &ATTACKER_WEIGHTS } else { &DEFENDER_WEIGHTS };
    // Each promising step as its rank, with its index in the low bits.
    let mut ranks = [i32::MIN; 4];
    for (index, rank) in ranks[..survey.len].iter_mut().enumerate() {
        let Position { mover: rival, waiter: runner, ties } = survey.child(index);
        if !goal.is_in_sight(runner.bound, rival.bound) {
            continue;
        }
        if ties > 0 {
            let ways = context.grid.moves(runner.spot, &runner.land).count() as i32;
            let worth =
                weights[0] * runner.bound + weights[1] * rival.bound + weights[2] * ties + weights[3] * ways;
            *rank = worth * 4 + index as i32;
            continue;
        }
        let whole_trail = Side { spot: trail.0, land: trail.1 | rival.land, ..rival };
        if outlasts(context, &runner, &whole_trail, goal)? {
            return Ok(true);
        }
    }
    for rank in sorted(ranks).into_iter().rev().take_while(|&rank| rank > i32::MIN) {
        let (Position { mover: rival, waiter: runner, .. }, mut next) =
            (survey.child(rank as usize % 4), race);
        if surveyor.close.contains(&runner.bound) {
            next.rival_bound = rival.bound;
        }
        next.advance(context.grid, runner.spot.cells);
        if run_unless_lost(context, next, runner.land, false)? {
            return Ok(true);
        }
    }
    Ok(false)
}
