use std::collections::HashSet;

use super::frontier::open_after;
use super::run::{Listener, Run};
use crate::budget::Stopped;
use crate::sheep::tree::Tree;
use crate::sheep::walk::Flock;

/// `frontier`, but a set of nodes that another order has already reached is skipped: the flock and the open
/// nodes depend only on the set, so nothing new lies beyond it. `visited` is sorted.
pub(super) fn subsets(
    tree: &Tree,
    node: u32,
    open: &[u32],
    flock: Flock,
    visited: &[u32],
    seen: &mut HashSet<Vec<u32>>,
    run: &mut Run<impl Listener>,
) -> Result<u32, Stopped> {
    let flock = flock.joined_by(tree, node);
    run.called(node, open, flock)?;
    let mut best = 0;
    if !flock.is_eaten() {
        let (lower, higher) = visited.split_at(visited.partition_point(|&other| other < node));
        let visited = [lower, &[node], higher].concat();
        let is_new = seen.insert(visited.clone());
        run.looked_up(&visited, is_new);
        if is_new {
            let open = open_after(tree, node, open);
            run.opened(&open);
            best = flock.sheep;
            for &next in &open {
                best = best.max(subsets(tree, next, &open, flock, &visited, seen, run)?);
            }
        }
    }
    run.returned(best);
    Ok(best)
}
