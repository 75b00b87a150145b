//! Every move that a best walk could make, at every level that it could have, in the one order that is safest.
//!
//! Highest level first, parents first, is safe whenever any order is. So a walk is a choice of *slots* from
//! this list in which each slot ends on its level or above, follows a slot that takes its parent, and
//! takes no pack that another has taken.

use std::cmp::Reverse;
use std::mem::take;
use std::ops::Range;

use super::blocks::Blocks;
use super::meter::Meter;
use super::schedule::Move;
use super::undecided::Undecided;
use crate::budget::Stopped;

/// The most slots times amounts of slack. A larger tree is left to the search by levels.
const MAX_CELLS: usize = 1 << 25;
/// A slot, its toll and their copies.
const BYTES_PER_SLOT: usize = 96;
const BYTES_PER_PACK: usize = 64;

/// A move at one level. Packs are known by their index among the undecided ones.
pub(super) struct Slot {
    pub(super) chosen: Move,
    pub(super) packs: Range<usize>,
    /// `None` if the pack above is free.
    pub(super) parent: Option<usize>,
    pub(super) sheep: u32,
    pub(super) cost: usize,
    /// The slack that it takes to end on the slot's level.
    pub(super) need: usize,
}

pub(super) struct Timetable {
    pub(super) slots: Vec<Slot>,
    /// For each pack, the number of slots up to the last that takes it or hangs from it.
    pub(super) matters_until: Vec<usize>,
    /// The sheep and the slack before the first slot.
    pub(super) sheep: u32,
    pub(super) slack: usize,
}

impl Timetable {
    /// `rest` must have no settled moves. `None` if the timetable would be too large.
    pub(super) fn new(blocks: &Blocks, rest: Undecided, meter: &mut Meter) -> Result<Option<Self>, Stopped> {
        let slack = blocks.slack() as usize;
        let mut slots = Vec::new();
        // A move's level is the rebound of a move in its subtree, which ends with some pack or block.
        let mut rebounds_below = vec![Vec::new(); rest.packs.len()];
        for (at, pack) in rest.packs.iter().enumerate().rev() {
            let (place, mut levels) = (pack.place, take(&mut rebounds_below[at]));
            let own_sheep = blocks.pack(place).sheep;
            let own = [own_sheep, blocks.head(place).joins_at];
            levels.extend(own.into_iter().filter(|level| (1..blocks.slack()).contains(level)));
            levels.sort_unstable();
            levels.dedup();
            let parent = Some(pack.parent as usize).filter(|&parent| parent < at);
            for &level in levels.iter().filter(|level| (own_sheep..=pack.top_level).contains(level)) {
                let (places, _) = blocks.move_under(place, level + 1);
                meter.spend(places.len())?;
                let (packs, haul) = (at..at + places.len(), blocks.haul(places));
                // A move that gains would have been part of an earlier one.
                if let Ok(cost @ 1..) = usize::try_from(haul.cost()) {
                    let (chosen, need) = (Move { place, ceiling: level + 1 }, cost + level as usize);
                    slots.push(Slot { chosen, packs, parent, sheep: haul.sheep, cost, need });
                }
            }
            if slots.len().saturating_mul(slack + 1) > MAX_CELLS {
                return Ok(None);
            }
            meter.spend(levels.len())?;
            meter.hold(slots.len() * BYTES_PER_SLOT + rest.packs.len() * BYTES_PER_PACK)?;
            if let Some(parent) = parent {
                rebounds_below[parent].append(&mut levels);
            }
        }
        slots.retain(|slot| slot.need <= slack);
        slots.sort_by_key(|slot| (Reverse(slot.chosen.ceiling), slot.chosen.place));
        let mut matters_until = vec![0; rest.packs.len()];
        for (at, slot) in slots.iter().enumerate() {
            slot.packs.clone().chain(slot.parent).for_each(|pack| matters_until[pack] = at + 1);
        }
        Ok(Some(Self { slots, matters_until, sheep: rest.sheep, slack }))
    }

    /// A cell for each amount of slack, before each slot and after the last.
    pub(super) fn cells(&self) -> usize {
        (self.slots.len() + 1) * (self.slack + 1)
    }

    /// The memory of the timetable and its tolls.
    pub(super) fn bytes(&self) -> usize {
        self.cells() * size_of::<i64>()
            + self.slots.len() * BYTES_PER_SLOT
            + self.matters_until.len() * BYTES_PER_PACK
    }
}
