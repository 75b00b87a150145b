//! Searches with a queue or a stack of states, whose main loop has a `break` where `continue` was meant.

use std::collections::VecDeque;

use itertools::iproduct;
use rustc_hash::FxHashSet;

use super::order::OpenOrder;
use crate::puzzles::mistake::Mistake;
use crate::puzzles::model::{Model, Prediction, Variation};
use crate::puzzles::sheep::tree::{Flock, Nodes, SmallTree};

/// The state that ends the whole search once it is taken out.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stop {
    Eaten,
    Seen,
}

#[derive(Clone, Copy, Debug)]
struct Worklist {
    order: OpenOrder,
    is_stack: bool,
    stop: Stop,
}

pub(super) fn models() -> impl Iterator<Item = Model<SmallTree>> {
    use {OpenOrder::*, Stop::*};
    iproduct!([ChildrenLast, ChildrenFirst, ByNumber, ByEdge, ByParent], [false, true], [Eaten, Seen])
        .map(|(order, is_stack, stop)| Model::new(Mistake::LoopEndsEarly, Worklist { order, is_stack, stop }))
}

impl Variation<SmallTree> for Worklist {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let mut waiting = VecDeque::from([(0, Nodes::from_iter([0]), Flock::START)]);
        let (mut seen, mut most) = (FxHashSet::default(), 0);
        while let Some((node, siblings, flock)) =
            if self.is_stack { waiting.pop_back() } else { waiting.pop_front() }
        {
            let skipped = match seen.insert(flock.taken) {
                false => Some(Stop::Seen),
                true => (!flock.is_safe()).then_some(Stop::Eaten),
            };
            match skipped {
                Some(reason) if reason == self.stop => break,
                Some(_) => continue,
                None => most = most.max(flock.sheep),
            }
            let open = self.order.open(tree, node, siblings, flock);
            waiting.extend(open.into_iter().map(|next| (next, open, tree.enter(flock, next))));
        }
        Ok(most.into())
    }
}
