//! Ctrl-C.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, process, thread};

use surefoot::Monitor;

use crate::exit::Status;

/// After Ctrl-C, how long one write may wait for its reader.
const PATIENCE: Duration = Duration::from_secs(1);

/// Counts the starts and ends of watched writes, so it is odd during one.
static WRITES: AtomicUsize = AtomicUsize::new(0);

/// A monitor that Ctrl-C, or a request to terminate, cancels. Call this once.
pub fn monitor() -> Monitor {
    let monitor = Monitor::new();
    let cancelled_by_signal = monitor.clone();
    // The handler takes hang-ups too, which `nohup` has asked to have ignored.
    #[cfg(unix)]
    let under_nohup = ignore_hang_ups();
    // Without a handler Ctrl-C still ends the process, only without a last report.
    let _ = ctrlc::set_handler(move || {
        cancelled_by_signal.cancel();
        wait_for_stuck_write();
        process::exit(Status::Stopped.code().into());
    });
    #[cfg(unix)]
    if under_nohup {
        ignore_hang_ups();
    }
    monitor
}

/// Returns whether they were ignored already.
#[cfg(unix)]
fn ignore_hang_ups() -> bool {
    // SAFETY: ignoring a signal runs no code of ours.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

fn wait_for_stuck_write() {
    loop {
        let before = WRITES.load(Relaxed);
        thread::sleep(PATIENCE);
        if before % 2 == 1 && WRITES.load(Relaxed) == before {
            return;
        }
    }
}

/// Output that Ctrl-C gives up on if nothing is reading it. Only one may be in use at a time.
pub struct Watched<W>(pub W);

impl<W> Watched<W> {
    fn watch<T>(&mut self, write: impl FnOnce(&mut W) -> T) -> T {
        WRITES.fetch_add(1, Relaxed);
        let outcome = write(&mut self.0);
        WRITES.fetch_add(1, Relaxed);
        outcome
    }
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.watch(|output| output.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.watch(W::flush)
    }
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
