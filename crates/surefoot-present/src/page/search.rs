//! The time and memory that a question's searches get.
//!
//! Every search first gets a brief attempt, which is enough for nearly all. Only one that needs more asks its
//! host for a long one, so hard cases never hold up easy ones.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use surefoot::{Bounds, Monitor, Settings};
use web_time::Instant;

use super::reply::{Progress, Reply, Standing};
use crate::messages::{Messages, t};

pub const MEGABYTE: usize = 1_000_000;
const PROGRESS_GAP: Duration = Duration::from_millis(200);

/// What answers a question: the server, or a worker in the browser.
pub trait Host: Send + Sync {
    fn send(&self, reply: Reply);

    /// Cancelled when nobody wants the answer any more.
    fn monitor(&self) -> Monitor {
        Monitor::new()
    }

    fn brief(&self) -> Limits {
        Limits::BRIEF
    }

    /// Grants a long attempt, unless the host is too busy.
    fn extend(&self) -> Option<Limits> {
        Some(Limits::LONG)
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: usize,
    pub threads: usize,
}

impl Limits {
    pub const BRIEF: Self = Self { time: Duration::from_millis(250), memory: 32 * MEGABYTE, threads: 1 };
    pub const LONG: Self = Self { time: Duration::from_secs(10), memory: 256 * MEGABYTE, threads: 1 };
}

/// What a search found, and whether more time would add nothing.
pub struct Found<T> {
    pub value: T,
    pub is_complete: bool,
}

/// Runs `find` briefly, and again for longer if that wasn't enough. `meanwhile` makes a reply of the first
/// result, to show during the second run, and `standing` puts that run's bounds in words.
pub fn search<T>(
    host: &Arc<dyn Host>,
    messages: &'static Messages,
    find: impl Fn(&Attempt) -> Found<T>,
    meanwhile: impl FnOnce(T) -> Option<Reply>,
    standing: impl Fn(Bounds) -> Option<Standing> + Send + Sync + 'static,
) -> T {
    let monitor = host.monitor();
    let first = find(&Attempt { limits: host.brief(), start: Instant::now(), monitor: monitor.child() });
    if first.is_complete || monitor.is_cancelled() {
        return first.value;
    }
    let Some(limits) = host.extend() else {
        host.send(Reply::Stopped(t!(messages, "serve-busy")));
        return first.value;
    };
    if let Some(reply) = meanwhile(first.value) {
        host.send(reply);
    }
    let second = find(&Attempt::with_progress(limits, Arc::clone(host), messages, standing));
    if !second.is_complete {
        let (seconds, megabytes) = (limits.time.as_secs(), limits.memory / MEGABYTE);
        host.send(Reply::Stopped(t!(messages, "serve-stopped", seconds = seconds, megabytes = megabytes)));
    }
    second.value
}

/// One try at a question, which may be several calls of the library.
pub struct Attempt {
    limits: Limits,
    start: Instant,
    monitor: Monitor,
}

impl Attempt {
    fn with_progress(
        limits: Limits,
        host: Arc<dyn Host>,
        messages: &'static Messages,
        standing: impl Fn(Bounds) -> Option<Standing> + Send + Sync + 'static,
    ) -> Self {
        let start = Instant::now();
        let last_sent = Mutex::new(start);
        let monitor = host.monitor().child_with_callback(move |monitor| {
            if let Ok(mut last_sent) = last_sent.try_lock()
                && last_sent.elapsed() >= PROGRESS_GAP
            {
                *last_sent = Instant::now();
                let share = start.elapsed().div_duration_f32(limits.time).min(1.0);
                let standing = monitor.bounds().and_then(&standing);
                host.send(Reply::Progress(Box::new(Progress::of(monitor, share, standing, messages))));
            }
        });
        Self { limits, start, monitor }
    }

    /// For the call whose progress the page shows.
    pub fn main(&self) -> Settings {
        Settings::new()
            .threads(self.limits.threads)
            .memory(self.limits.memory)
            .time_limit(self.limits.time.saturating_sub(self.start.elapsed()))
            .monitor(&self.monitor)
    }

    /// For any other call.
    pub fn aside(&self) -> Settings {
        self.main().monitor(&self.monitor.child())
    }
}
