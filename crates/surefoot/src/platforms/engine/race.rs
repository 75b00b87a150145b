//! Races: proofs that never branch on the opponent.
//!
//! The rival is allowed to take every route at once, as a spreading front. A path that stays ahead
//! of the front can be walked whatever the rival really does, and the rival's real path lies within
//! the tiles that the front covers. So if such a path is long enough, or walls the front into too
//! little room, the runner succeeds. A race that fails proves nothing.

use super::bits::{Area, Spot};
use super::grid::Grid;
use super::meter::Halt;
use super::path::Goal;
use super::position::{Position, Question, Side};
use super::search::Searcher;
use super::survey::Surveyor;

/// How a race ranks the runner's steps: by its own bound, the rival's, the ties and the ways on.
const DEFENDER_TASTE: [i32; 4] = [4, 0, 0, -2];
const ATTACKER_TASTE: [i32; 4] = [1, -4, -1, 1];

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
}

impl<const N: usize> Race<N> {
    fn spread(&mut self, grid: &Grid<N>) {
        self.front = self.front.onto(grid.moves(self.front, &self.free));
        self.free = self.free - self.front.area();
        self.trail.1 = self.trail.1 | self.front.area();
    }
}

impl<const N: usize> Searcher<'_, N> {
    /// Whether a race proves that the mover succeeds (if `for_mover`), or that the waiter does.
    pub(super) fn wins_race(
        &mut self,
        position: &Position<N>,
        question: Question,
        for_mover: bool,
    ) -> Result<bool, Halt> {
        let Position { mover, waiter, .. } = position;
        let (runner, rival) = if for_mover { (mover, waiter) } else { (waiter, mover) };
        let (goal, cut_offs) = (Goal::of(question, for_mover), self.options.cut_offs);
        let (allowed, taste) = if question.mover_attacks == for_mover {
            (cut_offs.wall_in, &ATTACKER_TASTE)
        } else {
            (cut_offs.outrun, &DEFENDER_TASTE)
        };
        if !allowed || !goal.is_in_sight(runner.bound, rival.bound) {
            return Ok(false);
        }
        let trail = (rival.spot, Area::none());
        let mut race = Race { runner: runner.spot, front: rival.spot, free: position.free(), trail, goal };
        if !for_mover {
            race.spread(self.grid);
        }
        self.run(&race, taste)
    }

    fn run(&mut self, race: &Race<N>, taste: &[i32; 4]) -> Result<bool, Halt> {
        self.meter.tick()?;
        let Race { runner, front, free, trail, goal } = *race;
        let survey =
            self.options.cpu.run(&Surveyor { grid: self.grid, stepper: runner, rival: front, free, trail });
        // The rival may answer this step by stepping onto the runner's tile, which is outside the front.
        // Counting that move as made asks the runner for one more step, and that step would win.
        let goal = Goal { enough: goal.enough - 1, lead: goal.lead - 1, rival_least: 2 - goal.lead, ..goal };
        if goal.enough == 0 {
            return Ok(survey.len > 0);
        }
        let mut ranks = [None; 4];
        for (index, rank) in ranks[..survey.len].iter_mut().enumerate() {
            let Position { mover: rival, waiter: runner, ties } = survey.child(index);
            if !goal.is_in_sight(runner.bound, rival.bound) {
                continue;
            }
            if ties > 0 {
                let ways = self.grid.moves(runner.spot, &runner.land).count() as i32;
                *rank = Some(
                    taste[0] * runner.bound + taste[1] * rival.bound + taste[2] * ties + taste[3] * ways,
                );
            } else if self.outlasts(
                &runner,
                &Side { spot: trail.0, land: trail.1 | rival.land, ..rival },
                goal,
            )? {
                return Ok(true);
            }
        }
        while let Some(index) =
            (0..4).max_by_key(|&index| ranks[index]).filter(|&index| ranks[index].take().is_some())
        {
            let runner = survey.child(index).waiter.spot;
            let mut next = Race { runner, free: free - runner.area(), goal, ..*race };
            next.spread(self.grid);
            if self.run(&next, taste)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
