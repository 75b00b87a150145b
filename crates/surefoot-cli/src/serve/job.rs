//! The work on one question, and the caps that all questions share.
//!
//! Every search first gets a brief try, which is enough for nearly all. Only one that needs more competes
//! for the few long slots, so hard cases never hold up easy ones.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use surefoot::{Monitor, Settings};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use super::answer::{Progress, Reply};
use crate::messages::{Messages, t};

pub const MEGABYTE: usize = 1_000_000;

#[derive(Clone, Copy)]
pub struct Caps {
    pub body_bytes: usize,
    pub upload_time: Duration,
    pub brief: LaneCaps,
    pub long: LaneCaps,
}

#[derive(Clone, Copy)]
pub struct LaneCaps {
    pub slots: usize,
    pub time: Duration,
    pub memory: usize,
}

impl Default for Caps {
    fn default() -> Self {
        Self {
            body_bytes: 16 * MEGABYTE,
            upload_time: Duration::from_secs(10),
            brief: LaneCaps { slots: 4, time: Duration::from_millis(250), memory: 32 * MEGABYTE },
            long: LaneCaps { slots: 3, time: Duration::from_secs(10), memory: 256 * MEGABYTE },
        }
    }
}

pub struct Lanes {
    pub caps: Caps,
    brief: Arc<Semaphore>,
    long: Arc<Semaphore>,
}

impl Lanes {
    pub fn new(caps: Caps) -> Self {
        let [brief, long] = [caps.brief, caps.long].map(|lane| Arc::new(Semaphore::new(lane.slots)));
        Self { caps, brief, long }
    }

    /// Waits for a brief slot. A waiting request holds no body and no thread.
    pub async fn admit(&self) -> (Job, Watch) {
        let slot = self.brief.clone().acquire_owned().await.ok();
        let (sender, replies) = mpsc::unbounded_channel();
        let (monitor, long_search) = (Monitor::new(), Arc::default());
        let watch = Watch { replies, monitor: monitor.clone(), long_search: Arc::clone(&long_search) };
        (Job { caps: self.caps, long: self.long.clone(), slot, sender, monitor, long_search }, watch)
    }
}

pub struct Job {
    caps: Caps,
    long: Arc<Semaphore>,
    slot: Option<OwnedSemaphorePermit>,
    sender: mpsc::UnboundedSender<Reply>,
    monitor: Monitor,
    long_search: Arc<OnceLock<(Allowance, &'static Messages)>>,
}

/// What a search found, and whether more time would add nothing.
pub struct Found<T> {
    pub value: T,
    pub is_complete: bool,
}

impl Job {
    pub fn send(&self, reply: Reply) {
        // If nobody is listening, the watch has been dropped and has cancelled the job.
        let _ = self.sender.send(reply);
    }

    /// Runs `search` briefly, and again for longer if that wasn't enough. `meanwhile` makes a reply of the
    /// first result, to show during the second run.
    pub fn search<T>(
        &mut self,
        messages: &'static Messages,
        search: impl Fn(&Allowance) -> Found<T>,
        meanwhile: impl FnOnce(T) -> Option<Reply>,
    ) -> T {
        let first = search(&Allowance::start(self.caps.brief, 1, &self.monitor));
        if first.is_complete || self.monitor.is_cancelled() {
            return first.value;
        }
        let Ok(slot) = self.long.clone().try_acquire_owned() else {
            self.send(Reply::Stopped(t!(messages, "serve-busy")));
            return first.value;
        };
        // This gives the brief slot back.
        self.slot.replace(slot);
        if let Some(reply) = meanwhile(first.value) {
            self.send(reply);
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let allowance = || (Allowance::start(self.caps.long, cores, &self.monitor), messages);
        let second = search(&self.long_search.get_or_init(allowance).0);
        if !second.is_complete {
            let (seconds, megabytes) = (self.caps.long.time.as_secs(), self.caps.long.memory / MEGABYTE);
            self.send(Reply::Stopped(t!(
                messages,
                "serve-stopped",
                seconds = seconds,
                megabytes = megabytes
            )));
        }
        second.value
    }
}

/// The time and memory for one try, which may be several calls of the library.
pub struct Allowance {
    caps: LaneCaps,
    threads: usize,
    start: Instant,
    monitor: Monitor,
}

impl Allowance {
    fn start(caps: LaneCaps, threads: usize, job: &Monitor) -> Self {
        Self { caps, threads, start: Instant::now(), monitor: job.child() }
    }

    /// For the call whose progress the page shows.
    pub fn main(&self) -> Settings {
        let time_left = self.caps.time.saturating_sub(self.start.elapsed());
        Settings::new()
            .threads(self.threads)
            .memory(self.caps.memory)
            .time_limit(time_left)
            .monitor(&self.monitor)
    }

    /// For any other call.
    pub fn aside(&self) -> Settings {
        self.main().monitor(&self.monitor.child())
    }
}

/// The listening end of a job. Dropping it stops the job.
pub struct Watch {
    replies: mpsc::UnboundedReceiver<Reply>,
    monitor: Monitor,
    long_search: Arc<OnceLock<(Allowance, &'static Messages)>>,
}

impl Watch {
    /// The job's next reply, or its progress if that takes a while. `None` when it has finished.
    pub async fn next(&mut self) -> Option<Reply> {
        const PROGRESS_GAP: Duration = Duration::from_millis(200);
        loop {
            if let Ok(reply) = tokio::time::timeout(PROGRESS_GAP, self.replies.recv()).await {
                return reply;
            }
            if let Some((allowance, messages)) = self.long_search.get() {
                let share = allowance.start.elapsed().div_duration_f32(allowance.caps.time).min(1.0);
                return Some(Reply::Progress(Progress::of(&allowance.monitor, share, messages)));
            }
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
