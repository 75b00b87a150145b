//! The ways in which a process stops.

use super::os;
use crate::error::PrepareError;
use crate::run::{Crash, CrashKind, Outcome, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(Status),
    OutOfMemory,
    TimedOut,
    Cancelled,
}

impl Ending {
    /// What this means for a solution that had not answered.
    pub(crate) fn outcome(self) -> Result<Outcome, PrepareError> {
        match self {
            Self::Exited(status) => Ok(Outcome::Crashed(status.crash())),
            Self::OutOfMemory => Ok(Outcome::crash(CrashKind::OutOfMemory, "")),
            Self::TimedOut => Ok(Outcome::TimedOut),
            Self::Cancelled => Err(PrepareError::Cancelled),
        }
    }
}

impl Status {
    pub(crate) fn crash(self) -> Crash {
        match self {
            Self::Code(code) => Crash::new(CrashKind::Exit, None, &format!("exit({code})")),
            Self::Signal(number) => os::signal_crash(number),
        }
    }
}
