//! Answers on standard output, and notes and progress on standard error, without one garbling another.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anstyle::Style;
use serde::Serialize;
use surefoot::Monitor;
use surefoot_present::messages::t;

use super::config::Config;
use crate::answer::Answer;
use crate::interrupt::Watched;
use crate::progress::SearchLine;
use crate::terminal::{self, style};

pub struct Output<'a> {
    config: &'a Config,
    stdout: BufWriter<Watched<StdoutLock<'static>>>,
    progress: SearchLine<'a>,
}

impl<'a> Output<'a> {
    pub(super) fn new(config: &'a Config) -> Self {
        Self {
            config,
            stdout: BufWriter::with_capacity(64 << 10, Watched(io::stdout().lock())),
            progress: SearchLine::new(config.messages),
        }
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        self.progress.clear();
        writeln!(self.stdout, "{text}")
    }

    pub fn json_line(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.progress.clear();
        serde_json::to_writer(&mut self.stdout, value)?;
        writeln!(self.stdout)
    }

    /// Prints a note after the lines so far. If those can't be written, the next flush says so.
    pub fn note(&mut self, label: &str, style: Style, text: &str) {
        let _ = self.flush();
        terminal::print_note(label, style, text);
    }

    /// A note whose text may be long, and stays on one line to be copied.
    pub fn json_note(&mut self, label: &str, value: &impl Serialize) {
        let _ = self.flush();
        let mut stderr = BufWriter::new(io::stderr().lock());
        let _ = write!(stderr, "{label}: ")
            .and_then(|()| Ok(serde_json::to_writer(&mut stderr, value)?))
            .and_then(|()| writeln!(stderr));
    }

    /// Says why the case at `place` has only bounds.
    pub fn stopped(&mut self, place: &str, answer: &Answer) {
        let (messages, allowance, bounds) = (self.config.messages, &self.config.allowance, answer.bounds());
        let ran_out_of_time = allowance.time_limit.is_some_and(|limit| answer.took_at_least(limit));
        let reason = allowance.stop_reason(ran_out_of_time, messages);
        let text = match bounds.exact() {
            Some(_) => t!(messages, "solve-stopped-witness", place = place, reason = reason),
            None => t!(
                messages,
                "solve-stopped",
                place = place,
                reason = reason,
                lower = bounds.lower,
                upper = bounds.upper
            ),
        };
        self.note(&t!(messages, "solve-stopped-label"), style::WARNING, &text);
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }

    pub(super) fn show_progress(&mut self, running: Option<(Option<usize>, &Monitor)>) {
        match running {
            Some((case, monitor)) => self.progress.show(case, monitor),
            None => self.progress.clear(),
        }
    }
}
