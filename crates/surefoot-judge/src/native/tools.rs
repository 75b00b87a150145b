//! Finding compilers and interpreters, and running them.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use surefoot::Monitor;

use super::host::Host;
use super::process::{Ending, Finished, Process};
use crate::error::PrepareError;
use crate::language::Language;

/// Long enough for a compiler on a cold, slow laptop.
const TOOL_TIME_LIMIT: Duration = Duration::from_secs(120);

/// The most bytes that are kept of a tool's output: enough for the errors of a source with thousands of edits.
const TOOL_OUTPUT_LIMIT: usize = 400_000;

/// The programs of a machine, run until the monitor is cancelled.
#[derive(Clone)]
pub(crate) struct Tools {
    pub host: Host,
    pub monitor: Monitor,
}

impl Tools {
    pub(crate) fn new(host: &Host, monitor: &Monitor) -> Self {
        Self { host: host.clone(), monitor: monitor.clone() }
    }

    /// Tries a program that may be a stub or too old. Returns its output if it succeeds.
    ///
    /// It runs in the user's folder, where version managers look for their settings.
    pub(crate) fn probe(&self, program: &Path, arguments: &[&str]) -> Result<Option<Finished>, PrepareError> {
        match self.run(Command::new(program).args(arguments)) {
            Ok(finished) => Ok(Some(finished).filter(Finished::succeeded)),
            Err(PrepareError::Cancelled) => Err(PrepareError::Cancelled),
            Err(_) => Ok(None),
        }
    }

    /// The first program with one of `names` that passes [`Self::probe`], and its output.
    pub(crate) fn find(
        &self,
        language: Language,
        names: &[&str],
        probe: &[&str],
    ) -> Result<(PathBuf, Finished), PrepareError> {
        for program in self.host.programs(names) {
            if let Some(finished) = self.probe(&program, probe)? {
                return Ok((program, finished));
            }
        }
        Err(PrepareError::MissingToolchain { language, runtime_only: false })
    }

    /// Finds an interpreter and its version. The probe prints `VERSION PATH`, so that later starts skip any shim.
    pub(crate) fn find_interpreter(
        &self,
        language: Language,
        names: &[&str],
        probe: &[&str],
    ) -> Result<(PathBuf, String), PrepareError> {
        let (found, finished) = self.find(language, names, probe)?;
        let (version, own_path) = finished.last_line.split_once(' ').unwrap_or_default();
        Ok((Some(PathBuf::from(own_path)).filter(|path| path.is_file()).unwrap_or(found), version.to_owned()))
    }

    /// Runs a tool to its end, whatever its exit status.
    pub(crate) fn run(&self, tool: &mut Command) -> Result<Finished, PrepareError> {
        let process = Process::spawn(tool).map_err(|error| PrepareError::cannot_start(tool, &error))?;
        if self.host.is_shared {
            process.lower_priority();
        }
        let finished = process.finish(TOOL_TIME_LIMIT, TOOL_OUTPUT_LIMIT, &self.monitor);
        let stopped =
            |reason| PrepareError::ToolStopped { program: tool.get_program().display().to_string(), reason };
        match finished.ending {
            Ending::Exited(_) => Ok(finished),
            Ending::Cancelled => Err(PrepareError::Cancelled),
            Ending::TimedOut => Err(stopped(ErrorKind::TimedOut)),
            Ending::OutOfMemory => Err(stopped(ErrorKind::OutOfMemory)),
        }
    }
}
