//! Exact solvers for two puzzles: [Disappearing Platforms](platforms), a game for two players,
//! and [Sheep and Wolves](sheep), a walk on a tree.
//!
//! Each puzzle has one call that is shaped like the contest's `solution`:
//!
//! ```
//! let board = [[1, 1, 1], [1, 1, 1], [1, 1, 1]];
//! assert_eq!(surefoot::platforms::solution(&board, [1, 0], [1, 2]), Ok(5));
//!
//! let (info, edges) = ([0, 1, 0, 0], [[0, 1], [0, 2], [1, 3]]);
//! assert_eq!(surefoot::sheep::solution(&info, &edges), Ok(3));
//! ```
//!
//! [`input`] reads cases from text as people paste it:
//!
//! ```
//! let cases = surefoot::input::read("print(solution([0, 0, 1], [[0, 1], [0, 2]]))  # result: 2")?;
//! assert_eq!((cases[0].puzzle.kind(), cases[0].result), (surefoot::PuzzleKind::Sheep, Some(2)));
//! # Ok::<(), surefoot::input::Error>(())
//! ```
//!
//! For a witness, a textbook method or a limit, build a puzzle and give its module's `solve` some
//! [`Settings`]. A puzzle that exists is valid, so solving never fails: a run that is stopped returns
//! the [`Bounds`] that it has proved.
//!
//! The library prints nothing, starts no process and opens no file. Its errors are data.

pub mod input;
pub mod platforms;
pub mod sheep;
pub mod trace;

mod bounds;
mod budget;
mod format;
mod monitor;
mod puzzle;
mod random;
mod settings;
mod stack;
mod svg;

pub use bounds::Bounds;
pub use format::Format;
pub use monitor::Monitor;
pub use puzzle::{Case, Puzzle, PuzzleKind};
pub use random::SizeError;
pub use settings::Settings;
