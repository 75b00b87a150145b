//! The two searches that learners write. They are also the oracles for the engine.

mod frontier;
mod run;
mod subsets;

pub(super) use run::Listener;

use std::collections::HashSet;

use super::solution::Solution;
use super::walk::{Flock, Walk};
use crate::budget::{Budget, Stopped};
use crate::stack::on_large_stack;
use run::{FRAME_BYTES, Run};

/// Recursion this deep fits on any thread's stack.
const SHALLOW: usize = 200;
/// The deepest that a search goes if it gets no thread of its own. Browsers allow about twice as much.
const IN_PLACE: usize = if cfg!(target_family = "wasm") { 4000 } else { SHALLOW };

/// A plain search of every walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Textbook {
    /// Carries the list of open nodes, and tries them in every order.
    Frontier,
    /// The same, but expands each set of visited nodes only once.
    Subsets,
}

/// Searches on from `walk`. The outermost call is the one that visits its last node.
pub(super) fn solve(
    walk: &Walk,
    method: Textbook,
    budget: &Budget,
    listener: &mut (impl Listener + Send),
) -> Solution {
    let mut run = Run::start(walk, budget, listener);
    let depth = run.deepest();
    // These methods recurse once for each node of a walk, so a large tree needs a stack of its own.
    let deep = || on_large_stack((depth + SHALLOW) * FRAME_BYTES, || search(walk, method, &mut run));
    let sheep = (depth > SHALLOW).then(deep).flatten().unwrap_or_else(|| {
        run.limit_depth(IN_PLACE);
        search(walk, method, &mut run)
    });
    run.finish(sheep)
}

fn search(walk: &Walk, method: Textbook, run: &mut Run<impl Listener>) -> Result<u32, Stopped> {
    let tree = walk.tree();
    let (mut visited, node, open, flock) = match walk.steps() {
        [earlier @ .., last] if !earlier.is_empty() => {
            let before = Walk::along(tree, earlier);
            (earlier.to_vec(), *last, before.open().collect(), before.flock())
        }
        _ => (Vec::new(), 0, vec![0], Flock::default()),
    };
    visited.sort_unstable();
    match method {
        Textbook::Frontier => frontier::frontier(tree, node, &open, flock, run),
        Textbook::Subsets => subsets::subsets(tree, node, &open, flock, &visited, &mut HashSet::new(), run),
    }
}
