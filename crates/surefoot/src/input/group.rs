//! The lists that may make one case, and the rules for which belong together.

use std::rc::Rc;

use super::argument::Argument;
use super::build;
use super::error::{Cause, Fault};
use super::gap::Distance;
use super::lexer::Lexer;
use super::list::List;
use super::results::Stated;
use super::token::Bracket;
use super::words::misspelt;
use crate::{Puzzle, PuzzleKind};

/// How sure it is that a list is meant as an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// It has an argument's name, but looks like a solution's own variable: `edges = []`.
    Placeholder,
    /// It stands in code or in a sentence, and only counts as part of a whole case.
    Loose,
    /// It must end up in a case, or the input is bad.
    Firm,
}

/// A list, and what the text around it says about it.
pub(super) struct Member {
    pub list: Rc<List>,
    pub argument: Option<Argument>,
    pub standing: Standing,
    /// The variable or key that it is the value of.
    pub variable: Option<String>,
    /// These three are about the list before it.
    pub distance: Distance,
    pub after_comma: bool,
    /// Whether they are in the same statement, or have no words between them.
    pub is_near: bool,
    /// Whether it is in a function's body or a statement, unlike a call at the margin.
    pub is_internal: bool,
    pub is_indented: bool,
}

impl Member {
    fn is_named(&self) -> bool {
        self.argument.is_some() || self.variable.is_some()
    }

    /// The 2 of `info2`, which doesn't go with `edges1`.
    fn number(&self) -> Option<&str> {
        let name = self.variable.as_deref().filter(|_| self.argument.is_some())?;
        Some(name.trim_matches(|character: char| !character.is_ascii_digit()))
            .filter(|digits| !digits.is_empty())
    }

    /// The argument that its variable's name is a slip for.
    pub(super) fn meant(&self) -> Option<Argument> {
        misspelt(self.variable.as_deref()?).filter(|&argument| self.fits(argument))
    }

    fn fits(&self, argument: Argument) -> bool {
        self.list.is_empty() || self.list.is_nested() == argument.is_nested()
    }

    /// Whether it is more likely `[1]`, `[12:30]` or `(1, 2)` in front of a case than part of one.
    fn is_marker_before(&self, next: &Self) -> bool {
        let is_short = self.list.numbers.len() <= 1 && !self.list.is_nested();
        let is_aside = self.list.bracket == Bracket::Round && next.list.bracket != Bracket::Round;
        let stands_off = !next.after_comma && !next.list.is_empty() && (is_short || is_aside);
        self.standing == Standing::Loose && !self.is_named() && (stands_off || self.list.is_empty())
    }
}

#[derive(Default)]
pub(super) struct Group {
    pub members: Vec<Member>,
    /// A case that was read whole, as an object or a map is, and its offset.
    pub whole: Option<(Puzzle, usize)>,
    pub result: Option<Stated>,
    /// A bracket or a row has closed after it, so it takes no more lists.
    pub is_sealed: bool,
    /// Code has come since its last list.
    pub is_stale: bool,
    /// It is the arguments of one call.
    pub is_call: bool,
    /// Only a comma divides it from the case before.
    pub is_tied: bool,
    /// Brackets nearby that may have been meant as the list that it lacks.
    pub suspect: Option<Fault>,
}

impl Group {
    pub(super) fn is_empty(&self) -> bool {
        self.members.is_empty() && self.whole.is_none()
    }

    /// Whether it is only `[]`, which shows neither puzzle.
    fn is_empty_array(&self) -> bool {
        matches!(&self.members[..], [only] if only.list.is_empty() && only.argument.is_none())
    }

    pub(super) fn at(&self) -> Option<usize> {
        self.whole
            .as_ref()
            .map(|whole| whole.1)
            .or_else(|| self.members.iter().map(|member| member.list.at).max())
    }

    pub(super) fn standing(&self) -> Standing {
        let best = self.members.iter().map(|member| member.standing).max();
        if self.whole.is_some() { Standing::Firm } else { best.unwrap_or(Standing::Placeholder) }
    }

    /// The puzzle that the names show, or else the shape of the first list.
    fn puzzle(&self) -> PuzzleKind {
        let named = self.members.iter().find_map(|member| member.argument).map(Argument::puzzle);
        let is_board = match &self.members[..] {
            [first, second, ..] if first.list.is_empty() => !second.fits(Argument::Edges),
            members => members.first().is_some_and(|first| first.list.is_nested()),
        };
        named.unwrap_or(if is_board { PuzzleKind::Platforms } else { PuzzleKind::Sheep })
    }

    pub(super) fn is_complete(&self) -> bool {
        self.whole.is_some() || self.members.len() == Argument::all_of(self.puzzle()).len()
    }

    /// Each argument and its list. Those without a name fill the free places in order.
    fn arguments(&self) -> impl Iterator<Item = (Argument, Option<&Member>)> {
        let mut unnamed = self.members.iter().filter(|member| member.argument.is_none());
        Argument::all_of(self.puzzle()).iter().map(move |&argument| {
            let named = self.members.iter().find(|member| member.argument == Some(argument));
            (argument, named.or_else(|| unnamed.next()))
        })
    }

    pub(super) fn missing(&self) -> Option<Argument> {
        self.arguments().find(|(_, member)| member.is_none()).map(|(argument, _)| argument)
    }

    /// Whether `next` is one of this case's arguments.
    pub(super) fn takes(&self, next: &Member) -> bool {
        let Some(last) = self.members.last().filter(|_| !self.is_sealed && !self.is_complete()) else {
            return false;
        };
        let both_firm = self.standing() == Standing::Firm && next.standing == Standing::Firm;
        let by_name = last.is_named() && next.is_named();
        let numbers_differ = last.number().zip(next.number()).is_some_and(|(last, next)| last != next);
        if !(both_firm || by_name || next.is_near) || numbers_differ || last.is_marker_before(next) {
            return false;
        }
        match next.argument {
            Some(argument) => {
                argument.puzzle() == self.puzzle()
                    && self.members.iter().all(|member| member.argument != Some(argument))
            }
            // `dx = [0, 1]` after `aloc = [0, 0]` isn't `bloc`.
            None if next.variable.is_some()
                && self.members.iter().any(|member| member.standing == Standing::Firm) =>
            {
                false
            }
            None if last.list.is_empty() && next.after_comma => true,
            None => self.missing().is_some_and(|argument| next.fits(argument)),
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

    /// Whether loose lists look so much like a case that a fault in them is worth reporting.
    pub(super) fn resembles_case(&self) -> bool {
        let [first, rest @ ..] = &self.members[..] else { return false };
        let is_written_out =
            self.members.iter().all(|member| !member.list.is_empty() && !member.list.is_computed());
        let is_one_statement =
            rest.iter().all(|member| member.variable.is_none() && member.distance != Distance::Apart);
        !rest.is_empty()
            && is_written_out
            && is_one_statement
            && (self.is_complete() || !first.list.has_negative())
    }

    pub(super) fn damage(&self) -> Option<Fault> {
        self.members.iter().find_map(|member| member.list.damage.clone())
    }

    /// The puzzle, or the first thing wrong with the lists.
    pub(super) fn build(&self, lexer: &mut Lexer) -> Result<Puzzle, Fault> {
        if let Some(damage) = self.damage() {
            return Err(damage);
        }
        let at = self.members.first().map_or(0, |first| first.list.at);
        if self.is_empty_array() {
            return Err(Cause::NoLists.at(at));
        }
        build::puzzle(lexer, self.puzzle(), |wanted| {
            match self.arguments().find(|(argument, _)| *argument == wanted) {
                Some((_, Some(member))) => Ok(&*member.list),
                _ => Err(self.suspect.clone().unwrap_or(Cause::Missing(wanted).at(at))),
            }
        })
    }
}
