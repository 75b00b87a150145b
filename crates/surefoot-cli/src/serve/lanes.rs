//! The caps that all questions share: a lane for brief searches, and a narrower one for long ones.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use surefoot::Monitor;
use surefoot_present::page::{Host, Limits, MEGABYTE, Reply};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit, mpsc, oneshot};

/// Bodies of up to this size take too little memory to be worth a queue.
const SMALL_BODY: u64 = 256_000;
const LARGE_UPLOADS: usize = 4;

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
    pub limits: Limits,
}

impl Default for Caps {
    fn default() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            body_bytes: 16 * MEGABYTE,
            upload_time: Duration::from_secs(10),
            brief: LaneCaps { slots: 4, limits: Limits::BRIEF },
            long: LaneCaps { slots: 3, limits: Limits { threads, ..Limits::LONG } },
        }
    }
}

pub struct Lanes {
    pub caps: Caps,
    uploads: Semaphore,
    brief: Arc<Semaphore>,
    /// The questions that want a brief slot, the newest last.
    waiting: Arc<Mutex<Vec<oneshot::Sender<OwnedSemaphorePermit>>>>,
    long: Arc<Semaphore>,
}

impl Lanes {
    pub fn new(caps: Caps) -> Self {
        let [brief, long] = [caps.brief, caps.long].map(|lane| Arc::new(Semaphore::new(lane.slots)));
        Self { caps, uploads: Semaphore::new(LARGE_UPLOADS), brief, waiting: Arc::default(), long }
    }

    /// Waits for room to hold a body of at most `bytes`, if it is large or its size isn't known.
    pub async fn room_for(&self, bytes: Option<u64>) -> Option<SemaphorePermit<'_>> {
        if bytes.is_some_and(|bytes| bytes <= SMALL_BODY) { None } else { self.uploads.acquire().await.ok() }
    }

    /// Each slot that comes free goes to the newest question, which is the one that somebody is waiting for.
    /// So a backlog of hard cases delays a new question by one brief search at most.
    async fn brief_slot(&self) -> Option<OwnedSemaphorePermit> {
        let ((give, take), brief, waiting) = (oneshot::channel(), self.brief.clone(), self.waiting.clone());
        waiting.lock().unwrap_or_else(PoisonError::into_inner).push(give);
        tokio::spawn(async move {
            let slot = brief.acquire_owned().await.ok()?;
            // If that question has gone, the slot is dropped and so comes free again.
            waiting.lock().unwrap_or_else(PoisonError::into_inner).pop()?.send(slot).ok()
        });
        take.await.ok()
    }

    /// Waits for a brief slot. A waiting request holds no thread.
    pub async fn admit(&self) -> (Arc<dyn Host>, Replies) {
        let slot = Mutex::new(self.brief_slot().await);
        let ((sender, receiver), monitor) = (mpsc::unbounded_channel(), Monitor::new());
        let replies = Replies { receiver, monitor: monitor.clone() };
        (Arc::new(Ticket { caps: self.caps, long: self.long.clone(), slot, sender, monitor }), replies)
    }
}

/// One question's place in a lane.
struct Ticket {
    caps: Caps,
    long: Arc<Semaphore>,
    slot: Mutex<Option<OwnedSemaphorePermit>>,
    sender: mpsc::UnboundedSender<Reply>,
    monitor: Monitor,
}

impl Host for Ticket {
    fn send(&self, reply: Reply) {
        // If nobody is listening, the replies have been dropped, which cancelled the search.
        let _ = self.sender.send(reply);
    }

    fn monitor(&self) -> Monitor {
        self.monitor.clone()
    }

    fn brief(&self) -> Limits {
        self.caps.brief.limits
    }

    fn extend(&self) -> Option<Limits> {
        let slot = self.long.clone().try_acquire_owned().ok()?;
        // This gives the brief slot back.
        self.slot.lock().ok()?.replace(slot);
        Some(self.caps.long.limits)
    }
}

/// The listening end of a question. Dropping it stops the search.
pub struct Replies {
    receiver: mpsc::UnboundedReceiver<Reply>,
    monitor: Monitor,
}

impl Replies {
    /// `None` after the last.
    pub async fn next(&mut self) -> Option<Reply> {
        self.receiver.recv().await
    }
}

impl Drop for Replies {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_free_slot_goes_to_the_newest_question_that_still_waits() {
        let brief = LaneCaps { slots: 1, limits: Limits::BRIEF };
        let lanes = Lanes::new(Caps { brief, ..Caps::default() });
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            let running = lanes.brief_slot().await;
            let mut waiting = [(); 3].map(|()| Box::pin(lanes.brief_slot()));
            assert!(waiting.iter_mut().all(|slot| slot.now_or_never().is_none()));
            let [mut oldest, newer, gone] = waiting;
            drop((gone, running));
            let running = newer.await;
            assert!(oldest.as_mut().now_or_never().is_none());
            drop(running);
            assert!(oldest.await.is_some());
        });
    }
}
