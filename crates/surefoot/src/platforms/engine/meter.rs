//! Counts one thread's work, and tells it when to stop.

use std::sync::OnceLock;

use super::bitboard::SHIFTED_WORDS;
use crate::budget::Budget;

/// Roughly how many times dearer a node is on a board of so many `words` than on one of a single word.
pub(crate) const fn node_cost(words: usize) -> u64 {
    (if words > SHIFTED_WORDS { 16 * words } else { words * words }) as u64
}

/// The work was cut short. Nothing unproved has been recorded as proved.
#[derive(Debug)]
pub(crate) struct Halt;

/// The end of a round, with its verdict if a helper has found one. It has a cache line of its own, as every
/// thread reads it all the time.
#[repr(align(128))]
#[derive(Default)]
pub(crate) struct Finish(OnceLock<Option<bool>>);

impl Finish {
    /// Only the first call counts.
    pub fn call(&self, verdict: Option<bool>) {
        let _ = self.0.set(verdict);
    }

    pub fn is_called(&self) -> bool {
        self.0.get().is_some()
    }

    pub fn verdict(&self) -> Option<bool> {
        *self.0.get()?
    }
}

pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    round: Option<&'a Finish>,
    nodes: u64,
    reported: u64,
    /// The count at which `tick` next has to do more than count.
    alarm: u64,
    limit: u64,
    next_poll: u64,
    poll_every: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget, round: Option<&'a Finish>, next_poll: u64, poll_every: u64) -> Self {
        let (alarm, limit) = (next_poll, u64::MAX);
        Self { budget, round, nodes: 0, reported: 0, alarm, limit, next_poll, poll_every, stopped: false }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether another thread has ended the round.
    pub fn is_round_over(&self) -> bool {
        self.round.is_some_and(Finish::is_called)
    }

    /// Counts a node.
    #[inline(always)]
    pub fn tick(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes < self.alarm { Ok(()) } else { self.ring() }
    }

    #[cold]
    fn ring(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.next_poll {
            self.report();
            self.stopped |= self.budget.should_stop() || self.is_round_over();
            self.next_poll = self.nodes + self.poll_every;
        }
        self.set_limit(self.limit);
        if self.stopped || self.nodes >= self.limit { Err(Halt) } else { Ok(()) }
    }

    fn report(&mut self) {
        self.budget.add_searched(self.nodes - self.reported);
        self.reported = self.nodes;
    }

    /// Reports the last of the nodes, and returns the count of all.
    pub fn close(mut self) -> u64 {
        self.report();
        self.nodes
    }

    /// Lets the next `nodes` ticks pass, and halts the rest until [`Self::unlimit`].
    pub fn limit(&mut self, nodes: u64) {
        self.set_limit(self.nodes.saturating_add(nodes).saturating_add(1));
    }

    /// Lifts the limit. It is an error if the search has been stopped meanwhile.
    pub fn unlimit(&mut self) -> Result<(), Halt> {
        self.set_limit(u64::MAX);
        if self.stopped { Err(Halt) } else { Ok(()) }
    }

    fn set_limit(&mut self, limit: u64) {
        self.limit = limit;
        self.alarm = if self.stopped { 0 } else { limit.min(self.next_poll) };
    }
}
