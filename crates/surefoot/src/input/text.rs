//! A sliding window of tidy UTF-8 over the input, addressed by offsets from its start.

use std::io::{ErrorKind, Read};

use super::MAX_BYTES;
use super::encoding::Decoder;
use super::error::{Cause, Error, Fault};
use super::tidy::Tidier;

/// How much is read at a time.
const CHUNK: usize = 64 << 10;
/// How much text stays behind the place that was released, for names and excerpts.
const HISTORY: usize = 256 << 10;
/// How many characters an excerpt has on each side of the error.
const EXCERPT: usize = 80;

/// The text read so far. Past its end every byte is 0, which tidy text never holds.
pub(super) struct Text<'a> {
    window: Vec<u8>,
    /// The offset of the window, and the characters before it on its line.
    base: usize,
    base_column: usize,
    /// An offset in the window and its line, from which other lines are counted.
    landmark: (usize, usize),
    source: Option<Box<dyn Read + 'a>>,
    chunk: Vec<u8>,
    decoded: String,
    decoder: Decoder,
    tidier: Tidier,
    bytes_read: u64,
    /// Why the text ends before the input does.
    failure: Option<Cause>,
    memory: usize,
    /// Where the current case's text starts.
    needed: usize,
    /// The bytes that the numbers of the current case take.
    held: usize,
}

impl<'a> Text<'a> {
    pub(super) fn new(source: Box<dyn Read + 'a>) -> Self {
        Self {
            window: Vec::new(),
            base: 0,
            base_column: 0,
            landmark: (0, 1),
            source: Some(source),
            chunk: vec![0; CHUNK],
            decoded: String::new(),
            decoder: Decoder::default(),
            tidier: Tidier::default(),
            bytes_read: 0,
            failure: None,
            memory: usize::MAX,
            needed: 0,
            held: 0,
        }
    }

    /// The byte at `at`, waiting for it if need be.
    #[inline]
    pub(super) fn byte(&mut self, at: usize) -> u8 {
        match self.window.get(at - self.base) {
            Some(&byte) => byte,
            None => self.wait_for(at),
        }
    }

    #[cold]
    fn wait_for(&mut self, at: usize) -> u8 {
        while at >= self.end() && self.source.is_some() {
            if let Err(cause) = self.read_chunk() {
                self.fail(cause);
            }
        }
        self.window.get(at - self.base).copied().unwrap_or(0)
    }

    fn read_chunk(&mut self) -> Result<(), Cause> {
        let Some(source) = &mut self.source else { return Ok(()) };
        let length = match source.read(&mut self.chunk) {
            Ok(length) => length,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(Cause::Unreadable(error.kind())),
        };
        self.bytes_read += length as u64;
        if self.bytes_read > MAX_BYTES {
            return Err(Cause::TooLong);
        }
        if !self.has_room_for(0) {
            return Err(Cause::OutOfMemory);
        }
        if length == 0 {
            self.source = None;
        }
        self.decoded.clear();
        self.decoder.feed(&self.chunk[..length], length == 0, &mut self.decoded);
        if self.tidier.feed(&self.decoded, &mut self.window, self.base) { Ok(()) } else { Err(Cause::Binary) }
    }

    fn fail(&mut self, cause: Cause) {
        self.source = None;
        self.failure = Some(cause);
    }

    /// Why the text ends early, if it does.
    pub(super) fn failure(&self) -> Option<Fault> {
        self.failure.clone().map(|cause| cause.at(self.end()))
    }

    /// The offset after the last byte that has arrived.
    pub(super) fn end(&self) -> usize {
        self.base + self.window.len()
    }

    /// What has arrived from `at` on.
    pub(super) fn arrived(&self, at: usize) -> &[u8] {
        &self.window[(at - self.base).min(self.window.len())..]
    }

    pub(super) fn starts_with(&mut self, at: usize, prefix: &str) -> bool {
        prefix.bytes().enumerate().all(|(index, byte)| self.byte(at + index) == byte)
    }

    /// The first offset from `at` whose byte isn't `wanted`, or the end.
    pub(super) fn skip(&mut self, mut at: usize, wanted: impl Fn(u8) -> bool) -> usize {
        loop {
            match self.byte(at) {
                byte if byte != 0 && wanted(byte) => at += 1,
                _ => return at,
            }
        }
    }

    pub(super) fn character(&mut self, at: usize) -> char {
        let length = (self.byte(at).leading_ones() as usize).max(1);
        self.slice(at, at + length).chars().next().unwrap_or('\0')
    }

    /// The text between two offsets, or nothing if it has been released.
    pub(super) fn slice(&self, from: usize, to: usize) -> &str {
        let bytes = from.checked_sub(self.base).and_then(|start| self.window.get(start..to - self.base));
        bytes.and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or("")
    }

    /// Whether the line end at `at` was one of Unicode's separators.
    pub(super) fn is_separator(&self, at: usize) -> bool {
        self.tidier.separators.binary_search(&at).is_ok()
    }

    pub(super) fn still_has(&self, at: usize) -> bool {
        at >= self.base
    }

    pub(super) fn limit_memory(&mut self, bytes: usize) {
        self.memory = bytes;
    }

    /// Counts `bytes` against the memory limit, until the next release of text.
    pub(super) fn hold(&mut self, bytes: usize) -> bool {
        self.held += bytes;
        self.has_room_for(0)
    }

    pub(super) fn has_room_for(&self, bytes: usize) -> bool {
        self.end() - self.needed + self.held + bytes <= self.memory
    }

    pub(super) fn refund(&mut self, bytes: usize) {
        self.held = self.held.saturating_sub(bytes);
    }

    /// Lets go of the text well before `at`.
    pub(super) fn release(&mut self, at: usize) {
        self.needed = at;
        let mut count = at.saturating_sub(self.base + HISTORY);
        // Moving the rest must cost less than reading what goes.
        if count < HISTORY.max(self.window.len() / 2) {
            return;
        }
        while is_continuation(self.window[count]) {
            count -= 1;
        }
        self.line(self.base + count);
        self.base_column = self.column(self.base + count) - 1;
        self.window.drain(..count);
        self.window.shrink_to(4 * HISTORY);
        self.base += count;
        self.tidier.separators.retain(|&at| at >= self.base);
        self.held = 0;
    }

    /// The line of `at`, from 1.
    pub(super) fn line(&mut self, at: usize) -> usize {
        let at = at.clamp(self.base, self.end());
        let (known, line) = self.landmark;
        let between = &self.window[known.min(at) - self.base..known.max(at) - self.base];
        let breaks = memchr::memchr_iter(b'\n', between).count();
        self.landmark = (at, if at < known { line - breaks } else { line + breaks });
        self.landmark.1
    }

    fn column(&self, at: usize) -> usize {
        let before = &self.window[..at - self.base];
        let (earlier, start) =
            memchr::memrchr(b'\n', before).map_or((self.base_column, 0), |index| (0, index + 1));
        earlier + before[start..].iter().filter(|&&byte| !is_continuation(byte)).count() + 1
    }

    /// Finds a fault's line and column, and the text around it.
    pub(super) fn locate(&mut self, fault: Fault) -> Error {
        let at = fault.at.clamp(self.base, self.end());
        let (before, after) = self.window.split_at(at - self.base);
        let before = String::from_utf8_lossy(&before[before.len().saturating_sub(4 * EXCERPT + 4)..]);
        let after = String::from_utf8_lossy(&after[..after.len().min(4 * EXCERPT + 4)]);
        let on_line = |character: &char| *character != '\n';
        let before: Vec<char> = before.chars().rev().take_while(on_line).take(EXCERPT).collect();
        Error {
            before: before.into_iter().rev().collect(),
            after: after.chars().take_while(on_line).take(EXCERPT).collect(),
            column: self.column(at),
            line: self.line(at),
            cause: fault.cause,
        }
    }
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}
