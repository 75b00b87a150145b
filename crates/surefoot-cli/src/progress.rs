//! A line on standard error that shows a long run's bounds. Only a terminal gets it.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use surefoot::Monitor;

use crate::messages::{Messages, t};
use crate::terminal;

/// A run shorter than this shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// The line is erased when this is dropped.
pub struct Progress<'a> {
    messages: &'a Messages,
    started: Instant,
    /// When to draw next. Never, if standard error isn't a terminal.
    due: Option<Instant>,
    /// The columns that are on the screen.
    shown: usize,
}

impl<'a> Progress<'a> {
    pub fn new(messages: &'a Messages) -> Self {
        let started = Instant::now();
        Self { messages, started, due: io::stderr().is_terminal().then(|| started + DELAY), shown: 0 }
    }

    /// Shows what `monitor` has seen of a batch's `case`, or of the only one, if it is time to.
    pub fn show(&mut self, case: Option<usize>, monitor: &Monitor) {
        let now = Instant::now();
        if self.due.is_none_or(|due| now < due) {
            return;
        }
        self.due = Some(now + REDRAW);
        let (messages, seconds, searched) =
            (self.messages, (now - self.started).as_secs(), monitor.searched());
        let state = match monitor.bounds() {
            Some(bounds) => t!(
                messages,
                "solve-progress-bounds",
                seconds = seconds,
                searched = searched,
                bounds = bounds.to_string()
            ),
            None => t!(messages, "solve-progress", seconds = seconds, searched = searched),
        };
        let line = match case {
            Some(case) => t!(messages, "solve-progress-case", case = case, state = state),
            None => state,
        };
        let _ = write!(io::stderr(), "\r{}", terminal::pad(&line, self.shown));
        self.shown = self.shown.max(terminal::width(&line));
    }

    /// Erases the line, so that something else can be printed.
    pub fn clear(&mut self) {
        if self.shown > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(std::mem::take(&mut self.shown)));
        }
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Runs `work`, showing what `monitor` sees of it meanwhile.
pub fn watch<T>(monitor: &Monitor, messages: &Messages, work: impl FnOnce() -> T) -> T {
    let mut progress = Progress::new(messages);
    if progress.due.is_none() {
        return work();
    }
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                progress.show(None, monitor);
            }
        });
        work()
    })
}
