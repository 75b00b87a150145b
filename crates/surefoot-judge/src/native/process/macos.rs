//! What is particular to macOS.

use std::mem::MaybeUninit;

/// macOS gives every orphan to `launchd`. Those that stay in the group still die with it.
pub(crate) fn adopt_orphans() {}

pub(crate) fn children(parent: i32) -> Vec<i32> {
    const BYTES: i32 = 4096;
    let mut children = [0_i32; BYTES as usize / size_of::<i32>()];
    // SAFETY: the buffer is `BYTES` long.
    unsafe { libc::proc_listchildpids(parent, children.as_mut_ptr().cast(), BYTES) };
    children.into_iter().take_while(|&child| child > 0).collect()
}

/// The footprint counts compressed pages too, which a runaway list of zeros soon becomes.
pub(crate) fn resident_bytes(process: i32) -> Option<u64> {
    let mut usage = MaybeUninit::<libc::rusage_info_v0>::uninit();
    // SAFETY: the buffer is the structure of the version asked for, and is read only once filled.
    unsafe {
        let filled = libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V0, usage.as_mut_ptr().cast()) == 0;
        filled.then(|| usage.assume_init().ri_phys_footprint)
    }
}
