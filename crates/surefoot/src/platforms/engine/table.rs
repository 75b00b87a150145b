//! The transposition table that all threads share.
//!
//! A slot holds its whole key, and a bucket is read or written only under its own one-bit lock, so
//! neither a collision nor a race can change an answer. Nobody waits for a lock: a busy bucket is a
//! miss, or a store that is dropped.

use std::array::from_fn;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::area::Area;
use super::bits::Bits;
use super::entry::{self, Entry, Key};
use super::pages::{self, Pages};

/// In the header of a bucket's first slot.
const LOCKED: u64 = 1 << 63;
/// The size that a table starts with, in buckets. A contest board never needs more.
const FIRST_BUCKETS: usize = 32;

struct Slot<const N: usize> {
    header: AtomicU64,
    costs: AtomicU64,
    free: [[AtomicU64; N]; 2],
}

impl<const N: usize> Slot<N> {
    fn free(&self) -> Area<N> {
        Area(from_fn(|colour| Bits(from_fn(|i| self.free[colour][i].load(Relaxed)))))
    }

    fn key(&self) -> Key<N> {
        Key::from_words(self.free(), self.header.load(Relaxed))
    }

    fn holds(&self, key: &Key<N>) -> bool {
        entry::players(self.header.load(Relaxed)) == key.players && self.free() == key.free
    }

    fn work(&self) -> u32 {
        entry::work(self.header.load(Relaxed))
    }

    fn entry(&self) -> Entry {
        Entry::from_words(self.header.load(Relaxed), self.costs.load(Relaxed))
    }

    fn write(&self, key: &Key<N>, entry: &Entry) {
        let lock = self.header.load(Relaxed) & LOCKED;
        self.header.store(entry.header(key.players) | lock, Relaxed);
        self.costs.store(entry.costs, Relaxed);
        for (words, bits) in self.free.iter().zip(key.free.0) {
            for (word, value) in words.iter().zip(bits.0) {
                word.store(value, Relaxed);
            }
        }
    }
}

/// One cache line, for boards of up to 128 cells.
#[repr(align(64))]
struct Bucket<const N: usize>([Slot<N>; 2]);

// SAFETY: a bucket is nothing but atomic integers.
unsafe impl<const N: usize> pages::Zeroable for Bucket<N> {}

pub(super) struct Table<const N: usize> {
    /// Each segment after the first is as large as all before it, so doubling never needs a copy.
    segments: Vec<Pages<Bucket<N>>>,
    buckets: usize,
    max_buckets: usize,
    /// Whether other threads may be using the table. A lone thread skips the locks.
    pub shared: bool,
}

impl<const N: usize> Table<N> {
    pub fn new(max_bytes: usize) -> Self {
        let max_buckets = max_bytes / size_of::<Bucket<N>>();
        let mut table = Self { segments: Vec::new(), buckets: 0, max_buckets, shared: false };
        table.add_segment(FIRST_BUCKETS.min(1 << max_buckets.max(1).ilog2()));
        table
    }

    fn add_segment(&mut self, buckets: usize) -> bool {
        let Some(segment) = Pages::zeroed(buckets) else {
            self.max_buckets = self.buckets;
            return false;
        };
        self.segments.push(segment);
        self.buckets += buckets;
        true
    }

    pub fn slots(&self) -> u64 {
        2 * self.buckets as u64
    }

    pub fn can_grow(&self) -> bool {
        self.buckets >= FIRST_BUCKETS && 2 * self.buckets <= self.max_buckets
    }

    /// Doubles the table, if memory allows. An entry stays, or moves to the same place in the new half.
    pub fn grow(&mut self) {
        let half = self.buckets;
        if !self.can_grow() || !self.add_segment(half) {
            return;
        }
        for index in 0..half {
            for (old, new) in self.bucket(index).0.iter().zip(&self.bucket(half + index).0) {
                let key = old.key();
                if old.work() > 0 && key.hash & half != 0 {
                    new.write(&key, &old.entry());
                    old.header.store(0, Relaxed);
                }
            }
        }
    }

    #[cfg(test)]
    pub fn entries(&self) -> impl Iterator<Item = (Key<N>, Entry)> {
        let slots = (0..self.buckets).flat_map(|index| &self.bucket(index).0).filter(|slot| slot.work() > 0);
        slots.map(|slot| (slot.key(), slot.entry()))
    }

    #[inline(always)]
    fn bucket(&self, hash: usize) -> &Bucket<N> {
        let index = hash & (self.buckets - 1);
        let segment = &self.segments[(usize::BITS - (index / FIRST_BUCKETS).leading_zeros()) as usize];
        &segment[index & (segment.len() - 1)]
    }

    #[inline(always)]
    fn locked<T>(&self, key: &Key<N>, action: impl FnOnce(&[Slot<N>; 2]) -> T) -> Option<T> {
        let slots = &self.bucket(key.hash).0;
        let lock = &slots[0].header;
        if self.shared && lock.fetch_or(LOCKED, Acquire) & LOCKED != 0 {
            return None;
        }
        let result = action(slots);
        if self.shared {
            lock.store(lock.load(Relaxed) & !LOCKED, Release);
        }
        Some(result)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: &Key<N>) {
        pages::prefetch(self.bucket(key.hash));
    }

    #[inline(always)]
    pub fn get(&self, key: &Key<N>) -> Option<Entry> {
        self.locked(key, |slots| slots.iter().find(|slot| slot.holds(key)).map(Slot::entry))?
    }

    /// Changes the entry for `key`. A new one takes the place of the entry that cost less work.
    #[inline(always)]
    pub fn update(&self, key: &Key<N>, change: impl FnOnce(&mut Entry)) {
        self.locked(key, |slots| {
            let (slot, mut entry) = match slots.iter().find(|slot| slot.holds(key)) {
                Some(slot) => (slot, slot.entry()),
                None => (&slots[usize::from(slots[1].work() < slots[0].work())], Entry::UNKNOWN),
            };
            change(&mut entry);
            slot.write(key, &entry);
        });
    }
}
