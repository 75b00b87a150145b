//! A sliding window of tidy text over the input. It is the only stage that waits for anything.

use std::io::{ErrorKind, Read};

use super::encoding::Decoder;
use super::error::{Cause, Error, Fault, MAX_BYTES};
use super::source::Source;
use super::tidy::Tidier;

/// How much is read at a time.
pub(super) const CHUNK: usize = 64 << 10;
/// How much text stays behind the place that was released, for excerpts.
const HISTORY: usize = 256 << 10;
/// How many times longer an unfinished statement gets before it is parsed again, if there is room.
const GROWTH: usize = 32;
/// How many characters an excerpt has on each side of the error.
const EXCERPT: usize = 80;

#[derive(Default)]
pub(super) struct Text {
    chunk: Vec<u8>,
    decoder: Decoder,
    tidier: Tidier,
    bytes_read: u64,
    window: String,
    /// The offset of the window, the characters before it on its line, and the end of its last whole line.
    base: usize,
    base_column: usize,
    lines_end: usize,
    /// An offset in the window and the line ends before it, from which other lines are counted.
    landmark: (usize, usize),
    /// Where the text that is still needed starts, and the memory that it and all that is made of it may
    /// take.
    needed: usize,
    pub memory: Option<usize>,
    pub has_content: bool,
    has_ended: bool,
    /// Why the text ends before the input does.
    pub failure: Option<Fault>,
}

impl Text {
    /// All that has arrived and hasn't been released.
    pub(super) fn source(&self) -> Source<'_> {
        let room =
            self.memory.unwrap_or(usize::MAX).saturating_sub(self.base + self.window.len() - self.needed);
        Source { text: &self.window, base: self.base, room, is_partial: !self.has_ended, ..Source::default() }
    }

    /// The same without a line that may go on.
    pub(super) fn lines(&self) -> Source<'_> {
        let end = if self.has_ended { self.window.len() } else { self.lines_end.saturating_sub(self.base) };
        Source { text: &self.window[..end], ..self.source() }
    }

    /// Reads on until the statement at `at` is worth another try. A long one has to grow severalfold, so that
    /// all the tries take linear time.
    pub(super) fn read_more(&mut self, input: &mut dyn Read, at: usize) -> Result<(), Fault> {
        let tried = self.lines_end.saturating_sub(at);
        let wanted = at + tried.saturating_mul(GROWTH).min(self.source().room / 4).max(2 * tried);
        while self.failure.is_none() {
            let end = self.source().end();
            self.failure = self.read_chunk(input).err().map(|cause| cause.at(self.source().end()));
            let fresh = &self.window.as_bytes()[end - self.base..];
            self.lines_end = memchr::memrchr(b'\n', fresh).map_or(self.lines_end, |last| end + last + 1);
            let may_be_whole = end - at < CHUNK && memchr::memchr2(b'\n', b'}', fresh).is_some();
            if may_be_whole || self.has_ended || self.failure.is_some() || self.lines_end > wanted {
                return Ok(());
            }
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn read_chunk(&mut self, input: &mut dyn Read) -> Result<(), Cause> {
        self.chunk.resize(CHUNK, 0);
        let length = match input.read(&mut self.chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read.map_err(|error| Cause::Unreadable(error.kind()))?,
        };
        self.bytes_read += length as u64;
        if self.bytes_read > MAX_BYTES || self.source().room == 0 {
            return Err(if self.bytes_read > MAX_BYTES { Cause::TooLong } else { Cause::OutOfMemory });
        }
        let (decoded, is_garbled) = self.decoder.feed(&self.chunk[..length], length == 0);
        let garbled = is_garbled.then(|| decoded.find(char::REPLACEMENT_CHARACTER)).flatten();
        self.tidier.feed(&decoded[..garbled.unwrap_or(decoded.len())], &mut self.window)?;
        self.has_content |= !decoded.trim_ascii().is_empty();
        self.has_ended = length == 0 && !is_garbled;
        if is_garbled { Err(Cause::Encoding) } else { Ok(()) }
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
        let start = self.window[..index].rfind('\n').map(|end| end + 1);
        start.map_or(self.base_column, |_| 0) + self.window[start.unwrap_or(0)..index].chars().count() + 1
    }

    /// Finds a fault's line and column, and the text around it.
    pub(super) fn locate(&mut self, Fault { cause, at }: Fault) -> Error {
        let (line, index) = (self.line(at), self.window.floor_char_boundary(at.saturating_sub(self.base)));
        let (column, (before, after)) = (self.column(index), self.window.split_at(index));
        let before: Vec<char> = before.chars().rev().take_while(|&next| next != '\n').take(EXCERPT).collect();
        let after = after.chars().take_while(|&next| next != '\n').take(EXCERPT).collect();
        Error { cause, line, column, before: before.into_iter().rev().collect(), after }
    }
}
