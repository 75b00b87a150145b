//! Ctrl-C.

use surefoot::Monitor;

/// A monitor that Ctrl-C, or a request to terminate, cancels. Call this once.
pub fn monitor() -> Monitor {
    let monitor = Monitor::new();
    let cancelled_by_signal = monitor.clone();
    // Without a handler Ctrl-C still ends the process, only without a last report.
    let _ = ctrlc::set_handler(move || cancelled_by_signal.cancel());
    monitor
}
