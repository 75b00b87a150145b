//! The transposition table that all threads share: which bucket a key has, and how there come to be more.

mod bucket;
mod entry;
mod pages;

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};

use bucket::Bucket;
pub(super) use entry::{Entry, Key};
use pages::{Pages, prefetch};

/// The size that a table starts with, in buckets. Most contest boards need no more.
const FIRST_BUCKETS: usize = 32;
/// Enough for a table of terabytes.
const MAX_SEGMENTS: usize = 32;
/// A growing table counts its new buckets in batches, since each change costs every thread a cache miss.
const BUCKETS_COUNTED_AT_ONCE: usize = 128;
const PREFETCH_BUCKETS: usize = 16;

pub(crate) struct Table<const N: usize> {
    /// Each segment after the first is as large as all before it, so doubling never needs a copy.
    segments: [OnceLock<Pages<Bucket<N>>>; MAX_SEGMENTS],
    /// The buckets in use: a power of two, except while the table grows.
    buckets: AtomicUsize,
    max_buckets: AtomicUsize,
    /// Whether other threads may be using the table. A lone thread skips the locks.
    shared: AtomicBool,
}

impl<const N: usize> Table<N> {
    pub fn new(max_bytes: usize) -> Self {
        let max_buckets = max_bytes / size_of::<Bucket<N>>();
        let buckets = FIRST_BUCKETS.min(1 << max_buckets.max(1).ilog2());
        let table = Self {
            segments: [const { OnceLock::new() }; MAX_SEGMENTS],
            buckets: buckets.into(),
            max_buckets: max_buckets.into(),
            shared: false.into(),
        };
        table.add_segment(0, buckets);
        table
    }

    /// Must be called before a second thread is given the table.
    pub fn share(&self) {
        self.shared.store(true, Relaxed);
    }

    #[inline(always)]
    fn is_shared(&self) -> bool {
        self.shared.load(Relaxed)
    }

    fn add_segment(&self, first: usize, buckets: usize) -> Option<&[Bucket<N>]> {
        let (place, segment) = (self.segments.get(segment_of(first))?, Pages::zeroed(buckets)?);
        Some(place.get_or_init(|| segment))
    }

    pub fn slots(&self) -> u64 {
        2 * self.buckets.load(Relaxed) as u64
    }

    pub fn can_grow(&self) -> bool {
        (FIRST_BUCKETS..=self.max_buckets.load(Relaxed) / 2).contains(&self.buckets.load(Relaxed))
    }

    /// Doubles a table that [can grow](Self::can_grow). An entry stays, or moves to the same place in the new half.
    ///
    /// One thread does this while the others search on. They use a new bucket only once it has been filled
    /// and counted, and at worst miss an entry that was on its way there.
    pub fn grow(&self) {
        let half = self.buckets.load(Relaxed);
        let Some(new_half) = self.add_segment(half, half) else {
            return self.max_buckets.store(half, Relaxed);
        };
        for (index, new_bucket) in new_half.iter().enumerate() {
            self.prefetch_bucket(self.at(index + PREFETCH_BUCKETS));
            if let Some(old_bucket) = self.at(index) {
                old_bucket.split(new_bucket, half, self.is_shared());
            }
            if (index + 1) % half.min(BUCKETS_COUNTED_AT_ONCE) == 0 {
                self.buckets.store(half + index + 1, Release);
            }
        }
    }

    #[cfg(any(test, feature = "training"))]
    pub fn entries(&self) -> impl Iterator<Item = (Key<N>, Entry)> {
        (0..).map_while(|index| self.at(index)).flat_map(Bucket::entries)
    }

    #[inline(always)]
    fn at(&self, index: usize) -> Option<&Bucket<N>> {
        let segment = self.segments.get(segment_of(index))?.get()?;
        segment.get(index & (segment.len() - 1))
    }

    #[inline(always)]
    fn bucket(&self, key: &Key<N>) -> Option<&Bucket<N>> {
        let buckets = self.buckets.load(Acquire);
        let mask = buckets.next_power_of_two() - 1;
        self.at(if key.hash & mask < buckets { key.hash & mask } else { key.hash & (mask / 2) })
    }

    #[inline(always)]
    pub fn prefetch(&self, key: &Key<N>) {
        self.prefetch_bucket(self.bucket(key));
    }

    #[inline(always)]
    fn prefetch_bucket(&self, bucket: Option<&Bucket<N>>) {
        if let Some(bucket) = bucket {
            prefetch(bucket);
        }
    }

    #[inline(always)]
    pub fn get(&self, key: &Key<N>) -> Option<Entry> {
        self.bucket(key)?.get(key, self.is_shared())
    }

    #[inline(always)]
    pub fn update(&self, key: &Key<N>, change: impl FnOnce(&mut Entry)) {
        if let Some(bucket) = self.bucket(key) {
            bucket.update(key, self.is_shared(), change);
        }
    }
}

#[inline(always)]
fn segment_of(bucket: usize) -> usize {
    (usize::BITS - (bucket / FIRST_BUCKETS).leading_zeros()) as usize
}
