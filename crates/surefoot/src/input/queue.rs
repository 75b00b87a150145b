//! The cases that have begun and aren't yet answered, in the order in which their lists are written.
//!
//! A case waits until the next one starts, since its result may follow. Variables wait for as long as a call
//! could use them, and are a case of their own only if none does.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::build;
use super::error::{Cause, Fault};
use super::group::{Group, Member};
use super::source::Source;
use super::stated::Stated;
use crate::Case;

/// The most cases that wait for a call, and how many others may stand between the lists of one.
const MOST_WAITING: usize = 1 << 13;
const MOST_BETWEEN: usize = 8;

#[derive(Default)]
pub(super) struct Queue {
    /// By the offset of their first list. Those before `due` wait for nothing more.
    groups: BTreeMap<usize, Group>,
    due: usize,
    /// The case that a result belongs to.
    current: usize,
    /// The live variables that have had part of a case, without their digits.
    familiar: FxHashSet<String>,
    failure: Option<Fault>,
}

impl Queue {
    pub(super) fn insert(&mut self, group: Group) {
        if self.failure.is_some() {
            return;
        } else if !group.is_aside() && self.familiar.len() < MOST_WAITING {
            self.familiar.extend(group.members.iter().filter_map(Member::stem));
        }
        self.current = if self.is_overruled(&group) { self.current } else { group.at };
        self.groups.insert(group.at, group);
    }

    pub(super) fn remove(&mut self, at: usize) -> Option<Group> {
        self.groups.remove(&at)
    }

    /// The cases that start before `end` and may still change, last first.
    pub(super) fn before(&mut self, end: usize) -> impl Iterator<Item = &mut Group> {
        self.groups.range_mut(self.due.min(end)..end).rev().take(MOST_BETWEEN).map(|(_, group)| group)
    }

    /// Removes the variables that a `call` uses. It takes their place among the answers, and their result.
    pub(super) fn replace_variables(&mut self, call: &mut Group) {
        let (start, is_aside) = (call.at, call.is_aside());
        let lists: Vec<usize> = call.members.iter().map(|member| member.list.at).collect();
        let is_used = |member: &Member| lists.contains(&member.list.at);
        for list in lists.iter().filter(|&&list| list < start) {
            let mut variables =
                self.before(list + 1).filter(|it| it.is_variables() && it.is_aside() == is_aside);
            let found = variables.find(|group| group.members.iter().any(is_used)).map(|group| group.at);
            drop(variables);
            if let Some(earlier) = found.and_then(|at| self.remove(at))
                && earlier.members.iter().all(is_used)
            {
                call.at = if earlier.is_complete() { earlier.at } else { call.at };
                call.state(earlier.result.map(Stated::leading));
            }
        }
    }

    /// Removes the last variables, which may be parts of what a refused call computes.
    pub(super) fn drop_variables(&mut self) {
        while let Some(last) = self.groups.last_entry().filter(|last| last.get().is_variables()) {
            last.remove();
        }
    }

    /// Notes that the variables whose lists start in `place` are changed.
    pub(super) fn change(&mut self, place: &Range<usize>, fault: &Fault) {
        self.before(place.end).for_each(|group| group.change(place, fault));
    }

    pub(super) fn is_familiar(&self, member: &Member) -> bool {
        member.stem().is_some_and(|stem| self.familiar.contains(&stem))
    }

    /// Whether it is assignments in a comment, and live code assigns to the same names.
    fn is_overruled(&self, group: &Group) -> bool {
        group.is_aside() && group.is_variables() && group.members.iter().any(|it| self.is_familiar(it))
    }

    /// The case that a result belongs to. One that is commented out stays with a case that is too.
    pub(super) fn current(&mut self, is_commented_out: bool) -> Option<&mut Group> {
        let last = self.groups.values().next_back().filter(|last| is_commented_out && last.is_aside());
        let at = last.map_or(self.current, |last| last.at);
        self.groups.get_mut(&at).filter(|_| at >= self.due)
    }

    /// Notes that no more is said about the cases before `at`.
    pub(super) fn flush(&mut self, at: usize) {
        self.due = self.due.max(at);
    }

    /// Ends the queue with a fault.
    pub(super) fn fail(&mut self, fault: Fault) {
        self.failure.get_or_insert(fault);
        self.flush(usize::MAX);
    }

    pub(super) fn has_begun_after(&self, at: usize) -> bool {
        self.current > at
    }

    /// The offset of the first case that waits.
    pub(super) fn start(&self) -> Option<usize> {
        self.groups.keys().next().copied()
    }

    /// The next case that waits for nothing, and its offset.
    pub(super) fn take(&mut self, source: &Source) -> Option<Result<(Case, usize), Fault>> {
        while let Some((&at, front)) = self.groups.first_key_value() {
            // Only a variable shares a list with a case.
            let is_held = |member: &Member| member.is_aside || Rc::strong_count(&member.list) > 1;
            let may_be_called = front.is_variables() && front.members.iter().any(is_held);
            // A list that only a comma divides from a whole case starts another, or it is one too many.
            let next = self.groups.values().nth(1).filter(|next| front.runs_on && !next.is_complete());
            let surplus = next.map(|next| next.at);
            let waits = at >= self.current || may_be_called || surplus == Some(self.current);
            if waits && at >= self.due && self.groups.len() <= MOST_WAITING {
                return None;
            }
            let Some(group) = self.remove(at).filter(|group| !self.is_overruled(group)) else { continue };
            let case = match &self.failure {
                // What is unfinished might have been finished after the fault.
                Some(fault) if !group.is_complete() && !group.is_sealed => Err(fault.clone()),
                _ => build::case(source, group),
            };
            return Some(case.and_then(|case| surplus.map_or(Ok((case, at)), |at| Err(Cause::Extra.at(at)))));
        }
        self.failure.take().map(Err)
    }
}
