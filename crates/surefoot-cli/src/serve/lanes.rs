//! The caps that all questions share: a lane for brief searches, and a narrower one for long ones.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use surefoot::Monitor;
use surefoot_present::page::{Host, Limits, MEGABYTE, Reply};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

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
    brief: Arc<Semaphore>,
    long: Arc<Semaphore>,
}

impl Lanes {
    pub fn new(caps: Caps) -> Self {
        let [brief, long] = [caps.brief, caps.long].map(|lane| Arc::new(Semaphore::new(lane.slots)));
        Self { caps, brief, long }
    }

    /// Waits for a brief slot. A waiting request holds no body and no thread.
    pub async fn admit(&self) -> (Arc<dyn Host>, Replies) {
        let slot = Mutex::new(self.brief.clone().acquire_owned().await.ok());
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
