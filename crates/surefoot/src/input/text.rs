//! A sliding window of tidy text over the input. It is the only stage that waits for anything.

use std::io::{ErrorKind, Read};

use super::encoding::Decoder;
use super::error::{Cause, Error, Fault, MAX_BYTES};
use super::source::Source;
use super::tidy::Tidier;

/// How much is read at a time.
const CHUNK: usize = 64 << 10;
/// How much text stays behind the place that was released, for labels and excerpts.
const HISTORY: usize = 256 << 10;
/// How many characters an excerpt has on each side of the error.
const EXCERPT: usize = 80;

#[derive(Default)]
pub(super) struct Text<'a> {
    input: Option<Box<dyn Read + 'a>>,
    chunk: Vec<u8>,
    decoder: Decoder,
    tidier: Tidier,
    bytes_read: u64,
    window: String,
    /// The offset of the window, and the characters before it on its line.
    base: usize,
    base_column: usize,
    /// An offset in the window and the line ends before it, from which other lines are counted.
    landmark: (usize, usize),
    /// Where the text that is still needed starts, and the memory that it and all that is made of it may take.
    needed: usize,
    pub memory: usize,
    /// Why the text ends before the input does.
    pub failure: Option<Fault>,
}

impl<'a> Text<'a> {
    pub(super) fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { input: Some(input), chunk: vec![0; CHUNK], memory: usize::MAX, ..Self::default() }
    }

    /// A text that has all arrived, such as the inside of a comment.
    pub(super) fn whole(window: String, base: usize, memory: usize) -> Self {
        Self { window, base, needed: base, memory, ..Self::default() }
    }

    /// All that has arrived and hasn't been released.
    pub(super) fn source(&self) -> Source<'_> {
        let room = self.memory.saturating_sub(self.base + self.window.len() - self.needed);
        Source { text: &self.window, base: self.base, room }
    }

    /// The first offset from `at` that `search` finds, waiting for it if need be.
    pub(super) fn find(&mut self, mut at: usize, search: impl Fn(&[u8]) -> Option<usize>) -> Option<usize> {
        loop {
            if let Some(index) = search(self.window.as_bytes().get(at - self.base..).unwrap_or_default()) {
                return Some(at + index);
            }
            at = at.max(self.source().end());
            let mut input = self.input.take()?;
            match self.read_chunk(&mut input) {
                Ok(has_more) => self.input = has_more.then_some(input),
                Err(cause) => self.failure = Some(cause.at(self.source().end())),
            }
        }
    }

    /// The byte at `at`, or 0 past the end.
    #[inline]
    pub(super) fn byte(&mut self, at: usize) -> u8 {
        match self.window.as_bytes().get(at - self.base) {
            Some(&byte) => byte,
            None => self.awaited(at),
        }
    }

    #[cold]
    fn awaited(&mut self, at: usize) -> u8 {
        self.find(at, |bytes| bytes.first().map(|_| 0)).map_or(0, |at| self.byte(at))
    }

    pub(super) fn starts_with(&mut self, at: usize, prefix: &str) -> bool {
        prefix.bytes().enumerate().all(|(index, byte)| self.byte(at + index) == byte)
    }

    /// The first offset from `at` whose byte isn't among `skipped`, or the end.
    pub(super) fn skip(&mut self, at: usize, skipped: &[u8]) -> usize {
        let found = self.find(at, |bytes| bytes.iter().position(|byte| !skipped.contains(byte)));
        found.unwrap_or(self.source().end())
    }

    /// The rest of the line from `at`, with its line end. A line that a failure has cut short is empty.
    pub(super) fn line_at(&mut self, at: usize) -> &str {
        let found = self.find(at, |bytes| memchr::memchr(b'\n', bytes));
        let end = found.map_or(if self.failure.is_some() { at } else { self.source().end() }, |end| end + 1);
        self.source().slice(at, end)
    }

    fn read_chunk(&mut self, input: &mut dyn Read) -> Result<bool, Cause> {
        let length = match input.read(&mut self.chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            read => read.map_err(|error| Cause::Unreadable(error.kind()))?,
        };
        self.bytes_read += length as u64;
        if self.bytes_read > MAX_BYTES || self.source().room == 0 {
            return Err(if self.bytes_read > MAX_BYTES { Cause::TooLong } else { Cause::OutOfMemory });
        }
        let decoded = self.decoder.feed(&self.chunk[..length], length == 0);
        let garbled = if self.decoder.is_garbled { decoded.find(char::REPLACEMENT_CHARACTER) } else { None };
        self.tidier.feed(&decoded[..garbled.unwrap_or(decoded.len())], &mut self.window)?;
        if garbled.is_some() { Err(Cause::Encoding) } else { Ok(length > 0) }
    }

    /// Lets go of the text well before `at`.
    pub(super) fn release(&mut self, at: usize) {
        self.needed = at.max(self.base);
        let count = self.window.floor_char_boundary(at.saturating_sub(self.base + HISTORY));
        // Moving the rest must cost less than reading what goes.
        if count >= HISTORY.max(self.window.len() / 2) {
            self.line(self.base + count);
            self.base_column = self.column(count) - 1;
            self.window.drain(..count);
            self.window.shrink_to(4 * HISTORY);
            self.base += count;
        }
    }

    /// The line of `at`, from 1.
    pub(super) fn line(&mut self, at: usize) -> usize {
        let (at, (known, ends)) = (at.clamp(self.base, self.source().end()), self.landmark);
        let between = &self.window.as_bytes()[known.min(at) - self.base..known.max(at) - self.base];
        let count = memchr::memchr_iter(b'\n', between).count();
        self.landmark = (at, if at < known { ends - count } else { ends + count });
        self.landmark.1 + 1
    }

    fn column(&self, index: usize) -> usize {
        let (earlier, start) =
            self.window[..index].rfind('\n').map_or((self.base_column, 0), |end| (0, end + 1));
        earlier + self.window[start..index].chars().count() + 1
    }

    /// Finds a fault's line and column, and the text around it.
    pub(super) fn locate(&mut self, Fault { cause, at }: Fault) -> Error {
        let (line, index) = (self.line(at), self.window.floor_char_boundary(at.saturating_sub(self.base)));
        let is_on_line = |character: &char| *character != '\n';
        let before: Vec<char> =
            self.window[..index].chars().rev().take_while(is_on_line).take(EXCERPT).collect();
        let after = self.window[index..].chars().take_while(is_on_line).take(EXCERPT).collect();
        Error { cause, line, column: self.column(index), before: before.into_iter().rev().collect(), after }
    }
}
