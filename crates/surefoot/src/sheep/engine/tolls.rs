//! Upper bounds that keep every level, and put tolls in place of the tree (a Lagrangian relaxation).
//!
//! Let any slots be chosen that the slack allows. A slot pays a toll, which is refunded for each earlier choice
//! that takes its parent. A pack charges a toll each time that it is taken, and one is refunded at the start.
//! A legal walk gets back at least what it pays. So, whatever the tolls, none has more sheep than the richest
//! choice is worth, and a knapsack over the slack finds that. If no move hangs from another, it is the answer.

use super::meter::Meter;
use super::timetable::Timetable;
use crate::budget::Stopped;

/// Worths are whole numbers of these parts of a sheep.
const PARTS: i64 = 1 << 10;
/// A tuning's steps shrink to this share of the first.
const LAST_STEP: f64 = 0.01;
/// How much of a step's direction is kept in the next, against zigzags.
const MOMENTUM: f64 = 0.7;

pub(super) struct Tolls {
    /// One for each slot, then one for each pack. None is negative.
    tolls: Vec<i64>,
    /// For each slot and amount of slack, the worth of the richest choice from there on.
    richest: Vec<i64>,
}

/// The refunds that are still to come, at some point in the timetable.
pub(super) struct Refunds {
    /// What any walk gets,
    common: i64,
    /// and how much more for each pack that it has taken.
    if_taken: Vec<i64>,
    /// The number of slots that have gone by.
    passed: usize,
}

impl Tolls {
    pub(super) fn new(timetable: &Timetable) -> Self {
        let tolls = vec![0; timetable.slots.len() + timetable.matters_until.len()];
        Self { tolls, richest: vec![0; timetable.cells()] }
    }

    /// Moves the tolls towards a bound of `aim` sheep by subgradient steps, and returns the lowest bound.
    pub(super) fn tune(
        &mut self,
        timetable: &Timetable,
        aim: u32,
        steps: usize,
        meter: &mut Meter,
    ) -> Result<u32, Stopped> {
        let (mut lowest, mut best) = (i64::MAX, self.tolls.clone());
        let mut direction = vec![0.0; best.len()];
        for step in 0..steps {
            let worth = self.fill(timetable, meter)?;
            if worth < lowest {
                lowest = worth;
                best.clone_from(&self.tolls);
            }
            for ((way, excess), &toll) in direction.iter_mut().zip(self.excesses(timetable)).zip(&self.tolls)
            {
                *way = MOMENTUM * *way + f64::from(excess);
                *way = if toll == 0 { way.max(0.0) } else { *way };
            }
            let length: f64 = direction.iter().map(|way| way * way).sum();
            if length < 0.5 || whole_sheep(worth) <= aim {
                break;
            }
            let gap = (worth - i64::from(aim) * PARTS) as f64;
            let stride = LAST_STEP.powf(step as f64 / steps as f64) * gap / length;
            for (toll, way) in self.tolls.iter_mut().zip(&direction) {
                *toll = (*toll + (stride * way).round() as i64).clamp(0, i64::from(u32::MAX));
            }
        }
        self.tolls = best;
        self.fill(timetable, meter).map(whole_sheep)
    }

    /// Solves the knapsack, and returns the worth of the richest choice.
    fn fill(&mut self, timetable: &Timetable, meter: &mut Meter) -> Result<i64, Stopped> {
        let (slots, width) = (&timetable.slots, timetable.slack + 1);
        let mut if_taken: Vec<i64> = self.tolls[slots.len()..].iter().map(|toll| -toll).collect();
        for (at, slot) in slots.iter().enumerate().rev() {
            meter.spend(width / 2 + slot.packs.len())?;
            let refunds: i64 = if_taken[slot.packs.clone()].iter().sum();
            let worth = i64::from(slot.sheep) * PARTS - self.tolls[at] + refunds;
            let (before, after) = self.richest[at * width..][..2 * width].split_at_mut(width);
            before.copy_from_slice(after);
            for (best, rest) in before[slot.need..].iter_mut().zip(&after[slot.need - slot.cost..]) {
                *best = (*best).max(worth + rest);
            }
            if let Some(parent) = slot.parent {
                if_taken[parent] += self.tolls[at];
            }
        }
        Ok(self.worth(timetable, &self.refunds(timetable), timetable.sheep, timetable.slack, &[]))
    }

    /// For each toll, how many more times the richest choice pays it than gets it back.
    fn excesses(&self, timetable: &Timetable) -> Vec<i32> {
        let (mut slack, width) = (timetable.slack, timetable.slack + 1);
        let (mut excesses, mut times_taken) = (Vec::new(), vec![0; timetable.matters_until.len()]);
        for (at, slot) in timetable.slots.iter().enumerate() {
            let is_chosen = self.richest[at * width + slack] > self.richest[(at + 1) * width + slack];
            excesses.push(slot.parent.map_or(0, |parent| i32::from(is_chosen) - times_taken[parent]));
            if is_chosen {
                slack -= slot.cost;
                times_taken[slot.packs.clone()].iter_mut().for_each(|times| *times += 1);
            }
        }
        excesses.extend(times_taken.iter().map(|times| times - 1));
        excesses
    }

    /// The refunds before the first slot.
    pub(super) fn refunds(&self, timetable: &Timetable) -> Refunds {
        let (of_slots, of_packs) = self.tolls.split_at(timetable.slots.len());
        let mut if_taken: Vec<i64> = of_packs.iter().map(|toll| -toll).collect();
        for (slot, toll) in timetable.slots.iter().zip(of_slots) {
            if let Some(parent) = slot.parent {
                if_taken[parent] += toll;
            }
        }
        Refunds { common: of_packs.iter().sum(), if_taken, passed: 0 }
    }

    /// Moves `refunds` past the next slot.
    pub(super) fn pass(&self, timetable: &Timetable, refunds: &mut Refunds) {
        let slot = &timetable.slots[refunds.passed];
        if let Some(parent) = slot.parent {
            refunds.if_taken[parent] -= self.tolls[refunds.passed];
        }
        refunds.passed += 1;
        for pack in slot.packs.clone().chain(slot.parent) {
            if timetable.matters_until[pack] == refunds.passed {
                refunds.common -= self.tolls[timetable.slots.len() + pack];
            }
        }
    }

    /// The most that a walk can come to, if it has these sheep and this slack at the point of `refunds`, and
    /// has `taken` these of the packs that still matter.
    pub(super) fn worth(
        &self,
        timetable: &Timetable,
        refunds: &Refunds,
        sheep: u32,
        slack: usize,
        taken: &[u32],
    ) -> i64 {
        let own: i64 = taken.iter().map(|&pack| refunds.if_taken[pack as usize]).sum();
        let ahead = self.richest[refunds.passed * (timetable.slack + 1) + slack];
        i64::from(sheep) * PARTS + refunds.common + own + ahead
    }
}

/// Rounds a bound down, which is safe because sheep are whole.
pub(super) fn whole_sheep(worth: i64) -> u32 {
    u32::try_from(worth.max(0) / PARTS).unwrap_or(u32::MAX)
}
