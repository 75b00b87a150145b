//! What the runner takes from the machine. Tests swap parts of it to act out other machines.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::process::os;

pub(super) struct Host {
    /// The value of `PATH`.
    pub path: OsString,
    pub java_home: Option<PathBuf>,
    pub home: Option<PathBuf>,
    pub temporary: PathBuf,
    /// Whether drivers may get a fresh state by forking.
    pub forks: bool,
    /// How long start-up and a file's top-level code may take, beyond the time limit.
    pub start_allowance: Duration,
}

impl Host {
    pub(super) fn current() -> Self {
        Self {
            path: env::var_os("PATH").unwrap_or_default(),
            java_home: env::var_os("JAVA_HOME").map(PathBuf::from),
            home: env::home_dir(),
            temporary: env::temp_dir(),
            forks: cfg!(unix),
            start_allowance: Duration::from_secs(10),
        }
    }

    /// Every program with one of `names`, in the order of the names: on `PATH`, and then where
    /// installers leave programs without adding them to it.
    pub(super) fn programs(&self, names: &[&str]) -> Vec<PathBuf> {
        let on_path: Vec<PathBuf> = env::split_paths(&self.path).collect();
        [on_path, os::install_folders()]
            .iter()
            .flat_map(|folders| {
                names.iter().flat_map(|name| folders.iter().filter_map(|folder| program_in(folder, name)))
            })
            .collect()
    }
}

/// The full path of the program `name`, if `folder` has it.
pub(super) fn program_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let path = folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    // The Windows Store's programs are links that can be started but not followed.
    let exists = folder.is_absolute() && path.symlink_metadata().is_ok();
    exists.then_some(path)
}

/// What `folder` holds, last name first, which tends to be the newest version.
pub(super) fn versions_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort_by(|a, b| b.cmp(a));
    paths
}
