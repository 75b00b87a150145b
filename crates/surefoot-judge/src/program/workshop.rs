//! The temporary folder in which a solution is built, and the tools that are run there.

use std::ffi::OsStr;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use surefoot::{Monitor, PuzzleKind};
use tempfile::TempDir;

use super::PrepareError;
use super::code::Code;
use super::host::Host;
use super::mask::pattern;
use super::process::{Ending, Finished, Process};

/// Long enough for a compiler on a cold, slow laptop.
const TOOL_TIME_LIMIT: Duration = Duration::from_secs(120);

/// The most bytes that are kept of a tool's output.
const TOOL_OUTPUT_LIMIT: usize = 8000;

pub(super) struct Workshop<'a> {
    pub code: &'a Code,
    pub puzzle: Option<PuzzleKind>,
    pub host: &'a Host,
    monitor: &'a Monitor,
    folder: Folder,
}

impl<'a> Workshop<'a> {
    pub(super) fn open(
        code: &'a Code,
        puzzle: Option<PuzzleKind>,
        host: &'a Host,
        monitor: &'a Monitor,
    ) -> Result<Self, PrepareError> {
        let folder = tempfile::Builder::new().prefix("surefoot-").tempdir_in(&host.temporary);
        let folder = Folder(folder.map_err(PrepareError::system)?);
        Ok(Self { code, puzzle, host, monitor, folder })
    }

    pub(super) fn into_folder(self) -> Folder {
        self.folder
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.0.path().join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<(), PrepareError> {
        let path = self.path(name);
        let parent = path.parent().map_or(Ok(()), fs::create_dir_all);
        parent.and_then(|()| fs::write(&path, text)).map_err(PrepareError::system)
    }

    /// A command that runs in the folder.
    pub(super) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        self.folder.command(program)
    }

    /// Tries a program that may be a stub or too old. Returns its last line if it succeeds.
    ///
    /// It runs in the user's folder, where version managers look for their settings.
    pub(super) fn probe(&self, program: &Path, arguments: &[&str]) -> Result<Option<String>, PrepareError> {
        match self.run(Command::new(program).args(arguments)) {
            Ok(finished) => Ok(finished.succeeded().then_some(finished.last_line)),
            Err(PrepareError::Cancelled) => Err(PrepareError::Cancelled),
            Err(_) => Ok(None),
        }
    }

    /// The first program with one of `names` that passes [`Self::probe`], and its last line.
    pub(super) fn find(&self, names: &[&str], probe: &[&str]) -> Result<(PathBuf, String), PrepareError> {
        for program in self.host.programs(names) {
            if let Some(line) = self.probe(&program, probe)? {
                return Ok((program, line));
            }
        }
        Err(PrepareError::MissingToolchain { language: self.code.language, runtime_only: false })
    }

    /// Finds an interpreter whose probe prints its own path, so that later starts skip any shim.
    pub(super) fn find_interpreter(&self, names: &[&str], probe: &[&str]) -> Result<PathBuf, PrepareError> {
        let (found, own_path) = self.find(names, probe)?;
        Ok(Some(PathBuf::from(own_path)).filter(|path| path.is_file()).unwrap_or(found))
    }

    /// Runs a compiler, and turns its complaints into ones about the user's own file.
    pub(super) fn compile(&self, compiler: &mut Command) -> Result<(), PrepareError> {
        let finished = self.run(compiler)?;
        if finished.succeeded() {
            return Ok(());
        }
        let support = self.code.language.support();
        let text = (support.restore_names)(finished.printed.start.trim_end());
        // Linkers give full paths.
        let text = text.replace(&*self.path("").to_string_lossy(), "");
        // An error inside a header is traced back by a note, and not by the line that includes it.
        let included_from = format!("from {}", support.file);
        let notes = text.lines().filter(|line| !line.contains(&included_from));
        let errors = text.lines().filter(|line| line.contains("error"));
        let line = errors.chain(notes).find_map(|line| line_named(line, support.file));
        let last_line = self.code.text.lines().count();
        Err(PrepareError::Compile {
            language: self.code.language,
            puzzle: self.puzzle,
            line: line.and_then(|number| self.code.line(number.min(last_line))),
            text: text.replace(&format!("{}:", support.file), &format!("{}:", self.code.name)),
        })
    }

    fn run(&self, tool: &mut Command) -> Result<Finished, PrepareError> {
        let finished =
            run_tool(tool, self.monitor).map_err(|error| PrepareError::cannot_start(tool, &error))?;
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

/// A temporary folder, removed when dropped.
pub(super) struct Folder(TempDir);

impl Folder {
    /// A command whose files, temporary ones too, land in this folder.
    pub(super) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.0.path())));
        command
    }
}

pub(super) fn run_tool(tool: &mut Command, monitor: &Monitor) -> std::io::Result<Finished> {
    Ok(Process::spawn(tool)?.finish(TOOL_TIME_LIMIT, TOOL_OUTPUT_LIMIT, monitor))
}

/// The number in the first `FILE:NUMBER` of `text`.
pub(super) fn line_named(text: &str, file: &str) -> Option<usize> {
    let place = pattern(&format!(r"{}:([1-9]\d*)", regex_lite::escape(file)));
    place.captures(text)?[1].parse().ok()
}
