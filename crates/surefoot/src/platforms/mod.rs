//! Disappearing Platforms: two players step over tiles that vanish behind them.
//!
//! A moves first. A player loses on their turn if they have no step, or if the other has stepped off the tile
//! that they shared. Whoever can force a win does so as soon as possible, and the other lasts as long as
//! possible. The answer is the total number of moves, so it is odd exactly when A wins.
//!
//! ```
//! use surefoot::Settings;
//! use surefoot::platforms::{Board, Method, Player, solve};
//!
//! let board = Board::new(&[[1, 1, 1], [1, 0, 1], [1, 1, 1]], [1, 0], [1, 2])?;
//! let solution = solve(&board, Method::Auto, &Settings::new().witness(true));
//! assert_eq!(solution.bounds.exact(), Some(4));
//! assert_eq!(solution.winner, Some(Player::B));
//! assert_eq!(solution.witness.map(|steps| steps.len()), Some(4));
//! # Ok::<(), surefoot::platforms::BoardError>(())
//! ```

mod analysis;
mod board;
mod engine;
mod game;
mod generator;
mod grid;
mod picture;
mod recording;
mod textbook;

pub use analysis::{Analysis, Choice, Outcome, Review, analyse};
pub use board::{Board, BoardError, MAX_CELLS, Player};
pub use game::{Ending, Game, IllegalStep};
pub use generator::{Shape, examples, generate};
pub use grid::Square;
pub use picture::picture;
pub use recording::{CallDetail, Comparison, Rule, trace};
pub use textbook::Textbook;

use crate::budget::Budget;
use crate::{Bounds, Settings};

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

/// What a run has proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The total number of moves. The bounds meet unless the run was stopped.
    pub bounds: Bounds,
    /// Who wins, if that is known.
    pub winner: Option<Player>,
    /// The steps of a perfect game, A's first, if they were asked for and the run wasn't stopped.
    pub witness: Option<Vec<Square>>,
    /// The number of states visited.
    pub searched: u64,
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

fn solve_within(board: &Board, method: Method, budget: &Budget) -> Solution {
    match method {
        Method::Auto => engine::solve(board, budget),
        Method::Textbook(method) => textbook::solve(board, method, budget, &mut ()),
    }
}
