//! Sheep and Wolves, as the checker sees it.

mod edit;
mod effort;
mod generate;
#[cfg(feature = "trap-search")]
pub(crate) mod heavy;
mod models;
mod related;
mod tree;

use surefoot::sheep::{self, Method, Tree};
use surefoot::{Puzzle, Settings};
pub(crate) use tree::SmallTree;

use crate::puzzles::case::Case;
use crate::puzzles::model::Model;

impl SmallTree {
    fn tree(&self) -> Tree {
        let edges: Vec<_> = self.edges.iter().map(|edge| edge.map(u32::from)).collect();
        Tree::new(&self.info, &edges).expect("every edit leaves a tree")
    }
}

impl Case for SmallTree {
    const STRONGEST: &str = include_str!("../../../traps/sheep-strongest.jsonl");
    const TRAPS: &str = include_str!("../../../traps/sheep.jsonl");
    const HEAVY: &str = include_str!("../../../traps/sheep-heavy.jsonl");

    fn is_legal(&self) -> bool {
        (tree::MIN_NODES..=tree::MAX_NODES).contains(&self.len())
            && !self.is_wolf(0)
            && self.nodes().all(|node| self.children(node).count() <= tree::MAX_CHILDREN)
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Sheep(self.tree())
    }

    fn from_puzzle(puzzle: &Puzzle) -> Option<Self> {
        let Puzzle::Sheep(tree) = puzzle else { return None };
        let small = || Self {
            info: tree.nodes().map(|node| tree.is_wolf(node).into()).collect(),
            edges: tree.edges().map(|edge| edge.map(|node| node as tree::Node)).collect(),
        };
        (tree.len() <= tree::MAX_NODES).then(small).filter(Self::is_legal)
    }

    fn answer(&self) -> u32 {
        // Nothing stops a run without limits, so its bounds meet.
        sheep::solve(&self.tree(), Method::Auto, &Settings::new()).bounds.lower
    }

    fn size(&self) -> usize {
        self.len()
    }

    /// Wolves count most, then disorder.
    fn clutter(&self) -> usize {
        let wolves = self.nodes().filter(|&node| self.is_wolf(node)).count();
        3 * wolves + usize::from(!self.edges.is_sorted()) + usize::from(*self != self.tidied())
    }

    fn costs_at_most(&self, calls: u64) -> bool {
        effort::calls(self, None) <= calls
    }

    fn models() -> Vec<Model<Self>> {
        models::all()
    }

    fn in_any_order() -> Vec<Vec<Model<Self>>> {
        models::in_any_order()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use surefoot::sheep::Walk;

    use super::tree::Flock;
    use super::*;
    use crate::puzzles::case::specimens;

    /// Compares the steps in every state below this one, and returns the most sheep.
    fn follow(walk: &Walk, tree: &SmallTree, flock: Flock) -> u8 {
        assert!(tree.open(flock).map(u32::from).sorted().eq(walk.open().sorted()), "{tree:?}");
        let below = tree.open(flock).filter_map(|node| {
            let (mut walk, flock) = (walk.clone(), tree.enter(flock, node));
            assert_eq!(walk.try_visit(node.into()).is_ok(), flock.is_safe(), "{tree:?}");
            flock.is_safe().then(|| follow(&walk, tree, flock))
        });
        below.fold(flock.sheep, u8::max)
    }

    #[test]
    fn the_small_tree_has_the_librarys_rules() {
        for tree in specimens::<SmallTree>() {
            assert_eq!(u32::from(follow(&Walk::new(&tree.tree()), &tree, Flock::START)), tree.answer());
        }
    }
}
