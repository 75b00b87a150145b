//! Findings to cases, in order.
//!
//! A case waits until the next one starts, since its result may follow. Variables wait for as long as a call
//! could use them, and are a case of their own only if none does.

use std::collections::{HashSet, VecDeque};
use std::mem::take;

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::finding::Finding;
use super::group::{Distance, Group, Member};
use super::source::Source;
use super::stated::Stated;
use super::words::misspelt;
use crate::Case;

/// The most cases that wait for a call, and the most names that are remembered.
const MOST_WAITING: usize = 4096;
/// How many commented-out cases may interrupt a live one.
const MOST_INTERRUPTIONS: usize = 8;

/// A result that may belong to the case before it or to the one after.
struct Undecided {
    stated: Stated,
    within: usize,
    is_on_this_line: bool,
    /// How far away the next case may be, if it is to take it.
    reach: Distance,
}

#[derive(Default)]
pub(super) struct Assembler {
    queue: VecDeque<Group>,
    /// How many at the front of the queue wait for nothing more.
    due: usize,
    /// How many cases have begun, and whether a call has ever taken a turn before a waiting case's.
    turns: usize,
    is_reordered: bool,
    /// Loose lists, which join the queue if they turn out to make a case.
    side: Group,
    undecided: Option<Undecided>,
    distance: Distance,
    after_words: bool,
    /// The live variables and functions that have had part of a case, without their digits.
    familiar: HashSet<String>,
    asides_hold_cases: bool,
    has_failed: bool,
    /// What the latest case stated when it began.
    last_result: Option<u32>,
    /// What is wrong with lists that were passed over, to be reported if there is no case at all.
    pub passed_over: Option<Fault>,
}

impl Assembler {
    pub(super) fn add(&mut self, source: Source, finding: Finding) {
        match finding {
            _ if self.has_failed => {}
            Finding::List(member) => self.add_list(source, member),
            Finding::Case(group) => {
                self.retire_side(source);
                // The variables before a refused call may be parts of what it computes.
                let is_refused = group.is_call && group.outcome.is_some();
                while is_refused && self.queue.pop_back_if(|earlier| earlier.is_variables()).is_some() {}
                self.begin(group);
                (self.distance, self.after_words) = (Distance::SameLine, false);
            }
            Finding::Result(stated, within) => self.add_result(source, stated, within),
            Finding::Change(place, fault) => {
                let mut groups = self.queue.iter_mut().chain([&mut self.side]);
                if let Some(group) = groups.rfind(|group| !group.is_call && group.starts_list_in(&place)) {
                    group.outcome = Some(Err(fault));
                }
            }
            Finding::Close(at) => {
                if self.side.at >= at {
                    self.retire_side(source);
                }
                if self.undecided.as_ref().is_some_and(|undecided| undecided.within >= at.max(1)) {
                    self.settle();
                }
                self.queue.back_mut().into_iter().for_each(|group| group.is_sealed |= group.at >= at);
            }
            Finding::CaseDue(at, _) if self.queue.back().is_some_and(|group| group.at > at) => {}
            Finding::LineEnd => {
                self.distance = self.distance.max(Distance::NextLine);
                self.undecided.iter_mut().for_each(|undecided| undecided.is_on_this_line = false);
            }
            Finding::Words => self.after_words = true,
            Finding::Gap => {
                self.distance = Distance::Apart;
                if self.undecided.as_ref().is_some_and(|undecided| undecided.reach < Distance::Apart) {
                    self.settle();
                }
            }
            Finding::Code | Finding::End => {
                self.retire_side(source);
                self.settle();
                self.after_words = true;
                self.queue.back_mut().into_iter().for_each(|group| group.is_stale = true);
                self.due = if matches!(finding, Finding::End) { self.queue.len() } else { self.due };
            }
            // What is unfinished might have been finished after the fault.
            Finding::Fault(fault) | Finding::CaseDue(_, fault) => {
                self.settle();
                self.queue.retain(|group| {
                    group.is_complete() || !group.is_variables() || (group.is_sealed && !group.is_aside())
                });
                self.queue.pop_back_if(|group| !group.is_complete() && !group.is_sealed);
                self.queue
                    .push_back(Group { turn: usize::MAX, ..Group::whole(Err(fault.clone()), fault.at) });
                (self.due, self.has_failed) = (self.queue.len(), true);
            }
        }
    }

    fn add_list(&mut self, source: Source, mut member: Member) {
        (member.distance, self.distance) = (self.distance, Distance::SameLine);
        member.after_words |= take(&mut self.after_words);
        member.is_firm &= !member.is_aside || member.argument.is_some() || self.asides_hold_cases;
        member.is_firm |= !member.is_aside && self.is_familiar(member.callee.as_deref());
        let index = self.latest(|group| group.is_aside() == member.is_aside || !group.is_variables());
        let open = index.map(|index| &self.queue[index]);
        let wants_start = |group: &Group| matches!(group.missing(), Some(Argument::Aloc | Argument::Bloc));
        if wants_start(&self.side) || open.is_some_and(wants_start) {
            member.argument = member.argument.or(member.player);
        }
        let is_adjacent = self.side.members.is_empty();
        let open_takes = open.is_some_and(|open| open.takes(&member, is_adjacent));
        if !self.side.takes(&member, true) || (member.argument.is_some() && open_takes) {
            if let Some(index) = index.filter(|_| open_takes) {
                self.queue[index].members.push(member);
                self.queue[index].is_stale = false;
                self.learn(index);
                self.side = Group::default();
                return;
            }
            self.retire_side(source);
            let open = self.queue.back_mut().filter(|open| open.is_aside() == member.is_aside);
            if let Some(open) = open.filter(|_| member.is_firm && is_adjacent) {
                open.give_up_tail(&member);
            }
            self.side.at = member.list.at;
        }
        self.side.members.push(member);
        if self.side.is_case(source) {
            let mut group = take(&mut self.side);
            let first = &group.members[0];
            let runs_on =
                first.distance == Distance::SameLine && first.after_comma && first.argument.is_none();
            let is_unclosed = |open: &Group| open.is_complete() && !open.is_sealed && open.result.is_none();
            group.is_tied = runs_on && self.queue.back().is_some_and(is_unclosed);
            self.begin(group);
        }
    }

    /// Gives up on the loose lists, unless they look like a case or like what is left of one: variables at the
    /// margin whose names are an argument's but for a slip, or were part of an earlier case.
    fn retire_side(&mut self, source: Source) {
        let mut side = take(&mut self.side);
        if side.members.is_empty() {
            return;
        }
        let meant = |member: &Member| {
            misspelt(member.name.as_deref()?).filter(|&argument| member.list.fits(argument))
        };
        let is_remnant = |member: &Member| {
            let is_data = member.argument.is_none() && !member.is_aside && member.list.is_written_out();
            let is_familiar =
                self.is_familiar(member.name.as_deref()) && (!member.is_indented || side.members.len() > 1);
            is_data && (is_familiar || (!member.is_indented && meant(member).is_some()))
        };
        let may_be_meant =
            |member: &Member| !member.list.is_empty() && (member.argument.is_some() || !member.is_internal);
        if side.resembles_case() || side.members.iter().all(is_remnant) {
            side.members.iter_mut().for_each(|member| member.argument = member.argument.or(meant(member)));
            self.begin(Group { is_sealed: true, ..side });
        } else if self.passed_over.is_none() && side.members.iter().any(may_be_meant) {
            self.passed_over = side.build(source).err();
        }
    }

    /// Puts a case in the queue. A call takes the place of the variables that it uses.
    fn begin(&mut self, mut group: Group) {
        let leading = self
            .undecided
            .take_if(|undecided| undecided.is_on_this_line || undecided.reach > Distance::SameLine);
        self.settle();
        if let Some(Undecided { stated, .. }) = leading {
            Stated::merge(&mut group.result, Stated { leads: true, ..stated });
        }
        (group.turn, self.turns) = (self.turns, self.turns + 1);
        let has_variables = group.is_call && group.members.iter().any(|member| member.name.is_some());
        let is_used = |earlier: &Group, call: &Group| {
            earlier.is_variables() && earlier.is_aside() == call.is_aside() && earlier.shared_with(call) > 0
        };
        while has_variables && let Some(index) = self.queue.iter().rposition(|it| is_used(it, &group)) {
            let whole = self.queue.remove(index).filter(|it| it.shared_with(&group) == it.members.len());
            if let Some(earlier) = whole.as_ref().filter(|earlier| earlier.is_complete()) {
                group.turn = earlier.turn;
                self.is_reordered |= index < self.queue.len();
            }
            if let Some(stated) = whole.and_then(|earlier| earlier.result) {
                Stated::merge(&mut group.result, Stated { leads: true, ..stated });
            }
        }
        self.last_result = group.result.as_ref().and_then(|stated| stated.value.clone().ok());
        self.queue.push_back(group);
        self.learn(self.queue.len() - 1);
    }

    fn learn(&mut self, index: usize) {
        let group = &self.queue[index];
        self.asides_hold_cases |= group.is_aside() && group.is_complete() && !group.is_variables();
        if !group.is_aside() && self.familiar.len() < MOST_WAITING {
            let names = group.members.iter().flat_map(|member| {
                [member.name.as_deref(), member.callee.as_deref().filter(|_| group.is_complete())]
            });
            self.familiar.extend(names.flatten().map(stem));
        }
    }

    fn is_familiar(&self, name: Option<&str>) -> bool {
        name.is_some_and(|name| self.familiar.contains(&stem(name)))
    }

    /// The index of the latest case that is `wanted`.
    fn latest(&self, wanted: impl Fn(&Group) -> bool) -> Option<usize> {
        (self.due..self.queue.len()).rev().take(MOST_INTERRUPTIONS).find(|&index| wanted(&self.queue[index]))
    }

    /// Whether it is assignments in a comment, and live code assigns to the same names.
    fn is_overruled(&self, group: &Group) -> bool {
        group.is_aside()
            && group.is_variables()
            && group.members.iter().any(|member| self.is_familiar(member.name.as_deref()))
    }

    /// The case before a result, unless that is outside the result's brackets, or code has come between.
    fn owner(&mut self, stated: &Stated, within: usize) -> Option<&mut Group> {
        let index = self.latest(|group| stated.is_commented_out || !self.is_overruled(group))?;
        self.queue.get_mut(index).filter(|group| group.at >= within && (stated.is_sure || !group.is_stale))
    }

    fn add_result(&mut self, source: Source, stated: Stated, within: usize) {
        let earlier = self
            .undecided
            .take_if(|undecided| undecided.reach == Distance::Apart && undecided.is_on_this_line);
        self.settle();
        let (is_beside, is_apart) = (self.distance == Distance::SameLine, self.distance == Distance::Apart);
        let reach = match self.owner(&stated, within) {
            Some(open) if is_beside || (!open.is_complete() && open.result.is_none()) => {
                return Stated::merge(&mut open.result, stated);
            }
            // An object has already been answered, but it is not too late to disagree with it.
            None if is_beside && within == 0 => {
                if let (Some(first), Ok(second)) = (self.last_result, stated.value)
                    && first != second
                {
                    self.add(source, Finding::Fault(Cause::TwoResults(first, second).at(stated.at)));
                }
                return;
            }
            // Where one result has come before its case, the next does too.
            None | Some(Group { result: Some(Stated { leads: true, .. }), .. }) => Distance::Apart,
            Some(_) if is_apart => Distance::NextLine,
            Some(_) => Distance::SameLine,
        };
        let mut both = earlier.map(|earlier| earlier.stated);
        Stated::merge(&mut both, stated);
        self.undecided = both.map(|stated| Undecided { stated, within, is_on_this_line: true, reach });
        self.distance = self.distance.min(Distance::NextLine);
    }

    /// Gives any undecided result to the case before it.
    fn settle(&mut self) {
        if let Some(Undecided { stated, within, .. }) = self.undecided.take()
            && let Some(open) = self.owner(&stated, within)
        {
            Stated::merge(&mut open.result, stated);
        }
    }

    /// The next case that waits for nothing, and its offset. A variable `is_reachable` while a call could name it.
    pub(super) fn take(
        &mut self,
        source: Source,
        is_reachable: impl Fn(&Member) -> bool,
    ) -> Option<Result<(Case, usize), Fault>> {
        loop {
            let count = self.queue.len();
            let candidates = match self.due {
                _ if !self.is_reordered => 1,
                0 => count,
                due => due,
            };
            let (index, front) =
                self.queue.iter().take(candidates).enumerate().min_by_key(|(_, group)| group.turn)?;
            let surplus = self
                .queue
                .get(index + 1)
                .filter(|next| next.is_tied && !next.is_complete())
                .map(|next| next.at);
            let may_grow = count - index <= MOST_INTERRUPTIONS
                && self.queue.iter().skip(index + 1).all(|later| later.is_aside() && later.is_variables());
            let may_be_called =
                front.is_variables() && (front.is_aside() || front.members.iter().any(&is_reachable));
            let waits = may_grow || may_be_called || (surplus.is_some() && count == index + 2);
            if waits && self.due == 0 && count <= MOST_WAITING {
                return None;
            }
            self.due = self.due.saturating_sub(1);
            let group = self.queue.remove(index)?;
            if !self.is_overruled(&group) {
                let case = group.into_case(source);
                return Some(case.and_then(|case| surplus.map_or(Ok(case), |at| Err(Cause::Extra.at(at)))));
            }
        }
    }

    /// The earliest offset that an error may still point at.
    pub(super) fn earliest(&self) -> Option<usize> {
        self.queue.front().or(self.side.members.first().map(|_| &self.side)).map(|group| group.at)
    }
}

fn stem(name: &str) -> String {
    name.replace(|next: char| next.is_ascii_digit(), "")
}
