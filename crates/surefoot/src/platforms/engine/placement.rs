//! Gets a new helper onto a core of its own. Linux often starts a thread on its parent's core and takes
//! milliseconds to move it, which is as long as many whole searches.

/// The core that a thread was running on.
#[derive(Clone, Copy)]
pub(super) struct Core(#[cfg(target_os = "linux")] libc::c_int);

#[cfg(target_os = "linux")]
impl Core {
    pub fn current() -> Self {
        // SAFETY: the call takes no arguments, and returns -1 if it fails.
        Self(unsafe { libc::sched_getcpu() })
    }

    /// Moves the calling thread off this core, and then leaves it free to run wherever it could before.
    pub fn leave(self) {
        const SIZE: usize = size_of::<libc::cpu_set_t>();
        let Some(core) = usize::try_from(self.0).ok().filter(|&core| core < 8 * SIZE) else { return };
        // SAFETY: a set is plain bits, `core` lies within it, and each call is told its size. If no other core
        // is allowed, the first change fails and nothing happens.
        unsafe {
            let mut allowed: libc::cpu_set_t = std::mem::zeroed();
            if libc::sched_getaffinity(0, SIZE, &mut allowed) == 0 {
                let mut others = allowed;
                libc::CPU_CLR(core, &mut others);
                libc::sched_setaffinity(0, SIZE, &others);
                libc::sched_setaffinity(0, SIZE, &allowed);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Core {
    pub fn current() -> Self {
        Self()
    }

    pub fn leave(self) {}
}
