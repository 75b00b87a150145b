//! A perfect game. Each step is the first of up, down, left and right that keeps the answer, so the
//! game depends on nothing but the board.

use super::solver::Solver;
use super::worker::Task;
use crate::budget::Stopped;
use crate::platforms::board::Player;
use crate::platforms::engine::bitboard::{Bits, Layout, Question};
use crate::platforms::game::Game;
use crate::platforms::grid::Square;

/// The moves left if the game is over, or if the players share a tile and the next step ends it.
pub(crate) fn moves_left_by_rule(game: &Game) -> Option<u32> {
    if game.ending().is_some() {
        Some(0)
    } else {
        (game.square(Player::A) == game.square(Player::B)).then_some(1)
    }
}

/// Plays out `game`, whose answer is `total`.
pub(crate) fn perfect_game<const N: usize>(
    solver: &mut Solver<N>,
    layout: &Layout,
    mut game: Game,
    total: u32,
) -> Result<Vec<Square>, Stopped> {
    for left in (0..total).rev() {
        let steps = game.legal_steps();
        let mut next = game.clone();
        for (index, &to) in steps.iter().enumerate() {
            next.clone_from(&game);
            next.play(to);
            // Some step keeps the answer, so the last needs no test.
            if index + 1 == steps.len() || leaves(solver, layout, &next, left)? {
                break;
            }
        }
        game = next;
    }
    Ok(game.steps().to_vec())
}

/// Whether exactly `left` moves remain, given that no step could have done better for its player.
fn leaves<const N: usize>(
    solver: &mut Solver<N>,
    layout: &Layout,
    game: &Game,
    left: u32,
) -> Result<bool, Stopped> {
    if let Some(moves) = moves_left_by_rule(game) {
        return Ok(moves == left);
    }
    if left == 1 {
        return Ok(true);
    }
    if solver.shared.budget.should_stop() {
        return Err(Stopped);
    }
    // The winner's step must win in time, and the loser's must not lose sooner. Either way the player
    // who now moves has to fail.
    let total = if left.is_multiple_of(2) { left } else { left - 2 };
    let position = layout.position(solver.grid, game);
    let task = Task { position, question: Question::over_within(total), twins: Bits::none() };
    Ok(solver.work_on(task, u64::MAX)?.verdict() == Some(false))
}
