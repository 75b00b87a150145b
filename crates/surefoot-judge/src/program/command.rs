//! Runs any program: a process for each case, JSON in, and the answer as the last line out.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::Command;
use std::time::Duration;

use surefoot::{Format, Puzzle, PuzzleKind};

use crate::error::PrepareError;
use crate::languages::code::Code;
use crate::native::process::Process;
use crate::native::tools::Tools;
use crate::run::{Outcome, PRINT_LIMIT, Run, ToolchainInfo};
use crate::runner::{OwnCalls, Runner};

/// A tiny case of each puzzle.
const PROBES: [(PuzzleKind, &str); 2] = [
    (PuzzleKind::Sheep, r#"{"info":[0,0],"edges":[[0,1]]}"#),
    (PuzzleKind::Platforms, r#"{"board":[[1,1]],"aloc":[0,0],"bloc":[0,1]}"#),
];

pub(crate) struct CommandRunner {
    pub words: Vec<OsString>,
    pub tools: Tools,
}

impl Runner for CommandRunner {
    async fn load(&mut self, _: &Code) -> Result<(), PrepareError> {
        Err(PrepareError::system(ErrorKind::Unsupported))
    }

    async fn run(&mut self, input: &Puzzle, time_limit: Duration) -> Result<Run, PrepareError> {
        self.run_on(&input.display(Format::Json).to_string(), time_limit)
    }

    async fn run_request(&mut self, _: &str, _: Duration) -> Result<Run, PrepareError> {
        Err(PrepareError::system(ErrorKind::Unsupported))
    }

    /// Every run has a new process.
    fn restart(&mut self, _: OwnCalls) {}

    fn toolchain(&self) -> Option<ToolchainInfo> {
        None
    }
}

impl CommandRunner {
    /// Runs the program on tiny cases, so that a slow first start (a build, a virus scan) is over
    /// before anything is timed. Without a `hint`, its puzzle is the only one that it answers.
    pub(crate) fn warm_up(&self, hint: Option<PuzzleKind>) -> Result<PuzzleKind, PrepareError> {
        let mut answered = Vec::new();
        for (kind, case) in PROBES.into_iter().filter(|&(kind, _)| hint.is_none_or(|hint| hint == kind)) {
            if let Outcome::Answer(_) = self.run_on(case, self.tools.host.start_allowance)?.outcome {
                answered.push(kind);
            }
        }
        match (hint, &answered[..]) {
            (Some(kind), _) | (None, &[kind]) => Ok(kind),
            _ => Err(PrepareError::UnknownPuzzle),
        }
    }

    fn run_on(&self, case: &str, time_limit: Duration) -> Result<Run, PrepareError> {
        let mut command = Command::new(self.words.first().cloned().unwrap_or_default());
        command.args(self.words.iter().skip(1)).env("PYTHONDONTWRITEBYTECODE", "1");
        let mut process =
            Process::spawn(&mut command).map_err(|error| PrepareError::cannot_start(&command, &error))?;
        process.send(&format!("{}\n", case.trim_end()));
        let finished = process.finish(time_limit, PRINT_LIMIT, &self.tools.monitor);
        let outcome = if finished.succeeded() {
            Outcome::of_result(&finished.last_line)
        } else {
            finished.ending.outcome()?
        };
        Ok(Run { outcome, printed: finished.printed, elapsed: finished.elapsed, while_loading: false })
    }
}
