//! How threads stay out of each other's way. They all search from the root and share the table, and
//! each avoids the moves that others are inside. Nothing here can affect an answer.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use crate::platforms::engine::estimate::Costs;

/// Far more than are in use at once, so that threads seldom want the same cache line.
const COUNTERS: usize = 1 << 16;
const MIN_SHARED_COST: f32 = 64.0;
/// How much dearer a move looks for each thread inside it, where one good move is likely enough,
const AVOID_IF_SUCCEEDING: f32 = 0.2;
/// and where every move probably has to be refuted anyway.
const AVOID_IF_FAILING: f32 = 1000.0;

pub(crate) struct VirtualLoss {
    /// The threads inside each move, by hash.
    inside: Box<[AtomicU8]>,
}

/// A thread's presence inside a move.
pub(crate) struct Visit<'a>(&'a AtomicU8);

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl VirtualLoss {
    pub fn new() -> Self {
        Self { inside: (0..COUNTERS).map(|_| AtomicU8::new(0)).collect() }
    }

    /// Whether a position with these costs is worth the cache misses of keeping in step with other threads.
    pub fn cares_about(&self, costs: Costs) -> bool {
        costs.least() >= MIN_SHARED_COST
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
        self.cares_about(costs).then(|| {
            let counter = self.counter(hash, index);
            counter.fetch_add(1, Relaxed);
            Visit(counter)
        })
    }
}
