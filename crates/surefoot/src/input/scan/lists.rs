//! What the text around a list makes of it: an argument, or a program's own data.

use std::rc::Rc;

use super::Scanner;
use crate::input::error::Fault;
use crate::input::gap::Distance;
use crate::input::group::{Member, Standing};
use crate::input::label::Label;
use crate::input::list::{List, Origin};
use crate::input::token::{Bracket, Kind, Token};
use crate::input::words::Word;

/// A flat list this long is `info` wherever it stands in prose.
const LONG: usize = 5;

impl Scanner<'_> {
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
        if self.in_notes() {
            // It fills its cell as any word would.
            let (kind, end) = (Kind::Word(Word::Other), self.lexer.cursor.at);
            self.note(Token { kind, at: list.at, end, spaced: false });
            return Ok(());
        }
        let is_first = !self.line.has_list && self.call.is_none();
        let has_header = is_first && self.find_header();
        if is_first && self.line.is_code {
            self.line.targets = self.gap.targets();
        }
        self.claim_leading_result();
        let label = match self.line.targets.pop() {
            Some(name) => Label { name: Some(name), direct: true, assigned: true },
            None if has_header => Label::default(),
            None => self.gap.label(),
        };
        let mut member = self.member(Rc::new(list), label, has_header);
        self.count_list();
        if self.call.is_some() {
            self.add_to_call(member, label)?;
        } else {
            if let Some(name) = label.name.filter(|_| label.direct) {
                self.cases.variables.define(self.lexer.text.slice(name.at, name.end), &member.list);
            }
            let is_cell = self.is_cell(&member);
            let leading = if is_cell { self.place_in_row(&mut member) } else { None };
            if let Some(stray) =
                self.line.stray.take().filter(|_| self.line.has_list && self.cases.open.takes(&member))
            {
                return Err(stray);
            }
            if self.add(member)? && is_cell {
                self.note_row(leading);
            }
        }
        self.note_data();
        Ok(())
    }

    /// Hands the list on, and returns whether it became part of the open case.
    fn add(&mut self, member: Member) -> Result<bool, Fault> {
        let at = member.list.at;
        self.note_suspect();
        self.cases.add(&mut self.lexer, member)?;
        let is_taken = self.cases.latest == Some(at);
        if is_taken {
            self.note_suspect();
            self.comments_hold_cases |= self.in_comment() && self.cases.open.is_complete();
        }
        Ok(is_taken)
    }

    fn in_comment(&self) -> bool {
        self.in_block_comment || matches!(self.lexer.margin, Some(Kind::Comment(_)))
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
            is_internal: self.in_code() && (self.line.is_indented || self.line.is_code),
            is_indented: self.line.is_indented,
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
