//! The lists that may make one case, and the rules for which belong together.

use std::ops::Range;
use std::rc::Rc;

use super::argument::Argument;
use super::build;
use super::error::{Cause, Fault};
use super::list::List;
use super::source::Source;
use super::stated::Stated;
use crate::{Case, Puzzle, PuzzleKind};

/// How far a thing stands from the list before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    SameLine,
    NextLine,
    /// After a blank line, a title or a new item's dash.
    #[default]
    Apart,
}

/// A list, and what the text around it says about it.
#[derive(Default)]
pub(super) struct Member {
    pub list: Rc<List>,
    pub argument: Option<Argument>,
    /// The start that it is if a board needs one, as after `B at`.
    pub player: Option<Argument>,
    /// The variable or key that it is the value of, and the function that it is passed to.
    pub name: Option<String>,
    pub callee: Option<String>,
    /// Whether it must end up in a case. Any other list counts only if it makes one with its neighbours.
    pub is_firm: bool,
    /// Whether it is in a comment or a string.
    pub is_aside: bool,
    /// Whether it is in a function's body or a statement, unlike a call at the margin.
    pub is_internal: bool,
    pub is_indented: bool,
    /// These are about what stands between it and the list before.
    pub distance: Distance,
    pub after_comma: bool,
    pub after_words: bool,
}

impl Member {
    fn is_named(&self) -> bool {
        self.argument.is_some() || self.name.is_some()
    }

    /// The 2 of `info2`, which doesn't go with `edges1`.
    fn number(&self) -> Option<&str> {
        let name = self.name.as_deref().filter(|_| self.argument.is_some())?;
        Some(name.trim_matches(|next: char| !next.is_ascii_digit())).filter(|digits| !digits.is_empty())
    }

    /// Whether it is more likely `[1]`, `[12:30]` or `(1, 2)` in front of a case than part of one.
    fn is_marker_before(&self, next: &Self) -> bool {
        let is_short = self.list.numbers.len() <= 1 && !self.list.is_nested();
        let is_remark = self.list.bracket == '(' && next.list.bracket != '(';
        let stands_off = !next.after_comma && !next.list.is_empty() && (is_short || is_remark);
        !self.is_firm && !self.is_named() && (stands_off || self.list.is_empty())
    }
}

#[derive(Default)]
pub(super) struct Group {
    pub members: Vec<Member>,
    /// What it comes to whatever its lists are: an object's or a map's puzzle, or a fault in a call.
    pub outcome: Option<Result<Puzzle, Fault>>,
    /// The offset at which it starts.
    pub at: usize,
    /// Its place among the answers. A call has that of the variables that it replaces.
    pub turn: usize,
    pub result: Option<Stated>,
    /// A call, a bracket or a row has closed after it, so it takes no more lists.
    pub is_sealed: bool,
    pub is_call: bool,
    /// Code has come since its last list.
    pub is_stale: bool,
    /// Only a comma divides it from the case before.
    pub is_tied: bool,
}

impl Group {
    /// A case that was read in one piece, or the fault that takes its place.
    pub(super) fn whole(outcome: Result<Puzzle, Fault>, at: usize) -> Self {
        Self { outcome: Some(outcome), at, is_sealed: true, ..Self::default() }
    }

    pub(super) fn is_firm(&self) -> bool {
        self.members.iter().any(|member| member.is_firm)
    }

    pub(super) fn is_aside(&self) -> bool {
        self.members.first().is_some_and(|first| first.is_aside)
    }

    /// Whether it is only assignments, which a later call may use.
    pub(super) fn is_variables(&self) -> bool {
        !self.is_call && !self.members.is_empty() && self.members.iter().all(|member| member.name.is_some())
    }

    pub(super) fn starts_list_in(&self, place: &Range<usize>) -> bool {
        place.contains(&self.at) || self.members.iter().any(|member| place.contains(&member.list.at))
    }

    /// How many of its lists `call` uses.
    pub(super) fn shared_with(&self, call: &Self) -> usize {
        let is_used = |own: &&Member| call.members.iter().any(|member| member.list.at == own.list.at);
        self.members.iter().filter(is_used).count()
    }

    pub(super) fn names(&self, argument: Argument) -> bool {
        self.members.iter().any(|member| member.argument == Some(argument))
    }

    /// The puzzle that the names show, or else the shape of the first list.
    fn puzzle(&self) -> PuzzleKind {
        let named = self.members.iter().find_map(|member| member.argument).map(Argument::puzzle);
        let is_board = match &self.members[..] {
            [first, second, ..] if first.list.is_empty() => !second.list.fits(Argument::Edges),
            members => members.first().is_some_and(|first| first.list.is_nested()),
        };
        named.unwrap_or(if is_board { PuzzleKind::Platforms } else { PuzzleKind::Sheep })
    }

    pub(super) fn is_complete(&self) -> bool {
        self.members.len() == Argument::all_of(self.puzzle()).len()
            || (self.members.is_empty() && self.outcome.is_some())
    }

    /// Each argument and its list. Those without a name fill the free places in order.
    pub(super) fn arguments(&self) -> impl Iterator<Item = (Argument, Option<&Member>)> {
        let mut unnamed = self.members.iter().filter(|member| member.argument.is_none());
        Argument::all_of(self.puzzle()).iter().map(move |&argument| {
            let named = self.members.iter().find(|member| member.argument == Some(argument));
            (argument, named.or_else(|| unnamed.next()))
        })
    }

    pub(super) fn missing(&self) -> Option<Argument> {
        self.arguments().find(|(_, member)| member.is_none()).map(|(argument, _)| argument)
    }

    /// Whether `next` is one of this case's arguments. It `is_adjacent` if no other list has come between.
    pub(super) fn takes(&self, next: &Member, is_adjacent: bool) -> bool {
        let Some(last) = self.members.last().filter(|_| !self.is_sealed && !self.is_complete()) else {
            return false;
        };
        let both_firm = self.is_firm() && next.is_firm;
        let is_near =
            is_adjacent && (next.after_comma || next.distance == Distance::SameLine || !next.after_words);
        let belongs = both_firm || is_near || (last.is_named() && next.is_named());
        let numbers_differ = last.number().zip(next.number()).is_some_and(|(last, next)| last != next);
        if !belongs || numbers_differ || last.is_marker_before(next) || last.is_aside != next.is_aside {
            return false;
        }
        match next.argument {
            Some(argument) => argument.puzzle() == self.puzzle() && !self.names(argument),
            // `dx = [0, 1]` after `aloc = [0, 0]` isn't `bloc`.
            None if next.name.is_some() && self.is_firm() => false,
            None if last.list.is_empty() && next.after_comma => true,
            // A list of the wrong shape on the case's own line is a wrong argument, not a new case.
            None if both_firm
                && (last.distance, next.distance) == (Distance::SameLine, Distance::SameLine) =>
            {
                true
            }
            None => self.missing().is_some_and(|argument| next.list.fits(argument)),
        }
    }

    /// Drops the last lists if they are closer to `next` than to the rest. They then start the next
    /// case, and only filled the places that this one left empty.
    pub(super) fn give_up_tail(&mut self, next: &Member) {
        let last = self.members.len().saturating_sub(1);
        let belongs_to_next = |index: &usize| {
            self.members[*index].distance > next.distance
                && (*index == last || next.distance == Distance::SameLine)
        };
        if let Some(index) = (1..=last).rev().find(belongs_to_next).filter(|_| !self.is_sealed) {
            self.members.truncate(index);
            self.is_sealed = true;
        }
    }

    /// Whether its lists must be a case, or turn out to make one.
    pub(super) fn is_case(&self, source: Source) -> bool {
        // Solutions are full of calls like `search([0], [])`, which would pass for a tree of one node.
        let has_placeholder = self.members.iter().any(|member| member.list.is_empty() && member.is_internal);
        let is_valid = || !has_placeholder && self.build(source).is_ok();
        self.is_firm() || (self.is_complete() && (self.resembles_case() || is_valid()))
    }

    /// Whether loose lists look so much like a case that a fault in them is worth reporting.
    pub(super) fn resembles_case(&self) -> bool {
        let [first, rest @ ..] = &self.members[..] else { return false };
        let is_written_out = self.members.iter().all(|member| member.list.is_written_out());
        let is_one_statement =
            rest.iter().all(|member| member.name.is_none() && member.distance != Distance::Apart);
        let has_typo = self.is_complete()
            && self.members.iter().all(|member| !member.is_indented && !member.is_aside)
            && self
                .members
                .iter()
                .any(|member| matches!(member.list.damage, Some(Fault { cause: Cause::Unexpected(_), .. })))
            && self.members.iter().all(|member| member.list.numbers.len() > 1 && !member.list.has_negative());
        !rest.is_empty()
            && is_written_out
            && (is_one_statement || has_typo)
            && (self.is_complete() || !first.list.has_negative())
    }

    /// The case and its offset.
    pub(super) fn into_case(mut self, source: Source) -> Result<(Case, usize), Fault> {
        let puzzle = self.outcome.take().unwrap_or_else(|| self.build(source))?;
        Ok((Case::new(puzzle, self.result.map(|stated| stated.value).transpose()?), self.at))
    }

    /// The puzzle that its lists make, or the first thing wrong with them.
    pub(super) fn build(&self, source: Source) -> Result<Puzzle, Fault> {
        if let Some(damage) = self.members.iter().find_map(|member| member.list.damage.clone()) {
            return Err(damage);
        } else if matches!(&self.members[..], [only] if only.list.is_empty() && only.argument.is_none()) {
            return Err(Cause::NoLists.at(self.at));
        }
        build::puzzle(source, self.puzzle(), |wanted| {
            let member =
                self.arguments().find_map(|(argument, member)| member.filter(|_| argument == wanted));
            member.map(|member| &*member.list).ok_or(Cause::Missing(wanted).at(self.at))
        })
    }
}
