//! The lists that may make one case, and the rules for which belong together.

use std::ops::Range;
use std::rc::Rc;

use super::argument::{Argument, PLATFORMS, SHEEP};
use super::error::{Cause, Fault};
use super::list::List;
use super::stated::Stated;
use crate::Puzzle;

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
    /// The variable or key that it is the value of.
    pub name: Option<String>,
    /// Whether it must end up in a case. Any other list counts only if it makes one with its neighbours.
    pub is_firm: bool,
    /// Whether it is in a comment or a string, and whether it is in a block.
    pub is_aside: bool,
    pub is_internal: bool,
    /// These are about what stands between it and the list before.
    pub distance: Distance,
    pub after_comma: bool,
    pub after_words: bool,
}

impl Member {
    pub(super) fn firm(list: &Rc<List>, argument: Option<Argument>) -> Self {
        let list = Rc::clone(list);
        Self { list, argument, is_firm: true, ..Self::default() }
    }

    /// Its name without digits.
    pub(super) fn stem(&self) -> Option<String> {
        Some(self.name.as_ref()?.replace(char::is_numeric, ""))
    }

    pub(super) fn is_named(&self) -> bool {
        self.argument.is_some() || self.name.is_some()
    }

    /// The 2 of `info2`, which doesn't go with `edges1`.
    fn number(&self) -> Option<&str> {
        let name = self.name.as_deref().filter(|_| self.argument.is_some())?;
        Some(name.trim_matches(|next: char| !next.is_ascii_digit())).filter(|digits| !digits.is_empty())
    }

    /// Whether it is more likely `[1]`, `[12:30]` or `(1, 2)` in front of a case than part of one.
    fn is_marker_before(&self, next: &Self) -> bool {
        let is_slight = (self.list.len() <= 1 && !self.list.is_nested())
            || (self.list.bracket == '(' && next.list.bracket != '(');
        !self.is_firm
            && !self.is_named()
            && (self.list.is_empty() || (is_slight && !next.after_comma && !next.list.is_empty()))
    }
}

#[derive(Default)]
pub(super) struct Group {
    pub members: Vec<Member>,
    /// What it comes to whatever its lists are: an object's or a map's puzzle, or a fault.
    pub outcome: Option<Result<Puzzle, Fault>>,
    /// The offset at which it starts.
    pub at: usize,
    pub result: Option<Stated>,
    /// A call, a bracket or a row has closed after it, so it takes no more lists.
    pub is_sealed: bool,
    /// Code has come since its last list.
    pub is_stale: bool,
    /// Only a comma divides it from the next list.
    pub runs_on: bool,
}

impl Group {
    pub(super) fn sealed(at: usize) -> Self {
        Self { at, is_sealed: true, ..Self::default() }
    }

    pub(super) fn state(&mut self, results: impl IntoIterator<Item = Stated>) {
        results.into_iter().for_each(|stated| stated.join(&mut self.result));
    }

    /// Fails if a variable of its own starts in `place`, or any list does if that is more than one variable.
    pub(super) fn change(&mut self, place: &Range<usize>, fault: &Fault) {
        if self.members.iter().any(|it| place.contains(&it.list.at) && (it.name.is_some() || place.len() > 1))
        {
            self.outcome.get_or_insert_with(|| Err(fault.clone()));
        }
    }

    pub(super) fn is_firm(&self) -> bool {
        self.members.iter().any(|member| member.is_firm)
    }

    pub(super) fn is_aside(&self) -> bool {
        self.members.first().is_some_and(|first| first.is_aside)
    }

    /// Whether it is only assignments, which a later call may use.
    pub(super) fn is_variables(&self) -> bool {
        !self.members.is_empty() && self.members.iter().all(|member| member.name.is_some())
    }

    pub(super) fn names(&self, argument: Argument) -> bool {
        self.members.iter().any(|member| member.argument == Some(argument))
    }

    /// The arguments that the names show, or else the shape of the first list.
    fn wanted(&self) -> &'static [Argument] {
        match &self.members[..] {
            all if let Some(named) = all.iter().find_map(|member| member.argument) => named.fellows(),
            [first, ..] if first.list.is_nested() => PLATFORMS,
            [first, second, ..] if first.list.is_empty() && !second.list.fits(Argument::Edges) => PLATFORMS,
            _ => SHEEP,
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.outcome.is_some() || self.members.len() == self.wanted().len()
    }

    /// Each argument and its list. Those without a name fill the free places in order.
    pub(super) fn arguments(&self) -> impl Iterator<Item = (Argument, Option<&Member>)> {
        let mut unnamed = self.members.iter().filter(|member| member.argument.is_none());
        let named = |argument| self.members.iter().find(|member| member.argument == Some(argument));
        self.wanted().iter().map(move |&argument| (argument, named(argument).or_else(|| unnamed.next())))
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
        let numbers_differ = last.number().zip(next.number()).is_some_and(|(last, next)| last != next);
        match next.argument {
            _ if numbers_differ || last.is_marker_before(next) || last.is_aside != next.is_aside => false,
            _ if !self.is_firm() && last.is_internal != next.is_internal => false,
            _ if !(both_firm || is_near || (last.is_named() && next.is_named())) => false,
            Some(argument) => self.wanted().contains(&argument) && !self.names(argument),
            // `dx = [0, 1]` after `aloc = [0, 0]` isn't `bloc`.
            None if next.name.is_some() && self.is_firm() => false,
            None if last.list.is_empty() && next.after_comma => true,
            // A list of the wrong shape on the case's own line is a wrong argument, not a new case.
            None if both_firm && last.distance.max(next.distance) == Distance::SameLine => true,
            None => self.missing().is_some_and(|argument| next.list.fits(argument)),
        }
    }

    /// Drops the last lists if they are closer to `next` than to the rest. They then start the next case, and
    /// only filled the places that this one left empty.
    pub(super) fn precede(&mut self, next: &Member) {
        if self.is_sealed || !next.is_firm || self.is_aside() != next.is_aside {
            return;
        }
        self.runs_on = next.after_comma
            && next.distance == Distance::SameLine
            && !next.is_named()
            && self.result.is_none();
        let last = self.members.len().saturating_sub(1);
        let is_closer = |&index: &usize| {
            self.members[index].distance > next.distance
                && (index == last || next.distance == Distance::SameLine)
        };
        if let Some(index) = (1..=last).rev().find(is_closer) {
            self.members.truncate(index);
            self.is_sealed = true;
        }
    }

    /// Whether loose lists look so much like a case that a fault in them is worth reporting.
    pub(super) fn resembles_case(&self) -> bool {
        let [first, rest @ ..] = &self.members[..] else { return false };
        let is_one_statement = rest.iter().all(|it| it.name.is_none() && it.distance != Distance::Apart);
        let has_typo =
            |it: &Member| matches!(it.list.damage, Some(Fault { cause: Cause::Unexpected(_), .. }));
        let is_plain = |it: &Member| {
            !it.is_internal && !it.is_aside && it.list.numbers.len() > 1 && !it.list.has_negative()
        };
        let is_mistyped =
            self.is_complete() && self.members.iter().any(has_typo) && self.members.iter().all(is_plain);
        let is_data = self.members.iter().all(|it| it.list.is_written_out())
            && (self.is_complete() || !first.list.has_negative());
        !rest.is_empty() && is_data && (is_one_statement || is_mistyped)
    }
}
