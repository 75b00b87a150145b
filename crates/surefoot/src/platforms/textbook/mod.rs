//! The two searches that learners write. They are also the oracles for the engine.

mod minimax;
mod parity;
mod run;

pub(super) use run::Listener;

use super::board::Board;
use super::solution::Solution;
use crate::budget::Budget;
use run::Run;

/// A plain search of every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Textbook {
    /// Each call returns whether the mover wins, and in how many moves.
    Minimax,
    /// Each call returns only the moves left, which are odd when the mover wins.
    Parity,
}

pub(super) fn solve(
    board: &Board,
    method: Textbook,
    budget: &Budget,
    listener: &mut impl Listener,
) -> Solution {
    let (mut grid, [a, b]) = (board.grid.clone(), board.starts);
    let mut run = Run::start(board, budget, listener);
    let moves = match method {
        Textbook::Minimax => minimax::minimax(&mut grid, a, b, &mut run).map(|(_, moves)| moves),
        Textbook::Parity => parity::parity(&mut grid, a, b, &mut run),
    };
    run.finish(moves)
}
