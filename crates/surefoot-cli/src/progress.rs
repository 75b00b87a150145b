//! A line on standard error that shows how far a long run has got. Only a terminal gets it.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use surefoot::Monitor;
use surefoot_present::messages::{Messages, t};

/// A search shorter than this shows nothing.
const DELAY: Duration = Duration::from_millis(500);
pub const REDRAW: Duration = Duration::from_millis(100);

/// A line laid out by one of indicatif's templates, and erased when it is dropped.
pub fn line(template: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ");
    ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// The line for a search: its bounds, its time and its states.
pub struct SearchLine<'a> {
    messages: &'a Messages,
    started: Instant,
    /// When to draw next. Never, if standard error isn't a terminal.
    due: Option<Instant>,
    shown: Option<ProgressBar>,
}

impl<'a> SearchLine<'a> {
    pub fn new(messages: &'a Messages) -> Self {
        let started = Instant::now();
        Self { messages, started, due: io::stderr().is_terminal().then(|| started + DELAY), shown: None }
    }

    /// Shows what `monitor` has seen of a batch's `case`, or of the only one, if it is time to.
    pub fn show(&mut self, case: Option<usize>, monitor: &Monitor) {
        let now = Instant::now();
        if self.due.is_some_and(|due| now >= due) {
            self.due = Some(now + REDRAW);
            let text = describe(self.messages, case, monitor, now - self.started);
            self.shown.get_or_insert_with(|| line("{wide_msg}")).set_message(text);
        }
    }

    /// Erases the line, so that something else can be printed.
    pub fn clear(&mut self) {
        self.shown = None;
    }
}

fn describe(messages: &Messages, case: Option<usize>, monitor: &Monitor, took: Duration) -> String {
    let mut state = t!(messages, "solve-progress", seconds = took.as_secs(), searched = monitor.searched());
    if let Some(bounds) = monitor.bounds() {
        state = t!(messages, "solve-progress-bounds", bounds = bounds.to_string(), state = state);
    }
    match case {
        Some(case) => t!(messages, "solve-progress-case", case = case, state = state),
        None => state,
    }
}

/// Runs `work`, showing what `monitor` sees of it meanwhile.
pub fn watch<T>(monitor: &Monitor, messages: &Messages, work: impl FnOnce() -> T) -> T {
    let mut line = SearchLine::new(messages);
    if line.due.is_none() {
        return work();
    }
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                line.show(None, monitor);
            }
        });
        work()
    })
}

#[cfg(test)]
mod tests {
    use surefoot::{Settings, platforms};

    use super::*;
    use surefoot_present::messages::Language;

    #[test]
    fn a_line_has_only_what_is_known_and_counts_one_state_in_the_singular() {
        let monitor = Monitor::new();
        let text = |case| describe(Messages::of(Language::English), case, &monitor, Duration::from_secs(2));
        assert_eq!(text(None), "2 s, 0 states");
        let board = platforms::Board::new(&[[1]], [0, 0], [0, 0]).unwrap();
        let parity = platforms::Method::Textbook(platforms::Textbook::Parity);
        platforms::solve(&board, parity, &Settings::new().monitor(&monitor));
        assert_eq!(text(Some(7)), "case 7: answer in 0, 2 s, 1 state");
    }
}
