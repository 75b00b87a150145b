//! The part of a tree that the page draws.

use surefoot::sheep::Walk;

use super::reply::Node;

/// A tree of up to this many nodes is drawn whole, and can be edited.
pub const MOST_WHOLE: usize = 150;
const NODES_SHOWN: usize = 22;
const CHILDREN_SHOWN: usize = 5;
const LEVELS_ABOVE: usize = 2;
const LEVELS_SHOWN: usize = 9;

/// The whole tree, or a few levels around the walk's last node. Parents come before their children.
pub fn window(walk: &Walk) -> Vec<Node> {
    let tree = walk.tree();
    let is_whole = tree.len() <= MOST_WHOLE;
    let last = walk.steps().last().copied().filter(|_| !is_whole).unwrap_or(0);
    let path: Vec<u32> =
        std::iter::successors(Some(last), |&node| tree.parent(node)).take(LEVELS_ABOVE + 1).collect();
    let node = |id, parent| Node { id, parent, is_wolf: tree.is_wolf(id), hidden: tree.children(id).len() };
    let mut shown = vec![(node(path[path.len() - 1], None), 1)];
    let mut next = 0;
    while let Some(&(Node { id, .. }, level)) = shown.get(next) {
        let has_room = level < LEVELS_SHOWN && (shown.len() < NODES_SHOWN || id == last);
        for (index, &child) in tree.children(id).iter().enumerate() {
            if is_whole || path.contains(&child) || (has_room && index < CHILDREN_SHOWN) {
                shown.push((node(child, Some(id)), level + 1));
                shown[next].0.hidden -= 1;
            }
        }
        next += 1;
    }
    shown.into_iter().map(|(node, _)| node).collect()
}
