//! The lists that may make one case, and the rules for which belong together.

use super::words::{Argument, PLATFORMS, SHEEP, Word};
use super::{error::Cause, list::List, stated::Stated};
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
    pub list: std::rc::Rc<List>,
    /// The argument or the player that it is called, and the variable or the key that it is the value of.
    pub word: Word,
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
    pub fn firm(list: &std::rc::Rc<List>, argument: Option<Argument>) -> Self {
        let word = argument.map_or(Word::Other, Word::Argument);
        Self { list: list.clone(), word, is_firm: true, ..Self::default() }
    }

    pub fn stem(&self) -> Option<String> {
        Some(self.name.as_ref()?.replace(char::is_numeric, "").to_lowercase())
    }

    fn number(&self) -> Option<u8> {
        self.word.argument().and(self.name.as_ref()?.bytes().rfind(u8::is_ascii_digit))
    }

    pub fn is_named(&self) -> bool {
        self.word.argument().is_some() || self.name.is_some()
    }

    /// Whether it can't be in one case with `next`. `info2` doesn't go with `edges1`, and `[]`, `[1]` or
    /// `(1, 2)` is likelier a marker in front of a case than part of one.
    fn is_apart_from(&self, next: &Self) -> bool {
        let is_slight = self.list.numbers.len() < 2 || (self.list.bracket == '(' && next.list.bracket != '(');
        let is_marker = is_slight && !self.is_firm && !self.is_named() && !next.after_comma;
        let is_other = self.number().zip(next.number()).is_some_and(|(own, other)| own != other);
        is_other || (is_marker && !next.list.is_empty())
    }
}

#[derive(Default)]
pub(super) struct Group {
    pub members: Vec<Member>,
    /// The puzzle of a map or of plain JSON, which has no need of members.
    pub puzzle: Option<Puzzle>,
    pub at: usize,
    pub result: Option<Stated>,
    /// Whether it must be a case, whether it takes no more lists, and whether code has come since its last.
    pub is_firm: bool,
    pub is_sealed: bool,
    pub is_stale: bool,
}

impl Group {
    pub fn sealed(at: usize) -> Self {
        Self { at, is_firm: true, is_sealed: true, ..Self::default() }
    }

    pub fn state(&mut self, results: impl IntoIterator<Item = Stated>) {
        results.into_iter().for_each(|stated| stated.join(&mut self.result));
    }

    pub fn is_aside(&self) -> bool {
        self.members.first().is_some_and(|first| first.is_aside)
    }

    /// Whether it is variables that a call has taken over.
    pub fn is_passed(&self) -> bool {
        self.members.iter().any(|member| member.name.is_some() && member.list.is_passed.get())
    }

    pub fn names(&self, argument: Argument) -> bool {
        self.members.iter().any(|member| member.word.named() == Some(argument))
    }

    /// The arguments that the names show, or else the shape of the first list.
    fn wanted(&self) -> &'static [Argument] {
        match &self.members[..] {
            all if let Some(named) = all.iter().find_map(|member| member.word.argument()) => named.fellows(),
            [first, ..] if first.list.rows > 0 => PLATFORMS,
            [first, second, ..] if first.list.is_empty() && !second.list.fits(Argument::Edges) => PLATFORMS,
            _ => SHEEP,
        }
    }

    /// The argument that a list is by its name. `a` and `b` are only starts where a board needs them.
    fn role(&self, member: &Member) -> Option<Argument> {
        member.word.argument().or(member.word.named().filter(|_| self.wanted() == PLATFORMS))
    }

    pub fn is_complete(&self) -> bool {
        self.puzzle.is_some() || self.members.len() == self.wanted().len()
    }

    /// Each argument and its list. Those without a name fill the free places in order.
    pub fn arguments(&self) -> impl Iterator<Item = (Argument, Option<&Member>)> {
        let mut unnamed = self.members.iter().filter(|member| self.role(member).is_none());
        let named = |argument| self.members.iter().find(|member| self.role(member) == Some(argument));
        self.wanted().iter().map(move |&argument| (argument, named(argument).or_else(|| unnamed.next())))
    }

    /// Whether `next` is one of this case's arguments.
    pub fn takes(&self, next: &Member) -> bool {
        let missing = self.arguments().find(|(_, member)| member.is_none());
        let last = self.members.last().filter(|_| !self.is_sealed && !self.is_passed());
        let (Some(last), Some((missing, _))) = (last, missing) else { return false };
        let is_near = next.distance == Distance::SameLine || !next.after_words;
        let is_tied = is_near || (self.is_firm && next.is_firm) || (last.is_named() && next.is_named());
        match self.role(next) {
            _ if !is_tied || last.is_apart_from(next) || last.is_aside != next.is_aside => false,
            _ if !self.is_firm && last.is_internal != next.is_internal => false,
            Some(argument) => self.wanted().contains(&argument) && !self.names(argument),
            // `dx = [0, 1]` after `aloc = [0, 0]` isn't `bloc`.
            None if next.name.is_some() && self.is_firm => false,
            None => next.list.fits(missing) || (last.list.is_empty() && last.is_firm && next.after_comma),
        }
    }

    /// Drops the last list if it is closer to `next` than to the rest. It then starts the next case, and only
    /// filled the place that this one left empty.
    pub fn precede(&mut self, next: &Member) {
        let is_open = self.is_firm && !self.is_sealed && next.is_firm && self.is_aside() == next.is_aside;
        if is_open && self.members.len() > 1 && next.number().is_none() {
            self.is_sealed = self.members.pop_if(|last| last.distance > next.distance).is_some();
        }
    }

    /// Whether loose lists look so much like a case that a fault in them is worth reporting.
    pub fn resembles_case(&self) -> bool {
        let [first, rest @ ..] = &self.members[..] else { return false };
        let is_one_statement = rest.iter().all(|it| it.name.is_none() && it.distance != Distance::Apart);
        let has_typo = |it: &Member| !it.is_internal && matches!(it.list.cause(), Some(Cause::Unexpected(_)));
        let is_data = |it: &Member| it.list.is_written_out() && !first.list.has_negative();
        let is_mistyped = self.is_complete() && self.members.iter().any(has_typo);
        !rest.is_empty() && self.members.iter().all(is_data) && (is_one_statement || is_mistyped)
    }
}
