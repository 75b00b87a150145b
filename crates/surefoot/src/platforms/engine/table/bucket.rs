//! Two entries of the table, and their lock.
//!
//! A slot holds its whole key, and a `shared` bucket is read or written only under its own one-bit lock,
//! so neither a collision nor a race can change an answer. Nobody waits for a lock: a busy bucket is a
//! miss, or a store that is dropped.

use std::array::from_fn;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::entry::{self, Entry, Key};
use super::pages::Zeroable;
use crate::platforms::engine::bitboard::{Area, Bits};

/// In the header of a bucket's first slot.
const LOCKED: u64 = 1 << 63;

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

    /// An empty header matches no key, since no position has both players on cell 0.
    fn clear(&self) {
        self.header.store(self.header.load(Relaxed) & LOCKED, Relaxed);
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
pub(crate) struct Bucket<const N: usize>([Slot<N>; 2]);

// SAFETY: a bucket is nothing but atomic integers.
unsafe impl<const N: usize> Zeroable for Bucket<N> {}

impl<const N: usize> Bucket<N> {
    #[inline(always)]
    fn locked<T>(&self, shared: bool, action: impl FnOnce(&[Slot<N>; 2]) -> T) -> Option<T> {
        let lock = &self.0[0].header;
        if shared && lock.fetch_or(LOCKED, Acquire) & LOCKED != 0 {
            return None;
        }
        let result = action(&self.0);
        if shared {
            lock.store(lock.load(Relaxed) & !LOCKED, Release);
        }
        Some(result)
    }

    #[inline(always)]
    pub fn get(&self, key: &Key<N>, shared: bool) -> Option<Entry> {
        self.locked(shared, |slots| slots.iter().find(|slot| slot.holds(key)).map(Slot::entry))?
    }

    /// Changes the entry for `key`. A new one takes the place of the entry that cost less work.
    #[inline(always)]
    pub fn update(&self, key: &Key<N>, shared: bool, change: impl FnOnce(&mut Entry)) {
        self.locked(shared, |slots| {
            let (slot, mut entry) = match slots.iter().find(|slot| slot.holds(key)) {
                Some(slot) => (slot, slot.entry()),
                None => (&slots[usize::from(slots[1].work() < slots[0].work())], Entry::UNKNOWN),
            };
            change(&mut entry);
            slot.write(key, &entry);
        });
    }

    /// Moves the entries whose hash has `bit` to a `new` bucket, which no other thread can see yet.
    pub fn split(&self, new: &Self, bit: usize, shared: bool) {
        self.locked(shared, |slots| {
            for (old, new) in slots.iter().zip(&new.0) {
                let key = old.key();
                if old.work() > 0 && key.hash & bit != 0 {
                    new.write(&key, &old.entry());
                    old.clear();
                }
            }
        });
    }

    #[cfg(any(test, feature = "training"))]
    pub fn entries(&self) -> impl Iterator<Item = (Key<N>, Entry)> {
        self.0.iter().filter(|slot| slot.work() > 0).map(|slot| (slot.key(), slot.entry()))
    }
}
