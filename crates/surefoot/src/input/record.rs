//! Reads a JSON object, or a dictionary with quoted keys, as one case. Other keys are skipped whole.

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::lexer::Lexer;
use super::list::List;
use super::literal::{self, Literal};
use super::syntax::Style;
use super::token::{Bracket, Kind, Token};
use super::words::Word;
use super::{MAX_DEPTH, build};
use crate::{Case, PuzzleKind};

pub(super) enum Record {
    Case(Case),
    Bad(Fault),
    /// An object with no argument of its own. The fault applies unless there are cases further in.
    Other(Fault),
    /// Not an object, or one that breaks off before any argument.
    Broken(Fault),
}

/// Reads from just after the brace at `at`, inside `depth` other brackets.
pub(super) fn read(lexer: &mut Lexer, at: usize, depth: usize) -> Record {
    let mut fields = Fields { lexer, at, depth: depth + 1, values: Default::default(), result: Ok(None) };
    let outcome = fields.read_all();
    let has_list = fields.values.iter().any(|value| matches!(value, Some(Ok(_))));
    match outcome {
        Err(fault) if has_list || fault.cause == Cause::TooDeep => Record::Bad(fault),
        Err(fault) => Record::Broken(fault),
        Ok(()) if has_list => fields.into_case().map_or_else(Record::Bad, Record::Case),
        Ok(()) => {
            let misshapen = fields.values.into_iter().find_map(|value| value?.err());
            Record::Other(misshapen.unwrap_or(Cause::NotOneCase.at(at)))
        }
    }
}

struct Fields<'a, 'b> {
    lexer: &'a mut Lexer<'b>,
    at: usize,
    depth: usize,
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
            let argument =
                Argument::ALL.into_iter().find(|argument| key.eq_ignore_ascii_case(argument.name()));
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
        let mut at = open.end;
        loop {
            at = self.lexer.text.skip(at, |byte| byte != quote && byte != b'\\' && byte != b'\n');
            match self.lexer.text.byte(at) {
                0 => return Err(Cause::CutOff.at(at)),
                b'\n' => return Err(Cause::Unclosed.at(open.at)),
                b'\\' => at += 1 + usize::from(self.lexer.text.byte(at + 1) != 0),
                _ => break,
            }
        }
        self.lexer.cursor.at = at + 1;
        Ok(at)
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
        let text = self.lexer.quote(token);
        self.result = match token.kind {
            Kind::Number(Ok(result)) if is_whole => Ok(Some(result)),
            Kind::Number(Err(flaw)) => Err(self.lexer.flawed(token, flaw)),
            Kind::Quote(_) => Ok(None),
            _ if matches!(text.as_str(), "null" | "None") => Ok(None),
            _ => Err(Cause::BadResult(text).at(token.at)),
        };
        self.lexer.cursor = start;
        self.skip_value()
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
