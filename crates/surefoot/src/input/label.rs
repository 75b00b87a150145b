//! The words before a list that name it, and those before a number that make it a result.

use super::argument::Argument;
use super::gap::{Distance, Gap, distance, last_line};
use super::token::{Kind, Token};
use super::words::{Claim, Word};

/// The words before a list.
#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    /// The word that names the list, if any.
    pub name: Option<Token>,
    /// Whether the name is tied to the list by `=`, `:` or standing next to it, unlike in a sentence.
    pub direct: bool,
    /// Whether the list itself is the value of a variable or a key.
    pub assigned: bool,
}

impl Label {
    pub(super) fn word(&self) -> Option<Word> {
        self.name.and_then(|name| name.word())
    }

    pub(super) fn argument(&self) -> Option<Argument> {
        match self.word() {
            Some(Word::Argument(argument)) => Some(argument),
            _ => None,
        }
    }
}

/// A label that makes the number after it a result.
#[derive(Clone, Copy)]
pub(super) struct ResultLabel {
    pub claim: Claim,
    /// The sign between the label and the number.
    pub sign: Option<Kind>,
    /// Whether it declares a variable, as in `int result`.
    pub declared: bool,
    /// Whether a blank line or a dash comes before it.
    pub apart: bool,
}

impl Gap {
    /// The label of a list that follows the gap.
    pub(super) fn label(&self) -> Label {
        if let Some(name) = self.lone_word().filter(|name| matches!(name.word(), Some(Word::Argument(_)))) {
            let assigned = self.tokens().iter().any(|token| token.at > name.at && token.kind == Kind::Equals);
            return Label { name: Some(name), direct: true, assigned };
        }
        let clause = clause(self.tokens());
        let Some(sign) = clause.iter().rposition(|token| matches!(token.kind, Kind::Equals | Kind::Colon))
        else {
            let last = names(clause).next();
            let name = best_name(clause);
            let is_next = name.zip(last).is_some_and(|(name, last)| name.at == last.at);
            return Label { name, direct: is_next, assigned: false };
        };
        let (target, value) = clause.split_at(sign);
        let name = if value[0].kind == Kind::Colon { best_name(target) } else { variable(target) };
        let opens = value.iter().filter(|token| matches!(token.kind, Kind::Open(_))).count();
        let closes = value.iter().filter(|token| matches!(token.kind, Kind::Close(_))).count();
        match best_name(value).filter(|word| matches!(word.word(), Some(Word::Argument(_)))) {
            // `Input: board [[1]]`
            Some(name) if value[0].kind == Kind::Colon => {
                Label { name: Some(name), direct: true, assigned: false }
            }
            _ => Label { name, direct: true, assigned: opens <= closes },
        }
    }

    /// The names of `bloc, aloc =`, last first, if the gap's line is like that.
    pub(super) fn targets(&self) -> Vec<Token> {
        let line = self.line();
        let Some(equals) = line.iter().position(|token| token.kind == Kind::Equals) else {
            return Vec::new();
        };
        let count =
            |wanted: fn(Kind) -> bool| line[..equals].iter().filter(|token| wanted(token.kind)).count();
        let is_balanced =
            count(|kind| matches!(kind, Kind::Open(_))) == count(|kind| matches!(kind, Kind::Close(_)));
        let names: Vec<Token> = line[..equals]
            .iter()
            .rev()
            .copied()
            .filter(|token| token.word().is_some_and(|word| !word.is_type()))
            .collect();
        let arguments = count(|kind| matches!(kind, Kind::Word(Word::Argument(_))));
        let are_listed = names.len() > 1 && names.len() == count(|kind| kind == Kind::Comma) + 1;
        let is_called = line[equals..].iter().any(|token| token.word().is_some_and(|word| !word.is_type()));
        if is_balanced && are_listed && !is_called && (arguments == 0 || arguments == names.len()) {
            names
        } else {
            Vec::new()
        }
    }

    /// The only word on the last line that has any, if no list or bracket shares that line.
    fn lone_word(&self) -> Option<Token> {
        let index = self.tokens().iter().rposition(|token| token.word().is_some())?;
        let (before, after) = (last_line(&self.tokens()[..index]), &self.tokens()[index + 1..]);
        let is_plain = |token: &Token| {
            !matches!(token.kind, Kind::Word(_) | Kind::Open(_) | Kind::Close(_) | Kind::Operator)
        };
        let has = |kind| after.iter().any(|token| token.kind == kind);
        // `board,` on a line of its own is an argument in a call, and `board.` starts a method.
        let is_code = (has(Kind::Comma) && has(Kind::Newline)) || has(Kind::Mark(b'.')) || has(Kind::Size);
        (before.len() < index && !is_code && before.iter().chain(after).all(is_plain))
            .then_some(self.tokens()[index])
    }

    /// The label that makes a number after the gap a result.
    pub(super) fn result_label(&self, alone_on_line: bool) -> Option<ResultLabel> {
        let is_lone = self.lone_word().is_some();
        let (mut sign, mut is_typed) = (None, false);
        let mut index = self.tokens().len();
        let word = loop {
            index = index.checked_sub(1)?;
            match self.tokens()[index].kind {
                Kind::Word(Word::Output | Word::Value) => {}
                Kind::Word(Word::Type) if sign == Some(Kind::Equals) => is_typed = true,
                Kind::Word(word) => break word,
                kind @ (Kind::Colon | Kind::Equals | Kind::Bar) => sign = sign.or(Some(kind)),
                Kind::Comma | Kind::Semicolon | Kind::Mark(b'>') if is_lone => sign = Some(Kind::Colon),
                Kind::Newline if alone_on_line && (is_lone || sign.is_some()) => {}
                Kind::Tab | Kind::Quote(_) | Kind::Mark(b'*') => {}
                _ => return None,
            }
        };
        let before = &self.tokens()[..index];
        let previous = before.last().and_then(Token::word);
        let claim = match (previous, word) {
            (Some(Word::Actual), _) => return None,
            (Some(Word::Result(Claim::Expected)), Word::Result(_) | Word::Return) => Claim::Expected,
            (_, Word::Return) if sign.is_some() => Claim::Expected,
            (_, Word::Result(Claim::Answer)) if sign == Some(Kind::Equals) => return None,
            (_, Word::Result(claim)) => claim,
            _ => return None,
        };
        let apart = distance(before) == Distance::Apart;
        Some(ResultLabel { claim, sign, declared: is_typed || previous == Some(Word::Type), apart })
    }
}

/// The last tokens, back to whatever ends the statement or argument before.
fn clause(tokens: &[Token]) -> &[Token] {
    let (mut depth, mut in_target, mut is_blank) = (0usize, false, true);
    let mut crossed_line = false;
    for (index, token) in tokens.iter().enumerate().rev() {
        let rest = &tokens[index + 1..];
        match token.kind {
            Kind::Newline if is_blank => crossed_line = true,
            Kind::Tab | Kind::Comment(_) | Kind::Quote(_) if is_blank => {}
            Kind::Word(word) if is_blank && word.is_type() => {}
            // A label reaches over a line end only through one of these.
            kind if is_blank
                && crossed_line
                && !matches!(kind, Kind::Equals | Kind::Colon | Kind::Open(_)) =>
            {
                return &[];
            }
            Kind::Newline | Kind::Operator | Kind::Word(Word::Return) => return rest,
            Kind::Comma | Kind::Semicolon if depth == 0 => return rest,
            Kind::Open(_) | Kind::Mark(b'<') if depth > 0 => depth -= 1,
            Kind::Open(_) if in_target => return rest,
            Kind::Close(_) => depth += 1,
            Kind::Mark(b'>') if in_target => depth += 1,
            Kind::Equals | Kind::Colon => (in_target, is_blank) = (true, false),
            _ => is_blank = false,
        }
    }
    tokens
}

/// The words that could be names, last first: not types, and not inside brackets or before a dot.
fn names(tokens: &[Token]) -> impl Iterator<Item = Token> {
    let mut depth = 0usize;
    let mut next = Kind::End;
    tokens.iter().rev().copied().filter(move |token| {
        match token.kind {
            Kind::Close(_) => depth += 1,
            Kind::Open(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        let is_owner = std::mem::replace(&mut next, token.kind) == Kind::Mark(b'.');
        depth == 0 && !is_owner && token.word().is_some_and(|word| !word.is_type())
    })
}

/// The last argument or player that is mentioned, or else the last name.
fn best_name(tokens: &[Token]) -> Option<Token> {
    let is_known = |token: &Token| matches!(token.word(), Some(Word::Argument(_) | Word::Player(_)));
    names(tokens).find(is_known).or_else(|| names(tokens).next())
}

/// The variable left of `=`, which comes before its type in `aloc: Point`.
fn variable(target: &[Token]) -> Option<Token> {
    let last = names(target).next()?;
    let colon = target.iter().rposition(|token| token.kind == Kind::Colon && token.at < last.at);
    let is_name = matches!(last.word(), Some(Word::Argument(_) | Word::Player(_)));
    let annotated = colon.and_then(|colon| names(&target[..colon]).next());
    annotated.filter(|name| !is_name && matches!(name.word(), Some(Word::Argument(_)))).or(Some(last))
}
