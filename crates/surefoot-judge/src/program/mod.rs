//! Runs a learner's program on one case at a time, each from a fresh state.
//!
//! A [`Program`] is the file, built in a temporary folder together with its language's driver.
//! A [`Worker`] keeps one driver process alive and sends it cases.

mod code;
mod command;
mod error;
mod host;
mod language;
mod languages;
mod mask;
mod process;
mod protocol;
mod run;
mod session;
mod signature;
mod workshop;

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use surefoot::{Monitor, Puzzle, PuzzleKind};

use code::Code;
pub use error::PrepareError;
use host::Host;
pub use language::Language;
pub use process::MEMORY_LIMIT;
pub use run::{Crash, CrashKind, Printed, SourceLine};
pub(crate) use run::{Outcome, Run};
use session::{Driver, OwnCalls, Session};
use workshop::Workshop;

/// Where the solution to check comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Source {
    /// A source file, which is only read.
    File(PathBuf),
    /// Source code with no file name, in any encoding that a file may have.
    Pasted(Vec<u8>),
    /// A program and its arguments. It reads one JSON case and prints the answer as its last line.
    Command(Vec<OsString>),
}

/// A solution that is ready to run. Dropping it removes its temporary folder.
pub(crate) struct Program {
    puzzle: PuzzleKind,
    runner: Runner,
}

enum Runner {
    Driver(Box<Driver>),
    Command(Vec<OsString>),
}

impl Program {
    /// Reads and builds `source`. The hints override what would be detected.
    pub(crate) fn prepare(
        source: &Source,
        language: Option<Language>,
        puzzle: Option<PuzzleKind>,
        monitor: &Monitor,
    ) -> Result<Self, PrepareError> {
        Self::prepare_on(&Host::current(), source, language, puzzle, monitor)
    }

    fn prepare_on(
        host: &Host,
        source: &Source,
        language: Option<Language>,
        puzzle: Option<PuzzleKind>,
        monitor: &Monitor,
    ) -> Result<Self, PrepareError> {
        let code = match source {
            Source::File(path) => Code::read(path, language)?,
            Source::Pasted(bytes) => Code::pasted(bytes, language)?,
            Source::Command(words) => {
                return Ok(Self {
                    puzzle: command::warm_up(words, puzzle, host.start_allowance, monitor)?,
                    runner: Runner::Command(words.clone()),
                });
            }
        };
        let detected = signature::puzzle(&code)?;
        let puzzle = puzzle.or(detected);
        // A typo can garble the signature too, and then the compiler's message is the useful one.
        let workshop = Workshop::open(&code, puzzle, host, monitor)?;
        let launch = (code.language.support().build)(&workshop)?;
        let folder = workshop.into_folder();
        Ok(Self {
            puzzle: puzzle.ok_or(PrepareError::UnknownPuzzle)?,
            runner: Runner::Driver(Box::new(Driver::new(code, launch, folder, host))),
        })
    }

    pub(crate) fn puzzle(&self) -> PuzzleKind {
        self.puzzle
    }

    /// `None` for a command.
    pub(crate) fn language(&self) -> Option<Language> {
        match &self.runner {
            Runner::Driver(driver) => Some(driver.code.language),
            Runner::Command(_) => None,
        }
    }

    /// A worker with a process of its own, which starts at the first run.
    pub(crate) fn worker<'a>(&'a self, monitor: &'a Monitor) -> Worker<'a> {
        Worker(match &self.runner {
            Runner::Driver(driver) => Work::Session(Session::new(driver, OwnCalls::Run, monitor)),
            Runner::Command(words) => Work::Command(words, monitor),
        })
    }

    /// A worker that skips the file's own top-level calls of `solution`, if it may have any.
    pub(crate) fn worker_without_own_calls<'a>(&'a self, monitor: &'a Monitor) -> Option<Worker<'a>> {
        let Runner::Driver(driver) = &self.runner else {
            return None;
        };
        let session = || Session::new(driver, OwnCalls::Skip, monitor);
        driver.may_have_own_calls().then(|| Worker(Work::Session(session())))
    }
}

/// Runs cases one after another. Dropping it ends every process that it started.
pub(crate) struct Worker<'a>(Work<'a>);

enum Work<'a> {
    Session(Session<'a>),
    Command(&'a [OsString], &'a Monitor),
}

impl Worker<'_> {
    /// Calls the solution on `puzzle`, from the state that it has just after loading.
    /// An error is no fault of the solution's: its process can't be started, or the check was cancelled.
    pub(crate) fn run(&mut self, puzzle: &Puzzle, time_limit: Duration) -> Result<Run, PrepareError> {
        match &mut self.0 {
            Work::Session(session) => session.run(puzzle, time_limit),
            Work::Command(words, monitor) => command::run(words, puzzle, time_limit, monitor),
        }
    }
}
