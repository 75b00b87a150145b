//! Gathers lists and stated results into cases, in order.
//!
//! A case stays open until the next one starts, because its result may still follow.

use std::collections::VecDeque;
use std::mem::take;
use std::rc::Rc;

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::gap::Distance;
use super::group::{Group, Member, Standing};
use super::lexer::Lexer;
use super::results::{Results, Stated};
use super::variables::Variables;
use crate::{Case, Puzzle};

#[derive(Default)]
pub(super) struct Assembler {
    /// The case being read.
    pub open: Group,
    /// Loose lists, which become the open case if they turn out to make one.
    side: Group,
    pub results: Results,
    /// Finished cases and their offsets.
    ready: VecDeque<(Case, usize)>,
    has_had_case: bool,
    pub variables: Variables,
    /// The offset of the last list, object or map that was taken for part of a case.
    pub latest: Option<usize>,
    /// What is wrong with lists that were passed over, to be reported if there is no case at all.
    pub passed_over: Option<Fault>,
}

impl Assembler {
    /// The next finished case, unless the lists after it may yet turn out to be its surplus.
    pub(super) fn take_ready(&mut self) -> Option<(Case, usize)> {
        let is_held = self.ready.len() == 1 && self.open.is_tied && !self.open.is_complete();
        if is_held { None } else { self.ready.pop_front() }
    }

    /// The earliest offset that an error may still point at.
    pub(super) fn earliest(&self) -> Option<usize> {
        let lists = self.open.members.iter().chain(&self.side.members).map(|member| member.list.at);
        let cases = self.ready.iter().map(|(_, at)| *at).chain(self.open.at());
        lists.chain(cases).chain(self.variables.earliest_waiting()).min()
    }

    /// Whether a board is waiting for a start.
    pub(super) fn expects_start(&self) -> bool {
        [&self.open, &self.side]
            .iter()
            .any(|group| matches!(group.missing(), Some(Argument::Aloc | Argument::Bloc)))
    }

    pub(super) fn add(&mut self, lexer: &mut Lexer, member: Member) -> Result<(), Fault> {
        self.place(lexer, member)?;
        // What follows a broken list can't be trusted.
        self.open.damage().map_or(Ok(()), Err)
    }

    fn place(&mut self, lexer: &mut Lexer, mut member: Member) -> Result<(), Fault> {
        if self.side.takes(&member) && !(member.argument.is_some() && self.open.takes(&member)) {
            self.side.members.push(member);
            return self.promote(lexer);
        }
        // Its distance is from the list before it, which says nothing of the open case if that is a loose one.
        let follows_open = self.side.is_empty();
        member.is_near &= follows_open || member.argument.is_some();
        self.drop_side(lexer)?;
        if self.open.takes(&member) {
            self.latest = Some(member.list.at);
            self.open.members.push(member);
            self.open.is_stale = false;
            return Ok(());
        }
        if member.standing == Standing::Firm {
            if follows_open {
                self.open.give_up_tail(&member);
            }
            self.refuse_misfit(&member)?;
        }
        self.side.members.push(member);
        self.promote(lexer)
    }

    /// A list that follows an unfinished case on its line is a wrong argument, not a new case.
    fn refuse_misfit(&mut self, member: &Member) -> Result<(), Fault> {
        let is_unfinished =
            !self.open.is_sealed && !self.open.is_tied && self.open.standing() == Standing::Firm;
        let Some(wanted) = self
            .open
            .missing()
            .filter(|_| is_unfinished && member.argument.is_none() && member.distance == Distance::SameLine)
        else {
            return Ok(());
        };
        let damage = member.list.damage.clone();
        Err(damage.or(take(&mut self.open).suspect).unwrap_or(Cause::Shape(wanted).at(member.list.at)))
    }

    /// Makes the side group the open case, if it has earned that.
    fn promote(&mut self, lexer: &mut Lexer) -> Result<(), Fault> {
        let is_case = match self.side.standing() {
            Standing::Firm => true,
            Standing::Placeholder => false,
            Standing::Loose => {
                // Solutions are full of calls like `search([0], [])`, which would pass for a tree of one node.
                let has_empty =
                    self.side.members.iter().any(|member| member.list.is_empty() && member.is_internal);
                self.side.is_complete()
                    && (self.side.resembles_case() || (!has_empty && self.side.build(lexer).is_ok()))
            }
        };
        if !is_case {
            return Ok(());
        }
        let mut next = take(&mut self.side);
        let first = &next.members[0];
        let is_run_on = first.distance == Distance::SameLine && first.after_comma && first.argument.is_none();
        next.is_tied =
            is_run_on && self.open.is_complete() && !self.open.is_sealed && self.open.result.is_none();
        self.begin(lexer, next)
    }

    /// Gives up on the loose lists.
    fn drop_side(&mut self, lexer: &mut Lexer) -> Result<(), Fault> {
        let mut side = take(&mut self.side);
        let is_remnant = self.claim_remnant(&mut side);
        let is_familiar =
            |member: &Member| member.variable.as_ref().is_some_and(|name| self.variables.is_familiar(name));
        let is_like_a_case = side.standing() == Standing::Loose
            && side.members.len() > 1
            && side.members.iter().all(is_familiar);
        if side.resembles_case() || is_like_a_case || is_remnant {
            return self.begin(lexer, Group { is_sealed: true, ..side });
        }
        let may_be_meant =
            |member: &Member| !member.list.is_empty() && (member.argument.is_some() || !member.is_internal);
        if self.passed_over.is_none() && side.members.iter().any(may_be_meant) {
            self.passed_over = side.build(lexer).err();
        }
        Ok(())
    }

    /// Whether `side` is what is left of a case: variables at the margin, between cases, each with a name that
    /// is an argument's but for a slip, or that an earlier case used. A later call may still excuse them.
    fn claim_remnant(&self, side: &mut Group) -> bool {
        let is_remnant = |member: &Member| {
            let Some(name) = &member.variable else { return false };
            let is_data = !member.is_indented && !member.list.is_empty() && !member.list.is_computed();
            is_data && (member.meant().is_some() || self.variables.is_familiar(name))
        };
        let is_claimed = (self.open.is_empty() || self.open.is_complete())
            && side.standing() == Standing::Loose
            && side.members.iter().all(is_remnant);
        if is_claimed {
            side.members.iter_mut().for_each(|member| member.argument = member.argument.or(member.meant()));
        }
        is_claimed
    }

    fn begin(&mut self, lexer: &mut Lexer, mut next: Group) -> Result<(), Fault> {
        let is_apart = next.members.first().is_none_or(|first| first.distance == Distance::Apart);
        next.result = self.results.take_leading(is_apart).or(next.result);
        self.finish_open(lexer)?;
        self.latest = self.latest.max(next.at());
        self.variables.learn(&next);
        self.open = next;
        Ok(())
    }

    /// Takes a case that was read whole. Unless `is_final`, a result may still follow.
    pub(super) fn add_whole(
        &mut self,
        lexer: &mut Lexer,
        case: Case,
        at: usize,
        is_final: bool,
    ) -> Result<(), Fault> {
        self.drop_side(lexer)?;
        self.begin(lexer, Group { whole: Some((case.puzzle, at)), is_sealed: true, ..Group::default() })?;
        if is_final || case.result.is_some() {
            self.open.result = case.result.map(|result| Stated::surely(Ok(result)));
        }
        if is_final { self.finish_open(lexer) } else { Ok(()) }
    }

    /// Takes the arguments of a call, of which those with a `variable` were defined earlier.
    pub(super) fn add_call(&mut self, lexer: &mut Lexer, members: Vec<Member>) -> Result<(), Fault> {
        let is_used = |old: &Member| members.iter().any(|member| Rc::ptr_eq(&member.list, &old.list));
        let mut call = Group { is_call: true, is_sealed: true, ..Group::default() };
        if self.side.members.iter().all(is_used) {
            self.side = Group::default();
        }
        self.drop_side(lexer)?;
        if !self.open.members.is_empty() && self.open.members.iter().all(is_used) && !self.open.is_call {
            self.results.settle(&mut self.open);
            call.result = take(&mut self.open).result;
        } else if self.variables.were_a_case(&members) {
            // Named lists were a case where they stood. Calling with them doesn't make a second.
            return self.finish_open(lexer);
        }
        for member in members {
            let refusal = match member.argument {
                _ if call.is_complete() => Some(Cause::Extra),
                Some(argument) if call.members.iter().any(|other| other.argument == Some(argument)) => {
                    Some(Cause::Repeated(argument))
                }
                _ => None,
            };
            if let Some(cause) = refusal {
                return self.fail(lexer, member.list.damage.clone().unwrap_or(cause.at(member.list.at)));
            }
            call.members.push(member);
        }
        self.begin(lexer, call)?;
        self.variables.excuse(&self.open.members);
        Ok(())
    }

    /// Notes that no list from here on belongs with those since `at`.
    pub(super) fn seal(&mut self, lexer: &mut Lexer, at: usize) -> Result<(), Fault> {
        if self.side.at().is_some_and(|last| last >= at) {
            self.drop_side(lexer)?;
        }
        self.open.is_sealed |= self.open.at().is_some_and(|last| last >= at);
        Ok(())
    }

    /// Notes a line of code with no list on it.
    pub(super) fn pass_code(&mut self, lexer: &mut Lexer) -> Result<(), Fault> {
        self.results.settle(&mut self.open);
        self.open.is_stale = true;
        self.drop_side(lexer)
    }

    fn finish_open(&mut self, lexer: &mut Lexer) -> Result<(), Fault> {
        self.results.settle(&mut self.open);
        let mut group = take(&mut self.open);
        let Some(at) = group.members.first().map(|first| first.list.at).or(group.at()) else { return Ok(()) };
        let built: Result<Puzzle, Fault> =
            group.whole.take().map_or_else(|| group.build(lexer), |(puzzle, _)| Ok(puzzle));
        let puzzle = match built {
            Err(fault) if matches!(fault.cause, Cause::Missing(_) | Cause::NoLists) && group.is_tied => {
                self.ready.pop_back();
                return Err(Cause::Extra.at(at));
            }
            Err(fault)
                if matches!(fault.cause, Cause::Missing(_))
                    && !group.is_call
                    && group.members.iter().all(|member| member.variable.is_some()) =>
            {
                return self.variables.wait(&group, fault);
            }
            built => built,
        };
        if !group.is_call {
            self.variables.settle()?;
        }
        let puzzle = puzzle?;
        self.variables.spend(&group);
        let result = group.result.map(|stated| stated.value).transpose()?;
        self.ready.push_back((Case::new(puzzle, result), at));
        self.has_had_case = true;
        Ok(())
    }

    /// Finishes everything that has been read.
    pub(super) fn finish(&mut self, lexer: &mut Lexer) -> Result<(), Fault> {
        self.drop_side(lexer)?;
        match self.finish_open(lexer) {
            // An input that is only `[]` is an empty batch.
            Err(fault) if fault.cause == Cause::NoLists && !self.has_had_case => {
                Err(Cause::NoCase.at(fault.at))
            }
            finished => finished.and_then(|()| self.variables.settle()),
        }
    }

    /// Ends with `fault`, after the cases and any fault before it.
    pub(super) fn fail<T>(&mut self, lexer: &mut Lexer, fault: Fault) -> Result<T, Fault> {
        if self.open.is_complete() || self.open.is_sealed {
            self.finish_open(lexer)?;
        }
        Err(fault)
    }
}
