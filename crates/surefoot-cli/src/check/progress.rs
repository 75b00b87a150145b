//! The progress line of `check`: a bar for the cases, and what it is doing.

use indicatif::ProgressBar;
use surefoot_judge::Progress;

use crate::messages::{Messages, t};
use crate::progress;

/// The bar is erased when this is dropped.
pub struct Bar<'a> {
    bar: ProgressBar,
    messages: &'a Messages,
}

impl<'a> Bar<'a> {
    pub fn new(messages: &'a Messages) -> Self {
        let bar = progress::line("[{bar:24}] {elapsed:>3} {wide_msg}");
        if !bar.is_hidden() {
            bar.set_message(t!(messages, "check-progress-starting"));
            bar.enable_steady_tick(progress::REDRAW);
        }
        Self { bar, messages }
    }

    pub fn show(&self, progress: Progress) {
        if self.bar.is_hidden() {
            return;
        }
        self.bar.set_message(match progress {
            Progress::Cheap { done, total } => {
                self.bar.set_length(total as u64);
                self.bar.set_position(done as u64);
                t!(self.messages, "check-progress-cases", done = done)
            }
            Progress::Heavy => {
                self.bar.set_position(self.bar.length().unwrap_or_default());
                t!(self.messages, "check-progress-heavy")
            }
            Progress::Shrinking => t!(self.messages, "check-progress-shrinking"),
            _ => return,
        });
    }
}
