//! The trees that are related to a tree, and what a wrong answer on it looks like.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::tree::{Flock, Node, NodeSet, Nodes, SmallTree};
use crate::puzzles::case::{Case, HasFeature, Related};
use crate::puzzles::clue::{Change, Clue, Feature, Misreading, Part};

impl Related for SmallTree {
    const FEATURES: &[(Feature, HasFeature<Self>)] = &[
        (Feature::NoFirstMove, |tree| tree.children(0).all(|child| tree.is_wolf(child))),
        (Feature::WolvesCompete, |tree| Walks::new(tree, 1).ends(Flock::START).count_ones() > 1),
        (Feature::Wolves, |tree| tree.info.contains(&1)),
        (Feature::Fork, |tree| tree.nodes().any(|node| tree.children(node).count() > 1)),
        (Feature::SheepOutOfReach, |tree| tree.answer() < tree.sheep()),
        (Feature::AllSheepInReach, |tree| tree.answer() == tree.sheep()),
        (Feature::LowerChild, |tree| tree.edges.iter().any(|[parent, child]| child < parent)),
        (Feature::ChildEdgeFirst, |tree| tree.edges.iter().tuple_combinations().any(|(a, b)| a[0] == b[1])),
    ];
    const PARITY_TELLS_WINNER: bool = false;

    fn forms(&self) -> Vec<(Change, Self)> {
        let in_order = |order: Nodes| {
            let edges = order[1..].iter().filter_map(|&node| Some([self.parent(node)?, node]));
            Self { info: self.info.clone(), edges: edges.collect() }
        };
        let backwards = self.backwards();
        let orders = [self, &backwards].map(|tree| [tree.breadth_first(0), tree.depth_first(0)]).concat();
        let downwards = [0].into_iter().chain(self.nodes().skip(1).rev()).collect();
        let reordered = [backwards.clone()].into_iter().chain(orders.iter().copied().map(in_order));
        let renumbered = orders.iter().chain([&downwards]).map(|order| self.keeping(order));
        (reordered.map(|tree| (Change::EdgesReordered, tree)))
            .chain(renumbered.map(|tree| (Change::Renumbered, tree)))
            .collect()
    }

    fn without_each_part(&self) -> Vec<(Part, Self)> {
        let leaves = self.nodes().filter(|&node| self.children(node).next().is_none());
        leaves.map(|leaf| (Part::Leaf(leaf.into()), self.without(&[leaf]))).collect()
    }

    fn misreadings(&self) -> Vec<(Misreading, Self)> {
        let cut =
            |tops: &[Node]| self.without(&tops.iter().flat_map(|&top| self.breadth_first(top)).collect_vec());
        let child_pairs = self.nodes().filter_map(|node| self.children(node).collect_tuple());
        let (firsts, seconds): (Vec<Node>, Vec<Node>) = child_pairs.unzip();
        vec![
            (Misreading::NoLastNode, cut(&[self.len() as Node - 1])),
            (Misreading::NoFirstEdge, cut(&[self.edges[0][1]])),
            (Misreading::NoLastEdge, cut(&[self.edges[self.edges.len() - 1][1]])),
            (Misreading::OneChildEach, cut(&firsts)),
            (Misreading::OneChildEach, cut(&seconds)),
        ]
    }

    /// A walk's state is no tree of its own.
    fn next_positions(&self) -> Vec<Self> {
        Vec::new()
    }

    fn reading(&self, got: i64, _: bool) -> Option<Clue> {
        let sheep = self.sheep();
        if got > i64::from(sheep) {
            return Some(Clue::MoreThanAllSheep { sheep });
        }
        let mut walks = Walks::new(self, 1);
        let ends = walks.ends(Flock::START);
        if got < i64::from(ends.trailing_zeros()) {
            return Some(Clue::StopsShort { least: ends.trailing_zeros() });
        }
        if got > i64::from(ends.ilog2()) {
            let by_a_tie = got <= i64::from(Walks::new(self, 0).ends(Flock::START).ilog2());
            return Some(Clue::PastTheWolves { by_a_tie });
        }
        walks.ending_with(got as u32)
    }
}

impl SmallTree {
    fn sheep(&self) -> u32 {
        self.nodes().filter(|&node| !self.is_wolf(node)).count() as u32
    }
}

/// The walks that take any open sheep at once, which never costs anything, and go on for as long as they can.
struct Walks<'a> {
    tree: &'a SmallTree,
    /// By how many the sheep must outnumber the wolves.
    lead: u8,
    known: FxHashMap<NodeSet, u32>,
}

impl<'a> Walks<'a> {
    fn new(tree: &'a SmallTree, lead: u8) -> Self {
        Self { tree, lead, known: FxHashMap::default() }
    }

    fn steps(&self, flock: Flock) -> Nodes {
        match self.tree.open(flock).find(|&node| !self.tree.is_wolf(node)) {
            Some(sheep) => Nodes::from_iter([sheep]),
            None => self.tree.open(flock).filter(|_| flock.wolves + self.lead < flock.sheep).collect(),
        }
    }

    /// A bit for each number of sheep with which a walk from `flock` can end.
    fn ends(&mut self, flock: Flock) -> u32 {
        if let Some(&ends) = self.known.get(&flock.taken) {
            return ends;
        }
        let each = self.steps(flock).into_iter().map(|node| self.ends(self.tree.enter(flock, node)));
        let ends = each.reduce(|a, b| a | b).unwrap_or(1 << flock.sheep);
        self.known.insert(flock.taken, ends);
        ends
    }

    /// A walk that ends with so many `sheep`, and the first step on it that gives up the best count.
    fn ending_with(&mut self, sheep: u32) -> Option<Clue> {
        let tree = self.tree;
        let best = self.ends(Flock::START).ilog2();
        let (mut flock, mut walk, mut parting) = (Flock::START, vec![0], None);
        loop {
            let steps = self.steps(flock);
            let mut leading_to =
                |end: u32| steps.into_iter().find(|&node| self.ends(tree.enter(flock, node)) >> end & 1 == 1);
            let Some(node) = leading_to(sheep) else { break };
            let better = leading_to(best);
            flock = tree.enter(flock, node);
            walk.push(node.into());
            if self.ends(flock).ilog2() < best {
                parting = parting.or(better.map(|better| (node.into(), better.into())));
            }
        }
        parting.map(|(taken, better)| Clue::OtherWolf { walk, taken, better })
    }
}
