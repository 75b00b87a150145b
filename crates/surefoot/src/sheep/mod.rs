//! Sheep and Wolves: gather as many sheep as you can from a tree.
//!
//! You start at node 0 and walk freely over the nodes visited so far. Each new node's animal joins you, and
//! the wolves must stay fewer than the sheep at every moment. The answer is the most sheep that you can gather.
//!
//! ```
//! use surefoot::Settings;
//! use surefoot::sheep::{Method, Tree, solve};
//!
//! // The wolf on node 1 can be passed only after fetching the sheep on node 2.
//! let tree = Tree::new(&[0, 1, 0, 0], &[[0, 1], [0, 2], [1, 3]])?;
//! let solution = solve(&tree, Method::Auto, &Settings::new().witness(true));
//! assert_eq!(solution.bounds.exact(), Some(3));
//! assert_eq!(solution.witness, Some(vec![0, 2, 1, 3]));
//! # Ok::<(), surefoot::sheep::TreeError>(())
//! ```

mod analysis;
mod engine;
mod explanation;
mod fault;
mod generator;
mod growth;
mod links;
mod picture;
mod shape;
mod solution;
mod solve;
mod textbook;
mod trace;
mod tree;
mod walk;

pub use analysis::{Analysis, Choice, Slip, analyse};
pub use explanation::{Comeback, LeftBehind, Wait};
pub use fault::{MAX_NODES, TreeError};
pub use generator::{examples, generate};
pub use picture::picture;
pub use shape::Shape;
pub use solution::Solution;
pub use solve::{Method, solution, solve};
pub use textbook::Textbook;
pub use trace::{CallDetail, Clipped, Visit, trace};
pub use tree::Tree;
pub use walk::{Flock, IllegalStep, Walk};
