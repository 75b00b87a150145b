//! What came of running one case.

use std::time::Duration;

/// The most memory, in bytes, that a process of a checked solution may hold: about what the site allows.
pub const MEMORY_LIMIT: u64 = 2 << 30;

/// The most bytes of a solution's printing that are kept.
pub const PRINT_LIMIT: usize = 2000;

/// The most characters that are kept of a crash's message, or of a result that isn't an integer.
const MESSAGE_LIMIT: usize = 300;

#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Run {
    pub outcome: Outcome,
    /// What the call printed, or what loading printed if it got no further.
    pub printed: Printed,
    /// The call alone, without start-up or the file's top-level code.
    pub elapsed: Duration,
    /// It crashed or hung before the call, so the input is not the cause.
    pub while_loading: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Outcome {
    Answer(i64),
    /// An answer that isn't of Python's own `int`.
    NumpyAnswer(i64),
    /// The result as its language shows it. Empty if a command printed nothing.
    NotAnInteger(String),
    Crashed(Crash),
    TimedOut,
}

impl Outcome {
    /// Reads a result as its language shows it, strings in quotes. `5.0` equals 5, so it counts.
    pub fn of_result(shown: &str) -> Self {
        if let Some(Ok(answer)) = shown.strip_prefix("numpy ").map(str::parse) {
            return Self::NumpyAnswer(answer);
        }
        let whole = match shown.split_once('.') {
            Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
            _ => shown,
        };
        whole.parse().map_or_else(|_| Self::NotAnInteger(shorten(shown)), Self::Answer)
    }

    pub fn crash(kind: CrashKind, message: &str) -> Self {
        Self::Crashed(Crash::new(kind, None, message))
    }
}

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Status {
    Code(i32),
    /// A signal's number, or on Windows a fault's code.
    Signal(i32),
}

/// The compiler or interpreter that ran a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToolchainInfo {
    /// Such as `Python`, `Node.js`, `Clang` or `GCC`.
    pub name: String,
    /// Such as `3.12.1`. Empty if it didn't say.
    pub version: String,
}

impl ToolchainInfo {
    #[doc(hidden)]
    #[must_use]
    pub fn new(name: &str, version: &str) -> Self {
        Self { name: name.to_owned(), version: version.to_owned() }
    }
}

/// How a solution ended without returning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// The kind of ending.
    pub kind: CrashKind,
    /// The innermost line of the user's file that was running, if it is known.
    pub line: Option<SourceLine>,
    /// The runtime's words, such as `KeyError: 3`, `SIGSEGV` or `exit(3)`. May be empty.
    pub message: String,
}

impl Crash {
    pub(crate) fn new(kind: CrashKind, line: Option<SourceLine>, message: &str) -> Self {
        Self { kind, line, message: shorten(message) }
    }
}

/// The ways in which a solution can end without returning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CrashKind {
    /// An exception that nothing caught.
    Exception,
    /// Recursion that went too deep.
    StackOverflow,
    /// More memory than the limit.
    OutOfMemory,
    /// The solution ended its own process.
    Exit,
    /// A signal, or on Windows a fault, ended the process.
    Signal,
    /// No `solution` takes the types of the contest's arguments.
    Signature,
}

/// A line of the user's file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceLine {
    /// Counted from 1.
    pub number: usize,
    /// The line itself, without its ending.
    pub text: String,
}

/// The start of what a solution printed, on standard output and standard error together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed {
    /// The text as printed, control characters included.
    pub start: String,
    /// It printed more than this.
    pub truncated: bool,
}

/// Keeps the start of a stream, however long the stream is.
#[doc(hidden)]
pub struct Head {
    bytes: Vec<u8>,
    limit: usize,
    truncated: bool,
}

impl Head {
    pub fn new(limit: usize) -> Self {
        Self { bytes: Vec::new(), limit, truncated: false }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        let kept = bytes.len().min(self.limit - self.bytes.len());
        self.bytes.extend_from_slice(&bytes[..kept]);
        self.truncated |= kept < bytes.len();
    }

    pub fn finish(mut self) -> Printed {
        // Half a character at the cut would make UTF-8 look like CP949.
        if let Err(error) = std::str::from_utf8(&self.bytes)
            && self.truncated
            && error.error_len().is_none()
        {
            self.bytes.truncate(error.valid_up_to());
        }
        Printed { start: decode_output(&self.bytes), truncated: self.truncated }
    }
}

/// Programs print UTF-8, or CP949 on Korean Windows.
pub(crate) fn decode_output(bytes: &[u8]) -> String {
    surefoot::input::decode(bytes).replace("\r\n", "\n")
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(MESSAGE_LIMIT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
