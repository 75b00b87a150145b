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

// Bytes to text.
mod encoding;
mod source;
mod text;
mod tidy;

// Text to tokens.
mod lexer;
mod markup;
mod quotes;
mod words;

// Tokens to a tree of brackets, with the small readers that take a part of the text whole.
mod json;
mod list;
mod map;
mod node;
mod passage;
mod tree;

// The tree to findings: named lists, calls, objects, rows and results.
mod call;
mod context;
mod finder;
mod finding;
mod label;
mod literal;
mod lost;
mod program;
mod record;
mod rows;
mod spot;
mod stated;
mod table;
mod usage;
mod variables;

// Findings to cases.
mod assemble;
mod build;
mod group;

// What all of these speak of.
mod argument;
mod error;

use std::fmt;
use std::io::Read;

pub use argument::Argument;
pub use encoding::decode;
pub use error::{Cause, Error, MAX_BYTES, MAX_DEPTH};

use crate::Case;
use assemble::Assembler;
use error::Fault;
use finder::Finder;
use finding::Finding;
use group::Member;
use text::Text;
use tree::Parser;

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
/// 64 KB. Any other form waits for the next case or the end, since its result may follow, and variables
/// wait for as long as a call could use them.
///
/// ```
/// let mut reader = surefoot::input::Reader::new(&b"[0], []\n[0, 0], [[1, 0]]"[..]);
/// assert!(reader.next().is_some_and(|case| case.is_ok()));
/// assert!(reader.next().is_some_and(|case| case.is_err_and(|error| error.line == 2)));
/// assert!(reader.next().is_none());
/// ```
pub struct Reader<'a> {
    text: Text<'a>,
    parser: Parser,
    finder: Finder,
    assembler: Assembler,
    has_text: bool,
    /// Whether the input has all been read, and whether the last item has been yielded.
    has_ended: bool,
    is_done: bool,
    /// The line of the latest case, or 0 before the first.
    line: usize,
}

impl<'a> Reader<'a> {
    /// Starts reading from `source`.
    pub fn new(source: impl Read + 'a) -> Self {
        let (parser, finder, assembler) = Default::default();
        Self {
            text: Text::new(Box::new(source)),
            parser,
            finder,
            assembler,
            has_text: false,
            has_ended: false,
            is_done: false,
            line: 0,
        }
    }

    /// Ends with [`Cause::OutOfMemory`] at a case whose text, lists and puzzle take more than about `bytes`.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.text.memory = bytes;
        self
    }

    /// The line, from 1, on which the latest case starts.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Takes the next statement through all the stages.
    fn advance(&mut self) {
        let statement = self.parser.statement(&mut self.text);
        let source = self.text.source();
        // Text that ends early looks cut off, so the real reason comes first.
        let failure = self.text.failure.clone().filter(
            |_| !matches!(&statement, Ok(Some(nodes)) if nodes.iter().all(|node| node.unclosed().is_none())),
        );
        match failure.map_or(statement, Err) {
            Ok(Some(nodes)) => {
                self.has_text |= nodes.iter().any(|node| !node.is("\n\t"));
                self.finder.statement(source, &nodes);
            }
            Ok(None) => {
                let cut_off = self.parser.in_array.then(|| Cause::CutOff.at(source.end()));
                let fault = self.finder.entries.empty.map(|at| Cause::NoLists.at(at)).or(cut_off);
                self.finder.findings.extend([Finding::End].into_iter().chain(fault.map(Finding::Fault)));
                self.has_ended = true;
            }
            Err(fault) => self.finder.findings.push(Finding::Fault(fault)),
        }
        self.finder.findings.drain(..).for_each(|finding| self.assembler.add(source, finding));
    }

    /// Lets go of the text that no error can point at any more.
    fn release(&mut self) {
        let needed = [self.assembler.earliest(), self.finder.entries.empty, self.finder.entries.interruption];
        self.text.release(needed.into_iter().flatten().fold(self.parser.position(), usize::min));
    }

    /// The next case and its offset.
    fn take(&mut self) -> Option<Result<(Case, usize), Fault>> {
        loop {
            let variables = &self.finder.program.live;
            let is_reachable = |member: &Member| {
                member.name.as_ref().is_some_and(|name| variables.holds(name, &member.list))
            };
            match self.assembler.take(self.text.source(), is_reachable) {
                None if self.has_ended => break,
                None => self.release(),
                // An input that is only `[]` is an empty batch.
                Some(Err(fault))
                    if fault.cause == Cause::NoLists
                        && self.line == 0
                        && self.text.source().text.trim() == "[]" =>
                {
                    break;
                }
                taken => return taken,
            }
            self.advance();
        }
        let nothing = if self.has_text { Cause::NoCase } else { Cause::Empty }.at(0);
        let passed_over =
            self.assembler.passed_over.take().filter(|fault| fault.at >= self.text.source().base);
        (self.line == 0).then(|| Err(passed_over.unwrap_or(nothing)))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let taken = if self.is_done { None } else { self.take() }?;
        self.is_done = taken.is_err();
        Some(match taken {
            Ok((case, at)) => {
                self.line = self.text.line(at);
                self.release();
                Ok(case)
            }
            // Binary data looks like anything.
            Err(fault) => {
                Err(self.text.locate(self.text.failure.clone().filter(|_| self.line == 0).unwrap_or(fault)))
            }
        })
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.line).finish_non_exhaustive()
    }
}
