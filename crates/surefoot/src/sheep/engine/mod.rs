//! The fast engine.

use super::{Solution, Textbook, Tree, Walk, textbook};
use crate::budget::Budget;

pub(super) fn solve(tree: &Tree, budget: &Budget) -> Solution {
    textbook::solve(&Walk::new(tree), Textbook::Subsets, budget, &mut ())
}
