//! What the search for the faulty line comes to.

use std::time::Duration;

use crate::run::SourceLine;

/// How long edits are tried. One that was found by then may take as long again to confirm.
pub const LOCATE_LIMIT: Duration = Duration::from_secs(30);

/// The outcome of [`Options::locate`](crate::Options::locate).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Located {
    /// A small edit makes the solution pass.
    Repair(Repair),
    /// Every edit that the search knows has failed.
    NotFound {
        /// How many were tried.
        edits: usize,
    },
    /// The search gave up after [`LOCATE_LIMIT`].
    OutOfTime {
        /// How many edits it had tried.
        edits: usize,
    },
    /// The solution was accepted, or is only too slow or too large, so no line is to blame.
    NothingWrong,
    /// The search can't edit this language, or a command.
    NotCovered,
    /// The source is many times as long as a solution, or is written in a way that the search can't edit.
    Unworkable,
    /// The solution's answer changes from run to run, so passing would mean nothing.
    Erratic,
}

/// An edit after which a solution passes the traps and thousands of cheap cases. That is no proof that it is right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The lines that it changes, moves or removes, or those on both sides of what it adds.
    pub lines: Vec<SourceLine>,
    /// Whether it only adds statements.
    pub is_missing: bool,
    /// The whole source after the edit.
    pub source: String,
    /// The changed lines and their neighbours, each after `-`, `+` or a space, and its number if it had one.
    pub diff: Vec<String>,
    /// How many cases the edited source passed.
    pub cases: usize,
}
