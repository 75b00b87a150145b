//! The producer's end of a batch.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, PoisonError};

use surefoot::Case;

use super::plan::weight;
use super::queue::{Job, Shared};
use super::worker;
use crate::exit::Failure;

/// Small cases are handed over in lots of about this many bytes, since waking a thread costs more than one.
const LOT: usize = 128 << 10;
/// Reading a case takes up to this many times the bytes of its text.
const READING_FACTOR: usize = 4;

pub struct Feed<T> {
    shared: Arc<Shared<T>>,
    lot: RefCell<Vec<Job<T>>>,
    lot_weight: Cell<usize>,
    /// The bytes of text that have come since the last case.
    expected: Cell<usize>,
}

impl<T: Send + 'static> Feed<T> {
    pub(super) fn new(shared: Arc<Shared<T>>) -> Self {
        Self { shared, lot: RefCell::default(), lot_weight: Cell::new(0), expected: Cell::new(0) }
    }

    /// Runs `produce`, and then joins the workers, so that a single case needs no further thread.
    pub(super) fn run(self, produce: impl FnOnce(&Self) -> Result<(), Failure>) {
        let ending = produce(&self);
        self.shared.lock().workers += 1;
        self.publish();
        self.shared.lock().ending.get_or_insert(ending);
        self.shared.answers.notify_one();
        worker::work(&self.shared);
    }

    /// The bytes that making one case may take.
    pub fn memory(&self) -> usize {
        self.shared.plan.allowance.memory.unwrap_or(usize::MAX)
    }

    /// Adds a case, and waits if too many are ahead of it.
    pub fn push(&self, case: Case, tag: T) {
        let weight = weight(&case.puzzle);
        self.lot.borrow_mut().push(Job { case, tag, weight });
        self.lot_weight.set(self.lot_weight.get() + weight);
        self.expected.set(0);
        let plan = &self.shared.plan;
        if self.lot_weight.get() >= LOT.min(plan.backlog() / 2) {
            self.publish();
            // With no limit to keep, there may be a large case for each thread.
            let allowed =
                if plan.allowance.memory.is_some() { 0 } else { weight * (plan.allowance.threads - 1) };
            self.wait_until_within(allowed.max(plan.backlog() / 2));
        }
    }

    /// Notes that the next case has `bytes` more of text. Under a memory limit, a large case waits
    /// until the others are done, and has the memory to itself.
    pub fn expect(&self, bytes: usize) {
        let before = self.expected.replace(self.expected.get() + bytes);
        if self.shared.plan.allowance.memory.is_some() && before * READING_FACTOR > self.shared.plan.backlog()
        {
            self.publish();
            self.wait_until_within(0);
        }
    }

    /// Hands over the cases so far.
    pub fn publish(&self) {
        let mut lot = self.lot.borrow_mut();
        if lot.is_empty() {
            return;
        }
        let mut state = self.shared.lock();
        state.weight += self.lot_weight.take();
        state.waiting.extend(lot.drain(..));
        while state.workers
            < (state.waiting.len() + state.running.len()).min(self.shared.plan.allowance.threads)
        {
            match worker::spawn(&self.shared, |shared| worker::work(shared)) {
                Ok(()) => state.workers += 1,
                Err(_) if state.workers > 0 => break,
                Err(error) => {
                    state.waiting.clear();
                    state.ending = Some(Err(self.shared.plan.no_threads(&error)));
                }
            }
        }
        self.shared.work.notify_all();
    }

    fn wait_until_within(&self, weight: usize) {
        let waited = self.shared.room.wait_while(self.shared.lock(), |state| state.weight > weight);
        drop(waited.unwrap_or_else(PoisonError::into_inner));
    }
}
