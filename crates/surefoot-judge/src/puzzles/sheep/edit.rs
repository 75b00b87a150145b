//! Small changes to a tree: the steps of shrinking, random mutations, and renumbering.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::tree::{MAX_NODES, Node, SmallTree};
use crate::puzzles::case::{Case, Edit, Random};

impl SmallTree {
    /// The nodes in `order` alone, numbered in that order. Edges keep their order.
    pub(super) fn keeping(&self, order: &[Node]) -> Self {
        let number = |node| order.iter().position(|&kept| kept == node).map(|index| index as Node);
        Self {
            info: order.iter().map(|&node| self.info[usize::from(node)]).collect(),
            edges: self
                .edges
                .iter()
                .filter_map(|&[parent, child]| Some([number(parent)?, number(child)?]))
                .collect(),
        }
    }

    pub(super) fn without(&self, gone: &[Node]) -> Self {
        self.keeping(&self.nodes().filter(|node| !gone.contains(node)).collect::<Vec<_>>())
    }

    /// Without `node`, whose children move up to its parent.
    fn bypassing(&self, node: Node) -> Option<Self> {
        let parent = self.parent(node)?;
        let mut tree = self.clone();
        for edge in tree.edges.iter_mut().filter(|edge| edge[0] == node) {
            edge[0] = parent;
        }
        Some(tree.without(&[node]))
    }

    fn subtree(&self, top: Node) -> Self {
        let mut order = self.breadth_first(top);
        order[1..].sort_unstable();
        self.keeping(&order)
    }

    fn flipping(mut self, node: Node) -> Self {
        self.info[usize::from(node)] ^= 1;
        self
    }

    fn sorted(mut self) -> Self {
        self.edges.sort_unstable();
        self
    }

    /// With the edges in the opposite order.
    pub(super) fn backwards(&self) -> Self {
        Self { info: self.info.clone(), edges: self.edges.iter().rev().copied().collect() }
    }

    /// Numbered level by level with sorted edges, as a person would write it.
    pub(super) fn tidied(&self) -> Self {
        self.keeping(&self.breadth_first(0)).sorted()
    }

    /// With `node` and all below it hung from `parent` instead.
    fn moving(&self, node: Node, parent: Node) -> Option<Self> {
        if self.path_up(parent).any(|above| above == node) {
            return None;
        }
        let mut tree = self.clone();
        tree.edges.iter_mut().find(|edge| edge[1] == node)?[0] = parent;
        Some(tree)
    }

    /// With a new node below `parent`, which may take over one of its children.
    fn growing(&self, parent: Node, random: &mut Random) -> Option<Self> {
        if self.len() == MAX_NODES {
            return None;
        }
        let mut tree = self.clone();
        let new = self.len() as Node;
        tree.info.push(random.random_range(0..2));
        tree.edges.insert(random.random_range(0..=self.edges.len()), [parent, new]);
        let adopted = self.children(parent).nth(random.random_range(0..2));
        adopted.map_or(Some(tree.clone()), |child| tree.moving(child, new))
    }
}

impl Edit for SmallTree {
    fn simpler(&self) -> Vec<Self> {
        let mut steps = Vec::new();
        for node in self.nodes().skip(1) {
            steps.extend([self.subtree(node), self.without(&self.breadth_first(node))]);
            let Some(bypassed) = self.bypassing(node) else { continue };
            // A sheep pays for a wolf, so often neither can go unless both do.
            let others =
                bypassed.nodes().skip(1).filter(|&other| self.is_wolf(node) && !bypassed.is_wolf(other));
            steps.extend(others.filter_map(|other| bypassed.bypassing(other)));
            steps.push(bypassed);
        }
        steps.sort_by_key(Self::len);
        steps.extend(self.nodes().filter(|&node| self.is_wolf(node)).map(|node| self.clone().flipping(node)));
        steps.extend([self.tidied(), self.clone().sorted()]);
        steps.retain(Self::is_legal);
        steps
    }

    fn mutated(&self, random: &mut Random) -> Option<Self> {
        let node = random.random_range(1..self.len() as Node);
        let other = random.random_range(self.nodes());
        let mut tree = self.clone();
        match random.random_range(0..12) {
            0 => tree = tree.flipping(node),
            1 => tree.info.swap(node.into(), other.into()),
            2..=4 => tree = self.moving(node, other)?,
            5..=7 => tree = self.bypassing(node)?,
            8 => tree = self.growing(other, random)?,
            9 => tree.edges.swap(usize::from(node - 1), usize::from(other.saturating_sub(1))),
            10 => {
                let mut order: Vec<Node> = self.nodes().collect();
                order.swap(node.into(), other.max(1).into());
                tree = self.keeping(&order);
            }
            _ => tree = self.disguised(random),
        }
        tree.is_legal().then_some(tree)
    }

    /// The same tree under another numbering and edge order, as often a natural one as a shuffled one.
    fn disguised(&self, random: &mut Random) -> Self {
        let mut tree = self.clone();
        tree.edges.shuffle(random);
        let mut order = *[tree.breadth_first(0), tree.depth_first(0)].choose(random).expect("two choices");
        match random.random_range(0..6) {
            0 | 1 => order[1..].shuffle(random),
            2 => order[1..].reverse(),
            _ => {}
        }
        tree = tree.keeping(&order);
        match random.random_range(0..6) {
            0 | 1 => tree.edges.sort_unstable(),
            2 => tree.edges.sort_unstable_by(|left, right| right.cmp(left)),
            _ => {}
        }
        tree
    }
}
