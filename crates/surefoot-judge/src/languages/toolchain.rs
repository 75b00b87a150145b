//! What a language's compiler or interpreter must do on this machine.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use super::code::Code;
use super::mask::pattern;
use crate::error::PrepareError;
use crate::native::folder::Folder;
use crate::native::tools::Tools;
use crate::note::Note;
use crate::run::ToolchainInfo;

pub(crate) type Found = Result<Box<dyn Toolchain>, PrepareError>;

/// Found once, it builds any number of sources.
pub(crate) trait Toolchain {
    fn info(&self) -> ToolchainInfo;

    fn build(&self, build: &Build) -> Result<Launch, PrepareError>;
}

/// A folder that holds the [files](Code::files) of a solution.
pub(crate) struct Build<'a> {
    pub code: &'a Code,
    pub tools: &'a Tools,
    pub folder: &'a Folder,
}

impl Build<'_> {
    /// Runs a compiler, whose complaints are about the user's code.
    pub(crate) fn compile(&self, compiler: &mut Command) -> Result<(), PrepareError> {
        self.compile_for_warnings(compiler).map(drop)
    }

    /// The same, and returns what the compiler said of code that it accepted.
    pub(crate) fn compile_for_warnings(&self, compiler: &mut Command) -> Result<String, PrepareError> {
        let finished = self.tools.run(compiler)?;
        if finished.succeeded() {
            return Ok(finished.printed.start);
        }
        // Linkers give full paths.
        Err(self
            .code
            .compile_error(&finished.printed.start.replace(&*self.folder.path("").to_string_lossy(), "")))
    }
}

/// How to start a built driver, in its temporary folder.
pub(crate) struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// For a driver that reports addresses: the command that prints `FILE:LINE` for each.
    pub symbolizer: Option<Vec<OsString>>,
    /// What the compiler remarked.
    pub notes: Vec<Note>,
}

impl Launch {
    pub(crate) fn new(program: PathBuf, arguments: &[&str]) -> Self {
        Self {
            program,
            arguments: arguments.iter().map(OsString::from).collect(),
            symbolizer: None,
            notes: Vec::new(),
        }
    }
}

/// The first version number in a tool's greeting, or nothing.
pub(crate) fn version_in(greeting: &str) -> &str {
    let version = pattern(r#"version "?(\d+(?:\.\d+)*)|(\d+(?:\.\d+)+)"#).captures(greeting);
    version.and_then(|found| found.iter().flatten().last()).map_or("", |number| number.as_str())
}

/// Compares the first two numbers of a version.
pub(crate) fn is_at_least(version: &str, oldest: [u32; 2]) -> bool {
    version.split('.').map_while(|number| number.parse::<u32>().ok()).ge(oldest)
}
