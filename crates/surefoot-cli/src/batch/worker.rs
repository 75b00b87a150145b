//! The threads that solve.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use surefoot::Settings;

use super::config::Config;
use super::event::{Event, Task};
use crate::answer::Answer;

/// The same stack as the main thread has on most systems.
const STACK: usize = 8 << 20;
/// The last case waits this long for quick ones to end, so that it can have their threads.
const PATIENCE: Duration = Duration::from_millis(5);

/// Starts a thread that nobody waits for.
pub fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let run = move || {
        // After a panic its answer would never come, and the batch would wait for ever.
        if panic::catch_unwind(AssertUnwindSafe(work)).is_err() {
            process::exit(101);
        }
    };
    thread::Builder::new().stack_size(STACK).spawn(run).map(drop)
}

/// What the workers share.
pub struct Pool<T> {
    pub config: Config,
    pub events: Sender<Event<T>>,
    /// The bytes of the cases that aren't printed yet.
    pub weight: AtomicUsize,
    /// One worker at a time waits for a case, so that cases start in order.
    queue: Mutex<Queue<T>>,
    give_back_threads: Sender<usize>,
}

struct Queue<T> {
    lots: Receiver<Vec<Task<T>>>,
    waiting: VecDeque<Task<T>>,
    started: usize,
    free_threads: usize,
    returned_threads: Receiver<usize>,
}

impl<T> Pool<T> {
    pub fn new(config: Config, lots: Receiver<Vec<Task<T>>>, events: Sender<Event<T>>) -> Self {
        let (give_back_threads, returned_threads) = mpsc::channel();
        let free_threads = config.allowance.threads;
        let queue = Queue { lots, waiting: VecDeque::new(), started: 0, free_threads, returned_threads };
        Self { config, events, weight: AtomicUsize::new(0), queue: Mutex::new(queue), give_back_threads }
    }

    /// Solves cases until there are no more, or until Ctrl-C.
    pub fn work(&self) {
        while self.solve_next().is_some() {}
    }

    fn solve_next(&self) -> Option<()> {
        let Config { allowance, method, witness, messages } = &self.config;
        let mut queue = self.queue.lock().ok()?;
        let (index, task, threads) = queue.next(&self.config)?;
        let monitor = allowance.monitor.child();
        self.events.send(Event::Started(monitor.clone())).ok()?;
        drop(queue);
        let mut settings = Settings::new().threads(threads).witness(*witness).monitor(&monitor);
        if let Some(limit) = allowance.time_limit {
            settings = settings.time_limit(limit);
        }
        if let Some(memory) = self.config.search_memory(&task.case.puzzle, threads, self.weight.load(Relaxed))
        {
            settings = settings.memory(memory);
        }
        let answer = Answer::find(&task.case.puzzle, *method, &settings, Instant::now(), messages)
            .map(|answer| answer.with_witness(*witness));
        self.give_back_threads.send(threads).ok()?;
        self.events.send(Event::Finished(index, (task, answer))).ok()
    }
}

impl<T> Queue<T> {
    /// Waits for a case and a free thread. Returns the case's index, the case, and the threads that it may use.
    fn next(&mut self, config: &Config) -> Option<(usize, Task<T>, usize)> {
        if self.waiting.is_empty() {
            self.waiting.extend(self.lots.recv().ok()?);
        }
        if self.free_threads == 0 {
            self.free_threads = self.returned_threads.recv().ok()?;
        }
        self.waiting.extend(self.lots.try_iter().flatten());
        self.free_threads += self.returned_threads.try_iter().sum::<usize>();
        let task = self.waiting.pop_front().filter(|_| !config.allowance.monitor.is_cancelled())?;
        let is_parallel = config.is_parallel(&task.case.puzzle);
        while is_parallel
            && self.waiting.is_empty()
            && self.free_threads < config.allowance.threads
            && let Ok(threads) = self.returned_threads.recv_timeout(PATIENCE)
        {
            self.free_threads += threads;
        }
        // One thread for each case is the most efficient, so a case gets more only if no other wants them.
        // A thread's share of the memory goes with it, which a case may want even if it can't use the thread.
        let wants_more = is_parallel || config.allowance.memory.is_some();
        let threads = if wants_more { (self.free_threads / (self.waiting.len() + 1)).max(1) } else { 1 };
        self.free_threads -= threads;
        self.started += 1;
        Some((self.started - 1, task, threads))
    }
}
