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
mod solution;
mod solve;
mod textbook;
mod trace;

pub use analysis::{Analysis, Choice, Outcome, Review, analyse};
pub use board::{Board, BoardError, MAX_CELLS, Player};
pub use game::{Ending, Game, IllegalStep};
pub use generator::{Shape, examples, generate};
pub use grid::Square;
pub use picture::picture;
pub use solution::Solution;
pub use solve::{Method, solution, solve};
pub use textbook::Textbook;
pub use trace::{CallDetail, Comparison, Rule, trace};

/// What `examples/train.rs` needs. It promises nothing.
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod internal {
    pub use super::engine::training::{Fitted, Kind, train};
}
