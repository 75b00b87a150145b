//! Puts a batch's answers back in the order of its cases.

use std::collections::VecDeque;

use surefoot::Monitor;

use super::event::{Event, Finished};
use crate::exit::Failure;

pub struct Order<T> {
    queued: usize,
    printed: usize,
    /// The cases that have started, from the index `printed` on.
    started: VecDeque<(Monitor, Option<Finished<T>>)>,
    ending: Option<Result<(), Failure>>,
}

impl<T> Order<T> {
    pub fn new() -> Self {
        Self { queued: 0, printed: 0, started: VecDeque::new(), ending: None }
    }

    pub fn record(&mut self, event: Event<T>) {
        match event {
            Event::Queued(count) => self.queued += count,
            Event::Started(monitor) => self.started.push_back((monitor, None)),
            Event::Finished(index, finished) => self.started[index - self.printed].1 = Some(finished),
            Event::Ended(ending) => drop(self.ending.get_or_insert(ending)),
        }
    }

    /// The answer that is next in order, if it is there.
    pub fn next_answer(&mut self) -> Option<Finished<T>> {
        let (_, finished) = self.started.pop_front_if(|(_, finished)| finished.is_some())?;
        self.printed += 1;
        finished
    }

    pub fn unprinted(&self) -> usize {
        self.queued - self.printed
    }

    /// How the batch ends, once no more answers will come.
    pub fn ending(&mut self, is_interrupted: bool) -> Option<Result<(), Failure>> {
        // Ctrl-C also ends the process that writes to a pipe, so the input's end proves nothing after it.
        if is_interrupted && self.started.is_empty() {
            return Some(Err(Failure::Interrupted));
        }
        self.ending.take_if(|_| self.queued == self.printed)
    }

    /// The case that the output is waiting for: its number if it isn't the only one, and its monitor.
    pub fn awaited(&self) -> Option<(Option<usize>, &Monitor)> {
        let (monitor, _) = self.started.front()?;
        Some(((self.queued > 1).then_some(self.printed + 1), monitor))
    }
}
