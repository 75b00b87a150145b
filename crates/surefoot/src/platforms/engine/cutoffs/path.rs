//! Longest paths of a player whom the other can no longer disturb.

use std::array::from_fn;

use super::context::{Context, Known};
use super::matching::has_edges_for;
use crate::platforms::engine::bitboard::{Bits, Grid, Kernel, Question, SHIFTED_WORDS, Side, Spot, Vector};
use crate::platforms::engine::meter::Halt;

/// The dearer bounds are tried once this many nodes have failed to find a path.
const PATIENCE: u64 = 8;
/// On a graph every node has the blocks' bound already, and a matching adds little to it.
const PATIENCE_ON_A_GRAPH: u64 = 1000;

/// The kernel that finds what a lone player can reach, and ranks their moves.
struct Outlook<'a, const N: usize> {
    grid: &'a Grid<N>,
    side: &'a mut Side<N>,
}

impl<const N: usize> Kernel for Outlook<'_, N> {
    /// The moves, those with the fewest ways on first, their number, and the steps of a known path.
    type Output = ([Bits<N>; 4], usize, i32);

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let Self { grid, side } = self;
        let prospect = grid.prospect(side.spot, &side.land);
        (side.land, side.bound) = (prospect.tiles, prospect.bound);
        let (moves, len) = grid.moves(side.spot, &side.land).split();
        let ways = if const { N > SHIFTED_WORDS } {
            from_fn(|index| {
                if index < len { grid.moves(side.spot.onto(moves[index]), &side.land).count() } else { 0 }
            })
        } else {
            let spots: Spot<N, V> = side.spot.splat().onto(Bits::gather(moves));
            grid.moves_in_lanes(spots, &side.land.splat()).count().lanes().0
        };
        let [a, b, c, d] =
            sorted(from_fn(
                |index| if index < len { (ways[index] * 4 + index as u64) as i32 } else { i32::MAX },
            ));
        let ranked =
            [moves[a as usize % 4], moves[b as usize % 4], moves[c as usize % 4], moves[d as usize % 4]];
        (ranked, len, prospect.found)
    }
}

/// Sorts without a branch.
#[inline(always)]
pub(crate) fn sorted(mut ranks: [i32; 4]) -> [i32; 4] {
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (ranks[a], ranks[b]) = (ranks[a].min(ranks[b]), ranks[a].max(ranks[b]));
    }
    ranks
}

/// What a runner must do to succeed against a rival who can no longer get in the way.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// This many steps succeed whatever the rival does.
    pub enough: i32,
    /// Otherwise the rival must be out of moves after at most this many,
    pub rival_most: i32,
    /// and the runner must make this many more than the rival,
    pub lead: i32,
    /// who counts as making at least this many.
    pub rival_least: i32,
}

/// More moves than any game has.
const NEVER: i32 = 1 << 20;

impl Goal {
    /// What `question` asks of the mover, or of the waiter.
    pub fn of(question: Question, mover: bool) -> Self {
        let attacks = question.mover_attacks == mover;
        let (enough, rival_most) =
            if attacks { (NEVER, question.moves - 1) } else { (question.moves, NEVER) };
        Self { enough, rival_most, lead: mover.into(), rival_least: 0 }
    }

    pub fn is_attack(self) -> bool {
        self.rival_most < self.enough
    }

    /// Whether the goal can be reached if both players' paths are as long as their bounds.
    #[inline(always)]
    pub fn is_in_sight(self, runner_bound: i32, rival_bound: i32) -> bool {
        let rival_moves = rival_bound.max(self.rival_least);
        rival_moves <= self.rival_most && runner_bound >= self.enough.min(rival_moves + self.lead)
    }
}

/// Whether `side` can make `steps` steps in its land.
pub(crate) fn has_path<const N: usize>(
    context: &mut Context<N>,
    side: &Side<N>,
    mut steps: i32,
) -> Result<bool, Halt> {
    let mut side = *side;
    loop {
        if steps <= 0 || steps > side.bound {
            return Ok(steps <= 0);
        }
        let moves = context.grid.moves(side.spot, &side.land);
        if moves.is_empty() || steps == 1 {
            return Ok(!moves.is_empty());
        }
        if moves != moves.lowest() {
            return has_branching_path(context, side, steps);
        }
        (side, steps) = (side.step(moves), steps - 1);
    }
}

fn has_branching_path<const N: usize>(
    context: &mut Context<N>,
    mut side: Side<N>,
    steps: i32,
) -> Result<bool, Halt> {
    context.meter.tick()?;
    let (cell, land) = (side.spot.number() as u64, side.land);
    let recall = |context: &Context<N>, land| {
        let known = context.caches.paths.get(land, cell).filter(|_| context.cut_offs.path_cache);
        known.unwrap_or(Known { at_least: 0, at_most: i16::MAX })
    };
    // The land is mostly all within reach, and then a path that is known needs no flood.
    let mut known = recall(context, land);
    if let Some(found) = known.has_path(steps) {
        return Ok(found);
    }
    let (moves, len, sure) = context.cpu.run(Outlook { grid: context.grid, side: &mut side });
    if steps > side.bound || steps <= sure {
        return Ok(steps <= sure);
    }
    if side.land != land {
        known = recall(context, side.land);
        if let Some(found) = known.has_path(steps) {
            return Ok(found);
        }
    }
    let (mut found, mut is_vetted, start) = (false, false, context.meter.nodes());
    let patience = if N > SHIFTED_WORDS { PATIENCE_ON_A_GRAPH } else { PATIENCE };
    for &to in &moves[..len] {
        if !is_vetted && context.meter.nodes() - start > patience {
            if is_ruled_out(context, &side, steps) {
                break;
            }
            is_vetted = true;
        }
        found = has_path(context, &side.step(to), steps - 1)?;
        if found {
            break;
        }
    }
    if found {
        known.at_least = steps as i16;
    } else {
        known.at_most = steps as i16 - 1;
    }
    context.caches.paths.put(side.land, cell, known);
    Ok(found)
}

/// Whether the dearer bounds show that `side` has no path of `steps` steps.
#[inline(never)]
fn is_ruled_out<const N: usize>(context: &Context<N>, side: &Side<N>, steps: i32) -> bool {
    let Context { grid, cut_offs, .. } = context;
    (cut_offs.blocks && i32::from(grid.blocks(side.spot, &side.land).bound) < steps)
        || (cut_offs.matching && !has_edges_for(grid, side, steps))
}

/// Whether the runner reaches `goal`. Neither longest path is worked out further than needed.
pub(crate) fn outlasts<const N: usize>(
    context: &mut Context<N>,
    runner: &Side<N>,
    rival: &Side<N>,
    goal: Goal,
) -> Result<bool, Halt> {
    let mut rival_moves = rival.bound.max(goal.rival_least).min(goal.rival_most);
    if runner.bound < goal.enough {
        rival_moves = rival_moves.min(runner.bound - goal.lead);
    }
    while rival_moves >= goal.rival_least && !has_path(context, rival, rival_moves + 1)? {
        let steps = goal.enough.min(rival_moves + goal.lead);
        if has_path(context, runner, steps)? {
            return Ok(true);
        }
        rival_moves = steps - 1 - goal.lead;
    }
    Ok(false)
}
