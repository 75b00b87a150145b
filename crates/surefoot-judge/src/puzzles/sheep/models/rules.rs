//! Searches that get a rule wrong: where one may go, or what the edges promise.

use rustc_hash::FxHashSet;

use crate::puzzles::mistake::Mistake;
use crate::puzzles::model::{Model, Prediction, Variation};
use crate::puzzles::sheep::tree::{Flock, Node, NodeSet, Nodes, SmallTree};

pub(super) fn models() -> impl Iterator<Item = Model<SmallTree>> {
    use {Mistake::*, Reach::*};
    let searches = [
        (NeverGoesBack, Children),
        (NeverGoesBack, ChildrenAndSibling),
        (NeverGoesBack, LaterInLevelOrder),
        (NeverGoesBack, LaterInDepthOrder),
        (AssumesOrder, HigherNumbers),
        (AssumesOrder, LaterEdges),
    ];
    let readings =
        [Reading::OnePass, Reading::HigherChildren, Reading::LowerEndIsParent, Reading::SiblingsTogether];
    let passes = [Pass::DepthFirst, Pass::DepthFirstBackwards, Pass::SheepFirst, Pass::BreadthFirst];
    (searches.into_iter().map(|(mistake, reach)| Model::new(mistake, reach)))
        .chain(readings.map(|reading| Model::new(AssumesOrder, reading)))
        .chain(passes.map(|pass| Model::new(NeverGoesBack, pass)))
        .chain(
            [WolvesNeverEat, ParentNotNeeded, AnimalsMiscounted].map(|cause| Model::new(cause, EverySheep)),
        )
}

/// What a search comes to if no wolf can stop it. Its causes share a model, so that none is ruled out by its cost.
#[derive(Clone, Copy, Debug)]
struct EverySheep;

impl Variation<SmallTree> for EverySheep {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        Ok(tree.nodes().filter(|&node| !tree.is_wolf(node)).count() as i32)
    }
}

/// The most sheep over every safe sequence of nodes in which `may_follow(last, next)` holds.
fn search(tree: &SmallTree, may_follow: impl Fn(Node, Node) -> bool) -> Prediction {
    let mut seen = FxHashSet::<(Node, NodeSet)>::default();
    let mut waiting = vec![(0, Flock::START)];
    let mut most = 0;
    while let Some((last, flock)) = waiting.pop() {
        most = most.max(flock.sheep);
        let next = tree
            .open(flock)
            .filter(|&node| may_follow(last, node))
            .map(|node| (node, tree.enter(flock, node)));
        waiting.extend(next.filter(|&(node, flock)| flock.is_safe() && seen.insert((node, flock.taken))));
    }
    Ok(most.into())
}

/// An exhaustive search that may go only to some of the open nodes.
#[derive(Clone, Copy, Debug)]
enum Reach {
    Children,
    ChildrenAndSibling,
    LaterInLevelOrder,
    LaterInDepthOrder,
    HigherNumbers,
    LaterEdges,
}

impl Variation<SmallTree> for Reach {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let onwards_in = |order: Nodes| {
            let place = |node| order.iter().position(|&other| other == node);
            search(tree, |last, next| place(last) < place(next))
        };
        match self {
            Self::Children => search(tree, |last, next| tree.parent(next) == Some(last)),
            Self::ChildrenAndSibling => {
                search(tree, |last, next| [Some(last), tree.parent(last)].contains(&tree.parent(next)))
            }
            Self::LaterInLevelOrder => onwards_in(tree.breadth_first(0)),
            Self::LaterInDepthOrder => onwards_in(tree.depth_first(0)),
            Self::HigherNumbers => onwards_in(tree.nodes().collect()),
            Self::LaterEdges => onwards_in(tree.edges.iter().map(|edge| edge[1]).collect()),
        }
    }
}

/// A correct search of a tree that was built from the edges wrongly.
#[derive(Clone, Copy, Debug)]
enum Reading {
    /// Drops an edge whose parent hasn't come up yet.
    OnePass,
    /// Drops an edge whose child has the lower number.
    HigherChildren,
    LowerEndIsParent,
    /// A parent's edge replaces its earlier one unless it follows at once.
    SiblingsTogether,
}

impl Variation<SmallTree> for Reading {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let mut edges: Vec<[Node; 2]> = Vec::new();
        for &[parent, child] in &tree.edges {
            match self {
                Self::OnePass if parent != 0 && edges.iter().all(|edge| edge[1] != parent) => continue,
                Self::HigherChildren if child < parent => continue,
                Self::LowerEndIsParent if child < parent => {
                    edges.push([child, parent]);
                    continue;
                }
                Self::SiblingsTogether if edges.last().is_some_and(|last| last[0] != parent) => {
                    edges.retain(|edge| edge[0] != parent);
                }
                _ => {}
            }
            edges.push([parent, child]);
        }
        search(&SmallTree { info: tree.info.clone(), edges }, |_, _| true)
    }
}

/// One traversal that takes each node if it is safe at that moment, and otherwise skips its branch for good.
#[derive(Clone, Copy, Debug)]
enum Pass {
    DepthFirst,
    DepthFirstBackwards,
    /// Depth first, a sheep before its sibling wolf.
    SheepFirst,
    BreadthFirst,
}

impl Variation<SmallTree> for Pass {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let mut arranged = tree.clone();
        match self {
            Self::DepthFirstBackwards => arranged.edges.reverse(),
            Self::SheepFirst => arranged.edges.sort_by_key(|edge| tree.is_wolf(edge[1])),
            Self::DepthFirst | Self::BreadthFirst => {}
        }
        let order =
            if matches!(self, Self::BreadthFirst) { tree.breadth_first(0) } else { arranged.depth_first(0) };
        let flock = order.into_iter().fold(Flock::START, |flock, node| {
            let after = tree.enter(flock, node);
            if after.is_safe() && tree.open(flock).any(|open| open == node) { after } else { flock }
        });
        Ok(flock.sheep.into())
    }
}
