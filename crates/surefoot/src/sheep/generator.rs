//! Seeded trees, and the contest's examples.

use super::fault::MAX_NODES;
use super::shape::Shape;
use super::tree::Tree;
use crate::random::{Random, SizeError};

const CONTEST_NODES: usize = 17;

/// An endless series of trees of `nodes` nodes, or of contest sizes, with their numbers and edges shuffled.
/// A seed gives the same on any platform.
///
/// # Errors
/// If `nodes` is 0, or more than [`MAX_NODES`].
pub fn generate(
    shape: Shape,
    nodes: Option<usize>,
    seed: u64,
) -> Result<impl Iterator<Item = Tree>, SizeError> {
    if nodes.is_some_and(|nodes| !(1..=MAX_NODES).contains(&nodes)) {
        return Err(SizeError { limit: MAX_NODES });
    }
    let mut random = Random::new(seed);
    Ok(std::iter::repeat_with(move || {
        let nodes = nodes.unwrap_or_else(|| match shape {
            Shape::Worst | Shape::Locked => CONTEST_NODES,
            _ => random.size_within(2..=CONTEST_NODES),
        });
        let (wolves, parents) = super::growth::grow(shape, nodes, &mut random);
        shuffled(&wolves, &parents, &mut random)
    }))
}

/// The contest's two example trees.
pub fn examples() -> Vec<Tree> {
    let first = Tree::new(
        &[0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1],
        &[[0, 1], [1, 2], [1, 4], [0, 8], [8, 7], [9, 10], [9, 11], [4, 3], [6, 5], [4, 6], [8, 9]],
    );
    let second = Tree::new(
        &[0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0],
        &[[0, 1], [0, 2], [1, 3], [1, 4], [2, 5], [2, 6], [3, 7], [4, 8], [6, 9], [9, 10]],
    );
    [first, second].map(|tree| tree.expect("the examples are trees")).into()
}

impl Tree {
    /// The same tree with other node numbers, and its edges in another order.
    #[must_use]
    pub fn shuffled(&self, seed: u64) -> Self {
        let wolves: Vec<bool> = self.nodes().map(|node| self.is_wolf(node)).collect();
        let parents: Vec<u32> = self.nodes().map(|node| self.parent(node).unwrap_or(0)).collect();
        shuffled(&wolves, &parents, &mut Random::new(seed))
    }
}

fn shuffled(wolves: &[bool], parents: &[u32], random: &mut Random) -> Tree {
    let mut labels: Vec<u32> = (0..wolves.len() as u32).collect();
    let mut edge_children = labels[1..].to_vec();
    random.shuffle(&mut labels[1..]);
    random.shuffle(&mut edge_children);
    let (mut new_wolves, mut new_parents) = (wolves.to_vec(), parents.to_vec());
    for (node, &label) in labels.iter().enumerate() {
        new_wolves[label as usize] = wolves[node];
        new_parents[label as usize] = labels[parents[node] as usize];
    }
    Tree::from_parents(new_wolves, new_parents, edge_children)
}
