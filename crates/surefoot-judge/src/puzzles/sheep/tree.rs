//! A contest-legal tree, in a form that is cheap to copy and to edit.
//!
//! It restates the rules, so that the models can bend them. A test in `mod.rs` walks it beside the library's walk.

use serde::Deserialize;
use tinyvec::ArrayVec;

pub(super) const MIN_NODES: usize = 2;
pub(super) const MAX_NODES: usize = 17;
pub(super) const MAX_CHILDREN: usize = 2;

pub(super) type Node = u8;
/// A list of nodes that needs no allocation.
pub(super) type Nodes = ArrayVec<[Node; MAX_NODES]>;
/// A set of nodes, one bit each.
pub(super) type NodeSet = u32;

/// The arguments of the contest's `solution`. Numbering and edge order are kept, since mistakes depend on them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub(crate) struct SmallTree {
    pub(super) info: Vec<u8>,
    pub(super) edges: Vec<[Node; 2]>,
}

impl SmallTree {
    pub(super) fn len(&self) -> usize {
        self.info.len()
    }

    pub(super) fn nodes(&self) -> std::ops::Range<Node> {
        0..self.len() as Node
    }

    pub(super) fn is_wolf(&self, node: Node) -> bool {
        self.info[usize::from(node)] == 1
    }

    pub(super) fn parent(&self, node: Node) -> Option<Node> {
        self.edges.iter().find(|edge| edge[1] == node).map(|edge| edge[0])
    }

    /// In the order of `edges`.
    pub(super) fn children(&self, node: Node) -> impl DoubleEndedIterator<Item = Node> {
        self.edges.iter().filter(move |edge| edge[0] == node).map(|edge| edge[1])
    }

    /// `node`, its parent, and so on up to the root.
    pub(super) fn path_up(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// The subtree of `top`, level by level.
    pub(super) fn breadth_first(&self, top: Node) -> Nodes {
        let mut order = Nodes::from_iter([top]);
        let mut done = 0;
        while let Some(&node) = order.get(done) {
            order.extend(self.children(node));
            done += 1;
        }
        order
    }

    /// The subtree of `top`, each branch to its end before the next.
    pub(super) fn depth_first(&self, top: Node) -> Nodes {
        std::iter::once(top).chain(self.children(top).flat_map(|child| self.depth_first(child))).collect()
    }

    /// The nodes that can be entered next, in the order of `edges`.
    pub(super) fn open(&self, flock: Flock) -> impl Iterator<Item = Node> {
        self.edges.iter().filter(move |edge| flock.has(edge[0]) && !flock.has(edge[1])).map(|edge| edge[1])
    }

    /// `flock` after a step onto `node`, whose animal joins unless it has already.
    pub(super) fn enter(&self, flock: Flock, node: Node) -> Flock {
        if flock.has(node) {
            return flock;
        }
        let wolf = self.info[usize::from(node)];
        Flock { taken: flock.taken | 1 << node, sheep: flock.sheep + 1 - wolf, wolves: flock.wolves + wolf }
    }
}

/// The animals gathered so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flock {
    pub(super) taken: NodeSet,
    pub(super) sheep: u8,
    pub(super) wolves: u8,
}

impl Flock {
    /// Just the root's sheep.
    pub(super) const START: Self = Self { taken: 1, sheep: 1, wolves: 0 };

    pub(super) fn has(self, node: Node) -> bool {
        self.taken >> node & 1 == 1
    }

    pub(super) fn is_safe(self) -> bool {
        self.wolves < self.sheep
    }
}
