//! The recursion over the open nodes, with the slips whose effect depends on the order in which it tries them.

use itertools::iproduct;
use rustc_hash::FxHashSet;

use super::order::OpenOrder;
use crate::puzzles::mistake::Mistake::{self, *};
use crate::puzzles::model::{Fuel, Model, NoAnswer, Prediction, Variation};
use crate::puzzles::sheep::tree::{Flock, Node, NodeSet, Nodes, SmallTree};

/// Where a call's candidates come from.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Scan {
    /// A list that is passed down.
    List(OpenOrder),
    /// A loop over all edges, or over all nodes, that looks at the visited marks.
    Edges,
    Nodes,
    ChildrenOfNodes,
}

/// Sheep, then wolves.
type Kinds = [bool; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    /// The marks of these kinds of animal stay. Some mark a wolf before they find that it eats.
    MarkStays {
        of: Kinds,
        marks_eaten: bool,
    },
    MarkOfEatenStays,
    UnmarksParent,
    /// The loop raises its own counts, and so passes them on to the next candidate.
    CountsLeak {
        of: Kinds,
        when_eaten: bool,
    },
    /// Global counts aren't lowered again.
    CountsStay {
        of: Kinds,
        when_eaten: bool,
    },
    EatenWolfStays,
    BreaksWhenEaten,
    BreaksAtVisited,
    BreaksAtClosed,
    BreaksAtSeenState,
    BreaksAfterWolf,
    SkipsFirst,
    SkipsLast,
    FirstSafeOnly,
    FirstOnly,
    AllStopsWhenEaten,
    StopsWhenAllSeen,
    /// Goes on only with as many sheep as the best so far.
    NeedsTheBest,
    /// A global answer is assigned instead of raised.
    LastState,
    /// A call returns its last move's result, where being eaten gives 0 or the sheep.
    LastResult {
        eaten: Option<bool>,
        at_least_own: bool,
    },
    SumOfResults,
    LeastResult,
}

#[derive(Clone, Copy, Debug)]
struct Recursion {
    scan: Scan,
    /// As a stack tries them.
    backwards: bool,
    /// Whether it skips a set of nodes that it has had before.
    memo: bool,
    slip: Slip,
}

pub(super) fn models() -> impl Iterator<Item = Model<SmallTree>> {
    use {OpenOrder::*, Slip::*};
    const KINDS: [Kinds; 3] = [[true, true], [true, false], [false, true]];
    let marks = [Scan::Edges, Scan::Nodes, Scan::ChildrenOfNodes];
    let lists = [ChildrenLast, ChildrenFirst].map(Scan::List);

    let mut with_marks = vec![
        (MarkNotRestored, MarkOfEatenStays),
        (MarkNotRestored, UnmarksParent),
        (LoopEndsEarly, BreaksAtVisited),
        (LoopEndsEarly, BreaksAtClosed),
    ];
    let mut with_either = vec![
        (CountsNotRestored, EatenWolfStays),
        (LoopEndsEarly, BreaksWhenEaten),
        (LoopEndsEarly, BreaksAtSeenState),
        (LoopEndsEarly, BreaksAfterWolf),
        (NodeLeftOut, SkipsFirst),
        (NodeLeftOut, SkipsLast),
        (OneOrderOnly, FirstSafeOnly),
        (OneOrderOnly, FirstOnly),
        (LoopEndsEarly, AllStopsWhenEaten),
        (PrunesTooMuch, StopsWhenAllSeen),
        (PrunesTooMuch, NeedsTheBest),
        (BestOverwritten, LastState),
        (BestOverwritten, LeastResult),
        (BranchesAddedUp, SumOfResults),
    ];
    for (of, eaten) in iproduct!(KINDS, [false, true]).filter(|&([_, wolves], eaten)| wolves || !eaten) {
        with_marks.push((MarkNotRestored, MarkStays { of, marks_eaten: eaten }));
        with_either.push((CountsNotRestored, CountsLeak { of, when_eaten: eaten }));
        with_either.push((CountsNotRestored, CountsStay { of, when_eaten: eaten }));
    }
    for (eaten, at_least_own) in iproduct!([None, Some(false), Some(true)], [false, true]) {
        with_either.push((BestOverwritten, LastResult { eaten, at_least_own }));
    }

    let searches = iproduct!(with_marks, marks).chain(iproduct!(with_either, marks.into_iter().chain(lists)));
    iproduct!(searches, [false, true], [false, true])
        .map(|(((mistake, slip), scan), backwards, memo)| {
            (mistake, Recursion { scan, backwards, memo, slip })
        })
        .filter(|(_, recursion)| recursion.is_plausible())
        .map(|(mistake, recursion): (Mistake, _)| Model::new(mistake, recursion))
}

impl Recursion {
    /// A stack has nothing to restore or return, and a memo of results would need a model of its own.
    fn is_plausible(&self) -> bool {
        use Slip::*;
        match self.slip {
            // With the children first, no input is known on which this goes wrong.
            BreaksAtSeenState => {
                self.memo && !self.backwards && self.scan != Scan::List(OpenOrder::ChildrenFirst)
            }
            LastResult { .. } | SumOfResults | LeastResult => !self.memo && !self.backwards,
            LastState | AllStopsWhenEaten | StopsWhenAllSeen | NeedsTheBest => true,
            FirstOnly | FirstSafeOnly => !self.memo,
            _ => !self.backwards,
        }
    }
}

impl Variation<SmallTree> for Recursion {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let all = match self.scan {
            Scan::List(_) => Nodes::new(),
            Scan::Edges => tree.edges.iter().map(|edge| edge[1]).collect(),
            Scan::Nodes => tree.nodes().skip(1).collect(),
            Scan::ChildrenOfNodes => tree.nodes().flat_map(|node| tree.children(node)).collect(),
        };
        let mut run = Run {
            recursion: self,
            tree,
            all,
            parents: tree.nodes().map(|node| tree.parent(node).unwrap_or(0)).collect(),
            marks: 1,
            ever_entered: 1,
            surplus: [0; 2],
            seen: FxHashSet::default(),
            best: 0,
            stopped: false,
            fuel: Fuel::new(),
        };
        let returned = run.visit(0, Nodes::from_iter([0]), [1, 0], 0)?;
        let by_result = matches!(self.slip, Slip::LastResult { .. } | Slip::SumOfResults | Slip::LeastResult);
        Ok(if by_result { returned } else { run.best })
    }
}

struct Run<'a> {
    recursion: &'a Recursion,
    tree: &'a SmallTree,
    /// What a scan goes through.
    all: Nodes,
    parents: Nodes,
    marks: NodeSet,
    ever_entered: NodeSet,
    /// What has been left behind in global counts.
    surplus: [i32; 2],
    seen: FxHashSet<NodeSet>,
    best: i32,
    stopped: bool,
    fuel: Fuel,
}

impl Run<'_> {
    fn is_marked(&self, node: Node) -> bool {
        self.marks >> node & 1 == 1
    }

    /// `node` is marked, counted and safe, and was one of `siblings`.
    fn visit(&mut self, node: Node, siblings: Nodes, mut counts: [i32; 2], depth: u8) -> Prediction {
        use Slip::*;
        self.fuel.burn()?;
        if depth == u8::MAX {
            return Err(NoAnswer::Endless);
        }
        let (slip, sheep) = (self.recursion.slip, counts[0] + self.surplus[0]);
        if slip == NeedsTheBest && sheep < self.best {
            return Ok(sheep);
        }
        self.best = if slip == LastState { sheep } else { self.best.max(sheep) };
        self.ever_entered |= 1 << node;
        self.stopped |=
            slip == StopsWhenAllSeen && self.ever_entered.count_ones() as usize == self.tree.len();

        let open = match self.recursion.scan {
            Scan::List(order) => order.open(self.tree, node, siblings, Flock::START),
            _ => self.all,
        };
        let mut result = None;
        for next in self.in_order(open) {
            let (visited, closed) = (self.is_marked(next), !self.is_marked(self.parents[usize::from(next)]));
            if self.stopped || (visited && slip == BreaksAtVisited) || (closed && slip == BreaksAtClosed) {
                break;
            }
            if visited || closed {
                continue;
            }
            let kind = usize::from(self.tree.is_wolf(next));
            let mut after = counts;
            after[kind] += 1;
            let safe = after[1] + self.surplus[1] < after[0] + self.surplus[0];
            self.marks |= 1 << next;
            let repeated = safe && self.recursion.memo && !self.seen.insert(self.marks);
            let returned =
                if safe && !repeated { Some(self.visit(next, open, after, depth + 1)?) } else { None };
            self.undo(next, safe, &mut counts);
            result = self.combined(result, returned, sheep);
            self.stopped |= slip == AllStopsWhenEaten && !safe;
            match slip {
                BreaksWhenEaten if !safe => break,
                BreaksAtSeenState if repeated => break,
                BreaksAfterWolf if kind == 1 && safe => break,
                FirstSafeOnly if safe => break,
                FirstOnly => break,
                _ => {}
            }
        }
        Ok(result.unwrap_or(sheep))
    }

    fn in_order(&self, mut open: Nodes) -> Nodes {
        if matches!(self.recursion.slip, Slip::SkipsFirst | Slip::SkipsLast) {
            open.retain(|&node| !self.is_marked(node) && self.is_marked(self.parents[usize::from(node)]));
        }
        match self.recursion.slip {
            Slip::SkipsFirst => open = open.into_iter().skip(1).collect(),
            Slip::SkipsLast => open.truncate(open.len().saturating_sub(1)),
            _ => {}
        }
        if self.recursion.backwards {
            open.reverse();
        }
        open
    }

    /// Takes back the step onto `node`, as far as the slip lets it.
    fn undo(&mut self, node: Node, safe: bool, counts: &mut [i32; 2]) {
        use Slip::*;
        let kind = usize::from(self.tree.is_wolf(node));
        match self.recursion.slip {
            MarkStays { of, marks_eaten } if of[kind] && (safe || marks_eaten) => return,
            MarkOfEatenStays if !safe => return,
            UnmarksParent => return self.marks &= !(1 << self.parents[usize::from(node)]),
            CountsLeak { of, when_eaten } if of[kind] && (safe || when_eaten) => counts[kind] += 1,
            CountsStay { of, when_eaten } if of[kind] && (safe || when_eaten) => self.surplus[kind] += 1,
            EatenWolfStays if !safe => self.surplus[kind] += 1,
            _ => {}
        }
        self.marks &= !(1 << node);
    }

    /// A call's result after one more move, which has `returned` nothing if the sheep were eaten.
    fn combined(&self, so_far: Option<i32>, returned: Option<i32>, sheep: i32) -> Option<i32> {
        match self.recursion.slip {
            Slip::LastResult { eaten, at_least_own } => {
                let returned = returned.or(eaten.map(|keeps_sheep| if keeps_sheep { sheep } else { 0 }));
                returned.map(|result| if at_least_own { result.max(sheep) } else { result }).or(so_far)
            }
            Slip::SumOfResults => Some(so_far.unwrap_or(sheep).saturating_add(returned.unwrap_or(0))),
            _ => so_far.into_iter().chain(returned).min(),
        }
    }
}
