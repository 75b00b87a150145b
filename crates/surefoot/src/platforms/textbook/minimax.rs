use super::run::{Listener, Run};
use crate::budget::Stopped;
use crate::platforms::grid::{Grid, Square};

/// Whether the mover wins, and how many moves are left. `run` only watches, and may stop the search.
pub(super) fn minimax(
    grid: &mut Grid,
    mover: Square,
    other: Square,
    run: &mut Run<impl Listener>,
) -> Result<(bool, u32), Stopped> {
    run.called(grid, mover, other)?;
    // With no tile underfoot, or no step to try, this stands: a loss, here and now.
    let mut best = (false, 0);
    if grid.has_tile(mover) {
        grid.set_tile(mover, false);
        for step in mover.neighbours() {
            if !grid.has_tile(step) {
                continue;
            }
            let (other_wins, moves_after) = minimax(grid, other, step, run)?;
            let (wins, moves) = (!other_wins, moves_after + 1);
            let is_better = match (best, wins) {
                ((false, _), true) => true,
                ((true, _), false) => false,
                ((true, shortest), true) => moves < shortest,
                ((false, longest), false) => moves > longest,
            };
            run.compared(step, best.1, moves, is_better);
            if is_better {
                best = (wins, moves);
            }
        }
        grid.set_tile(mover, true);
    }
    run.returned(best.1);
    Ok(best)
}
