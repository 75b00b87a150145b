//! Naming what is wrong with arguments that don't make a tree. Valid input never pays for this.

use std::fmt;

/// The most nodes that a tree may have.
pub const MAX_NODES: usize = 10_000_000;

/// Why the arguments don't make a [`Tree`](super::Tree). An `edge` is an index into `edges`.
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

/// The most telling fault in `edges`, which must have one.
pub(super) fn find(nodes: usize, edges: &[[u32; 2]]) -> TreeError {
    if let Some(error) = out_of_range(nodes, edges) {
        return error;
    }
    let mut groups = Groups((0..nodes as u32).collect());
    // Ignoring direction first tells a tree with a flipped edge from something that is no tree at all.
    if let Some(edge) = edges.iter().position(|&[parent, child]| !groups.join(parent, child)) {
        return two_parents(nodes, &edges[..=edge]).unwrap_or(TreeError::Cycle { edge });
    }
    if let Some(edge) = child_first(nodes, edges, |node| groups.find(node) == groups.find(0)) {
        return TreeError::ChildFirst { edge };
    }
    let mut has_parent = vec![false; nodes];
    edges.iter().for_each(|&[_, child]| has_parent[child as usize] = true);
    TreeError::NoParent { node: (1..nodes).find(|&node| !has_parent[node]).unwrap_or(0) as u32 }
}

fn out_of_range(nodes: usize, edges: &[[u32; 2]]) -> Option<TreeError> {
    edges.iter().enumerate().find_map(|(edge, ends)| {
        ends.iter()
            .find(|&&node| node as usize >= nodes)
            .map(|&node| TreeError::NodeOutOfRange { edge, node })
    })
}

fn two_parents(nodes: usize, edges: &[[u32; 2]]) -> Option<TreeError> {
    let mut edge_into = vec![None; nodes];
    edges.iter().enumerate().filter(|(_, [parent, child])| parent != child).find_map(|(edge, &[_, child])| {
        let earlier = edge_into[child as usize].replace(edge as u32)?;
        Some(TreeError::TwoParents { edge, earlier: earlier as usize })
    })
}

/// The first edge that points towards the root. The edges must form a forest, if direction is ignored.
fn child_first(
    nodes: usize,
    edges: &[[u32; 2]],
    mut is_joined_to_root: impl FnMut(u32) -> bool,
) -> Option<usize> {
    // Peel leaves towards the root. A leaf's neighbours, combined by XOR, are just its true parent.
    let (mut degrees, mut neighbours) = (vec![0_u32; nodes], vec![0; nodes]);
    for (node, other) in edges.iter().flat_map(|&[parent, child]| [(parent, child), (child, parent)]) {
        degrees[node as usize] += 1;
        neighbours[node as usize] ^= other;
    }
    for mut leaf in 1..nodes {
        while leaf != 0 && degrees[leaf] == 1 {
            let parent = neighbours[leaf] as usize;
            degrees[leaf] = 0;
            degrees[parent] -= 1;
            neighbours[parent] ^= leaf as u32;
            leaf = parent;
        }
    }
    edges.iter().position(|&[first, second]| {
        is_joined_to_root(first) && first != 0 && neighbours[first as usize] == second
    })
}

/// Disjoint sets of nodes.
struct Groups(Vec<u32>);

impl Groups {
    fn find(&mut self, mut node: u32) -> u32 {
        while self.0[node as usize] != node {
            self.0[node as usize] = self.0[self.0[node as usize] as usize];
            node = self.0[node as usize];
        }
        node
    }

    /// False if the two were joined already.
    fn join(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.find(one), self.find(other));
        self.0[other as usize] = one;
        one != other
    }
}
