//! The ways in: a method is chosen, and run.

use super::board::{Board, BoardError};
use super::solution::Solution;
use super::textbook::Textbook;
use super::{engine, textbook};
use crate::budget::Budget;
use crate::settings::Settings;

/// A way to find the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The fast engine.
    #[default]
    Auto,
    /// A plain search of every game.
    Textbook(Textbook),
}

/// The contest's function: the number of moves in a perfect game.
///
/// # Errors
/// If the arguments don't make a [`Board`].
pub fn solution(board: &[impl AsRef<[u8]>], aloc: [usize; 2], bloc: [usize; 2]) -> Result<u32, BoardError> {
    // Nothing can stop a run with the default settings, so its bounds meet.
    Ok(solve(&Board::new(board, aloc, bloc)?, Method::Auto, &Settings::new()).bounds.lower)
}

/// Solves a board.
pub fn solve(board: &Board, method: Method, settings: &Settings) -> Solution {
    solve_within(board, method, &Budget::start(settings))
}

pub(super) fn solve_within(board: &Board, method: Method, budget: &Budget) -> Solution {
    match method {
        Method::Auto => engine::solve(board, budget),
        Method::Textbook(method) => textbook::solve(board, method, budget, &mut ()),
    }
}
