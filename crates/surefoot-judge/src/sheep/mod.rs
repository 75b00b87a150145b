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

use crate::input::{Input, Random};
use crate::mistake::Model;

impl SmallTree {
    fn tree(&self) -> Tree {
        let edges: Vec<_> = self.edges.iter().map(|edge| edge.map(u32::from)).collect();
        Tree::new(&self.info, &edges).expect("every edit leaves a tree")
    }

    fn from_tree(tree: Tree) -> Self {
        Self::from_puzzle(&Puzzle::Sheep(tree)).expect("the tree is contest-legal")
    }
}

impl Input for SmallTree {
    const TRAPS: &str = include_str!("../../traps/sheep.jsonl");
    const HEAVY: &str = include_str!("../../traps/sheep-heavy.jsonl");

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

    fn clutter(&self) -> usize {
        self.untidiness()
    }

    fn costs_at_most(&self, calls: u64) -> bool {
        effort::calls(self, None) <= calls
    }

    fn examples() -> Vec<Self> {
        sheep::examples().into_iter().map(Self::from_tree).collect()
    }

    fn smallest(random: &mut Random) -> Vec<(usize, Vec<Self>)> {
        generate::smallest(random)
    }

    fn random(random: &mut Random) -> Self {
        generate::random(random)
    }

    fn simpler(&self) -> Vec<Self> {
        self.simplifications()
    }

    fn mutated(&self, random: &mut Random) -> Option<Self> {
        self.mutation(random)
    }

    fn disguised(&self, random: &mut Random) -> Self {
        self.renumbered(random)
    }

    fn models() -> Vec<Model<Self>> {
        models::all()
    }

    fn families() -> Vec<Vec<Model<Self>>> {
        models::families()
    }
}
