//! The producer's end of a batch.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, Sender};

use surefoot::Case;

use super::config::weight;
use super::event::{Event, Task};
use super::worker::{self, Pool};
use crate::exit::Failure;

/// Small cases are handed over in lots of about this many bytes, since waking a thread costs more than one.
const LOT: usize = 128 << 10;
/// Reading a case takes up to this many times the bytes of its text.
const READING_FACTOR: usize = 4;

pub struct Feed<T> {
    pool: Arc<Pool<T>>,
    lots: Sender<Vec<Task<T>>>,
    /// Says that some cases have been printed.
    room: Receiver<()>,
    workers: Cell<usize>,
    published: Cell<usize>,
    lot: RefCell<Vec<Task<T>>>,
    lot_weight: Cell<usize>,
    /// The bytes of text that have come since the last case.
    expected: Cell<usize>,
}

impl<T: Send + 'static> Feed<T> {
    pub(super) fn new(pool: Arc<Pool<T>>, lots: Sender<Vec<Task<T>>>, room: Receiver<()>) -> Self {
        let [workers, published, lot_weight, expected] = Default::default();
        Self { pool, lots, room, workers, published, lot: RefCell::default(), lot_weight, expected }
    }

    /// Runs `produce`, and then joins the workers, so that a single case needs no further thread.
    pub(super) fn run(self, produce: impl FnOnce(&Self) -> Result<(), Failure>) {
        let ending = produce(&self);
        self.workers.update(|workers| workers + 1);
        self.publish();
        self.send(Event::Ended(ending));
        self.pool.work();
    }

    /// The bytes that making one case may take.
    pub fn memory(&self) -> usize {
        self.pool.config.allowance.memory.unwrap_or(usize::MAX)
    }

    /// Adds a case, and waits if too many are ahead of it.
    pub fn push(&self, case: Case, tag: T) {
        let weight = weight(&case.puzzle);
        self.lot.borrow_mut().push(Task { case, tag, weight });
        self.lot_weight.update(|sum| sum + weight);
        self.expected.set(0);
        let config = &self.pool.config;
        if self.lot_weight.get() >= LOT.min(config.backlog() / 2) {
            self.publish();
            // With no limit to keep, there may be a large case for each thread.
            let allowed =
                if config.allowance.memory.is_some() { 0 } else { weight * (config.allowance.threads - 1) };
            self.wait_until_within(allowed.max(config.backlog() / 2));
        }
    }

    /// Notes that the next case has `bytes` more of text. Under a memory limit, a large case waits
    /// until the others are done, and has the memory to itself.
    pub fn expect(&self, bytes: usize) {
        let before = self.expected.replace(self.expected.get() + bytes);
        if self.pool.config.allowance.memory.is_some() && before * READING_FACTOR > self.pool.config.backlog()
        {
            self.publish();
            self.wait_until_within(0);
        }
    }

    /// Hands over the cases so far, and starts a worker for each while threads are left.
    pub fn publish(&self) {
        let lot = self.lot.take();
        let count = lot.len();
        if count == 0 {
            return;
        }
        self.published.update(|published| published + count);
        self.pool.weight.fetch_add(self.lot_weight.take(), Relaxed);
        while self.workers.get() < self.pool.config.allowance.threads.min(self.published.get()) {
            let pool = Arc::clone(&self.pool);
            match worker::spawn(move || pool.work()) {
                Ok(()) => self.workers.update(|workers| workers + 1),
                Err(_) if self.workers.get() > 0 => break,
                Err(error) => return self.send(Event::Ended(Err(self.pool.config.no_threads(&error)))),
            }
        }
        self.send(Event::Queued(count));
        let _ = self.lots.send(lot);
    }

    fn send(&self, event: Event<T>) {
        // Once nothing is being printed, the process is about to end.
        let _ = self.pool.events.send(event);
    }

    fn wait_until_within(&self, weight: usize) {
        while self.pool.weight.load(Relaxed) > weight {
            let Ok(()) = self.room.recv() else { return };
        }
    }
}
