use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use crate::Bounds;

/// A handle through which another thread watches a run, or stops it. Clones share one state.
///
/// ```
/// use surefoot::{Monitor, Settings, platforms};
///
/// let board = platforms::Board::new(&[[1; 12]; 12], [0, 0], [11, 11])?;
/// let monitor = Monitor::new();
/// monitor.cancel();
/// let solution = platforms::solve(&board, platforms::Method::Auto, &Settings::new().monitor(&monitor));
/// assert!(solution.bounds.lower < solution.bounds.upper);
/// # Ok::<(), platforms::BoardError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<State>);

#[derive(Debug, Default)]
struct State {
    cancelled: AtomicBool,
    parent: Option<Monitor>,
    bounds: Mutex<Option<Bounds>>,
    searched: AtomicU64,
    callback: Option<Callback>,
}

struct Callback(Box<dyn Fn(&Monitor) + Send + Sync>);

// It is only ever called, so a panic leaves nothing of the monitor's half changed.
impl UnwindSafe for Callback {}
impl RefUnwindSafe for Callback {}

impl fmt::Debug for Callback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Callback")
    }
}

impl Monitor {
    /// A monitor that has seen nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A monitor with progress of its own, which is also cancelled when this one is.
    pub fn child(&self) -> Self {
        Self(Arc::new(State { parent: Some(self.clone()), ..State::default() }))
    }

    /// A [child](Self::child) that is passed to `callback` whenever a run under it asks whether to stop, which
    /// is every few thousand states, on the thread that searches. Progress then needs no second thread.
    pub fn child_with_callback(&self, callback: impl Fn(&Self) + Send + Sync + 'static) -> Self {
        let callback = Some(Callback(Box::new(callback)));
        Self(Arc::new(State { parent: Some(self.clone()), callback, ..State::default() }))
    }

    /// Asks the run to stop and return what it has proved.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether this monitor or one that it descends from was cancelled.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed) || self.0.parent.as_ref().is_some_and(Self::is_cancelled)
    }

    /// The bounds that the run last reported.
    pub fn bounds(&self) -> Option<Bounds> {
        *self.0.bounds.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The number of states visited so far.
    pub fn searched(&self) -> u64 {
        self.0.searched.load(Relaxed)
    }

    /// Runs the callbacks, and returns whether to stop.
    pub(crate) fn poll(&self) -> bool {
        if let Some(Callback(callback)) = &self.0.callback {
            callback(self);
        }
        self.0.cancelled.load(Relaxed) || self.0.parent.as_ref().is_some_and(Self::poll)
    }

    pub(crate) fn set_bounds(&self, bounds: Bounds) {
        *self.0.bounds.lock().unwrap_or_else(PoisonError::into_inner) = Some(bounds);
    }

    pub(crate) fn add_searched(&self, states: u64) {
        self.0.searched.fetch_add(states, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Settings, platforms};

    #[test]
    fn a_callback_can_stop_a_search_under_it_from_the_same_thread() {
        let board = platforms::Board::new(&[[1; 20]; 20], [3, 5], [17, 12]).unwrap();
        let monitor = Monitor::new().child_with_callback(Monitor::cancel);
        let settings = Settings::new().monitor(&monitor.child());
        assert_eq!(platforms::solve(&board, platforms::Method::Auto, &settings).bounds.exact(), None);
        assert!(monitor.is_cancelled());
    }
}
