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
mod fault;
mod generator;
mod growth;
mod links;
mod picture;
mod recording;
mod story;
mod textbook;
mod tree;
mod walk;

pub use analysis::{Analysis, Choice, Slip, analyse};
pub use generator::{Shape, examples, generate};
pub use picture::picture;
pub use recording::{CallDetail, Clipped, Visit, trace};
pub use story::{Comeback, LeftBehind, Wait};
pub use textbook::Textbook;
pub use tree::{MAX_NODES, Tree, TreeError};
pub use walk::{Flock, IllegalStep, Walk};

use crate::budget::Budget;
use crate::{Bounds, Settings};

/// A way to find the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The fast engine.
    #[default]
    Auto,
    /// A plain search of every walk.
    Textbook(Textbook),
}

/// What a run has proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The most sheep. The bounds meet unless the run was stopped.
    pub bounds: Bounds,
    /// If it was asked for, the nodes of a walk that gathers `bounds.lower` sheep, in order from node 0.
    pub witness: Option<Vec<u32>>,
    /// The number of states visited.
    pub searched: u64,
}

/// The contest's function: the most sheep that can be gathered.
///
/// # Errors
/// If the arguments don't make a [`Tree`].
pub fn solution(info: &[u8], edges: &[[u32; 2]]) -> Result<u32, TreeError> {
    // With no limit on time or memory nothing stops the run, so its bounds meet.
    Ok(solve(&Tree::new(info, edges)?, Method::Auto, &Settings::new().memory(usize::MAX)).bounds.lower)
}

/// Solves a tree.
pub fn solve(tree: &Tree, method: Method, settings: &Settings) -> Solution {
    solve_within(tree, method, &Budget::start(settings))
}

fn solve_within(tree: &Tree, method: Method, budget: &Budget) -> Solution {
    let mut solution = match method {
        Method::Auto => engine::solve(tree, budget),
        Method::Textbook(method) => textbook::solve(&Walk::new(tree), method, budget, &mut ()),
    };
    solution.witness.take_if(|_| !budget.wants_witness());
    solution
}
