//! The two searches that learners write. They are also the oracles for the engine.

mod frontier;
mod run;
mod subsets;

pub(super) use run::Listener;

use std::collections::HashSet;
use std::thread;

use super::{Flock, Solution, Walk};
use crate::budget::{Budget, Stopped};
use run::{FRAME_BYTES, Run};

/// Recursion this deep fits on any thread's stack.
const SHALLOW: usize = 200;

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
    let mut search = || search(walk, method, &mut run);
    let sheep = if depth <= SHALLOW { search() } else { with_stack(depth, search) };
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

/// These methods recurse once for each node of a walk, so a large tree needs a stack of its own.
fn with_stack(depth: usize, search: impl FnOnce() -> Result<u32, Stopped> + Send) -> Result<u32, Stopped> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size((depth + SHALLOW) * FRAME_BYTES);
        let thread = builder.spawn_scoped(scope, search).map_err(|_| Stopped)?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
