//! How a run ends.

use std::io::{self, Write};
use std::process::ExitCode;

use surefoot_present::check::Verdict;
use surefoot_present::messages::{Messages, t};
use surefoot_present::words::system_reason;

use crate::terminal::{self, style};

/// In rising order of precedence, so that `max` picks the one to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done,
    /// Stopped at a limit, or too slow.
    Stopped,
    /// A stated result differs, or the checked solution fails.
    Wrong,
    /// Bad input or usage.
    Bad,
}

impl Status {
    pub fn of_verdict(verdict: Verdict, allow_slow: bool) -> Self {
        match verdict {
            Verdict::Accepted => Self::Done,
            Verdict::TooSlow if allow_slow => Self::Done,
            Verdict::TooSlow => Self::Stopped,
            Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::CompileError => Self::Wrong,
        }
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Wrong => 1,
            Self::Bad => 2,
            Self::Stopped => 3,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status.code())
    }
}

/// Why a verb can't go on.
#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage. `excerpt` is printed as it is, between the cause and the fix.
    Bad { cause: String, excerpt: Option<String>, fix: String },
    /// Standard output can't be written.
    Output(io::Error),
    /// A failure that comes from a limit which the user set.
    AtLimit(Box<Failure>),
    /// Ctrl-C came before there was anything to report.
    Interrupted,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn new(cause: String, fix: String) -> Self {
        Self::Bad { cause, excerpt: None, fix }
    }

    /// Prints the failure on standard error.
    pub fn report(self, messages: &Messages) -> Status {
        let (cause, excerpt, fix) = match self {
            Self::Bad { cause, excerpt, fix } => (cause, excerpt, fix),
            Self::AtLimit(failure) => return failure.report(messages).min(Status::Stopped),
            Self::Interrupted => {
                let _ = writeln!(io::stderr(), "{}", t!(messages, "solve-interrupted"));
                return Status::Stopped;
            }
            // The reader has all that it wants, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Done,
            Self::Output(error) => {
                let cause = t!(messages, "usage-output-failed", reason = system_reason(messages, &error));
                (cause, None, t!(messages, "usage-output-failed-fix"))
            }
        };
        terminal::print_note(&t!(messages, "usage-error-label"), style::BAD, &cause);
        if let Some(excerpt) = excerpt {
            let _ = writeln!(anstream::stderr(), "{excerpt}");
        }
        terminal::print_note(&t!(messages, "usage-fix-label"), style::ACCENT, &fix);
        Status::Bad
    }
}
