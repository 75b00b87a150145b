//! The temporary folder in which a solution is built and run.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::host::Host;
use crate::error::PrepareError;

/// Removed when dropped.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new(host: &Host) -> Result<Self, PrepareError> {
        let folder = tempfile::Builder::new().prefix("surefoot-").tempdir_in(&host.temporary);
        folder.map(Self).map_err(PrepareError::system)
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), PrepareError> {
        let path = self.path(name);
        let parent = path.parent().map_or(Ok(()), fs::create_dir_all);
        parent.and_then(|()| fs::write(&path, text)).map_err(PrepareError::system)
    }

    /// A command whose files, temporary ones too, land in this folder.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.0.path())));
        command
    }
}
