//! What a run may use: `--threads`, `--time-limit` and `--memory`, with their defaults.

use std::thread;
use std::time::Duration;

use surefoot::Monitor;
use surefoot_present::messages::{Messages, t};

use crate::args::Limits;
use crate::interrupt;

/// What the process takes before it has read anything: its code, stacks and buffers.
pub const OWN_MEMORY: usize = 7680 << 10;
/// The least that is left to work with, however low the limit. It is plenty for a contest's case.
const LEAST_MEMORY: usize = 256 << 10;
/// With less than this for each, fewer threads are better.
const THREAD_MEMORY: usize = 4 << 20;
/// The most threads that `--threads` is taken to mean.
const MOST_THREADS: usize = 1024;

pub struct Allowance {
    pub threads: usize,
    pub time_limit: Option<Duration>,
    /// The bytes for cases and searches together.
    pub memory: Option<usize>,
    /// Cancelled by Ctrl-C.
    pub monitor: Monitor,
}

impl Allowance {
    /// Also sets up the allocator and Ctrl-C for the whole process, so call it once.
    pub fn claim(limits: &Limits) -> Self {
        let memory = limits.memory.map(|limit| limit.saturating_sub(OWN_MEMORY).max(LEAST_MEMORY));
        if memory.is_some() {
            return_freed_memory();
        }
        let wanted = limits.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
        let affordable =
            memory.map_or(MOST_THREADS, |memory| (memory / THREAD_MEMORY).clamp(1, MOST_THREADS));
        let threads = wanted.min(affordable);
        Self { threads, time_limit: limits.time_limit, memory, monitor: interrupt::monitor() }
    }

    /// Why a search stopped early.
    pub fn stop_reason(&self, ran_out_of_time: bool, messages: &Messages) -> String {
        if ran_out_of_time {
            t!(messages, "solve-stopped-time")
        } else if self.monitor.is_cancelled() {
            t!(messages, "solve-interrupted")
        } else {
            t!(messages, "solve-stopped-memory")
        }
    }
}

/// Once glibc has freed a large block, it keeps later ones for reuse by the same thread, where they would
/// count against the limit. Fixing its threshold turns that off.
fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes two integers and locks the allocator's state itself.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
}
