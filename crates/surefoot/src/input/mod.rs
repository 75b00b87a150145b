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

// From bytes to tokens.
mod encoding;
mod lexer;
mod markup;
mod text;
mod tidy;
mod token;
mod words;

// From tokens to lists, and to the cases that come in one piece.
mod list;
mod literal;
mod map;
mod quoted;
mod record;
mod syntax;

// From lists to cases.
mod assemble;
mod build;
mod gap;
mod group;
mod label;
mod results;
mod scan;
mod table;
mod variables;

// What all of these speak of.
mod argument;
mod error;

use std::fmt;
use std::io::Read;

pub use argument::Argument;
pub use encoding::decode;
pub use error::{Cause, Error};

use crate::Case;
use error::Fault;
use lexer::Lexer;
use scan::Scanner;
use text::Text;

/// The most bytes that an input may have.
pub const MAX_BYTES: u64 = 512 << 20;

/// How deep brackets may be nested.
pub const MAX_DEPTH: usize = 16;

/// Reads every case in `text`. There is at least one.
///
/// # Errors
/// At the first bad case, or if there is none.
pub fn read(text: &str) -> Result<Vec<Case>, Error> {
    Reader::new(text.as_bytes()).collect()
}

/// The cases in a stream of bytes, in order, in any encoding that [`decode`] knows.
///
/// It yields at least one item, and nothing after an error. It holds one case at a time, and buffers
/// what it reads. A JSON object is yielded as soon as it is closed. Any other form waits for the next
/// case or the end, since its result may follow.
///
/// ```
/// let mut reader = surefoot::input::Reader::new(&b"[0], []\n[0, 0], [[1, 0]]"[..]);
/// assert!(reader.next().is_some_and(|case| case.is_ok()));
/// assert!(reader.next().is_some_and(|case| case.is_err_and(|error| error.line == 2)));
/// assert!(reader.next().is_none());
/// ```
pub struct Reader<'a> {
    scanner: Scanner<'a>,
    is_done: bool,
    error: Option<Error>,
    /// The line of the latest case, or 0 before the first.
    line: usize,
}

impl<'a> Reader<'a> {
    /// Starts reading from `source`.
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            scanner: Scanner::new(Lexer::new(Text::new(Box::new(source)))),
            is_done: false,
            error: None,
            line: 0,
        }
    }

    /// Ends with [`Cause::OutOfMemory`] at a case whose text, lists and puzzle take more than about `bytes`.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.scanner.lexer.text.limit_memory(bytes);
        self
    }

    /// The line, from 1, on which the latest case starts.
    pub fn line(&self) -> usize {
        self.line
    }

    fn advance(&mut self) {
        let outcome = self.scanner.step();
        if matches!(outcome, Ok(true)) {
            return self.scanner.release();
        }
        self.is_done = true;
        self.error = self.blame(outcome.err()).map(|fault| self.scanner.lexer.text.locate(fault));
    }

    /// Text that ends early looks cut off, and binary data looks like anything, so the real reason comes first.
    fn blame(&self, fault: Option<Fault>) -> Option<Fault> {
        let lexer = &self.scanner.lexer;
        let is_reached = lexer.cursor.at >= lexer.text.end();
        let failure = lexer
            .text
            .failure()
            .filter(|failure| is_reached || self.line == 0 || failure.cause != Cause::Binary);
        failure.or(fault)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((case, at)) = self.scanner.cases.take_ready() {
                self.line = self.scanner.lexer.text.line(at);
                self.scanner.release();
                return Some(Ok(case));
            }
            if self.is_done {
                return self.error.take().map(Err);
            }
            self.advance();
        }
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.line).finish_non_exhaustive()
    }
}
