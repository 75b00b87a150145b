//! Searches that reach every state that they should, but count, compare or record wrongly on the way.

use itertools::iproduct;
use rustc_hash::FxHashSet;

use crate::puzzles::mistake::Mistake::{self, *};
use crate::puzzles::model::{Fuel, Model, NoAnswer, Prediction, Variation};
use crate::puzzles::sheep::tree::{Node, NodeSet, SmallTree};

#[derive(Clone, Copy, Debug)]
struct Search {
    /// The sheep and wolves at the root.
    start: Counts,
    count: fn(&Step) -> Counts,
    is_safe: fn(&Step, Counts) -> bool,
    /// Whether a node may be entered, given that it hasn't been.
    is_open: fn(&SmallTree, &State, Node) -> bool,
    record: Record,
    score: fn(Counts) -> i32,
    /// The answer if nothing is recorded. `None` takes the greatest of an empty list.
    initial: Option<i32>,
    /// Whether a wolf that can't be afforded now leaves the candidates.
    drops_unsafe: bool,
    /// Whether anything depends on the node entered last. Forgetting it saves most of the states.
    needs_last: bool,
}

/// Sheep, then wolves.
type Counts = [i32; 2];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    taken: NodeSet,
    dropped: NodeSet,
    last: Node,
    counts: Counts,
}

impl State {
    fn has(&self, node: Node) -> bool {
        self.taken >> node & 1 == 1
    }
}

struct Step<'a> {
    tree: &'a SmallTree,
    from: &'a State,
    /// The edge's index and its ends.
    edge: usize,
    parent: Node,
    node: Node,
}

impl Step<'_> {
    fn is_wolf(&self) -> bool {
        self.tree.is_wolf(self.node)
    }

    /// The counts after adding `for_sheep` or `for_wolf`.
    fn adding(&self, for_sheep: Counts, for_wolf: Counts) -> Counts {
        let added = if self.is_wolf() { for_wolf } else { for_sheep };
        [0, 1].map(|kind| self.from.counts[kind] + added[kind])
    }

    fn adding_animal_of(&self, node: Node) -> Counts {
        let ([sheep, wolves], wolf) = (self.from.counts, i32::from(self.tree.is_wolf(node)));
        [sheep + 1 - wolf, wolves + wolf]
    }
}

/// When the best count is brought up to date.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Record {
    Always,
    AfterAMove,
    WhileSafe,
    BeforeASafeMove,
    WhenEaten,
    AtAWolf,
    AtASafeWolf,
    AtALeaf,
    AwayFromLeaves,
    WithNothingOpen,
    /// The same as recording before each node is counted.
    WithSomethingOpen,
}

fn below_taken(tree: &SmallTree, state: &State, node: Node) -> bool {
    tree.parent(node).is_some_and(|parent| state.has(parent))
}

fn is_leaf(tree: &SmallTree, node: Node) -> bool {
    tree.children(node).next().is_none()
}

fn sibling(tree: &SmallTree, node: Node) -> Option<Node> {
    tree.children(tree.parent(node)?).find(|&other| other != node)
}

const RIGHT: Search = Search {
    start: [1, 0],
    count: |step| step.adding_animal_of(step.node),
    is_safe: |_, [sheep, wolves]| wolves < sheep,
    is_open: below_taken,
    record: Record::Always,
    score: |[sheep, _]| sheep,
    initial: Some(0),
    drops_unsafe: false,
    needs_last: false,
};

pub(super) fn models() -> impl Iterator<Item = Model<SmallTree>> {
    let searches = [counting(), comparing(), reaching(), recording()].concat();
    searches.into_iter().map(|(mistake, search)| Model::new(mistake, search))
}

fn counting() -> Vec<(Mistake, Search)> {
    let counts = |count| Search { count, ..RIGHT };
    let mut searches = vec![
        (RootMiscounted, Search { start: [2, 0], ..RIGHT }),
        (RootMiscounted, Search { start: [0, 0], ..RIGHT }),
        (RootMiscounted, Search { start: [0, 0], initial: Some(1), ..RIGHT }),
        (RootMiscounted, Search { start: [1, 1], ..RIGHT }),
        (CountedTwice, counts(|step| step.adding([2, 0], [0, 1]))),
        (CountedTwice, counts(|step| step.adding([1, 0], [0, 2]))),
        (CountedTwice, counts(|step| step.adding([2, 0], [0, 2]))),
        (CountedTwice, Search { start: [2, 0], ..counts(|step| step.adding([2, 0], [0, 2])) }),
        (CountedTwice, Search { start: [2, 0], ..counts(|step| step.adding([2, 0], [0, 1])) }),
    ];
    let miscounts = [
        counts(|step| step.adding([0, 1], [1, 0])),
        counts(|step| step.adding([1, 0], [1, 1])),
        counts(|step| step.adding([1, 0], [1, 0])),
        counts(|step| step.adding([1, 0], [-1, 1])),
        counts(|step| step.adding([1, 0], [-1, 0])),
        counts(|step| step.adding([0, 0], [1, 1])),
        counts(|step| step.adding([1, 1], [0, 1])),
        counts(|step| [step.adding_animal_of(step.node)[1], step.adding_animal_of(step.node)[0]]),
        counts(|step| step.adding_animal_of(step.parent)),
        counts(|step| step.adding_animal_of(step.node - 1)),
        counts(|step| step.adding_animal_of(step.edge as Node)),
        counts(|step| step.adding_animal_of(step.edge as Node + 1)),
        counts(|step| [step.adding_animal_of(step.node)[0], step.adding_animal_of(step.parent)[1]]),
        counts(|step| [step.adding_animal_of(step.parent)[0], step.adding_animal_of(step.node)[1]]),
        counts(|step| [step.adding_animal_of(step.node)[0], step.is_wolf().into()]),
        counts(
            |step| if step.is_wolf() { step.adding([0; 2], [0, 1]) } else { [step.from.counts[0] + 1, 0] },
        ),
        Search { needs_last: true, ..counts(|step| step.adding_animal_of(step.from.last)) },
    ];
    searches.extend(miscounts.map(|search| (AnimalsMiscounted, search)));
    let last_uncounted = counts(|step| match usize::from(step.node) + 1 == step.tree.len() {
        true => step.from.counts,
        false => step.adding_animal_of(step.node),
    });
    searches.push((NodeLeftOut, last_uncounted));
    let scores: [fn(Counts) -> i32; 6] = [
        |[sheep, wolves]| sheep + wolves,
        |[sheep, wolves]| sheep - wolves,
        |[_, wolves]| wolves,
        |[sheep, wolves]| sheep + wolves - 1,
        |[sheep, _]| sheep + 1,
        |[sheep, _]| sheep - 1,
    ];
    searches.extend(scores.map(|score| (WrongQuantity, Search { score, ..RIGHT })));
    searches
}

fn comparing() -> Vec<(Mistake, Search)> {
    let safe = |is_safe| Search { is_safe, ..RIGHT };
    let mut searches = vec![
        (WolvesEqualSheep, safe(|_, [sheep, wolves]| wolves <= sheep)),
        (WolvesNeverEat, Search { record: Record::WhileSafe, ..safe(|_, _| true) }),
        (WolfRuleTooStrict, safe(|step, _| !step.is_wolf())),
    ];
    let strict = [
        safe(|_, [sheep, wolves]| wolves + 1 < sheep),
        safe(|step, _| step.from.counts[1] + 1 < step.from.counts[0]),
    ];
    searches.extend(strict.map(|search| (WolfRuleTooStrict, search)));
    searches
}

fn reaching() -> Vec<(Mistake, Search)> {
    let open = |is_open| Search { is_open, ..RIGHT };
    macro_rules! only {
        (|$tree:pat_param, $state:pat_param, $node:pat_param| $allowed:expr) => {
            open(|tree, state, node| {
                let ($tree, $state, $node) = (tree, state, node);
                below_taken(tree, state, node) && $allowed
            })
        };
    }
    let mut searches = vec![
        (NodeLeftOut, only!(|tree, _, node| usize::from(node) + 1 < tree.len())),
        (NodeLeftOut, only!(|tree, _, node| usize::from(node) + 2 < tree.len())),
        (NodeLeftOut, only!(|_, _, node| node != 1)),
        (NodeLeftOut, only!(|_, _, node| node < 16)),
        (NodeLeftOut, only!(|tree, _, node| tree.edges[0][1] != node)),
        (NodeLeftOut, only!(|tree, _, node| tree.edges[tree.edges.len() - 1][1] != node)),
        (NodeLeftOut, only!(|tree, _, node| tree.parent(node) != Some(tree.len() as Node - 1))),
        (NodeLeftOut, only!(|tree, state, _| state.taken.count_ones() as usize + 1 < tree.len())),
        (NodeLeftOut, only!(|tree, _, node| !is_leaf(tree, node))),
        (
            ChildLost,
            only!(|tree, _, node| tree.parent(node).and_then(|up| tree.children(up).next()) == Some(node)),
        ),
        (
            ChildLost,
            only!(|tree, _, node| tree.parent(node).and_then(|up| tree.children(up).last()) == Some(node)),
        ),
        (
            ChildLost,
            only!(|tree, _, node| tree.parent(node).and_then(|up| tree.children(up).nth(1)) == Some(node)),
        ),
        (ChildLost, only!(|tree, _, node| sibling(tree, node).is_none_or(|other| node < other))),
        (ChildLost, only!(|tree, _, node| sibling(tree, node).is_none_or(|other| node > other))),
        (ChildLost, only!(|tree, _, node| tree.parent(node) == Some(0))),
        (NeverGoesBack, Search { drops_unsafe: true, ..RIGHT }),
        (
            PrunesTooMuch,
            only!(|tree, _, node| {
                !tree.is_wolf(node) || tree.children(node).any(|child| !tree.is_wolf(child))
            }),
        ),
    ];
    let stopping = Search { needs_last: true, ..only!(|tree, state, _| !is_leaf(tree, state.last)) };
    searches.push((StopsAtLeaves, stopping));
    let at_sheep = only!(|tree, state, _| !is_leaf(tree, state.last) || tree.is_wolf(state.last));
    searches.push((StopsAtLeaves, Search { needs_last: true, ..at_sheep }));
    searches
}

fn recording() -> Vec<(Mistake, Search)> {
    use Record::*;
    let records = [
        BeforeASafeMove,
        WhenEaten,
        AtAWolf,
        AtASafeWolf,
        AtALeaf,
        AwayFromLeaves,
        WithNothingOpen,
        WithSomethingOpen,
    ];
    let seldom = iproduct!(records, [Some(0), Some(1), Some(-1), None]);
    let late = [Some(0), Some(-1), None].map(|initial| Search { record: AfterAMove, initial, ..RIGHT });
    (seldom.map(|(record, initial)| (BestNotRecorded, Search { record, initial, ..RIGHT })))
        .chain(late.map(|search| (BadInitialValue, search)))
        .collect()
}

impl Variation<SmallTree> for Search {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let start = State { taken: 1, dropped: 0, last: 0, counts: self.start };
        let (mut waiting, mut seen, mut fuel) = (vec![start], FxHashSet::default(), Fuel::new());
        let mut best = self.initial;
        let mut record = |counts| best = best.max(Some((self.score)(counts)));
        while let Some(from) = waiting.pop() {
            fuel.burn()?;
            let mut steps = (tree.edges.iter().enumerate())
                .filter(|(_, edge)| (from.taken | from.dropped) >> edge[1] & 1 == 0)
                .filter(|(_, edge)| (self.is_open)(tree, &from, edge[1]))
                .map(|(edge, &[parent, node])| Step { tree, from: &from, edge, parent, node })
                .map(|step| {
                    let counts = (self.count)(&step);
                    (step.node, counts, (self.is_safe)(&step, counts))
                })
                .peekable();
            if self.records_state(&from, steps.peek().is_some()) {
                record(from.counts);
            }
            let unaffordable = steps.clone().filter(|&(_, _, safe)| self.drops_unsafe && !safe);
            let dropped = unaffordable.fold(from.dropped, |dropped, (node, ..)| dropped | 1 << node);
            for (node, counts, safe) in steps {
                if let Some(counts) = self.record_of_step(tree, node, [from.counts, counts], safe) {
                    record(counts);
                }
                let last = if self.needs_last { node } else { 0 };
                let next = State { taken: from.taken | 1 << node, dropped, last, counts };
                if safe && seen.insert(next) {
                    waiting.push(next);
                }
            }
        }
        best.ok_or(NoAnswer::Undefined)
    }
}

impl Search {
    fn records_state(&self, state: &State, anything_open: bool) -> bool {
        match self.record {
            Record::Always => true,
            Record::AfterAMove => state.taken != 1,
            Record::WhileSafe => state.counts[1] < state.counts[0],
            Record::AwayFromLeaves => state.taken == 1,
            Record::WithNothingOpen => !anything_open,
            Record::WithSomethingOpen => anything_open,
            _ => false,
        }
    }

    fn record_of_step(
        &self,
        tree: &SmallTree,
        node: Node,
        counts: [Counts; 2],
        safe: bool,
    ) -> Option<Counts> {
        let [before, after] = counts;
        match self.record {
            Record::BeforeASafeMove if safe => Some(before),
            Record::WhenEaten if !safe => Some(after),
            Record::AtAWolf if tree.is_wolf(node) => Some(after),
            Record::AtASafeWolf if safe && tree.is_wolf(node) => Some(after),
            Record::AtALeaf if safe && is_leaf(tree, node) => Some(after),
            Record::AwayFromLeaves if safe && !is_leaf(tree, node) => Some(after),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::case::{Case, specimens};

    /// The models restate the rules in order to bend them, so without a slip they must agree with the library.
    #[test]
    fn the_search_without_a_slip_is_right() {
        for tree in specimens::<SmallTree>() {
            assert_eq!(RIGHT.predict(&tree), Ok(tree.answer() as i32), "{tree:?}");
        }
    }
}
