//! Puts chosen moves in their safest order, and plays them.
//!
//! A move's *level* is the least slack that it can end on: its rebound, or the level of a move
//! below it. Highest level first is safe exactly if, for every level `r`, the moves of level `r`
//! or more cost at most the starting slack less `r`.

use std::cmp::Reverse;
use std::ops::Range;

use super::blocks::Blocks;

/// Entering a pack at a loss, and going on while the rebound stays under `ceiling`.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) place: u32,
    pub(super) ceiling: u32,
}

/// A safe walk, as ranges of the layout.
pub(super) struct Route {
    pub(super) ranges: Vec<Range<u32>>,
    pub(super) sheep: u32,
}

impl Route {
    /// The walk that takes only what is free.
    pub(super) fn free(blocks: &Blocks) -> Self {
        Self { ranges: vec![blocks.free()], sheep: blocks.haul(blocks.free()).sheep }
    }
}

struct Step {
    place: u32,
    level: u32,
    cost: i32,
}

/// Moves by falling level, parents first.
pub(super) struct Schedule<'a> {
    blocks: &'a Blocks,
    steps: Vec<Step>,
}

impl<'a> Schedule<'a> {
    /// Each move must hang from the free packs or from another of the moves.
    pub(super) fn new(blocks: &'a Blocks, mut moves: Vec<Move>) -> Self {
        moves.sort_by_key(|chosen| chosen.place);
        let step = |chosen: &Move| {
            let (places, rebound) = blocks.move_under(chosen.place, chosen.ceiling);
            Step { place: chosen.place, level: rebound.max(1), cost: blocks.haul(places).cost() }
        };
        let mut steps: Vec<Step> = moves.iter().map(step).collect();
        for at in (0..steps.len()).rev() {
            let parent = blocks.head(steps[at].place).parent;
            if !blocks.free().contains(&parent) {
                let above = steps[..at].partition_point(|step| step.place <= parent) - 1;
                steps[above].level = steps[above].level.max(steps[at].level);
            }
        }
        steps.sort_by_key(|step| Reverse(step.level));
        Self { blocks, steps }
    }

    /// Plays the moves, leaving out any that would get the flock eaten.
    pub(super) fn play(&self) -> Route {
        let blocks = self.blocks;
        let mut taken = vec![false; blocks.len() as usize];
        taken[..blocks.free().len()].fill(true);
        let mut route = Route::free(blocks);
        route.ranges.reserve_exact(self.steps.len());
        let mut slack = blocks.slack();
        for &Step { place, .. } in &self.steps {
            if taken[place as usize] || !taken[blocks.head(place).parent as usize] {
                continue;
            }
            if let Some((places, left)) = blocks.enter(place, slack) {
                taken[places.start as usize..places.end as usize].fill(true);
                route.sheep += blocks.haul(places.clone()).sheep;
                route.ranges.push(places);
                slack = left;
            }
        }
        route
    }

    /// A level that whoever chose these moves overlooked, if there is one.
    pub(super) fn overlooked_level(&self) -> Option<u32> {
        // Such a move is a whole block, taken lower down than the slack that it needs.
        if let Some(gaining) = self.steps.iter().find(|step| step.cost <= 0) {
            return Some(self.blocks.head(gaining.place).need);
        }
        let mut slack = self.blocks.slack() as i32;
        let shortfalls = self.steps.iter().map(|step| {
            slack -= step.cost;
            (step.level as i32 - slack, step.level)
        });
        let (shortfall, level) = shortfalls.max()?;
        (shortfall > 0).then_some(level)
    }
}
