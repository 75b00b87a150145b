//! A sliding window of text over the input. It is the only stage that waits for anything.

use std::{cell::Cell, io::ErrorKind, io::Read};

use super::{encoding::Decoder, error::Cause, error::Error, error::Fault, error::MAX_BYTES};

/// What may stand before a line's text: indentation, and the marks of a quotation or a prompt.
pub(super) const MARGIN: [char; 3] = [' ', '\t', '>'];
/// How much is read at a time, and how much stays behind the place that was released, for excerpts.
pub(super) const CHUNK: usize = 64 << 10;
const HISTORY: usize = 256 << 10;
/// How many times longer an unfinished statement gets before it is parsed again, if there is room.
const GROWTH: usize = 32;
const EXCERPT: usize = 80;

/// A part of the input, addressed by offsets from the input's start.
#[derive(Default)]
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub base: usize,
    /// The bytes of memory that are left for what is made of it.
    pub room: usize,
    /// Whether more text may follow, and whether a stage has looked for some.
    pub is_partial: bool,
    pub ran_out: Cell<bool>,
}

impl<'a> Source<'a> {
    pub fn whole(text: &'a str, base: usize, room: usize) -> Self {
        Self { text, base, room, ..Self::default() }
    }

    pub fn end(&self) -> usize {
        self.base + self.text.len()
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.text.get(..at - self.base).unwrap_or("")
    }

    pub fn rest(&self, at: usize) -> &'a str {
        self.text.get(at.wrapping_sub(self.base)..).unwrap_or("")
    }

    /// Notes that what is wanted lies past the end.
    pub fn run_out<T>(&self) -> Option<T> {
        self.ran_out.set(self.is_partial);
        None
    }

    /// The lines from `at` with their line ends, and the offset of each.
    pub fn lines(&self, mut at: usize) -> impl Iterator<Item = (usize, &'a str)> {
        std::iter::from_fn(move || {
            let rest = Some(self.rest(at)).filter(|rest| !rest.is_empty()).or_else(|| self.run_out())?;
            let line = &rest[..memchr::memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |end| end + 1)];
            at += line.len();
            Some((at - line.len(), line))
        })
    }

    /// The end of the first `mark` from `at`.
    pub fn past(&self, at: usize, mark: &str) -> Option<usize> {
        Some(at + self.rest(at).find(mark).or_else(|| self.run_out())? + mark.len())
    }

    /// Whether only a margin comes before `at` on its line.
    pub fn starts_line(&self, at: usize) -> bool {
        self.before(at).trim_end_matches(MARGIN).bytes().next_back().is_none_or(|last| last == b'\n')
    }
}

#[derive(Default)]
pub(super) struct Text {
    decoder: Decoder,
    bytes_read: u64,
    window: String,
    /// The offset of the window, the characters before it on its line, and the end of its last whole line.
    base: usize,
    base_column: usize,
    lines_end: usize,
    /// An offset in the window and the line ends before it, from which other lines are counted.
    landmark: (usize, usize),
    /// Where the text that is still needed starts, and the memory that it and all made of it may take.
    pub needed: usize,
    pub memory: Option<usize>,
    has_ended: bool,
    /// Why the text ends before the input does.
    failure: Option<Fault>,
}

impl Text {
    /// All that has arrived and hasn't been released, with or without a last line that may go on.
    pub fn source(&self, has_open_line: bool) -> Source<'_> {
        let (whole, lines) = (self.window.len(), self.lines_end.saturating_sub(self.base));
        let text = &self.window[..if has_open_line || self.has_ended { whole } else { lines }];
        let room = self.memory.unwrap_or(usize::MAX).saturating_sub(self.base + whole - self.needed);
        Source { is_partial: !self.has_ended, ..Source::whole(text, self.base, room) }
    }

    /// Reads on until the statement at `at` is worth another try. A long one has to grow severalfold, so that
    /// all the tries take linear time.
    pub fn read_more(&mut self, input: &mut dyn Read, at: usize) -> Result<(), Fault> {
        let tried = self.lines_end.saturating_sub(at);
        let wanted = at + tried.saturating_mul(GROWTH).min(self.source(true).room / 4).max(2 * tried);
        while self.failure.is_none() {
            let end = self.source(true).end();
            self.failure = self.read_chunk(input).err().map(|cause| cause.at(self.source(true).end()));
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
        let mut chunk = [0; CHUNK];
        let length = match input.read(&mut chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read.map_err(|error| Cause::Unreadable(error.kind()))?,
        };
        self.bytes_read += length as u64;
        if self.bytes_read > MAX_BYTES || self.source(true).room == 0 {
            return Err(if self.bytes_read > MAX_BYTES { Cause::TooLong } else { Cause::OutOfMemory });
        }
        (length > 0).then(|| self.release());
        self.decoder.feed(&chunk[..length], &mut self.window).map(|()| self.has_ended = length == 0)
    }

    /// What is wrong with the text as a whole. Binary data looks like anything, and `[]` is an empty batch.
    pub fn fault(&self) -> Option<Fault> {
        let cause = if self.window.trim().is_empty() { Cause::Empty } else { Cause::NoCase };
        self.failure.clone().or(matches!(self.window.trim(), "" | "[]").then_some(cause.at(0)))
    }

    /// Lets go of the text well before what is needed.
    fn release(&mut self) {
        let count = self.window.floor_char_boundary(self.needed.saturating_sub(self.base + HISTORY));
        // Moving the rest must cost less than reading what goes.
        if count >= HISTORY.max(self.window.len() / 2) {
            self.line(self.base + count);
            self.base_column = self.line_before(count).1;
            self.window.drain(..count);
            self.window.shrink_to(4 * HISTORY);
            self.base += count;
        }
    }

    /// The line of `at`, from 1.
    pub fn line(&mut self, at: usize) -> usize {
        let (at, (known, ends)) = (at.clamp(self.base, self.source(true).end()), self.landmark);
        let between = &self.window.as_bytes()[known.min(at) - self.base..known.max(at) - self.base];
        let count = memchr::memchr_iter(b'\n', between).count();
        self.landmark = (at, if at < known { ends - count } else { ends + count });
        self.landmark.1 + 1
    }

    /// The characters before `index` of the window on its line, and how many there are, released ones included.
    fn line_before(&self, index: usize) -> (&str, usize) {
        let text = self.window[..index].rsplit('\n').next().unwrap_or("");
        (text, text.chars().count() + if text.len() == index { self.base_column } else { 0 })
    }

    /// Finds a fault's line and column, and the text around it.
    pub fn locate(&mut self, Fault { cause, at }: Fault) -> Error {
        let (line, index) = (self.line(at), self.window.floor_char_boundary(at.saturating_sub(self.base)));
        let (before, count) = self.line_before(index);
        let before = before[before.char_indices().nth_back(EXCERPT - 1).map_or(0, |it| it.0)..].to_owned();
        let after = self.window[index..].chars().take_while(|&next| next != '\n').take(EXCERPT).collect();
        Error { cause, line, column: count + 1, before, after }
    }
}
