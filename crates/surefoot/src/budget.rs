//! [`Settings`] with the clock started: what a search asks, and where it reports.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use web_time::Instant;

use crate::{Bounds, Monitor, Settings};

/// A search gave up at a limit, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

pub(crate) struct Budget {
    settings: Settings,
    deadline: Option<Instant>,
    /// Added to reported bounds. `None` keeps a side question's bounds from the monitor.
    report_offset: Option<u32>,
    searched: AtomicU64,
}

impl Budget {
    pub(crate) fn start(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            deadline: settings.time_limit.and_then(|limit| Instant::now().checked_add(limit)),
            report_offset: Some(0),
            searched: AtomicU64::new(0),
        }
    }

    /// The budget for one of several searches that share this one's deadline and monitor.
    pub(crate) fn share(&self, witness: bool, report_offset: Option<u32>) -> Self {
        let settings = self.settings.clone().witness(witness);
        Self { settings, deadline: self.deadline, report_offset, searched: AtomicU64::new(0) }
    }

    /// The same budget, with `bytes` of its memory already spent.
    pub(crate) fn after_spending(mut self, bytes: usize) -> Self {
        self.settings.memory = self.settings.memory.map(|memory| memory.saturating_sub(bytes));
        self
    }

    pub(crate) fn threads(&self) -> usize {
        self.settings.threads.max(1)
    }

    /// The bytes that the search may allocate, if the caller set a limit.
    pub(crate) fn memory(&self) -> Option<usize> {
        self.settings.memory
    }

    pub(crate) fn wants_witness(&self) -> bool {
        self.settings.witness
    }

    /// Reads the clock, so ask only every few thousand states.
    pub(crate) fn should_stop(&self) -> bool {
        self.settings.monitor.as_ref().is_some_and(Monitor::poll)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub(crate) fn report(&self, bounds: Bounds) {
        if let (Some(monitor), Some(offset)) = (&self.settings.monitor, self.report_offset) {
            monitor.set_bounds(bounds.plus(offset));
        }
    }

    pub(crate) fn add_searched(&self, states: u64) {
        self.searched.fetch_add(states, Relaxed);
        if let Some(monitor) = &self.settings.monitor {
            monitor.add_searched(states);
        }
    }

    pub(crate) fn searched(&self) -> u64 {
        self.searched.load(Relaxed)
    }
}
