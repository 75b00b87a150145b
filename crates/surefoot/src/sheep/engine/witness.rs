//! Turns a route through packs back into nodes, and replays it by the rules.

use super::blocks::Blocks;
use super::index::NONE;
use super::schedule::Route;
use crate::sheep::tree::Tree;
use crate::sheep::walk::Walk;

/// The walk along `route`, as far as its last sheep.
///
/// # Panics
/// If the rules refuse a step, rather than let a fault in the engine become an answer.
pub(super) fn replay<'tree>(
    tree: &'tree Tree,
    blocks: &Blocks,
    pack_of: &[u32],
    route: &Route,
) -> Walk<'tree> {
    let steps = steps(tree, blocks, pack_of, route);
    let last_sheep = steps.iter().rposition(|&node| !tree.is_wolf(node)).unwrap_or(0);
    let mut walk = Walk::new(tree);
    for &node in &steps[..=last_sheep][1..] {
        walk.try_visit(node).expect("a route is safe");
    }
    walk
}

/// A counting sort by pack. It keeps parents first, which in a pack also means wolves first.
fn steps(tree: &Tree, blocks: &Blocks, pack_of: &[u32], route: &Route) -> Vec<u32> {
    let mut next_step = vec![NONE; blocks.len() as usize];
    let mut length = 0;
    for place in route.ranges.iter().cloned().flatten() {
        next_step[place as usize] = length;
        length += blocks.pack(place).wolves + blocks.pack(place).sheep;
    }
    let mut steps = vec![0; length as usize];
    for (descent, &pack) in tree.top_down().iter().zip(pack_of) {
        if let Some(step) = next_step.get_mut(pack as usize).filter(|step| **step != NONE) {
            steps[*step as usize] = descent.node;
            *step += 1;
        }
    }
    steps
}
