//! How many orders of visiting a tree has, against how many sets.

use rustc_hash::FxHashMap;
use surefoot::sheep::{Tree, Walk};

use crate::report::Workload;

/// `tree` is contest-legal, so a set of its nodes fits in a word.
pub(super) fn of(tree: &Tree) -> Workload {
    let mut known = FxHashMap::default();
    Workload { orders: orders(&Walk::new(tree), 1, &mut known), sets: known.len() }
}

/// The ways to finish `walk`, which depend only on the set of nodes `visited`.
fn orders(walk: &Walk, visited: u32, known: &mut FxHashMap<u32, u64>) -> u64 {
    if let Some(&orders) = known.get(&visited) {
        return orders;
    }
    let mut total = 0;
    for node in walk.open() {
        let mut next = walk.clone();
        if next.try_visit(node).is_ok() {
            total += orders(&next, visited | 1 << node, known);
        }
    }
    *known.entry(visited).or_insert(total.max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_and_sets_are_as_many_as_counting_says() {
        let edges = [[0, 1], [0, 2], [1, 3], [1, 4], [2, 5], [2, 6]];
        // By hook lengths, 7! / (7 * 3 * 3) orders. Each side has 5 sets, the empty one included.
        assert_eq!(of(&Tree::new(&[0; 7], &edges).unwrap()), Workload { orders: 80, sets: 25 });
        // The wolf can't come first.
        assert_eq!(of(&Tree::new(&[0, 1, 0], &edges[..2]).unwrap()), Workload { orders: 1, sets: 3 });
    }
}
