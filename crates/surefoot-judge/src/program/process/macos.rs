//! What is particular to macOS.

use std::mem::MaybeUninit;
use std::path::{Path, PathBuf};

pub(in crate::program) const LINK_FLAGS: &[&str] = &[];

/// Prints the source lines of addresses, given a program and the addresses.
pub(in crate::program) const SYMBOLIZER: (&str, &[&str]) = ("atos", &["-i", "-o"]);

/// macOS gives every orphan to `launchd`. Those that stay in the group still die with it.
pub(super) fn adopt_orphans() {}

pub(super) fn children(parent: i32) -> Vec<i32> {
    const BYTES: i32 = 4096;
    let mut children = [0_i32; BYTES as usize / size_of::<i32>()];
    // SAFETY: the buffer is `BYTES` long.
    unsafe { libc::proc_listchildpids(parent, children.as_mut_ptr().cast(), BYTES) };
    children.into_iter().take_while(|&child| child > 0).collect()
}

/// The footprint counts compressed pages too, which a runaway list of zeros soon becomes.
pub(super) fn resident_bytes(process: i32) -> Option<u64> {
    let mut usage = MaybeUninit::<libc::rusage_info_v0>::uninit();
    // SAFETY: the buffer is the structure of the version asked for, and is read only once filled.
    unsafe {
        let filled = libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V0, usage.as_mut_ptr().cast()) == 0;
        filled.then(|| usage.assume_init().ri_phys_footprint)
    }
}

/// Where JDKs are kept, besides `~/.jdks`.
pub(in crate::program) fn jdk_folders(home: &Path) -> Vec<PathBuf> {
    let machines = "Library/Java/JavaVirtualMachines";
    vec![home.join(machines), Path::new("/").join(machines), home.join(".sdkman/candidates/java")]
}
