//! The known mistakes in Sheep and Wolves, each in its common variations.

mod backtracking;
mod best_pair;
mod exhaustive;
mod greedy;
mod memo;
mod order;
mod queue;
mod rules;
mod shared_list;

use super::tree::SmallTree;
use crate::puzzles::model::Model;

pub(super) fn all() -> Vec<Model<SmallTree>> {
    let methods = rules::models().chain(greedy::models()).chain(memo::models()).chain(best_pair::models());
    let slips = exhaustive::models().chain(backtracking::models()).chain(shared_list::models());
    methods.chain(slips).chain(queue::models()).collect()
}

pub(super) fn in_any_order() -> Vec<Vec<Model<SmallTree>>> {
    vec![memo::in_any_order(), greedy::in_any_order()]
}
