//! The known mistakes in Sheep and Wolves, each in its common variations.

mod greedy;
mod memo;
mod order;
mod rules;

use super::tree::SmallTree;
use crate::puzzles::mistake::Model;

pub(super) fn all() -> Vec<Model<SmallTree>> {
    rules::models().chain(greedy::models()).chain(memo::models()).collect()
}

pub(super) fn families() -> Vec<Vec<Model<SmallTree>>> {
    vec![memo::family(), greedy::family()]
}
