//! What the runner takes from the machine. Tests swap parts of it to act out other machines.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone)]
pub(crate) struct Host {
    /// The value of `PATH`.
    pub path: OsString,
    pub java_home: Option<PathBuf>,
    pub home: Option<PathBuf>,
    pub temporary: PathBuf,
    /// Whether drivers may get a fresh state by forking.
    pub forks: bool,
    /// Whether other checks run meanwhile.
    pub is_shared: bool,
    /// How long start-up and a file's top-level code may take, beyond the time limit.
    pub start_allowance: Duration,
}

impl Host {
    pub(crate) fn current() -> Self {
        Self {
            path: env::var_os("PATH").unwrap_or_default(),
            java_home: env::var_os("JAVA_HOME").map(PathBuf::from),
            home: env::home_dir(),
            temporary: env::temp_dir(),
            forks: cfg!(unix),
            is_shared: false,
            start_allowance: Duration::from_secs(10),
        }
    }

    /// Every program with one of `names`, in the order of the names: on `PATH`, and then where
    /// installers leave programs without adding them to it.
    pub(crate) fn programs(&self, names: &[&str]) -> Vec<PathBuf> {
        let on_path: Vec<PathBuf> = env::split_paths(&self.path).collect();
        [on_path, install_folders()]
            .iter()
            .flat_map(|folders| {
                names.iter().flat_map(|name| folders.iter().filter_map(|folder| program_in(folder, name)))
            })
            .collect()
    }
}

/// The full path of the program `name`, if `folder` has it.
pub(crate) fn program_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let path = folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    // The Windows Store's programs are links that can be started but not followed.
    let exists = folder.is_absolute() && path.symlink_metadata().is_ok();
    exists.then_some(path)
}

/// What `folder` holds, last name first, which tends to be the newest version.
pub(crate) fn versions_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort_by(|a, b| b.cmp(a));
    paths
}

/// Where Windows installers leave Python, Node.js and MinGW without always adding them to `PATH`.
fn install_folders() -> Vec<PathBuf> {
    if !cfg!(windows) {
        return Vec::new();
    }
    let pythons = under("LOCALAPPDATA", &[r"Programs\Python"]);
    let mut folders: Vec<PathBuf> = pythons.iter().flat_map(|folder| versions_in(folder)).collect();
    folders.extend(under("USERPROFILE", &["anaconda3", "miniconda3"]));
    folders.extend(under("ProgramFiles", &["nodejs", r"CodeBlocks\MinGW\bin"]));
    let compilers = [r"C:\msys64\ucrt64\bin", r"C:\msys64\mingw64\bin", r"C:\mingw64\bin", r"C:\MinGW\bin"];
    folders.extend(compilers.map(PathBuf::from));
    folders
}

/// The folders `names` in the one that an environment variable names.
pub(crate) fn under(variable: &str, names: &[&str]) -> Vec<PathBuf> {
    let root = env::var_os(variable).map(PathBuf::from);
    root.iter().flat_map(|root| names.iter().map(|name| root.join(name))).collect()
}
