//! The ways in which a process stops.

use super::os;
use crate::program::{Crash, CrashKind, Outcome, PrepareError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::program) enum Ending {
    Exited(Status),
    OutOfMemory,
    TimedOut,
    Cancelled,
}

impl Ending {
    /// What this means for a solution that had not answered.
    pub(in crate::program) fn outcome(self) -> Result<Outcome, PrepareError> {
        match self {
            Self::Exited(status) => Ok(Outcome::Crashed(status.crash())),
            Self::OutOfMemory => Ok(Outcome::crash(CrashKind::OutOfMemory, "")),
            Self::TimedOut => Ok(Outcome::TimedOut),
            Self::Cancelled => Err(PrepareError::Cancelled),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::program) enum Status {
    Code(i32),
    /// A signal's number, or on Windows a fault's code.
    Signal(i32),
}

impl Status {
    pub(in crate::program) fn crash(self) -> Crash {
        match self {
            Self::Code(code) => Crash::new(CrashKind::Exit, None, &format!("exit({code})")),
            Self::Signal(number) => os::signal_crash(number),
        }
    }
}
