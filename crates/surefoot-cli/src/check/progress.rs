//! The progress line of `check`: a bar for the cases, and what it is doing.

use std::io::Write;

use indicatif::ProgressBar;
use surefoot_judge::Progress;
use surefoot_present::check::Status;
use surefoot_present::messages::Messages;

use crate::progress;

const STEPS: u64 = 1000;

/// The bar is erased when this is dropped.
pub struct Bar<'a> {
    bar: ProgressBar,
    messages: &'a Messages,
}

impl<'a> Bar<'a> {
    pub fn new(messages: &'a Messages) -> Self {
        let bar = progress::line("[{bar:24}] {elapsed:>3} {wide_msg}");
        if !bar.is_hidden() {
            bar.set_message(Status::starting(messages).text);
            bar.set_length(STEPS);
            bar.enable_steady_tick(progress::REDRAW);
        }
        Self { bar, messages }
    }

    /// Leaves `text` above the bar. It is no part of the report, so it goes to standard error.
    pub fn announce(&self, text: &str) {
        let _ = self.bar.suspend(|| writeln!(anstream::stderr(), "{text}\n"));
    }

    pub fn show(&self, progress: Progress) {
        if self.bar.is_hidden() {
            return;
        }
        let Some(Status { text, share }) = Status::of(progress, self.messages) else { return };
        self.bar.set_message(text);
        if let Some(share) = share {
            self.bar.set_position((share * STEPS as f32) as u64);
        }
    }
}
