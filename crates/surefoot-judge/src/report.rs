//! What a check says.

use std::fmt;
use std::time::Duration;

use surefoot::{Puzzle, PuzzleKind};

use crate::error::PrepareError;
use crate::language::Language;
use crate::located::Located;
use crate::note::Note;
use crate::puzzles::clue::Diagnosis;
use crate::puzzles::mistake::Mistake;
use crate::run::{Crash, Printed, ToolchainInfo};

/// The outcome of a check. The solution is accepted if there is no counterexample.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The puzzle that the solution is for.
    pub puzzle: PuzzleKind,
    /// Its language, unless it is a command.
    pub language: Option<Language>,
    /// The cases run, without those run to shrink a failure and to name its mistake.
    pub cases: usize,
    /// How many of them it answered rightly in time.
    pub passed: usize,
    /// The value of [`Options::cases`](crate::Options::cases) that repeats this check.
    pub planned: usize,
    /// It passed every tree of up to so many nodes, in some numbering, or every board of up to so many cells.
    pub covered: Option<usize>,
    /// The longest time that a right answer took.
    pub slowest: Duration,
    /// An input on which it fails.
    pub counterexample: Option<Counterexample>,
    /// What the search for the faulty line came to, if [`Options::locate`](crate::Options::locate) asked for one.
    pub located: Option<Located>,
    /// What ran it, unless it is a command.
    pub toolchain: Option<ToolchainInfo>,
    /// What else the learner should know.
    pub notes: Vec<Note>,
    /// What a check that found nothing wrong left out.
    pub unreached: Unreached,
}

/// How many of the cases that a whole check runs were left out, for want of time or of [`cases`](crate::Options::cases).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unreached {
    /// Whether it stopped early because the solution takes long over each case.
    pub out_of_time: bool,
    /// Inputs at the extremes of the contest's limits.
    pub extremes: usize,
    /// Inputs that break known mistakes.
    pub traps: usize,
    /// Inputs that are the most work.
    pub heavy: usize,
}

/// Why a tree is much work for a search that remembers nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Workload {
    /// The orders in which its nodes can be visited, each followed until no safe step is left.
    pub orders: u64,
    /// The different sets of visited nodes that those orders pass through.
    pub sets: usize,
}

/// An input on which a solution fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input.
    pub input: Puzzle,
    /// The right answer.
    pub expected: u32,
    /// What the solution did instead.
    pub symptom: Symptom,
    /// The start of what it printed meanwhile.
    pub printed: Printed,
    /// Whether it failed in the file's top-level code, before `solution` was called on this input.
    pub while_loading: bool,
    /// Whether the input is one of those that are chosen to be the most work.
    pub heavy: bool,
    /// For a heavy tree: how much work it is.
    pub workload: Option<Workload>,
    /// Whether it did something else when it was run on this input again.
    pub erratic: bool,
    /// The known mistake that accounts for every answer, if there is one.
    pub mistake: Option<Mistake>,
    /// For this project's other crates. It promises nothing.
    #[doc(hidden)]
    pub diagnosis: Diagnosis,
}

/// How a solution fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It returned this number, which is wrong.
    Wrong(i64),
    /// It returned something else, shown as its language would. Empty if a command printed nothing.
    NotAnInteger(String),
    /// It ended without returning.
    Crashed(Crash),
    /// It passed the time limit.
    TimedOut,
}

/// How far a check has got, once the solution is compiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// It is running the cheap cases.
    Cheap {
        /// The cases run so far.
        done: usize,
        /// The most that it will run.
        total: usize,
    },
    /// It is running the heavy cases, each of which may take the whole time limit.
    Heavy,
    /// It has found a failure, and is looking for a smaller one.
    Shrinking,
    /// Every cheap case was answered rightly, and only the heavy ones are left. Sent once.
    Correct {
        /// The cases run so far.
        cases: usize,
    },
    /// It is trying edits, in search of the faulty line.
    Locating {
        /// The edits tried so far.
        tried: usize,
        /// How much of [`LOCATE_LIMIT`](crate::LOCATE_LIMIT) has passed.
        elapsed: Duration,
    },
    /// It is running many cases on an edit that has passed a few hundred.
    Confirming {
        /// The cases run so far.
        done: usize,
        /// How many it must pass.
        total: usize,
    },
}

/// Why a check has no report.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The solution can't be read, compiled or started, or the check was cancelled.
    Prepare(PrepareError),
    /// A given input is a board and the solution takes a tree, or the other way round.
    InputIsForOtherPuzzle,
    /// A given input is not one that the contest could ask.
    InputBeyondContest,
}

impl From<PrepareError> for Error {
    fn from(error: PrepareError) -> Self {
        Self::Prepare(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Prepare(error) => error.fmt(f),
            Self::InputIsForOtherPuzzle => f.write_str("the input is for the other puzzle"),
            Self::InputBeyondContest => f.write_str("the input is beyond the contest's limits"),
        }
    }
}

impl std::error::Error for Error {}
