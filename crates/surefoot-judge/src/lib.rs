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

mod diagnosis;
mod input;
mod inquiry;
mod mistake;
mod plan;
mod platforms;
mod program;
mod report;
mod sheep;
mod shrink;
mod sweep;
#[cfg(feature = "trap-search")]
#[doc(hidden)]
pub mod trap_search;
mod trial;

use std::time::Duration;

use input::Input;
pub use mistake::Mistake;
use program::Program;
pub use program::{Crash, CrashKind, Language, MEMORY_LIMIT, PrepareError, Printed, Source, SourceLine};
pub use report::{Counterexample, Error, Progress, Report, Symptom};
use surefoot::{Monitor, Puzzle, PuzzleKind};
use trial::Trials;

const DEFAULT_CASES: usize = 6_000;

/// How to check. Start from the default, and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The file's language, if its name and text shouldn't decide.
    pub language: Option<Language>,
    /// The puzzle, if the signature of `solution` shouldn't decide.
    pub puzzle: Option<PuzzleKind>,
    /// The only case to run. It isn't shrunk.
    pub input: Option<Puzzle>,
    /// How many cases to run, however long they take. By default a slow solution gets fewer than a fast one.
    pub cases: Option<usize>,
    /// Decides the random cases.
    pub seed: u64,
    /// The time allowed for each call of `solution`: 10 s by default, as on the contest's site.
    pub time_limit: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: None,
            puzzle: None,
            input: None,
            cases: None,
            seed: 0,
            time_limit: Duration::from_secs(10),
        }
    }
}

/// Runs a solution on many contest-legal cases, and tells `progress` how far it has got.
///
/// # Errors
/// If the solution can't be compiled or started, if [`Options::input`] doesn't suit it, or if `monitor` is cancelled.
pub fn check(
    source: &Source,
    options: &Options,
    monitor: &Monitor,
    mut progress: impl FnMut(Progress),
) -> Result<Report, Error> {
    let program = prepare(source, options, monitor)?;
    match program.puzzle() {
        PuzzleKind::Platforms => judge::<platforms::SmallBoard>(&program, options, monitor, &mut progress),
        PuzzleKind::Sheep => judge::<sheep::SmallTree>(&program, options, monitor, &mut progress),
    }
}

/// The one input says which puzzle is meant only where the solution doesn't.
fn prepare(source: &Source, options: &Options, monitor: &Monitor) -> Result<Program, PrepareError> {
    let hint = options.input.as_ref().map(Puzzle::kind);
    match Program::prepare(source, options.language, options.puzzle, monitor) {
        Err(PrepareError::UnknownPuzzle) if hint.is_some() => {
            Program::prepare(source, options.language, hint, monitor)
        }
        prepared => prepared,
    }
}

fn judge<C: Input>(
    program: &Program,
    options: &Options,
    monitor: &Monitor,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report, Error> {
    let mut trials = Trials::<C>::new(program, monitor);
    let (mut report, failed) = match &options.input {
        Some(input) if input.kind() != program.puzzle() => return Err(Error::InputIsForOtherPuzzle),
        Some(input) => {
            sweep::one(&mut trials, &C::from_puzzle(input).ok_or(Error::InputBeyondContest)?, options)?
        }
        None => sweep::all(&mut trials, options, progress)?,
    };
    if let Some(failed) = failed {
        progress(Progress::Shrinking);
        report.counterexample = Some(inquiry::counterexample(&mut trials, failed, options)?);
    }
    Ok(report)
}
