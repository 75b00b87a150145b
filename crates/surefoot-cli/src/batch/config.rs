//! How a batch divides what it may use.

use std::io;

use surefoot::Puzzle;
use surefoot_present::messages::{Messages, t};
use surefoot_present::words::system_reason;

use crate::allowance::Allowance;
use crate::args::MethodName;
use crate::exit::Failure;

/// With no limit given, this is what the boards that are searched side by side share.
const SIDE_BY_SIDE_MEMORY: u64 = 4 << 30;
/// The bytes of a tree for each node, and of any case with its answer.
const NODE_BYTES: usize = 17;
const CASE_BYTES: usize = 512;
/// Reading further ahead than this gains nothing.
const MOST_BACKLOG: usize = 4 << 20;

pub struct Config {
    pub allowance: Allowance,
    pub method: MethodName,
    pub witness: bool,
    pub messages: &'static Messages,
}

impl Config {
    /// The bytes of the cases that may be waiting, running or not yet printed. One case may be more.
    pub(super) fn backlog(&self) -> usize {
        self.allowance.memory.map_or(MOST_BACKLOG, |memory| (memory / 32).min(MOST_BACKLOG))
    }

    /// The limit for a search of `puzzle` on `threads` threads, while the batch's cases take `weight` bytes.
    pub(super) fn search_memory(&self, puzzle: &Puzzle, threads: usize, weight: usize) -> Option<usize> {
        let total = match self.allowance.memory {
            Some(memory) => memory.saturating_sub(weight.max(self.backlog())),
            // The engine's own default suits a few searches, but not one on each of many cores.
            None if self.is_parallel(puzzle) && self.allowance.threads > 4 * threads => {
                SIDE_BY_SIDE_MEMORY.try_into().ok()?
            }
            None => return None,
        };
        Some(total / self.allowance.threads * threads)
    }

    /// Whether one case can keep several threads busy.
    pub(super) fn is_parallel(&self, puzzle: &Puzzle) -> bool {
        self.method == MethodName::Auto && matches!(puzzle, Puzzle::Platforms(_))
    }

    pub(super) fn no_threads(&self, error: &io::Error) -> Failure {
        Failure::new(
            t!(self.messages, "solve-no-threads", reason = system_reason(self.messages, error)),
            t!(self.messages, "solve-no-threads-fix"),
        )
    }
}

/// The bytes that a case takes while it is in a batch.
pub(super) fn weight(puzzle: &Puzzle) -> usize {
    CASE_BYTES
        + match puzzle {
            Puzzle::Platforms(board) => board.rows() * board.cols(),
            Puzzle::Sheep(tree) => tree.len() * NODE_BYTES,
        }
}
