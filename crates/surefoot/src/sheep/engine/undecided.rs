//! The packs that the price leaves open, for a walk that is to reach a target.

use super::blocks::Blocks;
use super::index::NONE;
use super::knapsack::{Knapsack, Verdict};
use super::meter::Meter;
use super::schedule::Move;
use crate::budget::Stopped;

pub(super) struct OpenPack {
    pub(super) place: u32,
    /// The open pack above, or `NONE` if the pack above is settled.
    pub(super) parent: u32,
    /// No move from this pack ends higher.
    pub(super) top_level: u32,
    /// What the guess spends on the pack.
    pub(super) guessed_cost: i32,
}

#[derive(Default)]
pub(super) struct Undecided {
    /// Parents first.
    pub(super) packs: Vec<OpenPack>,
    /// Moves that every such walk makes, and above every watched level.
    pub(super) settled: Vec<Move>,
    /// The sheep of the free packs and the settled moves.
    pub(super) sheep: u32,
    /// The slack after them.
    pub(super) slack: i32,
}

impl Undecided {
    /// Settles each item whose other fate rules out `target` sheep. One that must be taken stays open
    /// if it might end below the level `settle_from`.
    pub(super) fn new(
        blocks: &Blocks,
        knapsack: &Knapsack,
        verdicts: &[Verdict],
        target: u32,
        settle_from: u32,
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let items = &knapsack.items;
        let least_levels = least_levels(blocks, knapsack, verdicts, target);
        let mut open_at = vec![NONE; blocks.len() as usize];
        let mut rest = Self { sheep: items[0].sheep, slack: blocks.slack() as i32, ..Self::default() };
        for ((item, verdict), least_level) in items.iter().zip(verdicts).zip(least_levels).skip(1) {
            meter.spend(1)?;
            if least_level >= settle_from {
                rest.settled.push(item.longest_move());
                rest.sheep += item.sheep;
                rest.slack -= item.cost;
            } else if verdict.bound_with >= target {
                for place in item.places.clone() {
                    let head = blocks.head(place);
                    let is_first = place == item.places.start;
                    open_at[place as usize] = rest.packs.len() as u32;
                    rest.packs.push(OpenPack {
                        place,
                        parent: open_at[head.parent as usize],
                        // With the slack that its block needs, a later pack would be free.
                        top_level: item.top_level.min(if is_first { u32::MAX } else { head.need - 1 }),
                        guessed_cost: if is_first && verdict.guessed { item.cost } else { 0 },
                    });
                }
            }
        }
        Ok(rest)
    }
}

/// For each item that must be taken, a level that its move cannot end below; 0 for the others.
/// The move must leave enough for its own sheep, and for all that must be taken under it.
fn least_levels(blocks: &Blocks, knapsack: &Knapsack, verdicts: &[Verdict], target: u32) -> Vec<u32> {
    let mut levels = vec![0; verdicts.len()];
    let mut cost_below = vec![0; verdicts.len()];
    for (at, item) in knapsack.items.iter().enumerate().skip(1).rev() {
        if verdicts[at].bound_without < target {
            let (parent, cost) = (item.parent as usize, item.cost.unsigned_abs());
            levels[at] = levels[at].max(cost_below[at] + 1).max(blocks.pack(item.places.start).sheep);
            levels[parent] = levels[parent].max(levels[at]);
            cost_below[parent] += cost_below[at] + cost;
        }
    }
    levels
}
