//! The state that a batch's threads share.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use surefoot::{Case, Monitor};

use super::plan::Plan;
use crate::answer::Answer;
use crate::exit::Failure;

/// A case that has run this long is worth starting again on threads that have come free, until it has
/// run so long that too much would be lost.
const RESTART_AGES: std::ops::Range<Duration> = Duration::from_millis(30)..Duration::from_millis(300);

pub(super) struct Job<T> {
    pub case: Case,
    pub tag: T,
    pub weight: usize,
}

pub(super) type Finished<T> = (Job<T>, Result<Answer, Failure>);

pub(super) struct Running {
    pub index: usize,
    pub monitor: Monitor,
    pub started: Instant,
    pub threads: usize,
    pub may_restart: bool,
}

pub(super) struct State<T> {
    pub waiting: VecDeque<Job<T>>,
    pub running: Vec<Running>,
    /// A place for each case that has started and isn't collected yet, from the index `collected` on.
    pub answers: VecDeque<Option<Finished<T>>>,
    pub collected: usize,
    /// The bytes of the cases that aren't printed yet.
    pub weight: usize,
    pub free_threads: usize,
    pub workers: usize,
    pub idle_workers: usize,
    /// How the input ended, once it has.
    pub ending: Option<Result<(), Failure>>,
}

pub(super) struct Shared<T> {
    pub plan: Plan,
    state: Mutex<State<T>>,
    /// What workers, the printer and the producer wait for.
    pub work: Condvar,
    pub answers: Condvar,
    pub room: Condvar,
}

impl<T> Shared<T> {
    pub fn new(plan: Plan) -> Self {
        let state = State {
            waiting: VecDeque::new(),
            running: Vec::new(),
            answers: VecDeque::new(),
            collected: 0,
            weight: 0,
            free_threads: plan.allowance.threads,
            workers: 0,
            idle_workers: 0,
            ending: None,
        };
        Self {
            plan,
            state: Mutex::new(state),
            work: Condvar::new(),
            answers: Condvar::new(),
            room: Condvar::new(),
        }
    }

    pub fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The answers that are next in order, after waiting up to `patience` for one, and how the batch
    /// ends if they are the last.
    pub fn collect(&self, patience: Duration) -> (Vec<Finished<T>>, Option<Result<(), Failure>>) {
        let is_over =
            |state: &State<T>| state.answers.is_empty() && state.waiting.is_empty() && state.ending.is_some();
        let has_no_news =
            |state: &mut State<T>| !matches!(state.answers.front(), Some(Some(_))) && !is_over(state);
        let waited = self.answers.wait_timeout_while(self.lock(), patience, has_no_news);
        let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        let count = state.answers.iter().take_while(|answer| answer.is_some()).count();
        state.collected += count;
        let finished = state.answers.drain(..count).flatten().collect();
        // Ctrl-C also ends the process that writes to a pipe, so the input's end proves nothing after it.
        let is_interrupted = self.plan.allowance.monitor.is_cancelled() && state.answers.is_empty();
        let ending = if is_interrupted {
            Some(Err(Failure::Interrupted))
        } else {
            is_over(&state).then(|| state.ending.take()).flatten()
        };
        (finished, ending)
    }

    /// Notes that cases of this weight have been printed and dropped.
    pub fn release(&self, weight: usize) {
        if weight > 0 {
            self.lock().weight -= weight;
            self.room.notify_one();
        }
    }

    /// Stops a case that has only just started, if threads are idle, so that it starts again with them.
    pub fn share_idle_threads(&self) {
        let state = self.lock();
        let is_worth_it = |running: &&Running| {
            running.may_restart
                && state.free_threads >= running.threads
                && RESTART_AGES.contains(&running.started.elapsed())
        };
        if let Some(running) = state.running.iter().find(is_worth_it).filter(|_| state.waiting.is_empty()) {
            running.monitor.cancel();
        }
    }

    /// The case that the output is waiting for: its number if it isn't the only one, and its monitor.
    pub fn oldest_running(&self) -> Option<(Option<usize>, Monitor)> {
        let state = self.lock();
        let running = state.running.iter().min_by_key(|running| running.index)?;
        let is_batch = state.collected + state.answers.len() + state.waiting.len() > 1;
        Some((is_batch.then_some(running.index + 1), running.monitor.clone()))
    }
}
