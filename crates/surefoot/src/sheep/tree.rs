use std::fmt;
use std::ops::Range;

use super::links::{ChildLists, Descent};

/// The most nodes that a tree may have.
pub const MAX_NODES: usize = 10_000_000;

const NO_PARENT: u32 = u32::MAX;

/// The animals and the edges: a valid input. Nodes are numbered from 0, the root.
///
/// Methods that take a node panic if the tree has no such node.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Tree {
    wolves: Vec<bool>,
    parents: Vec<u32>,
    /// The child of each edge, in the order given.
    edge_children: Vec<u32>,
    children: ChildLists,
    top_down: Vec<Descent>,
}

/// Why the arguments don't make a [`Tree`]. An `edge` is an index into `edges`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TreeError {
    /// `info` is empty.
    Empty,
    /// There are more than [`MAX_NODES`] nodes.
    TooLarge,
    /// A node's animal is neither 0 nor 1.
    NotZeroOrOne {
        /// The node.
        node: u32,
    },
    /// Node 0 holds a wolf.
    WolfAtRoot,
    /// An edge names a node that `info` doesn't have.
    NodeOutOfRange {
        /// The edge.
        edge: usize,
        /// The number that is too large.
        node: u32,
    },
    /// An edge is written `[child, parent]`.
    ChildFirst {
        /// The edge.
        edge: usize,
    },
    /// Two edges lead to the same child. They may be the same edge, written twice.
    TwoParents {
        /// The later edge.
        edge: usize,
        /// The earlier edge.
        earlier: usize,
    },
    /// Following the edges leads round in a circle.
    Cycle {
        /// An edge of the circle.
        edge: usize,
    },
    /// No edge leads to a node.
    NoParent {
        /// The node.
        node: u32,
    },
}

impl Tree {
    /// Validates the contest's arguments: 0 (sheep) or 1 (wolf) for each node, and `[parent, child]` edges.
    ///
    /// # Errors
    /// If they don't describe a tree with a sheep at node 0.
    pub fn new(info: &[u8], edges: &[[u32; 2]]) -> Result<Self, TreeError> {
        check_animals(info)?;
        let parents = parents(info.len(), edges).ok_or_else(|| super::fault::find(info.len(), edges))?;
        let wolves = info.iter().map(|&animal| animal == 1).collect();
        let tree = Self::from_parents(wolves, parents, edges.iter().map(|edge| edge[1]).collect());
        // Every node but the root has one parent, so any that the root doesn't reach hangs from a cycle.
        if tree.top_down.len() < info.len() {
            return Err(super::fault::find(info.len(), edges));
        }
        Ok(tree)
    }

    /// `parents` must describe a tree, apart from its first entry, which is ignored.
    pub(super) fn from_parents(wolves: Vec<bool>, mut parents: Vec<u32>, edge_children: Vec<u32>) -> Self {
        parents[0] = NO_PARENT;
        let children = ChildLists::new(&parents, &edge_children);
        Self { wolves, parents, edge_children, top_down: children.descend(), children }
    }

    /// The number of nodes.
    #[expect(clippy::len_without_is_empty, reason = "a tree always has its root")]
    pub fn len(&self) -> usize {
        self.wolves.len()
    }

    /// The nodes' numbers.
    pub fn nodes(&self) -> Range<u32> {
        0..self.len() as u32
    }

    /// Whether `node` holds a wolf rather than a sheep.
    pub fn is_wolf(&self, node: u32) -> bool {
        self.wolves[node as usize]
    }

    /// The number of sheep in the whole tree.
    pub fn sheep(&self) -> u32 {
        self.wolves.iter().filter(|&&is_wolf| !is_wolf).count() as u32
    }

    /// The parent of any node but the root.
    pub fn parent(&self, node: u32) -> Option<u32> {
        Some(self.parents[node as usize]).filter(|&parent| parent != NO_PARENT)
    }

    /// The children of `node`, in the order of the edges.
    pub fn children(&self, node: u32) -> &[u32] {
        self.children.of(node)
    }

    /// The `[parent, child]` edges, in the order given.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = [u32; 2]> + '_ {
        self.edge_children.iter().map(|&child| [self.parents[child as usize], child])
    }

    /// The nodes level by level, so that each comes after its parent.
    pub(super) fn top_down(&self) -> &[Descent] {
        &self.top_down
    }
}

fn check_animals(info: &[u8]) -> Result<(), TreeError> {
    if info.is_empty() {
        Err(TreeError::Empty)
    } else if info.len() > MAX_NODES {
        Err(TreeError::TooLarge)
    } else if let Some(node) = info.iter().position(|&animal| animal > 1) {
        Err(TreeError::NotZeroOrOne { node: node as u32 })
    } else if info[0] == 1 {
        Err(TreeError::WolfAtRoot)
    } else {
        Ok(())
    }
}

/// Each node's parent, if the edges give exactly one to every node but the root.
fn parents(nodes: usize, edges: &[[u32; 2]]) -> Option<Vec<u32>> {
    let mut parents = vec![NO_PARENT; nodes];
    for &[parent, child] in edges {
        *parents.get_mut(child as usize)? = parent;
    }
    // With one edge for each of those nodes, none can have two parents unless another has none.
    (edges.len() == nodes - 1 && parents[1..].iter().all(|&parent| (parent as usize) < nodes))
        .then_some(parents)
}

/// The contest's arguments, so that a failed test's output can be pasted in as input.
impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let info: Vec<u8> = self.wolves.iter().copied().map(u8::from).collect();
        write!(f, "{info:?}, {:?}", self.edges().collect::<Vec<_>>())
    }
}

impl fmt::Display for TreeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the tree has no nodes"),
            Self::TooLarge => write!(f, "the tree has more than {MAX_NODES} nodes"),
            Self::NotZeroOrOne { node } => write!(f, "node {node} is neither 0 nor 1"),
            Self::WolfAtRoot => write!(f, "node 0 holds a wolf"),
            Self::NodeOutOfRange { edge, node } => {
                write!(f, "edge {edge} names node {node}, which is missing")
            }
            Self::ChildFirst { edge } => write!(f, "edge {edge} is written child first"),
            Self::TwoParents { edge, earlier } => {
                write!(f, "edges {earlier} and {edge} lead to the same child")
            }
            Self::Cycle { edge } => write!(f, "edge {edge} is part of a cycle"),
            Self::NoParent { node } => write!(f, "no edge leads to node {node}"),
        }
    }
}

impl std::error::Error for TreeError {}
