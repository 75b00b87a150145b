//! Checks a solution to either puzzle, and finds a small input that breaks it.
//!
//! [`check`] runs the solution with the caller's own rights. It is no sandbox.
//!
//! ```no_run
//! use surefoot::Monitor;
//! use surefoot_judge::{Options, Source, check};
//!
//! let report = check(&Source::File("solution.py".into()), &Options::default(), &Monitor::new(), |_| {})?;
//! match report.counterexample {
//!     Some(found) => println!("{:?} on {:?}", found.symptom, found.input),
//!     None => println!("right in {} cases", report.cases),
//! }
//! # Ok::<(), surefoot_judge::Error>(())
//! ```

mod error;
mod judge;
mod language;
mod languages;
mod located;
#[cfg(feature = "native")]
mod native;
#[cfg(feature = "native")]
mod native_check;
mod note;
mod options;
#[cfg(feature = "native")]
mod program;
#[doc(hidden)]
mod protocol;
mod puzzles;
mod report;
mod run;
mod runner;
mod source;
#[cfg(feature = "trap-search")]
#[doc(hidden)]
pub mod trap_search;

pub use error::PrepareError;
pub use language::Language;
pub use located::{LOCATE_LIMIT, Located, Repair};
pub use note::Note;
pub use options::Options;
pub use puzzles::mistake::Mistake;
pub use report::{Counterexample, Error, Progress, Report, Symptom, Unreached, Workload};
pub use run::{Crash, CrashKind, MEMORY_LIMIT, Printed, SourceLine, ToolchainInfo};
pub use source::Source;

/// For this project's other crates. It promises nothing, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::judge::repair::can_locate;
    pub use crate::judge::{check_with, is_contest_legal};
    pub use crate::languages::code::Code;
    pub use crate::languages::unsupported::unsupported_language;
    #[cfg(feature = "native")]
    pub use crate::native_check::check;
    pub use crate::puzzles::arguments::Arguments;
    pub use crate::puzzles::clue::{
        Change, Clue, Diagnosis, Feature, FirstMoves, Likeness, Misreading, Part,
    };
    pub use crate::puzzles::mistake::Family;
    pub use crate::puzzles::traps;
    pub use crate::run::{Head, Outcome, PRINT_LIMIT, Run, Status};
    pub use crate::runner::{OwnCalls, Runner};
    pub use crate::source::read;

    pub mod protocol {
        pub use crate::protocol::{Reply, Splitter, request};
    }
}

/// Runs a solution on many contest-legal cases, and tells `progress` how far it has got.
///
/// # Errors
/// If the solution can't be compiled or started, if [`Options::input`] doesn't suit it, or if `monitor` is cancelled.
#[cfg(feature = "native")]
pub fn check(
    source: &Source,
    options: &Options,
    monitor: &surefoot::Monitor,
    mut progress: impl FnMut(Progress),
) -> Result<Report, Error> {
    native_check::check(source, options, monitor, &mut progress).0.map_err(|error| match error {
        Error::Prepare(error) => error.plain().into(),
        other => other,
    })
}
