//! What is known of longest paths.

use crate::platforms::engine::bitboard::Area;

/// A path is mostly wanted again soon or never, so the cache grows late, and stays near the processor.
const STORES_FOR_A_SLOT: usize = 8;

/// What is known of the longest path from a cell through a region. The whole key is kept.
#[derive(Clone, Copy)]
pub(super) struct Known<const N: usize> {
    pub region: Area<N>,
    pub cell: u16,
    pub at_least: i16,
    pub at_most: i16,
}

/// One thread's memory of paths. It starts empty and grows as it is used.
pub(crate) struct PathCache<const N: usize> {
    slots: Vec<Known<N>>,
    max_slots: usize,
    stores: usize,
}

impl<const N: usize> PathCache<N> {
    pub fn new(bytes: usize) -> Self {
        let max_slots = 1 << (bytes / size_of::<Known<N>>()).max(1).ilog2();
        Self { slots: Vec::new(), max_slots, stores: 0 }
    }

    pub(super) fn get(&self, hash: usize, key: &Known<N>) -> Option<Known<N>> {
        let known = self.slots.get(hash & self.slots.len().wrapping_sub(1))?;
        (known.region == key.region && known.cell == key.cell).then_some(*known)
    }

    pub(super) fn put(&mut self, hash: usize, known: Known<N>) {
        self.stores += 1;
        if self.stores > STORES_FOR_A_SLOT * self.slots.len() && self.slots.len() < self.max_slots {
            // Forgetting is cheap, and the old and the new slots never take memory together.
            let len = (2 * self.slots.len()).max(64).min(self.max_slots);
            self.slots = Vec::new();
            self.slots = vec![known; len];
        }
        let mask = self.slots.len() - 1;
        self.slots[hash & mask] = known;
    }
}
