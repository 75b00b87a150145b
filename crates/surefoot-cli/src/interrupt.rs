//! Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use surefoot::Monitor;

/// A monitor that Ctrl-C, or a request to terminate, cancels. Call this once.
pub fn monitor() -> Monitor {
    let monitor = Monitor::new();
    let cancelled_by_signal = monitor.clone();
    // Without a handler Ctrl-C still ends the process, only without a last report.
    let _ = ctrlc::set_handler(move || cancelled_by_signal.cancel());
    monitor
}

/// Runs `work`, which can't stop by itself, and leaves it behind if `monitor` is cancelled first.
pub fn unless_cancelled<T: Send + 'static>(
    monitor: &Monitor,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let (working, finished) = mpsc::channel::<()>();
    let thread = thread::spawn(move || {
        let _working = working;
        work()
    });
    while finished.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout) {
        if monitor.is_cancelled() {
            return None;
        }
    }
    Some(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
}
