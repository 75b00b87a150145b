//! The threads that solve.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Instant;
use std::{io, process, thread};

use surefoot::Settings;

use super::queue::{Job, Running, Shared, State};
use crate::answer::Answer;

/// The same stack as the main thread has on most systems.
const STACK: usize = 8 << 20;
/// While more cases are waiting, the printer is woken for this many answers at a time.
const ANSWERS_AT_A_TIME: usize = 512;

/// Starts a thread that nobody waits for.
pub(super) fn spawn<T: Send + 'static>(
    shared: &Arc<Shared<T>>,
    task: impl FnOnce(&Arc<Shared<T>>) + Send + 'static,
) -> io::Result<()> {
    let shared = Arc::clone(shared);
    let run = move || {
        // After a panic its answer would never come, and the batch would wait for ever.
        if panic::catch_unwind(AssertUnwindSafe(|| task(&shared))).is_err() {
            process::exit(101);
        }
    };
    thread::Builder::new().stack_size(STACK).spawn(run).map(drop)
}

/// Solves cases for as long as the process lives.
pub(super) fn work<T>(shared: &Shared<T>) {
    let mut state = shared.lock();
    loop {
        let can_start = state.free_threads > 0 && !shared.plan.allowance.monitor.is_cancelled();
        match state.waiting.pop_front_if(|_| can_start) {
            Some(job) => state = solve(shared, state, job),
            None => {
                state.idle_workers += 1;
                state = shared.work.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.idle_workers -= 1;
            }
        }
    }
}

fn solve<'a, T>(
    shared: &'a Shared<T>,
    mut state: MutexGuard<'a, State<T>>,
    job: Job<T>,
) -> MutexGuard<'a, State<T>> {
    let plan = &shared.plan;
    let (index, started) = (state.collected + state.answers.len(), Instant::now());
    state.answers.push_back(None);
    let is_parallel = plan.is_parallel(&job.case.puzzle);
    let mut may_restart = is_parallel;
    let answer = loop {
        // One thread for each case is the most efficient, so a case gets more only if no other wants them.
        // A thread's share of the memory goes with it, which a case may want even if it can't use the thread.
        let wants_more = is_parallel || plan.allowance.memory.is_some();
        let threads = if wants_more { (state.free_threads / (state.waiting.len() + 1)).max(1) } else { 1 };
        let monitor = plan.allowance.monitor.child();
        let mut settings = Settings::new().threads(threads).witness(plan.witness).monitor(&monitor);
        if let Some(limit) = plan.allowance.time_limit {
            settings = settings.time_limit(limit.saturating_sub(started.elapsed()));
        }
        if let Some(memory) = plan.search_memory(&job.case.puzzle, threads, state.weight) {
            settings = settings.memory(memory);
        }
        state.free_threads -= threads;
        state.running.push(Running { index, monitor: monitor.clone(), started, threads, may_restart });
        drop(state);
        let answer = Answer::find(&job.case.puzzle, plan.method, &settings, started, plan.messages)
            .map(|answer| answer.with_witness(plan.witness));
        state = shared.lock();
        state.running.retain(|running| running.index != index);
        state.free_threads += threads;
        let is_asked_to_restart = monitor.is_cancelled() && !plan.allowance.monitor.is_cancelled();
        if !is_asked_to_restart || answer.as_ref().is_ok_and(Answer::is_whole) {
            break answer;
        }
        may_restart = false;
    };
    let place = index - state.collected;
    state.answers[place] = Some((job, answer));
    if state.waiting.is_empty() || index.is_multiple_of(ANSWERS_AT_A_TIME) {
        shared.answers.notify_one();
    } else if state.idle_workers > 0 && state.free_threads > 1 {
        shared.work.notify_all();
    }
    state
}
