use super::run::{Listener, Run};
use crate::budget::Stopped;
use crate::platforms::grid::{Grid, Square};

/// The moves left: odd if the mover wins, even if not. `run` only watches, and may stop the search.
pub(super) fn parity(
    grid: &mut Grid,
    mover: Square,
    other: Square,
    run: &mut Run<impl Listener>,
) -> Result<u32, Stopped> {
    run.called(grid, mover, other)?;
    let mut best = 0;
    if grid.has_tile(mover) {
        grid.set_tile(mover, false);
        for step in mover.neighbours() {
            if !grid.has_tile(step) {
                continue;
            }
            let moves = 1 + parity(grid, other, step, run)?;
            let is_better = match (best % 2, moves % 2) {
                (0, 1) => true,         // A win replaces a loss.
                (0, _) => moves > best, // Of two losses, last longer.
                (_, 1) => moves < best, // Of two wins, finish sooner.
                _ => false,             // A loss never replaces a win.
            };
            run.compared(step, best, moves, is_better);
            if is_better {
                best = moves;
            }
        }
        grid.set_tile(mover, true);
    }
    run.returned(best);
    Ok(best)
}
