//! The fast engine. `docs/internals/platforms-engine.md` explains it.
//!
//! Each folder uses only those before it: [`bitboard`], [`estimate`], [`table`], [`cutoffs`], [`search`], [`driver`].

mod bitboard;
mod cutoffs;
mod driver;
mod estimate;
mod meter;
mod options;
mod search;
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "training"))]
pub(super) mod training;

use super::board::Board;
use super::solution::Solution;
use crate::budget::Budget;

pub(super) fn solve(board: &Board, budget: &Budget) -> Solution {
    driver::solve_with(board, budget, options::Options::default())
}
