//! The rules.

use std::fmt;

use super::tree::Tree;

/// The animals that follow you.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flock {
    /// The number of sheep.
    pub sheep: u32,
    /// The number of wolves.
    pub wolves: u32,
}

impl Flock {
    /// The flock after the animal on `node` joins it.
    #[must_use]
    pub fn joined_by(self, tree: &Tree, node: u32) -> Self {
        let wolf = u32::from(tree.is_wolf(node));
        Self { sheep: self.sheep + 1 - wolf, wolves: self.wolves + wolf }
    }

    /// Whether the wolves have caught up with the sheep.
    pub fn is_eaten(self) -> bool {
        self.wolves >= self.sheep
    }

    /// How many more wolves could join safely.
    pub fn slack(self) -> u32 {
        self.sheep.saturating_sub(self.wolves + 1)
    }
}

/// A walk in progress, on which nothing has been eaten.
///
/// ```
/// use surefoot::sheep::{IllegalStep, Tree, Walk};
///
/// let tree = Tree::new(&[0, 1, 0], &[[0, 1], [0, 2]])?;
/// let mut walk = Walk::new(&tree);
/// assert_eq!(walk.try_visit(1), Err(IllegalStep::Eaten));
/// walk.try_visit(2)?;
/// walk.try_visit(1)?;
/// assert_eq!(walk.steps(), [0, 2, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk<'tree> {
    tree: &'tree Tree,
    visited: Vec<bool>,
    steps: Vec<u32>,
    flock: Flock,
}

/// Why a node can't be visited next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalStep {
    /// The tree has no node with that number.
    NoSuchNode,
    /// The node's animal has joined already.
    AlreadyVisited,
    /// The node's parent hasn't been visited.
    NotOpen,
    /// The node's wolf would make the wolves as many as the sheep.
    Eaten,
}

impl<'tree> Walk<'tree> {
    /// The walk that has visited only the root.
    pub fn new(tree: &'tree Tree) -> Self {
        let mut walk =
            Self { tree, visited: vec![false; tree.len()], steps: Vec::new(), flock: Flock::default() };
        walk.visit(0);
        walk
    }

    /// The tree that is being walked.
    pub fn tree(&self) -> &'tree Tree {
        self.tree
    }

    /// The nodes visited so far, in order from node 0.
    pub fn steps(&self) -> &[u32] {
        &self.steps
    }

    /// The animals gathered so far.
    pub fn flock(&self) -> Flock {
        self.flock
    }

    /// Whether `node` has been visited.
    pub fn has_visited(&self, node: u32) -> bool {
        self.visited.get(node as usize) == Some(&true)
    }

    /// The unvisited children of the visited nodes, safe or not, in the order in which they opened.
    pub fn open(&self) -> impl Iterator<Item = u32> + '_ {
        let children = self.steps.iter().flat_map(|&node| self.tree.children(node));
        children.copied().filter(|&child| !self.has_visited(child))
    }

    /// Why `node` can't be visited next, if it can't.
    pub fn obstacle(&self, node: u32) -> Option<IllegalStep> {
        if node as usize >= self.tree.len() {
            Some(IllegalStep::NoSuchNode)
        } else if self.has_visited(node) {
            Some(IllegalStep::AlreadyVisited)
        } else if !self.tree.parent(node).is_some_and(|parent| self.has_visited(parent)) {
            Some(IllegalStep::NotOpen)
        } else {
            self.flock.joined_by(self.tree, node).is_eaten().then_some(IllegalStep::Eaten)
        }
    }

    /// Visits `node` next.
    ///
    /// # Errors
    /// If there is an [obstacle](Self::obstacle); the walk is then unchanged.
    pub fn try_visit(&mut self, node: u32) -> Result<(), IllegalStep> {
        if let Some(obstacle) = self.obstacle(node) {
            return Err(obstacle);
        }
        self.visit(node);
        Ok(())
    }

    /// `node` must have no obstacle.
    pub(super) fn visit(&mut self, node: u32) {
        self.visited[node as usize] = true;
        self.steps.push(node);
        self.flock = self.flock.joined_by(self.tree, node);
    }

    /// The walk along `steps`, which must be legal and begin with node 0.
    pub(super) fn along(tree: &'tree Tree, steps: &[u32]) -> Self {
        let mut walk = Self::new(tree);
        steps[1..].iter().for_each(|&node| walk.visit(node));
        walk
    }
}

impl fmt::Display for IllegalStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchNode => "the tree has no such node",
            Self::AlreadyVisited => "the node has been visited already",
            Self::NotOpen => "the node's parent has not been visited",
            Self::Eaten => "the wolves would equal the sheep",
        })
    }
}

impl std::error::Error for IllegalStep {}
