//! A tree's edges, indexed for going down.
//!
//! In a large tree with shuffled numbers every look-up misses the cache. So the work goes in batches,
//! one kind of look-up at a time, which lets the processor wait for many misses at once.

const BATCH: usize = 64;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct ChildLists {
    /// The children of `node` are `children[starts[node]..starts[node + 1]]`.
    starts: Vec<u32>,
    children: Vec<u32>,
}

/// A node in breadth-first order. Parents' indices never fall, so a pass in this order never jumps about.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Descent {
    pub(super) node: u32,
    /// The parent's index in the same order.
    pub(super) parent: u32,
}

impl ChildLists {
    /// Each list keeps the order of `edge_children`, which names every node but the root once.
    pub(super) fn new(parents: &[u32], edge_children: &[u32]) -> Self {
        let mut starts = vec![0; parents.len() + 1];
        for &parent in &parents[1..] {
            starts[parent as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each entry now marks the end of a node's children. Filling backwards moves it to their start.
        let mut children = vec![0; edge_children.len()];
        for batch in edge_children.rchunks(BATCH) {
            let slots = &mut [0; BATCH][..batch.len()];
            for (slot, &child) in slots.iter_mut().zip(batch) {
                *slot = parents[child as usize];
            }
            for slot in slots.iter_mut().rev() {
                let start = &mut starts[*slot as usize];
                *start -= 1;
                *slot = *start;
            }
            for (&slot, &child) in slots.iter().zip(batch) {
                children[slot as usize] = child;
            }
        }
        Self { starts, children }
    }

    pub(super) fn of(&self, node: u32) -> &[u32] {
        &self.children[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    /// The nodes that the root reaches, level by level.
    pub(super) fn descend(&self) -> Vec<Descent> {
        /// So many slots are written whatever the number of children, to spare an unpredictable branch.
        const FEW: u32 = 4;
        let mut order = vec![Descent::default(); self.starts.len() + FEW as usize];
        let (mut next, mut end, mut spans) = (0, 1, [(0, 0); BATCH]);
        while next < end {
            let (batch, first_new) = (&mut spans[..BATCH.min(end - next)], end);
            for (span, above) in batch.iter_mut().zip(&order[next..]) {
                *span = (self.starts[above.node as usize], self.starts[above.node as usize + 1]);
            }
            // For the moment, `node` holds an index into `children`.
            for &(from, to) in &*batch {
                let mut put =
                    |nth: u32| order[end + nth as usize] = Descent { node: from + nth, parent: next as u32 };
                (0..FEW).for_each(&mut put);
                (FEW..to - from).for_each(put);
                (next, end) = (next + 1, end + (to - from) as usize);
            }
            for new in &mut order[first_new..end] {
                new.node = self.children[new.node as usize];
            }
        }
        order.truncate(end);
        order
    }
}
