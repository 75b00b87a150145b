//! Recursions whose list of candidates is changed in place, and not put back as it was.

use itertools::iproduct;

use crate::puzzles::mistake::Mistake;
use crate::puzzles::model::{Fuel, Model, NoAnswer, Prediction, Variation};
use crate::puzzles::sheep::tree::{Node, SmallTree};

/// No list is longer unless nodes are counted again and again.
const ENDLESS_DEPTH: u8 = 100;

/// Who takes the node out of the list, and adds its children.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Editor {
    /// The call for that node, once it has found that the sheep survive.
    Callee,
    /// The same, but before it looks.
    CalleeAtOnce,
    /// The loop, before the call.
    Caller,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Loop {
    /// By index over the list as it changes.
    Live,
    /// The same, up to the length that it had at first.
    LiveToOldLength,
    /// Over a copy. A node that has gone from the list meanwhile is entered all the same.
    Copy,
    /// The same, but removing that node fails.
    CopyStrictly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum PutBack {
    Never,
    AtTheEnd,
    InPlace,
}

#[derive(Clone, Copy, Debug)]
struct SharedList {
    editor: Editor,
    each: Loop,
    /// Whether each call gets a copy, so that only the candidates of one loop share a list.
    copies: bool,
    put_back: PutBack,
    takes_children_out: bool,
}

pub(super) fn models() -> impl Iterator<Item = Model<SmallTree>> {
    use {Editor::*, Loop::*, PutBack::*};
    let loops = [Live, LiveToOldLength, Copy, CopyStrictly];
    iproduct!([Callee, CalleeAtOnce, Caller], loops, [false, true], [Never, AtTheEnd, InPlace], [false, true])
        .map(|(editor, each, copies, put_back, takes_children_out)| SharedList {
            editor,
            each,
            copies,
            put_back,
            takes_children_out,
        })
        .filter(|list| !list.is_right() && (list.editor == Caller || !list.copies))
        .map(|list| Model::new(Mistake::ListShared, list))
}

impl SharedList {
    fn is_right(&self) -> bool {
        let order_is_free = matches!(self.each, Loop::Copy | Loop::CopyStrictly);
        let undone =
            self.put_back == PutBack::InPlace || (self.put_back == PutBack::AtTheEnd && order_is_free);
        undone && self.takes_children_out && self.editor != Editor::CalleeAtOnce
    }
}

impl Variation<SmallTree> for SharedList {
    fn predict(&self, tree: &SmallTree) -> Prediction {
        let mut run = Run { style: self, tree, best: 0, fuel: Fuel::new() };
        run.enter(0, &mut vec![0], [0; 2], 0)?;
        Ok(run.best)
    }
}

struct Run<'a> {
    style: &'a SharedList,
    tree: &'a SmallTree,
    best: i32,
    fuel: Fuel,
}

impl Run<'_> {
    fn enter(
        &mut self,
        node: Node,
        list: &mut Vec<Node>,
        mut counts: [i32; 2],
        depth: u8,
    ) -> Result<(), NoAnswer> {
        self.fuel.burn()?;
        if depth == ENDLESS_DEPTH {
            return Err(NoAnswer::Endless);
        }
        let style = self.style;
        counts[usize::from(self.tree.is_wolf(node))] += 1;
        let safe = counts[1] < counts[0];
        if !safe && style.editor == Editor::Callee {
            return Ok(());
        }
        let place = list.iter().position(|&other| other == node);
        match place {
            Some(place) => drop(list.remove(place)),
            None if style.each == Loop::CopyStrictly => return Err(NoAnswer::Undefined),
            None => {}
        }
        list.extend(self.tree.children(node));
        if safe {
            self.best = self.best.max(counts[0]);
            let mut copy = style.copies.then(|| list.clone());
            self.try_each(copy.as_mut().unwrap_or(list), counts, depth)?;
        } else if style.editor == Editor::CalleeAtOnce {
            return Ok(());
        }
        for child in self.tree.children(node).filter(|_| style.takes_children_out) {
            list.iter().position(|&other| other == child).map(|place| list.remove(place));
        }
        match style.put_back {
            PutBack::Never => {}
            PutBack::AtTheEnd => list.push(node),
            PutBack::InPlace => list.insert(place.unwrap_or(0).min(list.len()), node),
        }
        Ok(())
    }

    fn try_each(&mut self, list: &mut Vec<Node>, counts: [i32; 2], depth: u8) -> Result<(), NoAnswer> {
        let old = list.clone();
        for index in 0.. {
            let next = match self.style.each {
                Loop::Live => list.get(index),
                Loop::LiveToOldLength if index < old.len() => {
                    Some(list.get(index).ok_or(NoAnswer::Undefined)?)
                }
                _ => old.get(index),
            };
            let Some(&next) = next else { break };
            self.enter(next, list, counts, depth + 1)?;
        }
        Ok(())
    }
}
