//! How much work a tree is for a solution that walks every order.

use rustc_hash::FxHashMap;

use super::tree::{Flock, NodeSet, SmallTree};

/// The calls of a search over every order, which ends early if it gets `enough` sheep.
pub(super) fn calls(tree: &SmallTree, enough: Option<u8>) -> u64 {
    Orders { tree, enough, known: FxHashMap::default() }.below(Flock::START).0
}

/// Counts the calls without making them: those below a set of nodes depend on the set alone.
struct Orders<'a> {
    tree: &'a SmallTree,
    enough: Option<u8>,
    known: FxHashMap<NodeSet, (u64, bool)>,
}

impl Orders<'_> {
    /// The calls from `flock` on, and whether they end the search.
    fn below(&mut self, flock: Flock) -> (u64, bool) {
        if !flock.is_safe() || Some(flock.sheep) == self.enough {
            return (1, flock.is_safe());
        }
        if let Some(&known) = self.known.get(&flock.taken) {
            return known;
        }
        let (tree, mut calls, mut ended) = (self.tree, 1, false);
        for node in tree.open(flock) {
            let (more, ends) = self.below(tree.enter(flock, node));
            (calls, ended) = (calls + more, ends);
            if ended {
                break;
            }
        }
        self.known.insert(flock.taken, (calls, ended));
        (calls, ended)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::case::Case;

    #[test]
    fn the_heavy_trees_are_much_work_even_for_a_search_that_stops_early() {
        let heavy = SmallTree::stored(SmallTree::HEAVY);
        let most_calls = |enough: fn(&SmallTree) -> Option<u8>| {
            heavy.iter().map(|tree| calls(tree, enough(tree))).max().unwrap()
        };
        assert!(most_calls(|_| None) > 2_000_000_000);
        assert!(
            most_calls(|tree| Some(tree.nodes().filter(|&node| !tree.is_wolf(node)).count() as u8))
                > 1_000_000
        );
        assert!(most_calls(|tree| Some(tree.answer() as u8)) > 100_000);
    }
}
