//! Boards, games, trees and walks for a terminal. Each is indented text of at most 80 columns with no final
//! newline, and an input that is too large to draw gets a summary.
//!
//! Lines are drawn in ASCII, because Korean consoles may give box-drawing characters two columns.

mod board;
mod indent;
mod strip;
mod table;
mod tree;
mod walk;

pub use board::board;
pub use indent::note;
pub use strip::game;
pub use table::table;
pub use tree::tree;
pub use walk::walk;
