//! The contest's trees, all the smallest ones, and random ones.

use itertools::Itertools;
use rand::Rng;
use surefoot::Puzzle;
use surefoot::sheep::{Shape, Tree, examples, generate};

use super::tree::{MAX_NODES, MIN_NODES, Node, SmallTree};
use crate::puzzles::case::{Case, Edit, Generate, Random};

/// There are 1,646 trees up to this size, and three times as many of the next.
const ENUMERATED_NODES: usize = 7;

impl Generate for SmallTree {
    fn examples() -> Vec<Self> {
        examples().into_iter().map(small).collect()
    }

    /// Every tree once, under a random numbering, in one list for each number of nodes.
    fn smallest(random: &mut Random) -> Vec<(usize, Vec<Self>)> {
        let mut by_size: Vec<Vec<SmallTree>> = Vec::new();
        for nodes in 1..=ENUMERATED_NODES {
            let branches = by_size.concat();
            let mut below: Vec<Vec<&SmallTree>> = if nodes == 1 { vec![vec![]] } else { vec![] };
            below.extend(branches.iter().filter(|only| only.len() == nodes - 1).map(|only| vec![only]));
            for (index, left) in branches.iter().enumerate() {
                let rights = branches[index..].iter().filter(|right| left.len() + right.len() == nodes - 1);
                below.extend(rights.map(|right| vec![left, right]));
            }
            by_size.push(
                (0..2).cartesian_product(&below).map(|(root, branches)| joined(root, branches)).collect(),
            );
        }
        let mut legal = |nodes: usize| {
            let trees = by_size[nodes - 1].iter().filter(|tree| tree.is_legal());
            trees.map(|tree| tree.disguised(random)).collect()
        };
        (MIN_NODES..=ENUMERATED_NODES).map(|nodes| (nodes, legal(nodes))).collect()
    }

    fn random(random: &mut Random) -> Self {
        let nodes = random.random_range(ENUMERATED_NODES + 1..=MAX_NODES + 2).min(MAX_NODES);
        let tree =
            generate(Shape::Random, Some(nodes), random.random()).ok().and_then(|mut trees| trees.next());
        let mut tree = small(tree.expect("the size is within the generator's limits"));
        if random.random_bool(0.6) {
            guard_the_leaves(&mut tree, random);
        }
        tree.disguised(random)
    }
}

fn small(tree: Tree) -> SmallTree {
    SmallTree::from_puzzle(&Puzzle::Sheep(tree)).expect("the tree is contest-legal")
}

fn joined(root: u8, branches: &[&SmallTree]) -> SmallTree {
    let mut tree = SmallTree { info: vec![root], edges: Vec::new() };
    for branch in branches {
        let offset = tree.len() as Node;
        tree.edges.push([0, offset]);
        tree.edges.extend(branch.edges.iter().map(|edge| edge.map(|node| node + offset)));
        tree.info.extend(&branch.info);
    }
    tree
}

/// Puts sheep on the leaves and many wolves above them, so that the choice of wolf matters.
fn guard_the_leaves(tree: &mut SmallTree, random: &mut Random) {
    let wolves = random.random_range(0.5..0.8);
    // Only wolves below the root would end the walk before it starts.
    let first = tree.children(0).next();
    for node in tree.nodes().skip(1) {
        let spared = Some(node) == first || tree.children(node).next().is_none();
        tree.info[usize::from(node)] = u8::from(!spared && random.random_bool(wolves));
    }
}
