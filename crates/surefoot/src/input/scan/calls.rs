//! Calls of `solution`, whose arguments are lists or the names of earlier ones.

use super::Scanner;
use crate::input::argument::Argument;
use crate::input::error::{Cause, Fault};
use crate::input::gap::Distance;
use crate::input::group::{Member, Standing};
use crate::input::label::Label;
use crate::input::token::{Bracket, Kind, Token};
use crate::input::words::Word;

/// The most functions that are remembered as taking cases.
const MOST_SOLVERS: usize = 8;
/// One more than any call has.
const TOO_MANY_ARGUMENTS: usize = 4;

/// A call of `solution` whose arguments are being read.
pub(super) struct Call {
    pub at: usize,
    /// The number of open frames, its own included.
    pub depth: usize,
    /// How far it is from the list before it.
    distance: Distance,
    members: Vec<Member>,
    has_list: bool,
    /// Whether the current argument has had its list.
    is_filled: bool,
    /// Whether it defines the function, so that its arguments refer to nothing.
    is_definition: bool,
}

impl Scanner<'_> {
    pub(super) fn is_solver(&self, callee: Token) -> bool {
        let name = self.lexer.text.slice(callee.at, callee.end);
        callee.word() == Some(Word::Solution) || self.solvers.iter().any(|solver| solver == name)
    }

    /// Takes a function that was called with a case for `solution` from now on.
    pub(super) fn learn_solver(&mut self, callee: Token) {
        if self.solvers.len() < MOST_SOLVERS && !self.is_solver(callee) {
            self.solvers.push(self.lexer.text.slice(callee.at, callee.end).to_owned());
        }
    }

    pub(super) fn start_call(&mut self, open: Token) -> Result<(), Fault> {
        let before = self.gap.line().iter().rev().nth(1).and_then(Token::word);
        let is_definition = matches!(before, Some(Word::Definer | Word::Type));
        self.abandon_call(self.frames.len() - 1)?;
        self.claim_leading_result();
        self.call = Some(Call {
            at: open.at,
            depth: self.frames.len(),
            members: Vec::new(),
            has_list: false,
            is_filled: false,
            is_definition,
            distance: self.gap.distance(),
        });
        self.gap.clear();
        self.note(open);
        Ok(())
    }

    /// At a comma or the call's end: an argument with no list of its own may name an earlier one.
    pub(super) fn end_argument(&mut self) {
        let Some(call) = self.call.as_mut().filter(|call| call.depth == self.frames.len()) else { return };
        if std::mem::take(&mut call.is_filled)
            || call.is_definition
            || call.members.len() == TOO_MANY_ARGUMENTS
        {
            return;
        }
        let argument = self.gap.tokens().rsplit(|token| token.kind == Kind::Comma).next().unwrap_or_default();
        let sign = argument.iter().position(|token| matches!(token.kind, Kind::Equals | Kind::Colon));
        let (keyword, value) = argument.split_at(sign.unwrap_or(0));
        let text = |token: &Token| self.lexer.text.slice(token.at, token.end);
        let is_part = value.iter().any(|token| token.kind == Kind::Size);
        let mut words = value.iter().filter(|token| token.word().is_some() && !is_part);
        if let Some((name, list)) =
            words.find_map(|word| Some((text(word), self.cases.variables.get(text(word))?)))
        {
            call.members.push(Member {
                list,
                argument: Label { name: keyword.last().copied(), ..Label::default() }.argument(),
                standing: Standing::Firm,
                variable: Some(name.to_owned()),
                distance: call.distance,
                after_comma: true,
                is_near: true,
                is_internal: false,
                is_indented: self.line.is_indented,
            });
        }
    }

    /// Ends a call that was never closed, while the first `frames` frames are open.
    pub(super) fn abandon_call(&mut self, frames: usize) -> Result<(), Fault> {
        let inside = self.call.as_ref().and_then(|call| self.frames.get(call.depth..frames));
        let torn = inside.and_then(|inside| inside.iter().find(|frame| frame.bracket != Bracket::Round));
        // The line ends at `solution(`, and no list has come since.
        let is_cut_off = |call: &&Call| {
            let mut tokens = self.gap.tokens().iter();
            !call.is_definition
                && tokens.next().is_some_and(|open| open.at == call.at)
                && tokens.next().is_none_or(|next| next.kind == Kind::Newline)
        };
        match torn.map(|frame| frame.at).or(self.call.as_ref().filter(is_cut_off).map(|call| call.at)) {
            Some(at) => self.fail(Cause::Unclosed.at(at)),
            None => self.end_call(),
        }
    }

    pub(super) fn end_call(&mut self) -> Result<(), Fault> {
        self.end_argument();
        let Some(call) = self.call.take() else { return Ok(()) };
        // Names alone are only a case if they are all known. Otherwise the program supplies the values.
        let is_known =
            |member: &Member| !member.list.is_computed() && self.lexer.text.still_has(member.list.at);
        let wanted = call.members.first().map_or(1, |first| match first.argument {
            Some(argument) => Argument::all_of(argument.puzzle()).len(),
            None => 2 + usize::from(first.list.is_nested()),
        });
        let has_data = call.members.iter().any(|member| !member.list.numbers.is_empty());
        if call.has_list || (call.members.len() == wanted && has_data && call.members.iter().all(is_known)) {
            self.line.has_list = true;
            self.cases.add_call(&mut self.lexer, call.members)?;
            self.note_suspect();
            self.gap.clear();
        }
        Ok(())
    }

    pub(super) fn add_to_call(&mut self, member: Member, label: Label) -> Result<(), Fault> {
        let Some(call) = &mut self.call else { return Ok(()) };
        (call.has_list, call.is_filled) = (true, true);
        let argument = label.argument().filter(|_| label.direct);
        call.members.push(Member {
            argument,
            standing: Standing::Firm,
            variable: None,
            distance: call.distance,
            ..member
        });
        if call.members.len() >= TOO_MANY_ARGUMENTS {
            self.end_call()?;
        }
        Ok(())
    }
}
