//! The fast engine. `docs/internals/sheep-engine.md` gives the method, and why it is exact.
//!
//! *Slack* is sheep minus wolves minus one; it starts at 0 and may never go below 0. The engine
//! shrinks the tree to [`packs`], takes the free [`blocks`], bounds the rest as a [`knapsack`] with a
//! [`price`] on slack, and orders a guess into a [`schedule`]. If a gap is left, the [`proof`] closes it
//! with a [`search`] of what the price leaves [`undecided`], or with a [`beam`] that goes down a [`timetable`]
//! of moves, guided by [`tolls`].

mod beam;
mod blocks;
mod heap;
mod index;
mod knapsack;
mod levels;
mod meter;
mod packs;
mod price;
mod proof;
mod schedule;
mod search;
mod tables;
#[cfg(test)]
mod tests;
mod timetable;
mod tolls;
mod trail;
mod undecided;
mod witness;

use super::solution::Solution;
use super::tree::Tree;
use super::walk::Walk;
use crate::bounds::Bounds;
use crate::budget::{Budget, Stopped};
use blocks::Blocks;
use meter::Meter;
use proof::{Proof, Searches};

pub(super) fn solve(tree: &Tree, budget: &Budget) -> Solution {
    solve_with(tree, budget, Searches::BOTH)
}

fn solve_with(tree: &Tree, budget: &Budget, searches: Searches) -> Solution {
    let (bounds, steps) = match best_walk(tree, searches, &mut Meter::new(budget)) {
        Ok((walk, upper)) => (Bounds { lower: walk.flock().sheep, upper }, walk.steps().to_vec()),
        Err(Stopped) => (Bounds { lower: 1, upper: tree.sheep() }, vec![0]),
    };
    budget.report(bounds);
    Solution { bounds, witness: Some(steps), searched: budget.searched() }
}

/// The best walk found and an upper bound, unless the run is stopped before it has any walk.
fn best_walk<'tree>(
    tree: &'tree Tree,
    searches: Searches,
    meter: &mut Meter,
) -> Result<(Walk<'tree>, u32), Stopped> {
    let (packs, mut pack_of) = packs::gather(tree, meter)?;
    meter.budget.add_searched(packs.len() as u64);
    let mut blocks = Blocks::new(&packs, &mut pack_of, meter)?;
    drop(packs);
    let mut proof = Proof::new(&blocks);
    // A stop leaves the proof as it stands, and the gap between its bounds tells the caller.
    let _: Result<(), Stopped> = proof.complete(&mut blocks, searches, meter);
    Ok((witness::replay(tree, &blocks, &pack_of, &proof.route), proof.upper))
}
