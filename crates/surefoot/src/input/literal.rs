//! Reads a list in any language's syntax: `[0, 1]`, `((0, 1),)`, `{{0, 1}}`, `listOf(intArrayOf(0, 1))`.

use std::mem::replace;

use super::MAX_DEPTH;
use super::error::{Cause, Fault};
use super::lexer::Lexer;
use super::list::{List, Origin, Rows};
use super::syntax::{Style, computed_suffix};
use super::token::{Bracket, Kind, Token};
use super::words::Word;

/// The most tokens in a type or a constructor before a list's bracket.
const LONGEST_PREFIX: usize = 24;

pub(super) enum Literal {
    /// If the list broke off, `unclosed` of its brackets are still open.
    List { list: List, unclosed: usize },
    /// The brackets hold something else. `junk` is the first token that no list would have, and `reach` is
    /// how far the reader looked.
    Other { junk: Token, reach: usize },
}

/// A part of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// A number, counting through all the rows.
    Number(usize),
    Row(usize),
}

enum Shape {
    Flat(usize),
    Nested(Rows),
}

enum Stop {
    Other(Token),
    Broken(Fault),
    /// The offset of the part that [`find`] wants.
    Found(usize),
}

/// Reads from just after the bracket `open`, inside `depth` others. Only a list moves the cursor.
pub(super) fn read(lexer: &mut Lexer, open: Token, bracket: Bracket, style: Style, depth: usize) -> Literal {
    let origin = Origin { cursor: lexer.cursor, margin: lexer.margin };
    let mut list = List::empty(open.at, bracket, origin);
    let is_plain = open.end == open.at + 1 && bracket == Bracket::Square && depth + 2 <= MAX_DEPTH;
    if is_plain && let Some(end) = list.read_plain(&mut lexer.text) {
        lexer.cursor.at = end;
        read_suffix(lexer, &mut list);
        return Literal::List { list, unclosed: 0 };
    }
    lexer.text.refund(size_of_val(&list.numbers[..]));
    list = List::empty(open.at, bracket, origin);
    let mut parser = Parser::new(lexer, list, depth, None);
    let outcome = parser.brackets(open.at, bracket, style);
    let Parser { mut list, open: unclosed, deepest, .. } = parser;
    match outcome {
        Ok(Shape::Flat(_)) | Err(Stop::Found(_)) => {}
        Ok(Shape::Nested(rows)) => list.rows = rows,
        Err(Stop::Broken(fault)) => {
            list.rows.count = usize::from(deepest > 1);
            list.damage.get_or_insert(fault);
        }
        Err(Stop::Other(junk)) => {
            lexer.text.refund(size_of_val(&list.numbers[..]));
            let reach = replace(&mut lexer.cursor, origin.cursor).at;
            return Literal::Other { junk, reach };
        }
    }
    Literal::List { list, unclosed }
}

fn read_suffix(lexer: &mut Lexer, list: &mut List) {
    if let Some(at) = computed_suffix(lexer) {
        list.damage.get_or_insert(Cause::Computed.at(at));
    }
}

/// The offset of a part of `list`, found by reading it again.
pub(super) fn find(lexer: &mut Lexer, list: &List, part: Part) -> usize {
    if !lexer.text.still_has(list.at) {
        return list.at;
    }
    let saved = (lexer.cursor, lexer.margin);
    (lexer.cursor, lexer.margin) = (list.origin.cursor, list.origin.margin);
    let scratch = List::empty(list.at, list.bracket, list.origin);
    let outcome = Parser::new(lexer, scratch, 0, Some(part)).brackets(list.at, list.bracket, Style::Group);
    (lexer.cursor, lexer.margin) = saved;
    if let Err(Stop::Found(at)) = outcome { at } else { list.at }
}

struct Parser<'a, 'b> {
    lexer: &'a mut Lexer<'b>,
    list: List,
    /// The brackets open outside the list, and inside it.
    depth: usize,
    open: usize,
    deepest: usize,
    numbers_seen: usize,
    rows_seen: usize,
    /// When reading again, the part to stop at. No numbers are kept then.
    wanted: Option<Part>,
}

/// What one pair of brackets has held so far.
#[derive(Default)]
struct Contents {
    numbers: usize,
    rows: Rows,
    /// Its only item, if that is a list of lists.
    nested: Option<Rows>,
    commas: usize,
}

impl<'a, 'b> Parser<'a, 'b> {
    fn new(lexer: &'a mut Lexer<'b>, list: List, depth: usize, wanted: Option<Part>) -> Self {
        Self { lexer, list, depth, open: 0, deepest: 0, numbers_seen: 0, rows_seen: 0, wanted }
    }

    fn brackets(&mut self, at: usize, bracket: Bracket, style: Style) -> Result<Shape, Stop> {
        self.open += 1;
        self.deepest = self.deepest.max(self.open);
        if self.depth + self.open > MAX_DEPTH {
            return Err(Stop::Broken(Cause::TooDeep.at(at)));
        }
        let mut held = Contents::default();
        let mut after_item = false;
        loop {
            let token = self.next();
            match token.kind {
                Kind::Close(closing) if closing == bracket => return self.close(at, token, style, &held),
                Kind::Comma if after_item && held.nested.is_none() => held.commas += 1,
                Kind::Number(value) if held.rows.count == 0 && held.nested.is_none() => {
                    let value = value.unwrap_or_else(|flaw| {
                        self.list.damage.get_or_insert_with(|| self.lexer.flawed(token, flaw));
                        0
                    });
                    self.number(value, token.at)?;
                    held.numbers += 1;
                }
                _ => self.item(at, token, bracket, style, &mut held)?,
            }
            after_item = token.kind != Kind::Comma;
        }
    }

    /// The next token, with the quotes taken off a number that was saved as text.
    fn next(&mut self) -> Token {
        let token = self.lexer.inner();
        if matches!(token.kind, Kind::Quote(_)) {
            let after_quote = self.lexer.cursor;
            let number = self.lexer.next();
            if matches!(number.kind, Kind::Number(_)) && self.lexer.eat(token.kind) {
                return number;
            }
            self.lexer.cursor = after_quote;
        }
        token
    }

    fn number(&mut self, value: u32, at: usize) -> Result<(), Stop> {
        if self.wanted == Some(Part::Number(self.numbers_seen)) {
            return Err(Stop::Found(at));
        }
        self.numbers_seen += 1;
        let fits = self.wanted.is_some() || self.list.push(value, &mut self.lexer.text);
        if fits { Ok(()) } else { Err(Stop::Broken(Cause::OutOfMemory.at(at))) }
    }

    /// Reads the inner list that starts with `first`.
    fn item(
        &mut self,
        at: usize,
        first: Token,
        bracket: Bracket,
        style: Style,
        held: &mut Contents,
    ) -> Result<(), Stop> {
        let items = held.numbers + held.rows.count;
        // A call's arguments or a block of code can start like a list, but not go on like one.
        let may_be_other =
            items == 0 || (items == 1 && (bracket != Bracket::Square || first.kind == Kind::Semicolon));
        let Some((open, inner, inner_style)) = self.opening(first).filter(|_| held.nested.is_none()) else {
            return Err(self.stop(first, may_be_other));
        };
        if held.numbers > 0 {
            // `(3, [0, 0], …)` numbers a case, but `[0,` at the end of a line was cut off.
            let crosses_line =
                || self.lexer.text.slice(at, open.at).trim_start_matches(['[', '\n', ' ']).contains('\n');
            let is_numbered = items == 1 && (bracket != Bracket::Square || !crosses_line());
            return Err(if is_numbered { Stop::Other(open) } else { Stop::Broken(Cause::Unclosed.at(at)) });
        }
        let outer = self.open;
        match self.brackets(open.at, inner, inner_style) {
            // A tree of one node, `[0], []`, inside brackets of its own.
            Ok(Shape::Flat(0)) if items == 1 && held.rows.width == 1 => return Err(Stop::Other(open)),
            Ok(Shape::Flat(length)) => held.rows.add(length),
            Ok(Shape::Nested(rows)) if items == 0 && style != Style::List => held.nested = Some(rows),
            Ok(Shape::Nested(_)) if items <= 1 => return Err(Stop::Other(open)),
            Ok(Shape::Nested(_)) => return Err(Stop::Broken(Cause::Unclosed.at(at))),
            Err(Stop::Other(token)) => {
                self.open = outer + 1;
                return Err(self.stop(token, may_be_other));
            }
            Err(stop) => return Err(stop),
        }
        Ok(())
    }

    /// The bracket that `token` is or leads up to, past a type or a constructor.
    fn opening(&mut self, mut token: Token) -> Option<(Token, Bracket, Style)> {
        let (start, mut callee) = (self.lexer.cursor, None);
        for count in 0..LONGEST_PREFIX {
            match token.kind {
                Kind::Open(bracket) => return Some((token, bracket, Style::of(self.lexer, bracket, callee))),
                // A type argument, as in `listOf<Int>(`.
                Kind::Word(word)
                    if word.is_type()
                        && callee.and_then(|callee: Token| callee.word()) == Some(Word::Maker) => {}
                Kind::Word(word) if word.is_type() || (word == Word::Other && callee.is_none()) => {
                    callee = Some(token)
                }
                Kind::Size | Kind::Mark(b'&' | b'@') => {}
                Kind::Mark(b'.' | b'<' | b'>' | b'!') | Kind::Comma | Kind::Number(_)
                    if count > 0 && is_type(callee) => {}
                _ => break,
            }
            token = self.lexer.next();
        }
        self.lexer.cursor = start;
        None
    }

    fn stop(&mut self, token: Token, may_be_other: bool) -> Stop {
        if may_be_other && (token.kind != Kind::End || self.list.numbers.is_empty()) {
            return Stop::Other(token);
        }
        self.lexer.cursor.at = token.at;
        let cause = match self.lexer.quote(token) {
            _ if token.kind == Kind::End => Cause::CutOff,
            text if text == "for" => Cause::Computed,
            text => Cause::Unexpected(text),
        };
        Stop::Broken(cause.at(token.at))
    }

    fn close(&mut self, at: usize, token: Token, style: Style, held: &Contents) -> Result<Shape, Stop> {
        let is_bare = style != Style::List && held.commas == 0;
        if style == Style::Wrapper && held.numbers > 0 {
            // `vector<int>(3, 1)` fills a list.
            self.list.damage.get_or_insert(Cause::Computed.at(at));
        } else if is_bare && held.numbers == 1 && self.open == 1 {
            return Err(Stop::Other(token));
        }
        if held.rows.count == 0 && held.nested.is_none() {
            if self.wanted == Some(Part::Row(self.rows_seen)) {
                return Err(Stop::Found(at));
            }
            self.rows_seen += 1;
        }
        self.open -= 1;
        read_suffix(self.lexer, &mut self.list);
        Ok(match held.nested {
            Some(rows) => Shape::Nested(rows),
            None if held.rows.count == 0 => Shape::Flat(held.numbers),
            None if is_bare && held.rows.count == 1 => Shape::Flat(held.rows.width),
            None => Shape::Nested(held.rows),
        })
    }
}

fn is_type(token: Option<Token>) -> bool {
    token.and_then(|token| token.word()).is_some_and(Word::is_type)
}
