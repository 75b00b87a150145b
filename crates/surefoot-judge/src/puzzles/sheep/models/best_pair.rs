//! Breadth-first walks up and down the tree that keep one best pair of counts for each node.

use std::collections::VecDeque;

use itertools::iproduct;

use super::order::StepOrder;
use crate::puzzles::mistake::Mistake;
use crate::puzzles::model::{Fuel, Model, Prediction, Variation};
use crate::puzzles::sheep::tree::{Flock, MAX_NODES, SmallTree};

#[derive(Clone, Copy, Debug)]
struct BestPair {
    order: StepOrder,
    is_better: fn(Flock, Flock) -> bool,
    /// Whether a node that this walk hasn't been to is entered whatever its pair is.
    new_is_better: bool,
    /// Whether a waiting walk is dropped once another has reached its node with more sheep.
    drops_stale: bool,
    /// Whether the answer is read from the pairs at the end, instead of kept on the way.
    answers_from_pairs: bool,
}

pub(super) fn models() -> impl Iterator<Item = Model<SmallTree>> {
    let comparisons: [fn(Flock, Flock) -> bool; 3] = [
        |new, old| (new.sheep, old.wolves) > (old.sheep, new.wolves),
        |new, old| (new.sheep, new.wolves) > (old.sheep, old.wolves),
        |new, old| new.sheep > old.sheep,
    ];
    let either = [false, true];
    iproduct!([StepOrder::ByEdge, StepOrder::ByNumber], comparisons, either, either, either)
        .map(|(order, is_better, new_is_better, drops_stale, answers_from_pairs)| BestPair {
            order,
            is_better,
            new_is_better,
            drops_stale,
            answers_from_pairs,
        })
        .filter(|walk| walk.new_is_better || !walk.answers_from_pairs)
        .map(|walk| Model::new(Mistake::BestPerNode, walk))
}

impl Variation<SmallTree> for BestPair {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let (mut pairs, mut most, mut fuel) = ([Flock::default(); MAX_NODES], 1, Fuel::new());
        let mut waiting = VecDeque::from([(0, Flock::START)]);
        while let Some((node, flock)) = waiting.pop_front() {
            fuel.burn()?;
            if self.drops_stale && flock.sheep < pairs[usize::from(node)].sheep {
                continue;
            }
            for next in self.order.neighbours(tree, node) {
                let (after, pair) = (tree.enter(flock, next), &mut pairs[usize::from(next)]);
                if after.is_safe()
                    && ((self.new_is_better && !flock.has(next)) || (self.is_better)(after, *pair))
                {
                    (*pair, most) = (after, most.max(after.sheep));
                    waiting.push_back((next, after));
                }
            }
        }
        Ok(if self.answers_from_pairs { pairs.iter().map(|pair| pair.sheep).fold(1, u8::max) } else { most }
            .into())
    }
}
