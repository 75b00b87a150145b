//! Solves a stream of cases on all cores, and hands back the answers in the stream's order.
//!
//! One thread makes the cases, and workers are started as there is work for them. The caller's thread
//! prints, and never waits long, so Ctrl-C works while the input is still being waited for.

mod config;
mod event;
mod feed;
mod order;
mod output;
mod worker;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{iter, thread};

use surefoot::Case;

use crate::answer::Answer;
use crate::exit::{Failure, Status};
pub use config::Config;
pub use feed::Feed;
use order::Order;
pub use output::Output;
use worker::Pool;

/// How often the printing thread looks for Ctrl-C and shows progress.
const TICK: Duration = Duration::from_millis(20);
/// With this many cases to come, the printer naps, since waking it for each answer would cost more than the case.
const MANY_CASES: usize = 256;
const NAP: Duration = Duration::from_millis(2);

/// Solves what `produce` feeds in, each case with a tag of the caller's, and has `print` report each answer.
/// A failure of `produce` comes after the answers before it.
pub fn run<T: Send + 'static>(
    config: Config,
    produce: impl FnOnce(&Feed<T>) -> Result<(), Failure> + Send + 'static,
    mut print: impl FnMut(&mut Output, Case, T, Answer) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let ((send_lot, lots), (send_event, events)) = (mpsc::channel(), mpsc::channel());
    let (announce_room, room) = mpsc::sync_channel(1);
    let pool = Arc::new(Pool::new(config, lots, send_event));
    let (config, feed) = (&pool.config, Feed::new(Arc::clone(&pool), send_lot, room));
    worker::spawn(move || feed.run(produce)).map_err(|error| config.no_threads(&error))?;
    let (mut output, mut order, mut status) = (Output::new(config), Order::new(), Status::Done);
    let ending = loop {
        if order.unprinted() >= MANY_CASES {
            thread::sleep(NAP);
        }
        events.recv_timeout(TICK).into_iter().chain(events.try_iter()).for_each(|event| order.record(event));
        let mut weight = 0;
        let printed = iter::from_fn(|| order.next_answer()).try_for_each(|(task, answer)| {
            weight += task.weight;
            status = status.max(print(&mut output, task.case, task.tag, answer?)?);
            Ok(())
        });
        pool.weight.fetch_sub(weight, Relaxed);
        let _ = announce_room.try_send(());
        let is_interrupted = config.allowance.monitor.is_cancelled();
        let flushed = output.flush().map_err(Failure::from);
        if let Some(ending) = printed.and(flushed).err().map(Err).or_else(|| order.ending(is_interrupted)) {
            break ending;
        }
        output.show_progress(order.awaited());
    };
    drop(output);
    match ending {
        Ok(()) => Ok(status),
        // The case that was stopped has said why.
        Err(Failure::Interrupted) if status == Status::Stopped => Ok(status),
        Err(failure) => Ok(status.max(failure.report(config.messages))),
    }
}
