use std::fmt;
use std::ops::Range;

use super::fault::{self, MAX_NODES, TreeError};
use super::links::{ChildLists, Descent};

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

impl Tree {
    /// Validates the contest's arguments: 0 (sheep) or 1 (wolf) for each node, and `[parent, child]` edges.
    ///
    /// # Errors
    /// If they don't describe a tree with a sheep at node 0.
    pub fn new(info: &[u8], edges: &[[u32; 2]]) -> Result<Self, TreeError> {
        check_animals(info)?;
        let parents = parents(info.len(), edges).ok_or_else(|| fault::find(info.len(), edges))?;
        let wolves = info.iter().map(|&animal| animal == 1).collect();
        let tree = Self::from_parents(wolves, parents, edges.iter().map(|edge| edge[1]).collect());
        // Every node but the root has one parent, so any that the root doesn't reach hangs from a cycle.
        if tree.top_down.len() < info.len() {
            return Err(fault::find(info.len(), edges));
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
