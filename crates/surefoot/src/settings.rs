use std::time::Duration;

use crate::monitor::Monitor;

/// How a run may work. By default it has one thread, no time limit, and finds no witness.
///
/// ```
/// use std::time::Duration;
///
/// let settings = surefoot::Settings::new().threads(4).time_limit(Duration::from_secs(10)).witness(true);
/// # let _ = settings;
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Settings {
    pub(crate) threads: usize,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) memory: Option<usize>,
    pub(crate) witness: bool,
    pub(crate) monitor: Option<Monitor>,
}

impl Settings {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// The most threads to use. Answers never depend on it.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Stops each run after this long.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// The most bytes that a run may allocate. Without it, tables grow to a size that suits a laptop.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Whether to find a game or walk that achieves the answer.
    pub fn witness(self, witness: bool) -> Self {
        Self { witness, ..self }
    }

    /// Reports progress to `monitor`, and stops when it is cancelled.
    pub fn monitor(self, monitor: &Monitor) -> Self {
        Self { monitor: Some(monitor.clone()), ..self }
    }
}
