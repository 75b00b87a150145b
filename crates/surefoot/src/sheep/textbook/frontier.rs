use super::run::{Listener, Run};
use crate::budget::Stopped;
use crate::sheep::tree::Tree;
use crate::sheep::walk::Flock;

/// Visits `node`, one of the `open` nodes, and returns the most sheep seen from there on.
/// `run` only watches, and may stop the search.
pub(super) fn frontier(
    tree: &Tree,
    node: u32,
    open: &[u32],
    flock: Flock,
    run: &mut Run<impl Listener>,
) -> Result<u32, Stopped> {
    let flock = flock.joined_by(tree, node);
    run.called(node, open, flock)?;
    let mut best = 0;
    if !flock.is_eaten() {
        let open = open_after(tree, node, open);
        run.opened(&open);
        best = flock.sheep;
        for &next in &open {
            best = best.max(frontier(tree, next, &open, flock, run)?);
        }
    }
    run.returned(best);
    Ok(best)
}

/// The node leaves the list and its children join it. All the others stay, so the walk can come back to them.
pub(super) fn open_after(tree: &Tree, node: u32, open: &[u32]) -> Vec<u32> {
    let mut open = [open, tree.children(node)].concat();
    open.retain(|&other| other != node);
    open
}
