//! Searches that skip a state because they have seen one that only looks the same.

use std::collections::VecDeque;

use itertools::iproduct;
use rustc_hash::{FxHashMap, FxHashSet};

use super::order::{OpenOrder, StepOrder};
use crate::puzzles::mistake::Mistake;
use crate::puzzles::model::{Model, Prediction, Variation};
use crate::puzzles::sheep::tree::{Flock, Node, Nodes, SmallTree};

/// Where the search goes from a state, and in what order.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Moves {
    /// Jumps to any open node.
    Jump(OpenOrder),
    /// Steps along an edge, up or down.
    Step(StepOrder),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Schedule {
    Recursion,
    StackMarkedAtPop,
    StackMarkedAtPush,
    Queue,
}

/// What the search remembers about the states that it has seen.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Memory {
    NodeSheepWolves,
    NodeSheep,
    NodeWolves,
    NodeLead,
    NodeAnimals,
    SheepWolves,
    Node,
    /// Goes on only with more sheep than ever before at this node.
    MoreSheep,
    /// The same, but a tie goes on too.
    AsManySheep,
    /// Goes on only with a greater lead of sheep over wolves than ever before at this node.
    MoreLead,
    /// Goes on only with more sheep than ever before at this node with as many wolves.
    MoreSheepForWolves,
    /// Goes on only with fewer wolves than ever before at this node with as many sheep.
    FewerWolvesForSheep,
    /// Goes on only with more sheep or fewer wolves than the last time at this node.
    BetterInEither,
}

/// When a state is looked up and marked.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Moment {
    BeforeCounting,
    BeforeEating,
    AfterSurviving,
}

#[derive(Clone, Copy, Debug)]
struct Memo {
    moves: Moves,
    schedule: Schedule,
    memory: Memory,
    moment: Moment,
}

pub(super) fn models() -> impl Iterator<Item = Model<SmallTree>> {
    variations().map(Memo::model)
}

/// `visited[node][sheep][wolves]` over the open nodes, in many orders.
pub(super) fn in_any_order() -> Vec<Model<SmallTree>> {
    let (memory, moment) = (Memory::NodeSheepWolves, Moment::AfterSurviving);
    let modelled = variations().filter(|memo| memo.memory == memory && matches!(memo.moves, Moves::Jump(_)));
    let scrambled = iproduct!(2..17, [Schedule::Recursion, Schedule::StackMarkedAtPush, Schedule::Queue])
        .map(|(factor, schedule)| Memo {
            moves: Moves::Jump(OpenOrder::Scrambled(factor)),
            schedule,
            memory,
            moment,
        });
    modelled.chain(scrambled).map(Memo::model).collect()
}

fn variations() -> impl Iterator<Item = Memo> {
    use {Memory::*, Moment::*, OpenOrder::*, Schedule::*};
    let jumps =
        [ChildrenLast, ChildrenFirst, ChildrenInPlace, Rotated, ByNumber, ByEdge, ByParent].map(Moves::Jump);
    let steps = [StepOrder::ByEdge, StepOrder::ByNumber, StepOrder::ParentFirst, StepOrder::ParentLast]
        .map(Moves::Step);
    iproduct!(
        [
            NodeSheepWolves,
            MoreSheep,
            AsManySheep,
            MoreLead,
            Node,
            BetterInEither,
            NodeSheep,
            NodeWolves,
            NodeLead,
            NodeAnimals,
            SheepWolves,
            MoreSheepForWolves,
            FewerWolvesForSheep
        ],
        jumps.into_iter().chain(steps),
        [Recursion, StackMarkedAtPop, StackMarkedAtPush, Queue],
        [AfterSurviving, BeforeEating, BeforeCounting]
    )
    .map(|(memory, moves, schedule, moment)| Memo { moves, schedule, memory, moment })
    .filter(Memo::is_plausible)
}

type Key = [u8; 3];

#[derive(Clone, Copy)]
struct State {
    node: Node,
    /// Without the animal of `node`, if it is new.
    arriving: Flock,
    /// The open nodes of the state before, `node` among them.
    siblings: Nodes,
}

impl Memo {
    /// Leaves out the variations that repeat another, never end, aren't searches at all, or have no known trap.
    fn is_plausible(&self) -> bool {
        use Memory::*;
        match self.moves {
            Moves::Step(_) => matches!(self.memory, NodeSheepWolves | NodeSheep | MoreSheep),
            Moves::Jump(_) if self.memory == AsManySheep && self.schedule == Schedule::Queue => false,
            Moves::Jump(_) if self.memory == BetterInEither && !self.marks_at_push() => false,
            Moves::Jump(_) => match self.moment {
                Moment::AfterSurviving => true,
                Moment::BeforeEating => matches!(self.memory, NodeSheep | MoreSheep | AsManySheep),
                Moment::BeforeCounting => self.memory == SheepWolves,
            },
        }
    }

    fn marks_at_push(&self) -> bool {
        matches!(self.schedule, Schedule::StackMarkedAtPush | Schedule::Queue)
    }

    fn model(self) -> Model<SmallTree> {
        use Memory::*;
        let mistake = match self.memory {
            Node => Mistake::MarkNotRestored,
            MoreSheep | AsManySheep | MoreLead | BetterInEither => Mistake::BestPerNode,
            _ => Mistake::VisitedByCounts,
        };
        Model::new(mistake, self)
    }

    /// States with one key are compared.
    fn key(&self, node: Node, Flock { sheep, wolves, .. }: Flock) -> Key {
        use Memory::*;
        match self.memory {
            NodeSheepWolves => [node, sheep, wolves],
            NodeSheep | FewerWolvesForSheep => [node, sheep, 0],
            NodeWolves | MoreSheepForWolves => [node, 0, wolves],
            NodeLead => [node, sheep.saturating_sub(wolves), 0],
            NodeAnimals => [node, sheep + wolves, 0],
            SheepWolves => [0, sheep, wolves],
            Node | MoreSheep | AsManySheep | MoreLead | BetterInEither => [node, 0, 0],
        }
    }

    /// Whether the search goes on with `new`, though it has been under the same key with `old`.
    fn prefers(&self, new: Flock, old: Flock) -> bool {
        match self.memory {
            Memory::MoreSheep | Memory::MoreSheepForWolves => new.sheep > old.sheep,
            Memory::AsManySheep => new.sheep >= old.sheep,
            Memory::MoreLead => new.sheep + old.wolves > old.sheep + new.wolves,
            Memory::FewerWolvesForSheep => new.wolves < old.wolves,
            Memory::BetterInEither => new.sheep > old.sheep || new.wolves < old.wolves,
            _ => false,
        }
    }

    fn admits(&self, tree: &SmallTree, state: &State, best: &mut FxHashMap<Key, Flock>) -> bool {
        let flock = tree.enter(state.arriving, state.node);
        if self.moment == Moment::AfterSurviving && !flock.is_safe() {
            return false;
        }
        let counted = if self.moment == Moment::BeforeCounting { state.arriving } else { flock };
        let key = self.key(state.node, counted);
        if best.get(&key).is_some_and(|&old| !self.prefers(counted, old)) {
            return false;
        }
        best.insert(key, counted);
        flock.is_safe()
    }
}

impl Variation<SmallTree> for Memo {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let start = State { node: 0, arriving: Flock::default(), siblings: Nodes::from_iter([0]) };
        let (mut best, mut expanded) = (FxHashMap::default(), FxHashSet::default());
        if self.marks_at_push() {
            self.admits(tree, &start, &mut best);
        }
        let mut waiting = VecDeque::from([start]);
        let mut most = 0;
        while let Some(state) =
            if self.schedule == Schedule::Queue { waiting.pop_front() } else { waiting.pop_back() }
        {
            if !self.marks_at_push() && !self.admits(tree, &state, &mut best) {
                continue;
            }
            let flock = tree.enter(state.arriving, state.node);
            // Letting ties go on would walk every order, and a true repeat adds nothing.
            if self.memory == Memory::AsManySheep && !expanded.insert((state.node, flock.taken)) {
                continue;
            }
            most = most.max(flock.sheep);
            let siblings = match self.moves {
                Moves::Jump(order) => order.open(tree, state.node, state.siblings, flock),
                Moves::Step(order) => order.neighbours(tree, state.node),
            };
            let next = siblings.into_iter().map(|node| State { node, arriving: flock, siblings });
            match self.schedule {
                Schedule::Recursion => waiting.extend(next.rev()),
                Schedule::StackMarkedAtPop => waiting.extend(next),
                _ => waiting.extend(next.filter(|state| self.admits(tree, state, &mut best))),
            }
        }
        Ok(most.into())
    }
}
