//! What a reader wants to know about a finished walk: why it went back, and why it stopped.

use super::walk::{Flock, Walk};

/// A step that goes back to a branch that the walk had put off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comeback {
    /// The step's index in the walk.
    pub step: usize,
    /// The node that it visits.
    pub node: u32,
    /// The last node of the stretch that the walk takes from there before it next turns back.
    pub end: u32,
    /// The animals on that stretch.
    pub animals: Flock,
    /// The index of the step that opened that node.
    pub opened_at: usize,
    /// Why the walk didn't go there straight away.
    pub wait: Wait,
}

/// Why a branch waited. This is about the stretch that the walk takes there before it next turns back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wait {
    /// The flock would have been eaten.
    TooFewSheep {
        /// The [slack](Flock::slack) that the stretch needs.
        needed: u32,
        /// The flock when the branch opened.
        flock: Flock,
    },
    /// The stretch was safe, but it brings more wolves than sheep, which leaves less slack for the others.
    Costly(Flock),
    /// The stretch was safe and costs nothing, so it could just as well have come first.
    Needless,
}

/// A sheep that a walk doesn't gather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftBehind {
    /// The sheep's node.
    pub node: u32,
    /// The unvisited animals between the walk and that node.
    pub on_the_way: Flock,
    /// The [slack](Flock::slack) that going straight there needs.
    pub needed: u32,
    /// Where the wolves would catch up on the way, and the flock there. A best walk leaves no sheep without this.
    pub eaten_at: Option<(u32, Flock)>,
}

/// A run of steps: the animals on it, and the slack that it needs.
#[derive(Clone, Copy, Default)]
struct Stretch {
    animals: Flock,
    needed: u32,
}

impl Stretch {
    fn then(self, walk: &Walk, node: u32) -> Self {
        let animals = self.animals.joined_by(walk.tree(), node);
        Self { animals, needed: self.needed.max(animals.wolves.saturating_sub(animals.sheep)) }
    }
}

pub(super) fn comebacks(walk: &Walk) -> Vec<Comeback> {
    let tree = walk.tree();
    let mut visited_at = vec![(0, Flock::default()); tree.len()];
    let (mut comebacks, mut step, mut flock) = (Vec::new(), 0, Flock::default());
    for run in walk.steps().chunk_by(|&node, &next| tree.parent(next) == Some(node)) {
        if let Some(parent) = tree.parent(run[0]) {
            let (opened_at, then) = visited_at[parent as usize];
            let stretch = run.iter().fold(Stretch::default(), |stretch, &node| stretch.then(walk, node));
            comebacks.push(Comeback {
                step,
                node: run[0],
                end: run[run.len() - 1],
                animals: stretch.animals,
                opened_at: opened_at as usize,
                wait: wait(stretch, then),
            });
        }
        for &node in run {
            flock = flock.joined_by(tree, node);
            visited_at[node as usize] = (step as u32, flock);
            step += 1;
        }
    }
    comebacks
}

fn wait(Stretch { animals, needed }: Stretch, flock: Flock) -> Wait {
    if needed > flock.slack() {
        Wait::TooFewSheep { needed, flock }
    } else if animals.wolves > animals.sheep {
        Wait::Costly(animals)
    } else {
        Wait::Needless
    }
}

/// The nearest first.
pub(super) fn left_behind(walk: &Walk) -> Vec<LeftBehind> {
    let mut pending: Vec<_> = walk.open().map(|node| (node, Stretch::default(), None)).collect();
    let mut left = Vec::new();
    while let Some((node, way, eaten_at)) = pending.pop() {
        if !walk.tree().is_wolf(node) {
            left.push(LeftBehind { node, on_the_way: way.animals, needed: way.needed, eaten_at });
        }
        let way = way.then(walk, node);
        let (start, more) = (walk.flock(), way.animals);
        let flock = Flock { sheep: start.sheep + more.sheep, wolves: start.wolves + more.wolves };
        let eaten_at = eaten_at.or(flock.is_eaten().then_some((node, flock)));
        pending.extend(walk.tree().children(node).iter().map(|&child| (child, way, eaten_at)));
    }
    left.sort_unstable_by_key(|sheep| (sheep.needed, sheep.on_the_way.sheep, sheep.node));
    left
}
