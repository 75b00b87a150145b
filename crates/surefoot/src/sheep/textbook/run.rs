//! The bookkeeping around a textbook search: limits, progress, the best walk and the trace.

use crate::bounds::Bounds;
use crate::budget::{Budget, Stopped};
use crate::sheep::solution::Solution;
use crate::sheep::walk::{Flock, Walk};

/// More stack than one call takes, even unoptimised.
pub(super) const FRAME_BYTES: usize = 1024;
/// What a remembered set costs beside its nodes, counting both tables while the hash set doubles.
const SET_BYTES: usize = 112;
const DEFAULT_MEMORY: usize = 2_000_000_000;
/// Counted in list entries copied, since one call on a wide tree copies a great many.
const WORK_BETWEEN_CHECKS: usize = 1 << 15;

/// Hears what a search does. `()` ignores it.
pub(crate) trait Listener {
    fn called(&mut self, _node: u32, _open: &[u32], _flock: Flock) {}
    fn looked_up(&mut self, _visited: &[u32], _is_new: bool) {}
    fn opened(&mut self, _open: &[u32]) {}
    fn returned(&mut self, _sheep: u32) {}
}

impl Listener for () {}

pub(super) struct Run<'a, L> {
    budget: &'a Budget,
    listener: &'a mut L,
    /// The nodes of the running calls, after those that were visited before the search began.
    path: Vec<u32>,
    /// For each running call, the bytes that it and its callers hold.
    stack_bytes: Vec<usize>,
    set_bytes: usize,
    memory: usize,
    max_depth: usize,
    best_walk: Vec<u32>,
    /// How much of `path` is known to be the same as `best_walk`, so that a long walk isn't copied at each step.
    shared: usize,
    bounds: Bounds,
    flock: Flock,
    unreported_states: u64,
    work: usize,
}

impl<'a, L: Listener> Run<'a, L> {
    pub(super) fn start(walk: &Walk, budget: &'a Budget, listener: &'a mut L) -> Self {
        let bounds = Bounds { lower: walk.flock().sheep, upper: walk.tree().sheep() };
        budget.report(bounds);
        Self {
            budget,
            listener,
            path: walk.steps()[..walk.steps().len() - 1].to_vec(),
            stack_bytes: Vec::new(),
            set_bytes: 0,
            memory: budget.memory().unwrap_or(DEFAULT_MEMORY),
            max_depth: walk.tree().len(),
            best_walk: walk.steps().to_vec(),
            shared: 0,
            bounds,
            flock: walk.flock(),
            unreported_states: 0,
            work: 0,
        }
    }

    /// The deepest that the search can go before it runs out of nodes or of memory.
    pub(super) fn deepest(&self) -> usize {
        self.max_depth.min(self.memory / FRAME_BYTES + 1)
    }

    /// Stops the search if it ever has more calls running than this.
    pub(super) fn limit_depth(&mut self, calls: usize) {
        self.max_depth = calls;
    }

    pub(super) fn called(&mut self, node: u32, open: &[u32], flock: Flock) -> Result<(), Stopped> {
        self.listener.called(node, open, flock);
        self.path.push(node);
        self.flock = flock;
        let held = self.stack_bytes.last().unwrap_or(&0) + FRAME_BYTES + size_of_val(open);
        self.stack_bytes.push(held);
        self.work += open.len();
        if self.work >= WORK_BETWEEN_CHECKS {
            self.work = 0;
            self.budget.add_searched(std::mem::take(&mut self.unreported_states));
            self.budget.report(self.bounds);
            if self.budget.should_stop() {
                return Err(Stopped);
            }
        }
        let fits = held + self.set_bytes <= self.memory && self.stack_bytes.len() <= self.max_depth;
        if fits { Ok(()) } else { Err(Stopped) }
    }

    pub(super) fn looked_up(&mut self, visited: &[u32], is_new: bool) {
        self.listener.looked_up(visited, is_new);
        self.work += visited.len();
        self.set_bytes += if is_new { SET_BYTES + size_of_val(visited) } else { 0 };
        if let Some(held) = self.stack_bytes.last_mut() {
            *held += size_of_val(visited);
        }
    }

    pub(super) fn opened(&mut self, open: &[u32]) {
        self.listener.opened(open);
        self.unreported_states += 1;
        if self.flock.sheep > self.bounds.lower {
            self.bounds.lower = self.flock.sheep;
            self.best_walk.truncate(self.shared);
            self.best_walk.extend_from_slice(&self.path[self.shared..]);
            self.shared = self.path.len();
        }
    }

    pub(super) fn returned(&mut self, sheep: u32) {
        self.listener.returned(sheep);
        self.path.pop();
        self.stack_bytes.pop();
        self.shared = self.shared.min(self.path.len());
    }

    pub(super) fn finish(self, sheep: Result<u32, Stopped>) -> Solution {
        self.budget.add_searched(self.unreported_states);
        let bounds = sheep.map_or(self.bounds, Bounds::exactly);
        Solution { bounds, witness: Some(self.best_walk), searched: self.budget.searched() }
    }
}
