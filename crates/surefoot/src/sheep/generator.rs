//! Seeded trees, and the contest's examples.

use super::{MAX_NODES, Tree};
use crate::SizeError;
use crate::random::Random;

const CONTEST_NODES: usize = 17;

/// A kind of tree. All but [`Wide`](Self::Wide), [`Deep`](Self::Deep), [`Spider`](Self::Spider),
/// [`Stairs`](Self::Stairs) and [`Star`](Self::Star) are binary, as the contest's are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Bushy or thin, with anything from a few wolves to many.
    #[default]
    Random,
    /// Each node takes a random free place. This and the next four have too many wolves to take everything.
    Binary,
    /// Each node hangs from any earlier one.
    Wide,
    /// Every level but the last is full.
    Complete,
    /// Each node hangs from one of the eight before it.
    Deep,
    /// Many long legs.
    Spider,
    /// Runs of wolves that each end in a shorter run of sheep, so that the order of the last steps matters.
    Runs,
    /// Branches from the root that each dip deep and almost recover, a few times over.
    Stairs,
    /// One long line.
    Path,
    /// Every node hangs from the root.
    Star,
    /// A complete tree of sheep: the worst case for the textbook methods.
    Worst,
    /// A complete tree of sheep, and one more behind too many wolves, so that no search can stop early.
    Locked,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Binary,
        Self::Wide,
        Self::Complete,
        Self::Deep,
        Self::Spider,
        Self::Runs,
        Self::Stairs,
        Self::Path,
        Self::Star,
        Self::Worst,
        Self::Locked,
    ];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Binary => "binary",
            Self::Wide => "wide",
            Self::Complete => "complete",
            Self::Deep => "deep",
            Self::Spider => "spider",
            Self::Runs => "runs",
            Self::Stairs => "stairs",
            Self::Path => "path",
            Self::Star => "star",
            Self::Worst => "worst",
            Self::Locked => "locked",
        }
    }
}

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
