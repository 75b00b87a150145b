//! How threads stay out of each other's way. They all search from the root and share the table, and
//! each avoids the moves that others are inside. Nothing here can affect an answer.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8};

use super::costs::Costs;

const COUNTERS: usize = 1 << 11;
/// A move that looks cheaper than this to settle isn't worth telling the other threads about.
const MIN_SHARED_COST: f32 = 32.0;
/// How much dearer a move looks for each thread inside it, where one good move is likely enough,
const AVOID_IF_SUCCEEDING: f32 = 0.2;
/// and where every move probably has to be refuted anyway.
const AVOID_IF_FAILING: f32 = 1000.0;

/// On a cache line of their own, as every thread reads them all the time.
#[repr(align(128))]
#[derive(Default)]
struct Flags {
    paused: AtomicBool,
    over: AtomicBool,
}

pub(super) struct Crowd {
    flags: Flags,
    /// The threads inside each move, by hash.
    inside: [AtomicU8; COUNTERS],
}

/// A thread's presence inside a move.
pub(super) struct Visit<'a>(&'a AtomicU8);

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Crowd {
    pub fn new() -> Self {
        Self { flags: Flags::default(), inside: [const { AtomicU8::new(0) }; COUNTERS] }
    }

    /// One thread is done, so the others should save their place, or drop it if the work is `over`.
    pub fn end_round(&self, over: bool) {
        self.flags.over.fetch_or(over, Relaxed);
        self.flags.paused.store(true, Relaxed);
    }

    pub fn is_paused(&self) -> bool {
        self.flags.paused.load(Relaxed)
    }

    pub fn is_over(&self) -> bool {
        self.flags.over.load(Relaxed)
    }

    fn counter(&self, hash: usize, index: usize) -> &AtomicU8 {
        &self.inside[hash.wrapping_mul(4).wrapping_add(index) % COUNTERS]
    }

    /// The moves of the position with this hash, with the busy ones made to look dearer.
    pub fn avoiding(&self, hash: usize, mut moves: [Costs; 4]) -> [Costs; 4] {
        let costs = Costs::of_best(&moves);
        let avoid = if costs.succeed < costs.fail { AVOID_IF_SUCCEEDING } else { AVOID_IF_FAILING };
        for (index, costs) in moves.iter_mut().enumerate() {
            costs.succeed *= 1.0 + avoid * f32::from(self.counter(hash, index).load(Relaxed));
        }
        moves
    }

    pub fn visit(&self, hash: usize, index: usize, costs: Costs) -> Option<Visit<'_>> {
        (costs.succeed.min(costs.fail) >= MIN_SHARED_COST).then(|| {
            let counter = self.counter(hash, index);
            counter.fetch_add(1, Relaxed);
            Visit(counter)
        })
    }
}
