//! Decides which lists and results belong together, and puts each case in the queue.

use std::mem::{replace, take};

use super::argument::Argument;
use super::build;
use super::error::Fault;
use super::group::{Distance, Group, Member};
use super::lost::Entries;
use super::queue::Queue;
use super::stated::Stated;
use super::variables::Changes;
use super::words::misspelt;

#[derive(Default)]
pub(super) struct Assembler {
    pub queue: Queue,
    entries: Entries,
    /// Lists that join the queue if they turn out to make a case.
    loose: Group,
    /// The first lists that were passed over, whose fault is reported if there is no case at all.
    pub passed_over: Option<Group>,
    /// A result that may belong to the next case, and that of an object which has just been answered.
    undecided: Option<Stated>,
    answered: Option<Stated>,
    /// What has come since the last list.
    distance: Distance,
    after_words: bool,
    asides_hold_cases: bool,
    /// How many lists, cases and results it has been given.
    pub count: usize,
}

impl Assembler {
    pub(super) fn list(&mut self, mut member: Member) {
        self.count += 1;
        member.distance = replace(&mut self.distance, Distance::SameLine);
        member.after_words |= take(&mut self.after_words);
        member.is_firm &= !member.is_aside || member.argument.is_some() || self.asides_hold_cases;
        // Commented-out variables may interrupt live ones.
        let is_peer = |group: &&mut Group| group.is_aside() == member.is_aside || !group.is_variables();
        let open = self.queue.before(usize::MAX).find(is_peer);
        let wants_start = |group: &Group| matches!(group.missing(), Some(Argument::Aloc | Argument::Bloc));
        if wants_start(&self.loose) || open.as_deref().is_some_and(wants_start) {
            member.argument = member.argument.or(member.player);
        }
        let (is_adjacent, stays_loose) = (self.loose.members.is_empty(), self.loose.takes(&member, true));
        match open {
            Some(open) if open.takes(&member, is_adjacent) && (!stays_loose || member.argument.is_some()) => {
                let at = open.at;
                self.loose = Group { is_stale: false, ..self.queue.remove(at).unwrap_or_default() };
                self.loose.members.push(member);
                return self.promote();
            }
            Some(open) if is_adjacent => open.precede(&member),
            _ => {}
        }
        if !stays_loose {
            self.retire();
            self.loose.at = member.list.at;
        }
        self.loose.members.push(member);
        let is_case =
            |loose: &Group| loose.is_complete() && (loose.resembles_case() || build::is_valid(loose));
        if self.loose.is_firm() || is_case(&self.loose) {
            self.promote();
        }
    }

    /// Adds a call, an object or a map, or ends at its fault.
    pub(super) fn case(&mut self, group: Result<Group, Fault>) {
        self.retire();
        (self.distance, self.after_words, self.count) = (Distance::SameLine, false, self.count + 1);
        match group {
            Ok(mut group) => {
                self.queue.replace_variables(&mut group);
                self.begin(group);
            }
            Err(fault) => {
                self.queue.drop_variables();
                self.check(Err(fault));
            }
        }
    }

    /// Adds an object of JSON that has nothing around it. It is answered at once.
    pub(super) fn object(&mut self, group: Result<Group, Fault>) {
        let (entries, group) = (self.entries.after_object(), self.entries.check_object().and(group));
        let (end, answered) = group.as_ref().map_or((0, None), |group| (group.at + 1, group.result.clone()));
        self.case(group);
        self.queue.flush(end);
        (self.entries, self.answered) = (entries, answered);
    }

    /// Takes the loose lists for a case.
    fn promote(&mut self) {
        let group = take(&mut self.loose);
        self.begin(group);
    }

    fn begin(&mut self, mut group: Group) {
        group.state(self.undecided.take().map(Stated::leading));
        self.asides_hold_cases |= group.is_aside() && group.is_complete() && !group.is_variables();
        (self.entries, self.answered) = (Entries::Other, None);
        self.queue.insert(group);
    }

    /// Gives up on the loose lists, unless they look like a case or like what is left of one: variables whose
    /// names are an argument's but for a slip, or were part of an earlier case.
    fn retire(&mut self) {
        let mut loose = take(&mut self.loose);
        let meant = |it: &Member| misspelt(it.name.as_deref()?).filter(|&named| it.list.fits(named));
        let is_data = |it: &Member| !it.is_internal && it.list.is_written_out();
        let is_known =
            |it: &Member| it.argument.is_none() && (self.queue.is_familiar(it) || meant(it).is_some());
        let is_remnant = !loose.is_aside() && loose.members.iter().all(|it| is_data(it) && is_known(it));
        let may_be_meant = |it: &Member| is_data(it) || (it.argument.is_some() && !it.list.is_empty());
        if loose.resembles_case() || (is_remnant && !loose.members.is_empty()) {
            loose.members.iter_mut().for_each(|member| member.argument = member.argument.or(meant(member)));
            self.begin(Group { is_sealed: true, ..loose });
        } else if loose.members.iter().any(may_be_meant) {
            self.passed_over.get_or_insert(loose);
        }
    }

    pub(super) fn result(&mut self, mut stated: Stated) {
        let (is_beside, is_apart) = (self.distance == Distance::SameLine, self.distance == Distance::Apart);
        (self.distance, self.count) = (self.distance.min(Distance::NextLine), self.count + 1);
        self.settle(false);
        match self.owner(&stated).filter(|_| !stated.leads) {
            Some(open) if is_beside || (!open.is_complete() && open.result.is_none()) => open.state([stated]),
            // It is too late to add to an object, but not to disagree with it.
            None if is_beside && !stated.leads => {
                stated.join(&mut self.answered);
                let outcome = self.answered.take().map_or(Ok(0), |both| both.value);
                self.check(outcome.map(drop));
            }
            // Where one result has come before its case, the next does too.
            None | Some(Group { result: Some(Stated { leads: true, .. }), .. }) => {
                stated.leads = true;
                stated.join(&mut self.undecided);
            }
            Some(_) if is_apart => stated.join(&mut self.undecided),
            Some(open) => open.state([stated]),
        }
    }

    /// Gives an undecided result to the case before it, even one that `leads` if no case has followed.
    fn settle(&mut self, leads: bool) {
        if let Some(stated) = self.undecided.take_if(|stated| leads || !stated.leads)
            && let Some(open) = self.owner(&stated)
        {
            open.state([stated]);
        }
    }

    /// The case before a result, unless code has come between.
    fn owner(&mut self, stated: &Stated) -> Option<&mut Group> {
        self.queue.current(stated.is_commented_out).filter(|group| !(stated.is_doubtful && group.is_stale))
    }

    pub(super) fn change(&mut self, changes: Changes) {
        for (place, fault) in changes {
            self.loose.change(&place, &fault);
            self.queue.change(&place, &fault);
        }
    }

    /// Ends the brackets or the row that began at `at`.
    pub(super) fn close(&mut self, at: usize) {
        if self.loose.at >= at {
            self.retire();
        }
        if let Some(last) = self.queue.before(usize::MAX).next() {
            last.is_sealed |= last.at >= at;
        }
    }

    pub(super) fn space(&mut self, distance: Distance) {
        self.distance = self.distance.max(distance);
        if distance == Distance::Apart {
            self.settle(false);
        }
    }

    /// Notes a line of other words, with its offset unless it is a comment.
    pub(super) fn words(&mut self, at: Option<usize>) {
        self.after_words = true;
        self.entries.interrupt(at.filter(|_| self.distance > Distance::SameLine));
    }

    /// Notes a line of other code.
    pub(super) fn code(&mut self) {
        self.retire();
        self.settle(true);
        if let Some(current) = self.queue.current(false) {
            current.is_stale = true;
        }
    }

    /// Starts the entry of a run log at `at`, or ends the input if that is past its end.
    pub(super) fn entry(&mut self, at: usize) {
        self.code();
        self.queue.flush(at);
        let earlier = replace(&mut self.entries, Entries::Awaited(at));
        self.check(earlier.check_entry());
    }

    /// Ends the input at any fault.
    pub(super) fn check(&mut self, outcome: Result<(), Fault>) {
        if let Err(fault) = outcome {
            self.settle(true);
            self.queue.fail(fault);
        }
    }

    /// The earliest offset that an error may still point at.
    pub(super) fn earliest(&self) -> Option<usize> {
        let loose = self.loose.members.first().map(|first| first.list.at);
        [self.queue.start(), loose].into_iter().flatten().min()
    }
}
