//! Sheep and Wolves, as the checker sees it.

mod edit;
mod effort;
mod generate;
#[cfg(feature = "trap-search")]
pub(crate) mod heavy;
mod models;
mod tree;

use surefoot::sheep::{self, Method, Tree};
use surefoot::{Puzzle, Settings};
pub(crate) use tree::SmallTree;

use crate::puzzles::case::Case;
use crate::puzzles::mistake::Model;

impl SmallTree {
    fn tree(&self) -> Tree {
        let edges: Vec<_> = self.edges.iter().map(|edge| edge.map(u32::from)).collect();
        Tree::new(&self.info, &edges).expect("every edit leaves a tree")
    }
}

impl Case for SmallTree {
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

    fn families() -> Vec<Vec<Model<Self>>> {
        models::families()
    }
}
