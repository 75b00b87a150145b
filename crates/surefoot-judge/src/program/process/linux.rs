//! What is particular to Linux.

use std::fs;
use std::path::{Path, PathBuf};

/// At a fixed address, so that a crash's addresses are those in the file.
pub(in crate::program) const LINK_FLAGS: &[&str] = &["-pthread", "-no-pie"];

/// Prints the source lines of addresses, given a program and the addresses.
pub(in crate::program) const SYMBOLIZER: (&str, &[&str]) = ("addr2line", &["-i", "-s", "-e"]);

/// Makes the calling process the parent of its orphaned descendants, so none is lost from view.
pub(super) fn adopt_orphans() {
    // SAFETY: this option takes a number and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1_usize) };
}

pub(super) fn children(parent: i32) -> Vec<i32> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

pub(super) fn resident_bytes(process: i32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(kilobytes.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

/// Where JDKs are kept, besides `~/.jdks`.
pub(in crate::program) fn jdk_folders(home: &Path) -> Vec<PathBuf> {
    vec![home.join(".sdkman/candidates/java")]
}
