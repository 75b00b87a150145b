//! A plain search for trees of up to 128 nodes. It shares nothing with the engine.

use rustc_hash::FxHashSet;

use crate::sheep::Tree;

/// The most sheep, unless that takes more than `most_sets` sets of visited nodes.
///
/// Its only shortcuts: subtrees without sheep are left out, a sheep within reach is taken, and a wolf
/// with one child is passed.
pub(super) fn most_sheep(tree: &Tree, most_sets: usize) -> Option<u32> {
    let set = |nodes: &mut dyn Iterator<Item = u32>| nodes.fold(0u128, |set, node| set | 1 << node);
    let sheep = tree.nodes().filter(|&node| !tree.is_wolf(node));
    let useful =
        set(&mut sheep.flat_map(|node| std::iter::successors(Some(node), |&node| tree.parent(node))));
    let children: Vec<u128> =
        tree.nodes().map(|node| useful & set(&mut tree.children(node).iter().copied())).collect();
    let wolves = set(&mut tree.nodes().filter(|&node| tree.is_wolf(node)));
    let (mut best, mut seen, mut pending) = (0, FxHashSet::default(), vec![(0u128, 1u128)]);
    while let Some((mut visited, mut open)) = pending.pop() {
        while let node @ ..128 = (open & !wolves).trailing_zeros() {
            visited |= 1 << node;
            open ^= 1 << node | children[node as usize];
        }
        if !seen.insert(visited) {
            continue;
        }
        if seen.len() > most_sets {
            return None;
        }
        let sheep = (visited & !wolves).count_ones();
        best = best.max(sheep);
        let mut untried = open;
        while let mut last @ ..128 = untried.trailing_zeros() {
            let first = 1 << last;
            untried ^= first;
            let mut line = first;
            while children[last as usize].is_power_of_two() && children[last as usize] & wolves != 0 {
                line |= children[last as usize];
                last = children[last as usize].trailing_zeros();
            }
            if ((visited | line) & wolves).count_ones() < sheep {
                pending.push((visited | line, open ^ first | children[last as usize]));
            }
        }
    }
    Some(best)
}
