//! Reads a JSON object, or a dictionary with quoted keys, as one case. Other keys are skipped whole.

use std::mem::replace;

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::lexer::Lexer;
use super::list::List;
use super::literal::{self, Literal};
use super::syntax::Style;
use super::tidy::straightened;
use super::token::{Bracket, Kind, Token};
use super::words::Word;
use super::{MAX_DEPTH, build, quoted};
use crate::{Case, PuzzleKind};

/// A well-formed object with no argument of its own.
#[derive(Clone, Copy, Default)]
pub(super) struct Wrapper {
    pub end: usize,
    /// Whether typographic quotes end its strings.
    pub is_curled: bool,
    /// Whether objects further in have arguments.
    pub has_objects: bool,
}

pub(super) enum Record {
    Case(Case),
    Bad(Fault),
    /// An object with no argument of its own. The fault applies unless there are cases further in.
    Other(Fault, Wrapper),
    /// Not an object, or one that breaks off before any argument.
    Broken(Fault),
}

/// Reads from just after the brace at `at`, inside `depth` other brackets. Also returns how far it looked in vain.
///
/// A typographic quote in a string is text, unless the object makes more sense if an editor has curled its quotes.
pub(super) fn read(lexer: &mut Lexer, at: usize, depth: usize) -> (Record, usize) {
    let start = lexer.cursor;
    let (record, seen) = read_as(lexer, at, depth, false);
    if !(seen.may_hide_key || seen.has_typographic && !seen.is_closed) {
        return (record, at);
    }
    let end = replace(&mut lexer.cursor, start);
    let (curled, curled_seen) = read_as(lexer, at, depth, true);
    // In `[{"a”:1},{“b":2}]` the first reading takes two objects for one.
    let was_merged = curled_seen.is_closed
        && lexer.cursor.at < end.at
        && quoted::curled_key_follows(&mut lexer.text, lexer.cursor.at);
    if was_merged || (curled_seen.is_closed, curled_seen.keys) > (seen.is_closed, seen.keys) {
        (curled, end.at)
    } else {
        (record, replace(&mut lexer.cursor, end).at)
    }
}

fn read_as(lexer: &mut Lexer, at: usize, depth: usize, is_curled: bool) -> (Record, Seen) {
    let (values, seen) = Default::default();
    let mut fields = Fields { lexer, at, depth: depth + 1, is_curled, seen, values, result: Ok(None) };
    let outcome = fields.read_all();
    let seen = Seen { is_closed: outcome.is_ok(), ..fields.seen };
    let has_list = fields.values.iter().any(|value| matches!(value, Some(Ok(_))));
    let record = match outcome {
        Err(fault) if has_list || fault.cause == Cause::TooDeep => Record::Bad(fault),
        Err(fault) => Record::Broken(fault),
        Ok(()) if has_list => fields.into_case().map_or_else(Record::Bad, Record::Case),
        Ok(()) => {
            let misshapen = fields.values.into_iter().find_map(|value| value?.err());
            let wrapper = Wrapper { end: fields.lexer.cursor.at, is_curled, has_objects: seen.has_objects };
            Record::Other(misshapen.unwrap_or(Cause::NotOneCase.at(at)), wrapper)
        }
    };
    (record, seen)
}

/// What one reading of an object has met, at any depth.
#[derive(Clone, Copy, Default)]
struct Seen {
    is_closed: bool,
    /// The keys that name an argument or a result.
    keys: usize,
    has_objects: bool,
    /// Whether a typographic quote was taken for text, and whether a colon followed one.
    has_typographic: bool,
    may_hide_key: bool,
}

struct Fields<'a, 'b> {
    lexer: &'a mut Lexer<'b>,
    at: usize,
    depth: usize,
    is_curled: bool,
    seen: Seen,
    /// In the order of [`Argument::ALL`].
    values: [Option<Result<List, Fault>>; 5],
    result: Result<Option<u32>, Fault>,
}

impl Fields<'_, '_> {
    fn read_all(&mut self) -> Result<(), Fault> {
        loop {
            let first = self.lexer.inner();
            let end = match first.kind {
                Kind::Close(Bracket::Curly) => return Ok(()),
                Kind::Quote(quote) => self.string(first, quote)?,
                _ => return Err(self.unexpected(first)),
            };
            let key = self.lexer.text.slice(first.end, end).trim();
            let argument = argument_named(key);
            // JSON's other keys are ignored, but a dictionary in code labels its result as it likes.
            let is_result = key.eq_ignore_ascii_case("result")
                || (first.kind != Kind::Quote(b'"') && matches!(Word::of(key), Word::Result(_)));
            let colon = self.lexer.inner();
            if colon.kind != Kind::Colon {
                return Err(self.unexpected(colon));
            }
            match argument {
                Some(argument) => self.argument(argument, first.at)?,
                None if is_result => self.result()?,
                None => self.skip_value()?,
            }
            let after = self.lexer.inner();
            match after.kind {
                Kind::Comma => {}
                Kind::Close(Bracket::Curly) => return Ok(()),
                _ => return Err(self.unexpected(after)),
            }
        }
    }

    fn unexpected(&self, token: Token) -> Fault {
        match token.kind {
            Kind::End => Cause::CutOff.at(token.at),
            Kind::Open(Bracket::Curly) => Cause::Unclosed.at(self.at),
            _ => Cause::Unexpected(self.lexer.quote(token)).at(token.at),
        }
    }

    /// Skips the string that `open` starts, and returns the offset of its closing quote.
    fn string(&mut self, open: Token, quote: u8) -> Result<usize, Fault> {
        let text = &mut self.lexer.text;
        let close = quoted::string_end(text, open, quote, self.is_curled)?;
        self.lexer.cursor.at = close.end;
        let is_key = quoted::byte_after(text, close.end) == b':';
        let content = text.slice(open.end, close.start);
        if is_key {
            let is_argument = argument_named(content.trim()).is_some();
            self.seen.has_objects |= is_argument;
            self.seen.keys += usize::from(
                is_argument || (content.chars().all(char::is_alphabetic) && Word::of(content).is_result()),
            );
        }
        if content.is_ascii() {
            return Ok(close.start);
        }
        for rest in content.split(|character| straightened(character) == Some(quote)).skip(1) {
            self.seen.has_typographic = true;
            self.seen.may_hide_key |= rest.trim_start().starts_with(':');
        }
        Ok(close.start)
    }

    fn argument(&mut self, argument: Argument, key_at: usize) -> Result<(), Fault> {
        let (index, start) = (argument as usize, self.lexer.cursor);
        let mut token = self.lexer.inner();
        let (value_at, mut callee) = (token.at, None);
        let quote = Some(token.kind).filter(|kind| matches!(kind, Kind::Quote(_)));
        while Some(token.kind) == quote && token.at == value_at
            || token.word().is_some_and(Word::is_type)
            || token.kind == Kind::Mark(b'.')
        {
            callee = token.word().map(|_| token);
            token = self.lexer.next();
        }
        let mut fault = Cause::Shape(argument).at(value_at);
        if let Kind::Open(bracket) = token.kind {
            let style = Style::of(self.lexer, bracket, callee);
            match literal::read(self.lexer, token, bracket, style, self.depth) {
                Literal::List { .. } if matches!(self.values[index], Some(Ok(_))) => {
                    return Err(Cause::Repeated(argument).at(key_at));
                }
                Literal::List { list, unclosed: 0 }
                    if !list.is_computed() && quote.is_none_or(|quote| self.lexer.eat(quote)) =>
                {
                    self.values[index] = Some(Ok(list));
                    return Ok(());
                }
                Literal::List { list, .. } => {
                    // It may yet be another key that is ignored, if it can be skipped.
                    let damage = list.damage.clone().unwrap_or(fault);
                    self.values[index] = Some(Ok(List { damage: Some(damage.clone()), ..list }));
                    self.lexer.cursor = start;
                    return self.skip_value().map_err(|_| damage);
                }
                Literal::Other { junk, .. }
                    if !matches!(junk.kind, Kind::Open(_)) && bracket == Bracket::Square =>
                {
                    fault = self.unexpected(junk);
                }
                Literal::Other { .. } => {}
            }
        }
        self.lexer.cursor = start;
        self.values[index].get_or_insert(Err(fault));
        self.skip_value()
    }

    fn result(&mut self) -> Result<(), Fault> {
        let start = self.lexer.cursor;
        let first = self.lexer.inner();
        let token = if matches!(first.kind, Kind::Quote(_)) { self.lexer.next() } else { first };
        let after = self.lexer.peek().kind;
        let is_whole =
            after == first.kind || token.at == first.at && !matches!(after, Kind::Mark(_) | Kind::Number(_));
        self.lexer.cursor = start;
        self.skip_value()?;
        self.result = match token.kind {
            Kind::Number(Ok(result)) if is_whole => Ok(Some(result)),
            Kind::Number(Err(flaw)) => Err(self.lexer.flawed(token, flaw)),
            Kind::Quote(_) => Ok(None),
            _ if matches!(self.lexer.text.slice(token.at, token.end), "null" | "None") => Ok(None),
            _ => {
                let value = self.lexer.quote(Token { end: self.lexer.cursor.at, ..token });
                let shown = value.lines().next().unwrap_or_default().trim_end_matches(['"', '\'', '”', '’']);
                Err(Cause::BadResult(shown.to_owned()).at(token.at))
            }
        };
        Ok(())
    }

    /// Skips a value of any shape, up to the comma or brace after it.
    fn skip_value(&mut self) -> Result<(), Fault> {
        let mut open = Vec::new();
        let mut started = false;
        loop {
            let before = self.lexer.cursor;
            let token = self.lexer.inner();
            match token.kind {
                Kind::End if open.is_empty() => return Err(self.unexpected(token)),
                Kind::End => return Err(Cause::Unclosed.at(self.at)),
                Kind::Comma | Kind::Close(_) if open.is_empty() && !started => {
                    return Err(self.unexpected(token));
                }
                // These can't go on with a value, so they belong to the next key or the next case.
                Kind::Comma | Kind::Close(_) | Kind::Colon | Kind::Open(Bracket::Curly)
                    if open.is_empty() && started =>
                {
                    self.lexer.cursor = before;
                    return Ok(());
                }
                Kind::Open(_) if self.depth + open.len() >= MAX_DEPTH => {
                    return Err(Cause::TooDeep.at(token.at));
                }
                Kind::Open(bracket) => open.push(bracket),
                Kind::Close(bracket) if open.pop() != Some(bracket) => return Err(self.unexpected(token)),
                Kind::Quote(quote) => drop(self.string(token, quote)?),
                _ => {}
            }
            started = true;
        }
    }

    fn into_case(self) -> Result<Case, Fault> {
        let list_for = |argument: Argument| match &self.values[argument as usize] {
            Some(value) => value.as_ref().map_err(Fault::clone),
            None => Err(Cause::Missing(argument).at(self.at)),
        };
        let lists =
            |kind| Argument::all_of(kind).iter().filter(|&&argument| list_for(argument).is_ok()).count();
        let kind = match (lists(PuzzleKind::Platforms), lists(PuzzleKind::Sheep)) {
            (3, 2) => return Err(Cause::NotOneCase.at(self.at)),
            (0, _) | (_, 2) | (1, 1) => PuzzleKind::Sheep,
            _ => PuzzleKind::Platforms,
        };
        Ok(Case::new(build::puzzle(self.lexer, kind, list_for)?, self.result?))
    }
}

fn argument_named(key: &str) -> Option<Argument> {
    Argument::ALL.into_iter().find(|argument| key.eq_ignore_ascii_case(argument.name()))
}
