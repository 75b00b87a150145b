//! What a batch may use, and how that is divided.

use std::time::Duration;
use std::{io, thread};

use surefoot::{Monitor, Puzzle, Settings};

use crate::args::{Limits, MethodName};
use crate::exit::Failure;
use crate::interrupt;
use crate::messages::{Messages, t};

/// What the process takes before it has read anything: its code, stacks and buffers.
const OWN_MEMORY: usize = 7 << 20;
/// The least that is left to work with, however low the limit. It is plenty for a contest's case.
const LEAST_MEMORY: usize = 256 << 10;
/// With less than this for each, fewer threads are better.
const THREAD_MEMORY: usize = 4 << 20;
/// With no limit given, this is what the boards that are searched side by side share.
const SIDE_BY_SIDE_MEMORY: u64 = 4 << 30;
/// The most threads that `--threads` is taken to mean.
const MOST_THREADS: usize = 1024;
/// The bytes of a tree for each node, and of any case with its answer.
const NODE_BYTES: usize = 17;
const CASE_BYTES: usize = 512;

pub struct Plan {
    pub(super) threads: usize,
    pub time_limit: Option<Duration>,
    /// The bytes for cases and searches together.
    pub(super) memory: Option<usize>,
    pub(super) method: MethodName,
    pub(super) witness: bool,
    /// Cancelled by Ctrl-C.
    pub monitor: Monitor,
    pub(super) messages: &'static Messages,
}

impl Plan {
    pub fn new(limits: &Limits, method: MethodName, witness: bool, messages: &'static Messages) -> Self {
        let memory = limits.memory.map(spare_memory);
        if memory.is_some() {
            return_freed_memory();
        }
        let threads =
            limits.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
        let affordable =
            memory.map_or(MOST_THREADS, |memory| (memory / THREAD_MEMORY).clamp(1, MOST_THREADS));
        let monitor = interrupt::monitor();
        Self {
            threads: threads.min(affordable),
            time_limit: limits.time_limit,
            memory,
            method,
            witness,
            monitor,
            messages,
        }
    }

    /// The threads and memory for a search that has the process to itself, apart from `reserved` bytes.
    pub fn settings_for_one(&self, reserved: usize) -> Settings {
        let settings = Settings::new().threads(self.threads);
        match self.memory {
            Some(memory) => settings.memory(memory.saturating_sub(reserved)),
            None => settings,
        }
    }

    /// Why a search stopped after `seconds`.
    pub fn stop_reason(&self, seconds: f64) -> String {
        if self.time_limit.is_some_and(|limit| seconds + 1e-6 >= limit.as_secs_f64()) {
            t!(self.messages, "solve-stopped-time")
        } else if self.monitor.is_cancelled() {
            t!(self.messages, "solve-interrupted")
        } else {
            t!(self.messages, "solve-stopped-memory")
        }
    }

    /// The bytes of the cases that may be waiting, running or not yet printed. One case may be more.
    pub(super) fn backlog(&self) -> usize {
        self.memory.map_or(8 << 20, |memory| (memory / 32).min(8 << 20))
    }

    /// The limit for a search of `puzzle` on `threads` threads, while the batch's cases take `weight` bytes.
    pub(super) fn search_memory(&self, puzzle: &Puzzle, threads: usize, weight: usize) -> Option<usize> {
        let total = match self.memory {
            Some(memory) => memory.saturating_sub(weight.max(self.backlog())),
            // The engine's own default suits a few searches, but not one on each of many cores.
            None if self.is_parallel(puzzle) && self.threads > 4 * threads => {
                SIDE_BY_SIDE_MEMORY.try_into().ok()?
            }
            None => return None,
        };
        Some(total / self.threads * threads)
    }

    /// Whether one case can keep several threads busy.
    pub(super) fn is_parallel(&self, puzzle: &Puzzle) -> bool {
        self.method == MethodName::Auto && matches!(puzzle, Puzzle::Platforms(_))
    }

    pub(super) fn no_threads(&self, error: &io::Error) -> Failure {
        Failure::new(
            t!(self.messages, "solve-no-threads", reason = self.messages.system_reason(error)),
            t!(self.messages, "solve-no-threads-fix"),
        )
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

/// What `--memory` leaves for cases and searches.
pub fn spare_memory(limit: usize) -> usize {
    limit.saturating_sub(OWN_MEMORY).max(LEAST_MEMORY)
}

/// The bytes that a case takes while it is in a batch.
pub fn weight(puzzle: &Puzzle) -> usize {
    CASE_BYTES
        + match puzzle {
            Puzzle::Platforms(board) => board.rows() * board.cols(),
            Puzzle::Sheep(tree) => tree.len() * NODE_BYTES,
        }
}
