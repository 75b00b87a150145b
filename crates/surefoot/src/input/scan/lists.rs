//! What the text around a list makes of it: an argument, part of a call, or a program's own data.

use std::rc::Rc;

use super::Scanner;
use crate::input::error::{Argument, Cause, Fault};
use crate::input::gap::{Distance, Label};
use crate::input::group::{Member, Standing};
use crate::input::list::{List, Origin};
use crate::input::token::{Bracket, Kind, Token};
use crate::input::words::Word;

/// A flat list this long is `info` wherever it stands in prose.
const LONG: usize = 5;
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
    pub(super) fn start_call(&mut self, open: Token) -> Result<(), Fault> {
        let before = self.gap.line().iter().rev().nth(1).and_then(Token::word);
        let is_definition = matches!(before, Some(Word::Definer | Word::Type));
        self.abandon_call(self.frames.len() - 1)?;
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
            });
        }
    }

    /// Ends a call that was never closed, while the first `frames` frames are open.
    pub(super) fn abandon_call(&mut self, frames: usize) -> Result<(), Fault> {
        let inside = self.call.as_ref().and_then(|call| self.frames.get(call.depth..frames));
        match inside.and_then(|inside| inside.iter().find(|frame| frame.bracket != Bracket::Round)) {
            Some(torn) => self.cases.fail(&mut self.lexer, Cause::Unclosed.at(torn.at)),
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

    /// Takes `new int[0][2]`, which is an empty list with no brackets of its own.
    pub(super) fn empty_array(&mut self, size: Token) -> Result<bool, Fault> {
        let text = |token: &Token| self.lexer.text.slice(token.at, token.end);
        if text(&size) != "[0]"
            || self.gap.line().iter().rev().nth(1).is_none_or(|token| text(token) != "new")
        {
            return Ok(false);
        }
        while self.lexer.eat(Kind::Size) {}
        if self.lexer.peek().kind != Kind::Open(Bracket::Curly) {
            let origin = Origin { cursor: self.lexer.cursor, margin: None };
            self.take_list(List::empty(size.at, Bracket::Square, origin))?;
        }
        Ok(true)
    }

    pub(super) fn take_list(&mut self, list: List) -> Result<(), Fault> {
        let has_header = !self.line.has_list && self.call.is_none() && self.find_header();
        let label = if has_header { Label::default() } else { self.gap.label() };
        let mut member = self.member(Rc::new(list), label, has_header);
        if let Some(frame) = self.frames.last_mut() {
            frame.lists += 1;
        }
        if let Some(call) = &mut self.call {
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
        } else {
            if let Some(name) = label.name.filter(|_| label.direct) {
                self.cases.variables.define(self.lexer.text.slice(name.at, name.end), &member.list);
            }
            let leading = self.place_in_row(&mut member);
            if let Some(stray) =
                self.line.stray.take().filter(|_| self.line.has_list && self.cases.open.takes(&member))
            {
                return Err(stray);
            }
            self.add(member, leading)?;
        }
        self.note_data();
        Ok(())
    }

    fn add(&mut self, member: Member, row: Option<Option<Result<u32, Fault>>>) -> Result<(), Fault> {
        let at = member.list.at;
        self.note_suspect();
        self.cases.add(&mut self.lexer, member)?;
        if self.cases.latest != Some(at) {
            return Ok(());
        }
        self.note_suspect();
        self.comments_hold_cases |= self.in_comment() && self.cases.open.is_complete();
        if let Some(leading) = row {
            self.header_is_used = true;
            self.line.is_row = self.header.as_ref().is_some_and(|header| !header.is_vertical());
            leading.into_iter().for_each(|value| self.cases.add_column_result(value));
        }
        Ok(())
    }

    fn in_comment(&self) -> bool {
        self.in_block_comment || matches!(self.lexer.margin, Some(Kind::Comment(_)))
    }

    /// If the list is a table's cell, names it after its column, and returns any result to the left of its row.
    fn place_in_row(&mut self, member: &mut Member) -> Option<Option<Result<u32, Fault>>> {
        let is_called =
            self.frames.last().is_some_and(|frame| frame.is_code && frame.bracket == Bracket::Round);
        if self.header.is_none() || member.argument.is_some() || member.variable.is_some() || is_called {
            return None;
        }
        if self.line.is_row {
            self.read_column();
        }
        let header = self.header.as_ref()?;
        let open = &self.cases.open;
        let column = if open.is_complete() || open.is_sealed { 0 } else { open.members.len() };
        if column > 0 || member.standing == Standing::Firm {
            member.argument = header.order.as_ref().and_then(|order| order.get(column).copied());
        }
        Some(if column == 0 { header.result(&self.lexer, self.gap.line(), 0, false) } else { None })
    }

    fn member(&mut self, list: Rc<List>, label: Label, has_header: bool) -> Member {
        let is_pair = list.numbers.len() == 2 && !list.is_nested();
        let argument = match label.word() {
            Some(Word::Argument(argument)) if label.direct || list.is_nested() == argument.is_nested() => {
                Some(argument)
            }
            Some(Word::Player(argument)) if is_pair && self.cases.expects_start() => Some(argument),
            _ => None,
        };
        let is_variable =
            label.assigned && (self.line.is_code || !self.frames.is_empty() || argument.is_some());
        let standing = match label.argument().filter(|_| label.direct) {
            Some(_) if self.is_placeholder(&list) => Standing::Placeholder,
            Some(_) => Standing::Firm,
            None if has_header || (!is_variable && self.stands_alone(&list)) => Standing::Firm,
            None => Standing::Loose,
        };
        let (distance, after_comma) = (self.gap.distance(), self.gap.starts_with_comma());
        let tokens = self.gap.tokens();
        let is_new_statement =
            distance > Distance::SameLine || tokens.iter().any(|token| token.kind == Kind::Semicolon);
        let has_words = tokens.iter().any(|token| token.word().is_some());
        let name = label.name.filter(|_| is_variable);
        Member {
            variable: name.map(|name| self.lexer.text.slice(name.at, name.end).to_owned()),
            is_near: after_comma || !is_new_statement || !has_words,
            list,
            argument,
            standing,
            distance,
            after_comma,
        }
    }

    /// Whether a list with an argument's name is only a variable's first value: `[]`, `[0] * n`, `int info[17] = {0}`.
    fn is_placeholder(&self, list: &List) -> bool {
        let is_zeroed = list.numbers == [0] && list.bracket == Bracket::Curly;
        let is_sized = matches!(self.gap.line(), [.., name, size, _] if size.kind == Kind::Size && size.end - size.at > 2 && name.kind != Kind::Word(Word::Type));
        self.line.is_code && (list.is_empty() || list.is_computed() || (is_zeroed && is_sized))
    }

    /// Whether a list without a name stands as data does, and not in code or in a sentence.
    fn stands_alone(&mut self, list: &List) -> bool {
        let is_row = self.header.is_some() && !self.line.is_code;
        let is_ignored_comment = self.in_comment() && !self.comments_hold_cases;
        if !is_row && (self.in_code() || is_ignored_comment) {
            return false;
        }
        if list.is_empty() {
            let is_cell = matches!(self.gap.last(), Some(Kind::Comma | Kind::Tab | Kind::Newline));
            return is_cell
                && list.bracket == Bracket::Square
                && self.lexer.peek().word().is_none_or(Word::is_result);
        }
        let is_word = |token: Token| token.word().is_some_and(|word| !word.is_type());
        let next = self.lexer.peek();
        // What follows a list that broke off in the middle says nothing about it.
        let is_torn = list
            .damage
            .as_ref()
            .is_some_and(|damage| self.lexer.text.slice(list.at, damage.at).contains([',', '\n']));
        let in_sentence = self.gap.line().last().copied().is_some_and(is_word) || (is_word(next) && !is_torn);
        if list.is_nested() {
            return !(in_sentence && list.has_negative());
        }
        // `[1]` and `[12:30]` number and date lines.
        let is_cell = matches!(
            next.kind,
            Kind::Comma
                | Kind::Tab
                | Kind::Bar
                | Kind::Quote(_)
                | Kind::Semicolon
                | Kind::Newline
                | Kind::End
        );
        let is_marker = list.numbers.len() <= 1 && !is_cell && !is_torn;
        let is_aside = list.bracket == Bracket::Round && self.frames.is_empty();
        list.numbers.len() >= LONG || !(in_sentence || is_marker || is_aside)
    }
}
