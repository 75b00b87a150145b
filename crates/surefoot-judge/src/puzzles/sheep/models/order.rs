//! The orders in which a search may try its next nodes.

use crate::puzzles::sheep::tree::{Flock, Node, Nodes, SmallTree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum OpenOrder {
    ChildrenLast,
    ChildrenFirst,
    ChildrenInPlace,
    Rotated,
    ByNumber,
    ByEdge,
    ByParent,
    /// By each node's number times this, modulo a prime: a stand-in for the order of a hash set or a heap.
    Scrambled(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum StepOrder {
    ByEdge,
    ByNumber,
    ParentFirst,
    ParentLast,
}

impl OpenOrder {
    /// The open nodes once `flock` has taken `taken`, one of `siblings`.
    pub(super) fn open(self, tree: &SmallTree, taken: Node, siblings: Nodes, flock: Flock) -> Nodes {
        let before = siblings.into_iter().take_while(|&node| node != taken);
        let after = siblings.into_iter().skip_while(|&node| node != taken).skip(1);
        let children = tree.children(taken);
        let mut open: Nodes = match self {
            Self::ChildrenLast => before.chain(after).chain(children).collect(),
            Self::ChildrenFirst => children.chain(before).chain(after).collect(),
            Self::ChildrenInPlace => before.chain(children).chain(after).collect(),
            Self::Rotated => after.chain(before).chain(children).collect(),
            Self::ByNumber | Self::ByEdge | Self::ByParent | Self::Scrambled(_) => tree.open(flock).collect(),
        };
        match self {
            Self::ByNumber => open.sort_unstable(),
            Self::ByParent => open.sort_by_key(|&node| tree.parent(node)),
            Self::Scrambled(factor) => open.sort_by_key(|&node| u32::from(node) * u32::from(factor) % 17),
            _ => {}
        }
        open
    }
}

impl StepOrder {
    pub(super) fn neighbours(self, tree: &SmallTree, node: Node) -> Nodes {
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
