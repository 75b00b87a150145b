//! One thread's memory of results that are cheap to lose.

use super::area::Area;

const FIRST_SLOTS: usize = 64;
/// A result is mostly wanted again soon or never, so a cache grows late, and stays near the processor.
const STORES_FOR_A_SLOT: usize = 4;

/// The whole key is kept.
#[derive(Clone, Copy)]
struct Slot<const N: usize, T> {
    area: Area<N>,
    tag: u64,
    value: T,
}

/// Values by an area and a number. It starts empty and grows as it is used.
pub(crate) struct Cache<const N: usize, T> {
    slots: Vec<Slot<N, T>>,
    max_slots: usize,
    stores: usize,
}

impl<const N: usize, T: Copy> Cache<N, T> {
    pub fn new(bytes: usize) -> Self {
        let max_slots = 1 << (bytes / size_of::<Slot<N, T>>()).max(1).ilog2();
        Self { slots: Vec::new(), max_slots, stores: 0 }
    }

    #[inline]
    pub fn get(&self, area: Area<N>, tag: u64) -> Option<T> {
        let slot = self.slots.get(area.hash(tag) & self.slots.len().wrapping_sub(1))?;
        (slot.tag == tag && slot.area == area).then_some(slot.value)
    }

    #[inline]
    pub fn put(&mut self, area: Area<N>, tag: u64, value: T) {
        let slot = Slot { area, tag, value };
        self.stores += 1;
        if self.stores > STORES_FOR_A_SLOT * self.slots.len() && self.slots.len() < self.max_slots {
            self.grow(slot);
        }
        let mask = self.slots.len() - 1;
        self.slots[area.hash(tag) & mask] = slot;
    }

    /// A slot's new place is its old one, or the same in the new half, so a copy there keeps them all.
    #[cold]
    fn grow(&mut self, filler: Slot<N, T>) {
        if self.slots.is_empty() {
            self.slots = vec![filler; FIRST_SLOTS.min(self.max_slots)];
        } else {
            self.slots.extend_from_within(..);
        }
    }
}
