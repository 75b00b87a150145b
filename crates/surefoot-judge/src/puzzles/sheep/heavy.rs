//! The search for trees on which slow solutions are slowest.

use super::effort::calls;
use super::tree::SmallTree;
use crate::puzzles::case::{Case, Edit, Random};

/// Numbers a tree and orders its edges.
type Arrangement = fn(&SmallTree) -> SmallTree;
/// The calls that some slow solution makes on a tree.
type Load = fn(&SmallTree) -> u64;

/// For each kind of slow solution, the worst tree that hill climbing finds.
pub(crate) fn search(random: &mut Random) -> Vec<SmallTree> {
    let until_best: Load = |tree| calls(tree, Some(tree.answer() as u8));
    let kinds: [(Arrangement, Load); 7] = [
        (SmallTree::tidied, |tree| every_order_if(tree, wolves(tree) == 0)),
        // Has a shortcut for trees with hardly any wolves.
        (SmallTree::tidied, |tree| every_order_if(tree, wolves(tree) >= 3)),
        // Stops once it has been everywhere, or once it has every sheep.
        (SmallTree::tidied, |tree| every_order_if(tree, wolves(tree) >= sheep(tree))),
        (SmallTree::tidied, |tree| every_order_if(tree, tree.answer() < sheep(tree).into())),
        // Stopping is little help if the wolves that it tries first lead nowhere: the oldest open, or the newest.
        (SmallTree::tidied, until_best),
        (depth_first, until_best),
        (|tree| tree.tidied().backwards(), until_best),
    ];
    let best_of_climbs = |(arrange, load)| (0..8).map(|_| climb(arrange, load, random)).max();
    kinds.into_iter().filter_map(best_of_climbs).map(|(_, tree)| tree).collect()
}

fn climb(arrange: Arrangement, load: Load, random: &mut Random) -> (u64, SmallTree) {
    let mut best = (0, SmallTree { info: vec![0, 0], edges: vec![[0, 1]] });
    for _ in 0..6_000 {
        let next = arrange(&best.1.drifted(random));
        let calls = load(&next);
        if calls >= best.0 {
            best = (calls, next);
        }
    }
    best
}

fn every_order_if(tree: &SmallTree, suits: bool) -> u64 {
    if suits { calls(tree, None) } else { 0 }
}

fn wolves(tree: &SmallTree) -> u8 {
    tree.info.iter().sum()
}

fn sheep(tree: &SmallTree) -> u8 {
    tree.len() as u8 - wolves(tree)
}

fn depth_first(tree: &SmallTree) -> SmallTree {
    let mut tree = tree.keeping(&tree.depth_first(0));
    tree.edges.sort_by_key(|edge| edge[1]);
    tree
}
