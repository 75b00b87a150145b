//! Text in any ordinary form, to validated cases.
//!
//! A case is the arguments of the contest's `solution` as bracketed lists, in JSON, code or a table, or it is
//! a map. Only a key, a label or a column such as `result` states a result.

mod assemble;
mod build;
mod encoding;
mod error;
mod fields;
mod finder;
mod group;
mod json;
mod label;
mod lexer;
mod list;
mod map;
mod node;
mod program;
mod quotes;
mod stated;
mod table;
mod text;
mod tree;
mod variables;
mod words;

use std::{fmt, io::Read};

pub use encoding::decode;
pub use error::{Cause, Error, MAX_BYTES, MAX_DEPTH};
pub use words::Argument;

use crate::Case;
use error::Fault;

/// Reads every case in `text`. There is at least one.
///
/// # Errors
/// At the first bad case, or if there is none.
pub fn read(text: &str) -> Result<Vec<Case>, Error> {
    Reader::new(text.as_bytes()).collect()
}

/// The cases in a stream of bytes, in order, in any encoding that [`decode`] knows.
///
/// It yields at least one item, and nothing after an error. It holds few cases at a time, and buffers what it
/// reads. A JSON object of up to 64 KB is yielded as soon as it is closed. Any other form waits for the next
/// case or the end, since its result may follow, and variables wait for as long as a call could use them.
pub struct Reader<'a> {
    input: Box<dyn Read + 'a>,
    text: text::Text,
    lexer: lexer::Lexer,
    json: json::Stream,
    finder: finder::Finder,
    /// Whether the input has all been read, and whether an error has been yielded.
    has_ended: bool,
    has_failed: bool,
    /// The line of the latest case, or 0 before the first.
    line: usize,
}

impl<'a> Reader<'a> {
    /// Starts reading from `source`.
    pub fn new(source: impl Read + 'a) -> Self {
        let (text, lexer, json, finder, has_ended, has_failed, line) = Default::default();
        Self { input: Box::new(source), text, lexer, json, finder, has_ended, has_failed, line }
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
        self.text.needed = self.finder.cases.groups.keys().next().copied().unwrap_or(self.lexer.at);
        if let Some((group, end)) = self.json.case(&self.text.source(true), self.lexer.at) {
            self.finder.cases.case(Ok(group), true);
            self.lexer.at = end;
            return Ok(());
        }
        let (source, arena) = (self.text.source(false), elsa::FrozenVec::new());
        let mut parser = tree::Parser::new(&source, self.lexer, &arena);
        let nodes = parser.statement()?;
        if source.ran_out.get() {
            drop(nodes);
            return self.text.read_more(&mut self.input, self.lexer.at);
        }
        (self.lexer, self.has_ended) = (parser.lexer, nodes.is_empty());
        self.json.pass(&source, &nodes)?;
        self.finder.lines(&nodes, label::Context::default());
        // The variables' lists mustn't take memory while the last case is solved.
        self.has_ended.then(|| std::mem::take(&mut self.finder.scopes));
        if self.has_ended { self.finder.cases.entry(usize::MAX) } else { Ok(()) }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.has_failed).then_some(())?;
        let mut taken = loop {
            let taken = self.finder.cases.take(&self.text.source(true));
            if taken.is_some() || self.has_ended {
                break taken;
            }
            self.advance().unwrap_or_else(|fault| self.finder.cases.fail(fault));
        };
        if self.line == 0 && !matches!(taken, Some(Ok(_))) {
            taken = self.text.fault().map(Err).or(taken).or(Some(Err(Cause::NoCase.at(0))));
        }
        let taken = taken?;
        self.has_failed = taken.is_err();
        self.line = taken.as_ref().map_or(self.line, |(_, at)| self.text.line(*at));
        Some(taken.map(|(case, _)| case).map_err(|fault| self.text.locate(fault)))
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.line).finish_non_exhaustive()
    }
}
