//! Why an answer is right: every open node's value, and a review of the steps so far.

use super::explanation::{self, Comeback, LeftBehind};
use super::solution::Solution;
use super::solve::{Method, solve_within};
use super::tree::Tree;
use super::walk::Walk;
use crate::bounds::Bounds;
use crate::budget::Budget;
use crate::settings::Settings;

const MAX_OPTIONS: usize = 1000;
/// Each option may take a solve of the whole tree, so a large tree lists only as many as this many nodes pay for.
const NODES_FOR_SOLVES: usize = 2_000_000;
const MIN_SOLVES: usize = 8;
/// Roughly what a bisection for one slip takes.
const SOLVES_PER_SLIP: usize = 8;
/// What [`remainder`] takes for each of its nodes.
const REMAINDER_NODE_BYTES: usize = 32;

/// An open node that is safe to visit, and where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The node.
    pub to: u32,
    /// The most sheep that can be gathered in all, if it comes next.
    pub bounds: Bounds,
    /// Whether it is proved that nothing is better.
    pub is_best: bool,
}

/// A step that is proved to have cost sheep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// The step's index in the walk.
    pub step: usize,
    /// The most sheep that were possible before it.
    pub before: Bounds,
    /// The most sheep that were possible after it.
    pub after: Bounds,
    /// A node that would have kept `before.lower` possible.
    pub better: u32,
}

/// Everything that [`analyse`] finds out about a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The answer and the best walk found from here. Both count from the start, so they include the steps so far.
    pub solution: Solution,
    /// The puzzle's own answer: what was possible before the steps so far.
    pub from_start: Bounds,
    /// The open nodes that are safe to visit, in the order in which they opened.
    pub options: Vec<Choice>,
    /// The number of those that are left out, because there are a great many or the tree is very large.
    pub options_omitted: usize,
    /// The steps so far that cost sheep, in order. On a very large tree, only the first few.
    pub slips: Vec<Slip>,
    /// Where the best walk goes back to a branch that it had put off.
    pub comebacks: Vec<Comeback>,
    /// The sheep that the best walk doesn't gather, the nearest first.
    pub left_behind: Vec<LeftBehind>,
    is_complete: bool,
}

impl Analysis {
    /// Whether every figure is exact.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

/// Analyses the position at the end of a walk. The limits in `settings` cover the whole analysis.
///
/// ```
/// use surefoot::Settings;
/// use surefoot::sheep::{Method, Tree, Walk, analyse};
///
/// // Node 2 is a wolf with nothing behind it, so visiting it wastes the slack that node 3 needs.
/// let tree = Tree::new(&[0, 0, 1, 1, 0], &[[0, 1], [1, 2], [1, 3], [3, 4]])?;
/// let mut walk = Walk::new(&tree);
/// walk.try_visit(1)?;
/// walk.try_visit(2)?;
/// let slip = analyse(&walk, Method::Auto, &Settings::new()).slips[0];
/// assert_eq!((slip.step, slip.better), (2, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyse(walk: &Walk, method: Method, settings: &Settings) -> Analysis {
    let mut analyst = Analyst {
        tree: walk.tree(),
        method,
        budget: Budget::start(settings),
        searched: 0,
        is_complete: true,
    };
    let best = analyst.solve(walk.steps(), true);
    // Only a wolf can cost anything.
    let at_start = (walk.flock().wolves > 0).then(|| analyst.solve(&walk.steps()[..1], false));
    let from_start = at_start.as_ref().map_or(best.bounds, |start| start.bounds);
    let slips = at_start.map_or_else(Vec::new, |start| analyst.slips(walk.steps(), start, &best));
    let (options, options_omitted) = analyst.options(walk, &best);
    let best_walk = Walk::along(walk.tree(), &best.steps);
    Analysis {
        solution: Solution { bounds: best.bounds, witness: Some(best.steps), searched: analyst.searched },
        from_start,
        options,
        options_omitted,
        slips,
        comebacks: explanation::comebacks(&best_walk),
        left_behind: explanation::left_behind(&best_walk),
        is_complete: analyst.is_complete,
    }
}

/// The best that can follow some steps, counted from the start.
#[derive(Clone)]
struct Best {
    bounds: Bounds,
    steps: Vec<u32>,
}

struct Analyst<'tree> {
    tree: &'tree Tree,
    method: Method,
    budget: Budget,
    searched: u64,
    is_complete: bool,
}

impl Analyst<'_> {
    /// The bounds of the `is_main` question are the progress that a monitor shows.
    fn solve(&mut self, steps: &[u32], is_main: bool) -> Best {
        let walk = Walk::along(self.tree, steps);
        let offset = walk.flock().wolves;
        // At the start there is nothing to shrink, which saves a copy of the tree.
        let rest = (steps.len() > 1).then(|| remainder(&walk));
        let copied = rest.as_ref().map_or(0, |(tree, _)| tree.len() * REMAINDER_NODE_BYTES);
        let budget = self.budget.share(true, is_main.then_some(offset)).after_spending(copied);
        let solution = solve_within(rest.as_ref().map_or(self.tree, |(tree, _)| tree), self.method, &budget);
        self.searched += solution.searched;
        // A run that stops early may not even have gathered the chain that stands for the steps so far.
        let mut bounds = solution.bounds.plus(offset);
        bounds.lower = bounds.lower.max(walk.flock().sheep);
        self.is_complete &= bounds.exact().is_some();
        let original = |&node: &u32| rest.as_ref().map_or(node, |(_, originals)| originals[node as usize]);
        let more = solution.witness.iter().flatten().map(original);
        let steps = steps.iter().copied().chain(more.filter(|&node| node != 0)).collect();
        Best { bounds, steps }
    }

    fn max_solves(&self) -> usize {
        (NODES_FOR_SOLVES / self.tree.len()).max(MIN_SOLVES)
    }

    fn options(&mut self, walk: &Walk, best: &Best) -> (Vec<Choice>, usize) {
        let fits_best_walk = can_come_first(walk, &best.steps);
        let (mut options, mut omitted, mut solves) = (Vec::new(), 0, 0);
        for to in walk.open().filter(|&node| walk.obstacle(node).is_none()) {
            // Taking a sheep now only adds slack, so whatever was possible still is.
            let is_free = !self.tree.is_wolf(to) || (fits_best_walk(to) && best.bounds.exact().is_some());
            if options.len() == MAX_OPTIONS || (!is_free && solves == self.max_solves()) {
                omitted += 1;
                continue;
            }
            let bounds = if is_free {
                best.bounds
            } else if self.budget.should_stop() {
                self.is_complete = false;
                let lower = if fits_best_walk(to) { best.bounds.lower } else { walk.flock().sheep };
                Bounds { lower, upper: best.bounds.upper }
            } else {
                solves += 1;
                let Bounds { lower, upper } = self.solve(&[walk.steps(), &[to]].concat(), false).bounds;
                Bounds { lower, upper: upper.min(best.bounds.upper) }
            };
            options.push(Choice { to, bounds, is_best: is_free || bounds.lower == best.bounds.upper });
        }
        (options, omitted)
    }

    /// What is possible never rises along a walk, so bisection finds each step at which it falls.
    fn slips(&mut self, steps: &[u32], at_start: Best, now: &Best) -> Vec<Slip> {
        let mut slips = Vec::new();
        let (mut start, mut before) = (1, at_start);
        while before.bounds.lower > now.bounds.upper && slips.len() < self.max_solves() / SOLVES_PER_SLIP {
            let (mut end, mut after) = (steps.len(), now.clone());
            while end - start > 1 {
                let middle = start.midpoint(end);
                let there = self.solve(&steps[..middle], false);
                if there.bounds.upper < before.bounds.lower {
                    (end, after) = (middle, there);
                } else if there.bounds.lower >= before.bounds.lower {
                    (start, before) = (middle, there);
                } else {
                    return slips;
                }
            }
            slips.push(Slip {
                step: start,
                before: before.bounds,
                after: after.bounds,
                better: before.steps[start],
            });
            (start, before) = (end, after);
        }
        slips
    }
}

/// The rest of a walk as a tree of its own, and for each of its nodes the original one.
///
/// The visited nodes shrink to a chain of sheep with the same slack, whose originals are given as 0.
/// That forgets as many sheep as the walk has wolves.
fn remainder(walk: &Walk) -> (Tree, Vec<u32>) {
    let slack = walk.flock().slack();
    let mut originals = vec![0; slack as usize + 1];
    let mut parents: Vec<u32> = (0..=slack).map(|node| node.saturating_sub(1)).collect();
    originals.extend(walk.open());
    parents.resize(originals.len(), slack);
    let mut next = slack + 1;
    while let Some(&node) = originals.get(next as usize) {
        originals.extend_from_slice(walk.tree().children(node));
        parents.resize(originals.len(), next);
        next += 1;
    }
    let wolves = originals.iter().map(|&node| walk.tree().is_wolf(node)).collect();
    (Tree::from_parents(wolves, parents, (1..next).collect()), originals)
}

/// Says whether an open wolf can be visited next with `best_steps` still safe after it.
/// That takes one from the slack until the wolf's own turn, so it must come before the slack first runs out.
fn can_come_first(walk: &Walk, best_steps: &[u32]) -> impl Fn(u32) -> bool + use<> {
    let (mut comes_in_time, mut flock) = (vec![false; walk.tree().len()], walk.flock());
    let never_runs_out = best_steps[walk.steps().len()..].iter().all(|&node| {
        comes_in_time[node as usize] = true;
        flock = flock.joined_by(walk.tree(), node);
        flock.slack() > 0
    });
    move |wolf| never_runs_out || comes_in_time[wolf as usize]
}
