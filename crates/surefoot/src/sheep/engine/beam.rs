//! Goes down the timetable with the most promising legal walks, and bounds those that it has no room for.

use std::cmp::Reverse;

use super::meter::Meter;
use super::schedule::Move;
use super::timetable::{Slot, Timetable};
use super::tolls::{Tolls, whole_sheep};
use super::trail::{Trail, Trails};
use crate::budget::Stopped;

/// What sorting and copying a walk costs, in the meter's steps.
const STEPS_PER_WALK: usize = 16;
/// A walk, its place in a list that may double, and the allocator's share.
const BYTES_PER_WALK: usize = 160;

/// A legal choice among the slots so far.
struct Prefix {
    /// Its packs that later slots take or hang from, in order.
    taken: Vec<u32>,
    slack: usize,
    sheep: u32,
    /// Its bound, by the tolls.
    worth: i64,
    trail: Trail,
}

impl Prefix {
    fn allows(&self, slot: &Slot) -> bool {
        let has = |pack: usize| self.taken.binary_search(&(pack as u32)).is_ok();
        // The slot's other packs hang from its first, so none of them is taken unless that is.
        self.slack >= slot.need && slot.parent.is_none_or(has) && !has(slot.packs.start)
    }

    fn with(&self, slot: &Slot, trail: Trail) -> Self {
        let (before, after) =
            self.taken.split_at(self.taken.partition_point(|&pack| pack < slot.packs.start as u32));
        let packs = slot.packs.clone().map(|pack| pack as u32);
        let taken = before.iter().copied().chain(packs).chain(after.iter().copied()).collect();
        Self { taken, slack: self.slack - slot.cost, sheep: self.sheep + slot.sheep, worth: 0, trail }
    }
}

pub(super) struct Outcome {
    /// The best walk that has more sheep than were known, if one was found.
    pub(super) moves: Option<Vec<Move>>,
    /// No walk has more sheep.
    pub(super) bound: u32,
}

/// Looks for more than `known` sheep, with `width` walks at a time. The `tolls` must have been tuned.
pub(super) fn search(
    timetable: &Timetable,
    tolls: &Tolls,
    mut known: u32,
    width: usize,
    meter: &mut Meter,
) -> Result<Outcome, Stopped> {
    let (&Timetable { sheep, slack, .. }, mut refunds) = (timetable, tolls.refunds(timetable));
    let mut walks = vec![Prefix { taken: Vec::new(), slack, sheep, worth: 0, trail: Trail::EMPTY }];
    let (mut trails, mut best, mut best_dropped) = (Trails::default(), None, 0);
    for (at, slot) in timetable.slots.iter().enumerate() {
        let packs: usize = walks.iter().map(|walk| walk.taken.len() + slot.packs.len()).sum();
        meter.spend(walks.len() * STEPS_PER_WALK + packs)?;
        let walk_bytes = walks.len() * BYTES_PER_WALK + packs * size_of::<u32>();
        meter.hold(2 * (walk_bytes + trails.bytes()))?;
        meter.budget.add_searched(walks.len() as u64);
        let step = trails.single(slot.chosen);
        for index in 0..walks.len() {
            if walks[index].allows(slot) {
                let longer = walks[index].with(slot, trails.union([walks[index].trail, step]));
                if longer.sheep > known {
                    (known, best) = (longer.sheep, Some(longer.trail));
                }
                walks.push(longer);
            }
        }
        tolls.pass(timetable, &mut refunds);
        walks.retain_mut(|walk| {
            walk.taken.retain(|&pack| timetable.matters_until[pack as usize] > at + 1);
            walk.worth = tolls.worth(timetable, &refunds, walk.sheep, walk.slack, &walk.taken);
            whole_sheep(walk.worth) > known
        });
        // A rival with the same packs, as much slack and as many sheep can follow a walk anywhere.
        walks.sort_unstable_by(|a, b| (&a.taken, b.slack, b.sheep).cmp(&(&b.taken, a.slack, a.sheep)));
        walks.dedup_by(|walk, rival| walk.sheep <= rival.sheep && walk.taken == rival.taken);
        if walks.len() > width {
            let (_, first_dropped, _) = walks.select_nth_unstable_by_key(width, |walk| Reverse(walk.worth));
            best_dropped = best_dropped.max(whole_sheep(first_dropped.worth));
            walks.truncate(width);
        }
    }
    Ok(Outcome { moves: best.map(|trail| trails.moves(trail)), bound: known.max(best_dropped) })
}
