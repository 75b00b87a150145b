//! The fast engine.

use super::{Board, Solution, Textbook, textbook};
use crate::budget::Budget;

pub(super) fn solve(board: &Board, budget: &Budget) -> Solution {
    let _ = budget.threads();
    textbook::solve(board, Textbook::Parity, budget, &mut ())
}
