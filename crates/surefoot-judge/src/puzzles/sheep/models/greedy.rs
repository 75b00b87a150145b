//! Solutions that make one choice at each point and never try another.

use itertools::iproduct;

use crate::puzzles::mistake::Mistake;
use crate::puzzles::model::{Model, Prediction, Variation};
use crate::puzzles::sheep::tree::{Flock, Node, Nodes, SmallTree};

/// Which of several equally good nodes comes first.
#[derive(Clone, Copy, Debug)]
enum Tie {
    Number,
    BreadthFirst,
    DepthFirst,
    Edge,
    /// The order in which their parents were taken.
    Opened,
    /// The nearest to the root, then by number.
    Depth,
}

/// Which sheep to fetch next, with the whole path to it.
#[derive(Clone, Copy, Debug)]
enum Target {
    FewestWolvesLeft,
    FewestWolvesFromRoot,
    FewestWolvesThenNearest,
    /// Counted from the sheep above, which must have been taken, and not lowered as wolves are taken.
    FewestWolvesSinceSheep,
    BestGain,
    BestRatio,
    Any,
}

/// Which open wolf to take once no sheep is open.
#[derive(Clone, Copy, Debug)]
enum Wolf {
    Any,
    AnyAboveSheep,
    FewestWolvesAbove,
    NearestSheep,
    /// The most sheep within so many levels below.
    MostSheep(u8),
    /// The most sheep less wolves within so many levels below.
    MostGain(u8),
    /// The most sheep that can be had without another wolf.
    MostFreeSheep,
    MostChildren,
    MostNodes,
    /// The highest share of sheep among all the nodes below.
    MostSheepPerNode,
}

#[derive(Clone, Copy, Debug)]
enum Rule {
    Fetch(Target),
    Open(Wolf),
}

#[derive(Clone, Copy, Debug)]
struct Greedy {
    rule: Rule,
    tie: Tie,
    last_of_ties: bool,
    /// Whether it stops when its first choice isn't safe, instead of taking the next.
    gives_up: bool,
    skips_leaf_wolves: bool,
}

const TIES: [Tie; 6] = [Tie::Number, Tie::BreadthFirst, Tie::DepthFirst, Tie::Edge, Tie::Opened, Tie::Depth];
const ALL_LEVELS: u8 = u8::MAX;

pub(super) fn models() -> impl Iterator<Item = Model<SmallTree>> {
    use Target::{BestGain, BestRatio, FewestWolvesFromRoot, FewestWolvesLeft};
    use Target::{FewestWolvesSinceSheep, FewestWolvesThenNearest};
    use Wolf::*;
    let fewest = [FewestWolvesLeft, FewestWolvesFromRoot, FewestWolvesThenNearest, FewestWolvesSinceSheep];
    let blind = [NearestSheep, FewestWolvesAbove, AnyAboveSheep, Any];
    let fewest = fewest.map(Rule::Fetch).into_iter().chain(blind.map(Rule::Open));
    let ahead = [1, 2, ALL_LEVELS].into_iter().flat_map(|levels| [MostSheep(levels), MostGain(levels)]);
    let ahead = ahead
        .chain([MostFreeSheep, MostChildren, MostNodes, MostSheepPerNode])
        .map(Rule::Open)
        .chain([BestGain, BestRatio].map(Rule::Fetch));
    let rules = fewest.map(|rule| (Mistake::GreedyFewestWolves, rule));
    let rules = rules.chain(ahead.map(|rule| (Mistake::GreedyLookAhead, rule)));
    let first_found = [(Mistake::GreedyFirstInReach, Rule::Fetch(Target::Any))];
    iproduct!(rules.chain(first_found), TIES, [false, true], [false, true]).map(
        |((mistake, rule), tie, last_of_ties, variant)| {
            // One open wolf is as safe as another, and no path to a sheep ends at a wolf.
            let fetches = matches!(rule, Rule::Fetch(_));
            let (gives_up, skips_leaf_wolves) = (variant && fetches, variant && !fetches);
            Model::new(mistake, Greedy { rule, tie, last_of_ties, gives_up, skips_leaf_wolves })
        },
    )
}

/// Going for the sheep behind the fewest wolves, under every way of breaking ties.
pub(super) fn in_any_order() -> Vec<Model<SmallTree>> {
    let rule = Rule::Fetch(Target::FewestWolvesLeft);
    let greedy =
        |(tie, last_of_ties)| Greedy { rule, tie, last_of_ties, gives_up: false, skips_leaf_wolves: false };
    iproduct!(TIES, [false, true]).map(|ties| Model::new(Mistake::GreedyFewestWolves, greedy(ties))).collect()
}

impl Variation<SmallTree> for Greedy {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let mut flock = Flock::START;
        let mut opened: Nodes = tree.children(0).collect();
        while let Some(goal) = self.choose(tree, flock, opened) {
            for node in path_to(tree, flock, goal) {
                flock = tree.enter(flock, node);
                opened.extend(tree.children(node));
            }
        }
        Ok(flock.sheep.into())
    }
}

impl Greedy {
    /// The next node to go for, which can be reached safely.
    fn choose(&self, tree: &SmallTree, flock: Flock, opened: Nodes) -> Option<Node> {
        let mut candidates = self.tie.order(tree, opened);
        if self.last_of_ties {
            candidates.reverse();
        }
        let candidates = candidates.into_iter().filter(|&node| !flock.has(node));
        let scored = candidates.filter_map(|node| {
            let cost = match self.rule {
                Rule::Fetch(target) if !tree.is_wolf(node) => target.cost(tree, flock, node)?,
                Rule::Open(_) if !opened.contains(&node) => return None,
                Rule::Open(wolf) if tree.is_wolf(node) => {
                    if self.skips_leaf_wolves {
                        tree.children(node).next()?;
                    }
                    wolf.cost(tree, node)
                }
                Rule::Open(_) => i32::MIN,
                Rule::Fetch(_) => return None,
            };
            (self.gives_up || is_in_reach(tree, flock, node)).then_some((cost, node))
        });
        let (_, best) = scored.min_by_key(|&(cost, _)| cost)?;
        is_in_reach(tree, flock, best).then_some(best)
    }
}

fn is_in_reach(tree: &SmallTree, mut flock: Flock, goal: Node) -> bool {
    path_to(tree, flock, goal).into_iter().all(|node| {
        flock = tree.enter(flock, node);
        flock.is_safe()
    })
}

/// The nodes not yet taken on the way down to `goal`.
fn path_to(tree: &SmallTree, flock: Flock, goal: Node) -> Nodes {
    let mut path: Nodes = tree.path_up(goal).take_while(|&node| !flock.has(node)).collect();
    path.reverse();
    path
}

impl Tie {
    fn order(self, tree: &SmallTree, opened: Nodes) -> Nodes {
        match self {
            Self::Number => tree.nodes().collect(),
            Self::BreadthFirst => tree.breadth_first(0),
            Self::DepthFirst => tree.depth_first(0),
            Self::Edge => tree.edges.iter().map(|edge| edge[1]).collect(),
            Self::Opened => {
                let rest = tree.breadth_first(0).into_iter().filter(|node| !opened.contains(node));
                opened.into_iter().chain(rest).collect()
            }
            Self::Depth => {
                let mut order: Nodes = tree.nodes().collect();
                order.sort_by_cached_key(|&node| tree.path_up(node).count());
                order
            }
        }
    }
}

impl Target {
    /// `None` for a sheep that isn't considered yet.
    fn cost(self, tree: &SmallTree, flock: Flock, goal: Node) -> Option<i32> {
        let from = if matches!(self, Self::FewestWolvesFromRoot) { Flock::START } else { flock };
        let path = path_to(tree, from, goal);
        let wolves = path.iter().filter(|&&node| tree.is_wolf(node)).count() as i32;
        let steps = path.len() as i32;
        Some(match self {
            Self::FewestWolvesLeft | Self::FewestWolvesFromRoot => wolves,
            Self::FewestWolvesThenNearest => 100 * wolves + steps,
            Self::FewestWolvesSinceSheep if steps > wolves + 1 => return None,
            Self::FewestWolvesSinceSheep => {
                tree.path_up(goal).skip(1).take_while(|&node| tree.is_wolf(node)).count() as i32
            }
            Self::BestGain => 2 * wolves - steps,
            Self::BestRatio => 1000 * wolves / steps,
            Self::Any => 0,
        })
    }
}

impl Wolf {
    fn cost(self, tree: &SmallTree, wolf: Node) -> i32 {
        match self {
            Self::Any => 0,
            Self::AnyAboveSheep => i32::from(worth_below(tree, wolf, ALL_LEVELS, 0) == 0),
            Self::FewestWolvesAbove => tree.path_up(wolf).filter(|&node| tree.is_wolf(node)).count() as i32,
            Self::NearestSheep => steps_to_sheep(tree, wolf),
            Self::MostSheep(levels) => -worth_below(tree, wolf, levels, 0),
            Self::MostGain(levels) => -worth_below(tree, wolf, levels, -1),
            Self::MostFreeSheep => -free_sheep_below(tree, wolf),
            Self::MostChildren => -worth_below(tree, wolf, 1, 1),
            Self::MostNodes => -worth_below(tree, wolf, ALL_LEVELS, 1),
            Self::MostSheepPerNode => {
                -1000 * worth_below(tree, wolf, ALL_LEVELS, 0) / (1 + worth_below(tree, wolf, ALL_LEVELS, 1))
            }
        }
    }
}

fn steps_to_sheep(tree: &SmallTree, node: Node) -> i32 {
    const NO_SHEEP: i32 = 100;
    if !tree.is_wolf(node) {
        return 0;
    }
    tree.children(node).map(|child| 1 + steps_to_sheep(tree, child)).fold(NO_SHEEP, i32::min)
}

/// The sum over `levels` below `node`, where a sheep is worth 1.
fn worth_below(tree: &SmallTree, node: Node, levels: u8, wolf_worth: i32) -> i32 {
    let Some(deeper) = levels.checked_sub(1) else { return 0 };
    let worth = |child| if tree.is_wolf(child) { wolf_worth } else { 1 };
    tree.children(node).map(|child| worth(child) + worth_below(tree, child, deeper, wolf_worth)).sum()
}

fn free_sheep_below(tree: &SmallTree, node: Node) -> i32 {
    tree.children(node)
        .filter(|&child| !tree.is_wolf(child))
        .map(|child| 1 + free_sheep_below(tree, child))
        .sum()
}
