//! Text in any ordinary form, to validated cases.
//!
//! A case is the arguments of the contest's `solution` as bracketed lists: in JSON, in a call or in
//! variables of any common language, or in a row of any table, among other text. A board may also be
//! drawn as a map. Only a key, a label or a column such as `result` states a result.
//!
//! ```
//! use surefoot::PuzzleKind;
//!
//! let cases = surefoot::input::read("print(solution([0, 0, 1], [[0, 1], [0, 2]]))  # result: 2")?;
//! assert_eq!((cases[0].puzzle.kind(), cases[0].result), (PuzzleKind::Sheep, Some(2)));
//!
//! let error = surefoot::input::read("[[1, 1], [1, 2]], [0, 0], [0, 1]").unwrap_err();
//! assert_eq!((error.line, error.column), (1, 14));
//! # Ok::<(), surefoot::input::Error>(())
//! ```

// `docs/internals/reader.md` puts these in the order of the stages.
mod argument;
mod assemble;
mod build;
mod call;
mod context;
mod encoding;
mod error;
mod finder;
mod fold;
mod group;
mod json;
mod label;
mod lexer;
mod list;
mod literal;
mod lost;
mod map;
mod markup;
mod node;
mod passage;
mod program;
mod queue;
mod quotes;
mod record;
mod source;
mod stated;
mod syntax;
mod table;
mod text;
mod tidy;
mod tree;
mod variables;
mod words;

use std::fmt;
use std::io::Read;

pub use argument::Argument;
pub use encoding::decode;
pub use error::{Cause, Error, MAX_BYTES, MAX_DEPTH};

use crate::Case;
use error::Fault;
use group::Group;
use stated::Stated;

/// Reads every case in `text`. There is at least one.
///
/// # Errors
/// At the first bad case, or if there is none.
pub fn read(text: &str) -> Result<Vec<Case>, Error> {
    Reader::new(text.as_bytes()).collect()
}

/// The cases in a stream of bytes, in order, in any encoding that [`decode`] knows.
///
/// It yields at least one item, and nothing after an error. It holds few cases at a time, and buffers
/// what it reads. A JSON object is yielded as soon as it is closed, or at its line's end if it is over
/// 64 KB. One that is over 64 KB and has several lines may wait for more input. Any other form waits for the
/// next case or the end, since its result may follow, and variables wait for as long as a call could use them.
///
/// ```
/// let mut reader = surefoot::input::Reader::new(&b"[0], []\n[0, 0], [[1, 0]]"[..]);
/// assert!(reader.next().is_some_and(|case| case.is_ok()));
/// assert!(reader.next().is_some_and(|case| case.is_err_and(|error| error.line == 2)));
/// assert!(reader.next().is_none());
/// ```
pub struct Reader<'a> {
    input: Box<dyn Read + 'a>,
    text: text::Text,
    lexer: lexer::Lexer,
    json: json::Stream,
    finder: finder::Finder,
    /// Whether the input has all been read, and whether the last item has been yielded.
    has_ended: bool,
    is_done: bool,
    /// The line of the latest case, or 0 before the first.
    line: usize,
}

impl<'a> Reader<'a> {
    /// Starts reading from `source`.
    pub fn new(source: impl Read + 'a) -> Self {
        let (text, lexer, json, finder, has_ended, is_done, line) = Default::default();
        Self { input: Box::new(source), text, lexer, json, finder, has_ended, is_done, line }
    }

    /// Ends with [`Cause::OutOfMemory`] at a case whose text, lists and puzzle take more than about `bytes`.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.text.memory = Some(bytes);
        self
    }

    /// The line, from 1, on which the latest case starts.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Takes the next object or statement through all the stages, or reads more text if it isn't all there.
    fn advance(&mut self) -> Result<(), Fault> {
        if let Some((case, at, end)) = self.json.case(&self.text.source(), self.lexer.at) {
            let result = case.result.map(|value| Stated::new(Ok(value), at));
            self.finder.cases.object(Ok(Group {
                outcome: Some(Ok(case.puzzle)),
                result,
                ..Group::sealed(at)
            }));
            self.lexer.at = end;
            return Ok(());
        }
        let (source, arena) = (self.text.lines(), bumpalo::Bump::new());
        let mut parser = tree::Parser::new(&source, self.lexer, &arena);
        let nodes = parser.statement()?;
        if source.ran_out.get() {
            drop(nodes);
            return self.text.read_more(&mut self.input, self.lexer.at);
        }
        (self.lexer, self.has_ended) = (parser.lexer, nodes.is_empty());
        self.finder.lines(&nodes, context::Context::default());
        if self.has_ended {
            self.finder.cases.entry(usize::MAX);
        }
        self.json.pass(&nodes, source.end())
    }

    /// The next case and its offset.
    fn take(&mut self) -> Option<Result<(Case, usize), Fault>> {
        loop {
            let taken = self.finder.cases.queue.take(&self.text.source());
            match taken {
                None if !self.has_ended => {
                    self.text.release(self.finder.cases.earliest().unwrap_or(self.lexer.at))
                }
                Some(Ok(_)) => return taken,
                _ if self.line > 0 => return taken,
                _ => return Some(Err(self.why_no_case(taken.and_then(Result::err)))),
            }
            let outcome = self.advance();
            self.finder.cases.check(outcome);
        }
    }

    /// What is wrong with an input that has no case before its `fault` or its end.
    fn why_no_case(&self, fault: Option<Fault>) -> Fault {
        let (source, passed_over) = (self.text.source(), self.finder.cases.passed_over.as_ref());
        let lists = passed_over
            .filter(|group| group.at >= source.base)
            .and_then(|group| build::puzzle(&source, group).err());
        // Binary data looks like anything, and `[]` is an empty batch.
        let found = self.text.failure.clone().or(fault).or(lists).filter(|_| source.text.trim() != "[]");
        found.unwrap_or(if self.text.has_content { Cause::NoCase } else { Cause::Empty }.at(0))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let taken = if self.is_done { None } else { self.take() }?;
        self.is_done = taken.is_err();
        self.line = taken.as_ref().map_or(self.line, |(_, at)| self.text.line(*at));
        Some(taken.map(|(case, _)| case).map_err(|fault| self.text.locate(fault)))
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.line).finish_non_exhaustive()
    }
}
