//! Searches that skip a state because they have seen one that only looks the same.

use std::collections::VecDeque;

use itertools::iproduct;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::mistake::{Mistake, Model, Prediction, Variation};
use crate::sheep::tree::{Flock, Node, Nodes, SmallTree};

/// Where the search goes from a state, and in what order.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Moves {
    /// Jumps to any open node.
    Jump(OpenOrder),
    /// Steps along an edge, up or down.
    Step(StepOrder),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum OpenOrder {
    ChildrenLast,
    ChildrenFirst,
    ChildrenInPlace,
    Rotated,
    ByNumber,
    ByEdge,
    ByParent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum StepOrder {
    ByEdge,
    ByNumber,
    ParentFirst,
    ParentLast,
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
    SheepWolves,
    Node,
    /// Goes on only with more sheep than ever before at this node.
    MoreSheep,
    /// The same, but a tie goes on too.
    AsManySheep,
    /// Goes on only with a greater lead of sheep over wolves than ever before at this node.
    MoreLead,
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
            NodeSheep,
            NodeWolves,
            NodeLead,
            SheepWolves
        ],
        jumps.into_iter().chain(steps),
        [Recursion, StackMarkedAtPop, StackMarkedAtPush, Queue],
        [AfterSurviving, BeforeEating, BeforeCounting]
    )
    .map(|(memory, moves, schedule, moment)| Memo { moves, schedule, memory, moment })
    .filter(Memo::is_plausible)
    .map(|memo| Model::new(memo.mistake(), memo))
}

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
            Moves::Jump(_) => match self.moment {
                Moment::AfterSurviving => true,
                Moment::BeforeEating => matches!(self.memory, NodeSheep | MoreSheep | AsManySheep),
                Moment::BeforeCounting => self.memory == SheepWolves,
            },
        }
    }

    fn mistake(&self) -> Mistake {
        match self.memory {
            Memory::Node | Memory::MoreSheep | Memory::AsManySheep | Memory::MoreLead => Mistake::BestPerNode,
            _ => Mistake::VisitedByCounts,
        }
    }

    /// A key, and a score that must beat the key's best so far.
    fn entry(&self, node: Node, Flock { sheep, wolves, .. }: Flock) -> ([u8; 3], u8) {
        let lead = sheep.saturating_sub(wolves);
        match self.memory {
            Memory::NodeSheepWolves => ([node, sheep, wolves], 0),
            Memory::NodeSheep => ([node, sheep, 0], 0),
            Memory::NodeWolves => ([node, 0, wolves], 0),
            Memory::NodeLead => ([node, lead, 0], 0),
            Memory::SheepWolves => ([0, sheep, wolves], 0),
            Memory::Node => ([node, 0, 0], 0),
            Memory::MoreSheep | Memory::AsManySheep => ([node, 0, 0], sheep),
            Memory::MoreLead => ([node, 0, 0], lead),
        }
    }

    fn admits(&self, tree: &SmallTree, state: &State, best: &mut FxHashMap<[u8; 3], u8>) -> bool {
        let flock = tree.enter(state.arriving, state.node);
        if self.moment == Moment::AfterSurviving && !flock.is_safe() {
            return false;
        }
        let counted = if self.moment == Moment::BeforeCounting { state.arriving } else { flock };
        let (key, score) = self.entry(state.node, counted);
        let goes_on = |&old: &u8| score > old || (score == old && self.memory == Memory::AsManySheep);
        if !best.get(&key).is_none_or(goes_on) {
            return false;
        }
        best.insert(key, score);
        flock.is_safe()
    }
}

impl Variation<SmallTree> for Memo {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let marks_at_push = matches!(self.schedule, Schedule::StackMarkedAtPush | Schedule::Queue);
        let start = State { node: 0, arriving: Flock::default(), siblings: Nodes::from_iter([0]) };
        let (mut best, mut expanded) = (FxHashMap::default(), FxHashSet::default());
        if marks_at_push {
            self.admits(tree, &start, &mut best);
        }
        let mut waiting = VecDeque::from([start]);
        let mut most = 0;
        while let Some(state) =
            if self.schedule == Schedule::Queue { waiting.pop_front() } else { waiting.pop_back() }
        {
            if !marks_at_push && !self.admits(tree, &state, &mut best) {
                continue;
            }
            let flock = tree.enter(state.arriving, state.node);
            // Letting ties go on would walk every order, and a true repeat adds nothing.
            if self.memory == Memory::AsManySheep && !expanded.insert((state.node, flock.taken)) {
                continue;
            }
            most = most.max(flock.sheep);
            let siblings = match self.moves {
                Moves::Jump(order) => order.open(tree, &state, flock),
                Moves::Step(order) => order.neighbours(tree, state.node),
            };
            let next = siblings.into_iter().map(|node| State { node, arriving: flock, siblings });
            match self.schedule {
                Schedule::Recursion => waiting.extend(next.rev()),
                Schedule::StackMarkedAtPop => waiting.extend(next),
                _ => waiting.extend(next.filter(|state| self.admits(tree, state, &mut best))),
            }
        }
        Some(most.into())
    }
}

impl OpenOrder {
    fn open(self, tree: &SmallTree, state: &State, flock: Flock) -> Nodes {
        let before = state.siblings.into_iter().take_while(|&node| node != state.node);
        let after = state.siblings.into_iter().skip_while(|&node| node != state.node).skip(1);
        let children = tree.children(state.node);
        let mut open: Nodes = match self {
            Self::ChildrenLast => before.chain(after).chain(children).collect(),
            Self::ChildrenFirst => children.chain(before).chain(after).collect(),
            Self::ChildrenInPlace => before.chain(children).chain(after).collect(),
            Self::Rotated => after.chain(before).chain(children).collect(),
            Self::ByNumber | Self::ByEdge | Self::ByParent => tree.open(flock).collect(),
        };
        match self {
            Self::ByNumber => open.sort_unstable(),
            Self::ByParent => open.sort_by_key(|&node| tree.parent(node)),
            _ => {}
        }
        open
    }
}

impl StepOrder {
    fn neighbours(self, tree: &SmallTree, node: Node) -> Nodes {
        let touching = tree.edges.iter().filter(|edge| edge.contains(&node));
        let mut neighbours: Nodes =
            touching.map(|&[parent, child]| if parent == node { child } else { parent }).collect();
        let parent = tree.parent(node);
        match self {
            Self::ByEdge => {}
            Self::ByNumber => neighbours.sort_unstable(),
            Self::ParentFirst => neighbours.sort_by_key(|&other| Some(other) != parent),
            Self::ParentLast => neighbours.sort_by_key(|&other| Some(other) == parent),
        }
        neighbours
    }
}
