//! Decides which lists and results belong together, and gives out the cases in the order of their lists.
//!
//! A case waits until the next one starts, since its result may follow. Variables wait for as long as a call
//! could use them, and are a case of their own only if none does.

use std::{collections::BTreeMap, rc::Rc};

use super::group::{Distance, Group, Member};
use super::words::{Argument, PLATFORMS, SHEEP, Word};
use super::{build, error::Cause, error::Fault, node::FEW, stated::Stated, text::Source};
use crate::Case;

/// The most groups that wait for a call.
const MOST_WAITING: usize = 1 << 13;

#[derive(Default)]
pub(super) struct Assembler {
    /// By the offset of their first list. Those before `due` wait for nothing more.
    pub groups: BTreeMap<usize, Group>,
    due: usize,
    /// The offset of the case that a result belongs to, and of a log's entry that has had no case yet.
    pub current: usize,
    awaited: Option<usize>,
    /// The live variables that have had part of a case.
    familiar: rustc_hash::FxHashSet<String>,
    failure: Option<Fault>,
    /// A result that may belong to the next case, and that of an object which has just been answered.
    undecided: Option<Stated>,
    answered: Option<Stated>,
    /// What has come since the last list.
    distance: Distance,
    asides_hold_cases: bool,
    /// How many lists, cases and results it has been given.
    pub count: usize,
}

impl Assembler {
    pub fn list(&mut self, mut member: Member) {
        (member.distance, self.distance, self.count) = (self.distance, Distance::SameLine, self.count + 1);
        member.is_firm &= !member.is_aside || member.word.argument().is_some() || self.asides_hold_cases;
        // Loose lists may interrupt a case, and commented-out variables live ones.
        let (last, mut recent) = (self.groups.values().next_back(), self.groups.values().rev().take(FEW));
        let firm = recent.find(|it| it.is_firm && it.is_aside() == member.is_aside);
        let candidates = if member.word.named().is_some() { [firm, last] } else { [last, firm] };
        let open = candidates.into_iter().flatten().find(|group| group.takes(&member)).map(|it| it.at);
        let (at, last) = (open.unwrap_or(member.list.at), self.groups.values_mut().next_back());
        last.filter(|_| open.is_none()).into_iter().for_each(|last| last.precede(&member));
        let mut group = self.groups.remove(&at).unwrap_or(Group { at, ..Group::default() });
        let is_firm = group.is_firm || member.is_firm;
        group.members.push(member);
        self.insert(Group { is_firm: is_firm || build::is_valid(&group), is_stale: false, ..group });
    }

    /// Adds a call, an object or a map, or ends at its fault. JSON alone `is_due` at once, and takes no label.
    pub fn case(&mut self, group: Result<Group, Fault>, is_due: bool) {
        (self.distance, self.count) = (Distance::SameLine, self.count + 1);
        let Ok(mut group) = group.map_err(|fault| self.fail(fault)) else { return };
        // A call takes the place of its variables among the answers, and their result.
        for at in Vec::from_iter(group.members.iter().map(|member| member.list.at)) {
            for (_, variables) in self.groups.extract_if(at..=at, |_, it| it.is_passed()) {
                group.at = if variables.is_complete() { at } else { group.at };
                group.state(variables.result.map(|stated| stated.before(usize::MAX)));
            }
        }
        self.undecided.take_if(|_| is_due);
        let (end, answered) = if is_due { (group.at + 1, group.result.clone()) } else { (0, None) };
        self.insert(group);
        (self.due, self.answered) = (self.due.max(end), answered);
    }

    fn insert(&mut self, mut group: Group) {
        if self.failure.is_some() {
            return;
        } else if group.is_firm {
            group.state(self.undecided.take().map(|stated| stated.before(usize::MAX)));
            self.asides_hold_cases |= group.is_aside() && group.is_complete() && !group.members[0].is_named();
            self.current = if self.is_overruled(&group) { self.current } else { group.at };
            (self.awaited, self.answered) = (None, None);
            let has_room = !group.is_aside() && self.familiar.len() < MOST_WAITING;
            self.familiar.extend(group.members.iter().filter(|_| has_room).filter_map(Member::stem));
        }
        self.groups.insert(group.at, group);
    }

    fn is_familiar(&self, member: &Member) -> bool {
        member.stem().is_some_and(|stem| self.familiar.contains(&stem))
    }

    /// Whether it is assignments in a comment, and live code assigns to the same names.
    fn is_overruled(&self, group: &Group) -> bool {
        group.is_aside() && group.members.iter().any(|it| self.is_familiar(it))
    }

    pub fn result(&mut self, stated: Stated) {
        let distance = self.distance;
        (self.distance, self.count) = (distance.min(Distance::NextLine), self.count + 1);
        // Where one result has come before its case, the next does too.
        let owner = self.owner(&stated).filter(|_| !stated.leads);
        let has_led = owner.as_ref().is_none_or(|open| open.result.as_ref().is_some_and(|it| it.leads));
        match (owner, distance) {
            (Some(open), Distance::SameLine) => open.state([stated]),
            (Some(open), Distance::NextLine) if !has_led => open.state([stated]),
            // It is too late to add to an object, but not to disagree with it.
            (None, Distance::SameLine) if !stated.leads => {
                stated.join(&mut self.answered);
                let fault = self.answered.take().and_then(|both| both.value.err());
                fault.into_iter().for_each(|fault| self.fail(fault));
            }
            _ => Stated { leads: has_led, ..stated }.join(&mut self.undecided),
        }
    }

    /// Gives an undecided result to the case before it, even one that `leads` if no case has followed.
    fn settle(&mut self, leads: bool) {
        let Some(stated) = self.undecided.take_if(|stated| leads || !stated.leads) else { return };
        self.owner(&stated).into_iter().for_each(|open| open.state([stated.clone()]));
    }

    /// The case before a result, unless code has come between. Commented-out ones stay together.
    fn owner(&mut self, stated: &Stated) -> Option<&mut Group> {
        let last = self.groups.values().rev().take(FEW).find(|it| it.is_firm && stated.is_commented_out);
        let at = last.filter(|last| last.is_aside()).map_or(self.current, |last| last.at);
        let open = self.groups.get_mut(&at).filter(|_| at >= self.due);
        open.filter(|it| it.is_firm && !(stated.is_doubtful && it.is_stale))
    }

    /// Ends the brackets or the row that began at `at`.
    pub fn close(&mut self, at: usize) {
        self.groups.range_mut(at..).rev().take(FEW).for_each(|(_, group)| group.is_sealed = true);
    }

    pub fn space(&mut self, distance: Distance) {
        self.distance = self.distance.max(distance);
        if distance == Distance::Apart {
            self.settle(false);
        }
    }

    /// Notes other code. A result above the head of a function may still be for a case inside.
    pub fn code(&mut self, is_head: bool) {
        self.settle(!is_head);
        self.distance = if is_head { Distance::Apart } else { self.distance };
        self.groups.values_mut().rev().take(1).for_each(|last| last.is_sealed |= !last.is_firm);
        self.groups.entry(self.current).and_modify(|current| current.is_stale = true);
    }

    /// Starts the entry of a run log at `at`, or ends the input if that is past its end.
    pub fn entry(&mut self, at: usize) -> Result<(), Fault> {
        self.code(false);
        self.due = self.due.max(at);
        self.awaited.replace(at).map_or(Ok(()), |earlier| Err(Cause::NoLists.at(earlier)))
    }

    /// Ends the input at its first fault.
    pub fn fail(&mut self, fault: Fault) {
        self.settle(true);
        (self.failure, self.due) = (self.failure.take().or(Some(fault)), usize::MAX);
    }

    /// The next case that waits for nothing, and its offset.
    pub fn take(&mut self, source: &Source) -> Option<Result<(Case, usize), Fault>> {
        while let Some((&at, front)) = self.groups.first_key_value() {
            // A list that only a comma divides from a whole case starts another, or it is one too many.
            let next = self.groups.values().nth(1).filter(|next| !next.is_sealed && !next.is_complete());
            let runs_on = |first: &Member| first.after_comma && first.is_firm && !first.is_named();
            let extra = next.filter(|it| runs_on(&it.members[0]) && front.result.is_none()).map(|it| it.at);
            // Only a variable shares a list with a case.
            let is_held = |it: &Member| Rc::strong_count(&it.list) > 1 && !it.list.is_settled.get();
            let waits = extra.unwrap_or(at) >= self.current || front.members.iter().any(is_held);
            if waits && at >= self.due && self.groups.len() <= MOST_WAITING {
                return None;
            } else if let Some(group) = self.groups.remove(&at).and_then(|group| self.counted(group)) {
                // What is unfinished might have been finished after the failure.
                let failure = self.failure.take_if(|_| !group.is_complete());
                let case = failure.map_or_else(|| build::case(source, group), Err).map(|case| (case, at));
                return Some(extra.into_iter().fold(case, |case, at| case.and(Err(Cause::Extra.at(at)))));
            }
        }
        self.failure.take().map(Err)
    }

    /// The group, if it must be a case. Loose lists must if they look like one or like what is left of one:
    /// variables whose names are an argument's but for a slip, or were part of an earlier case.
    fn counted(&self, mut group: Group) -> Option<Group> {
        let mut is_remnant = !group.is_aside();
        for member in group.members.iter_mut().filter(|_| !group.is_firm) {
            let stem = member.stem().unwrap_or_default();
            let is_near = |&it: &Argument| member.list.fits(it) && strsim::osa_distance(&stem, it.name()) < 2;
            let meant = [PLATFORMS, SHEEP].concat().into_iter().find(is_near);
            let is_data = !member.is_internal && member.list.is_written_out() && !member.word.is_label();
            is_remnant &= is_data && (meant.is_some() || self.is_familiar(member));
            member.word = meant.map_or(member.word, Word::Argument);
        }
        let counts = group.is_firm || is_remnant || group.resembles_case();
        (counts && !group.is_passed() && !self.is_overruled(&group)).then_some(group)
    }
}
