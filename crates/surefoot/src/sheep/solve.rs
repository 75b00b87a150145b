//! The ways in: a method is chosen, and run.

use super::fault::TreeError;
use super::solution::Solution;
use super::textbook::Textbook;
use super::tree::Tree;
use super::walk::Walk;
use super::{engine, textbook};
use crate::budget::Budget;
use crate::settings::Settings;

/// A way to find the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The fast engine.
    #[default]
    Auto,
    /// A plain search of every walk.
    Textbook(Textbook),
}

/// The contest's function: the most sheep that can be gathered.
///
/// # Errors
/// If the arguments don't make a [`Tree`].
pub fn solution(info: &[u8], edges: &[[u32; 2]]) -> Result<u32, TreeError> {
    // With no limit on time or memory nothing stops the run, so its bounds meet.
    Ok(solve(&Tree::new(info, edges)?, Method::Auto, &Settings::new().memory(usize::MAX)).bounds.lower)
}

/// Solves a tree.
pub fn solve(tree: &Tree, method: Method, settings: &Settings) -> Solution {
    solve_within(tree, method, &Budget::start(settings))
}

pub(super) fn solve_within(tree: &Tree, method: Method, budget: &Budget) -> Solution {
    let mut solution = match method {
        Method::Auto => engine::solve(tree, budget),
        Method::Textbook(method) => textbook::solve(&Walk::new(tree), method, budget, &mut ()),
    };
    solution.witness.take_if(|_| !budget.wants_witness());
    solution
}
