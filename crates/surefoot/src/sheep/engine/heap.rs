//! Skew heaps that share one arena and merge in amortised logarithmic time.

use super::index::NONE;

#[derive(Clone, Copy)]
struct Entry {
    key: u32,
    left: u32,
    right: u32,
}

/// Min-heaps over the numbers below a fixed size. A heap is named by its top, or `NONE`.
pub(super) struct Heaps(Vec<Entry>);

impl Heaps {
    pub(super) fn new(size: usize) -> Self {
        Self(vec![Entry { key: 0, left: NONE, right: NONE }; size])
    }

    /// Puts the new `top` on `heap`, which must hold no key below `key`.
    pub(super) fn crown(&mut self, heap: u32, top: u32, key: u32) {
        self.0[top as usize] = Entry { key, left: heap, right: NONE };
    }

    /// The heap without its top.
    pub(super) fn pop(&mut self, top: u32) -> u32 {
        let Entry { left, right, .. } = self.0[top as usize];
        self.merge(left, right)
    }

    pub(super) fn merge(&mut self, first: u32, second: u32) -> u32 {
        let (top, mut other) = self.lower_first(first, second);
        let mut at = top;
        while other != NONE {
            let Entry { left, right, .. } = self.0[at as usize];
            let next;
            (next, other) = self.lower_first(right, other);
            let entry = &mut self.0[at as usize];
            (entry.left, entry.right) = (next, left);
            at = next;
        }
        top
    }

    /// An empty heap sorts last, and a tie keeps the order.
    fn lower_first(&self, first: u32, second: u32) -> (u32, u32) {
        let key = |top: u32| self.0.get(top as usize).map_or(u32::MAX, |entry| entry.key);
        if key(first) <= key(second) { (first, second) } else { (second, first) }
    }
}
