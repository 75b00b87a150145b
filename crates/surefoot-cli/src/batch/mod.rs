//! Solves a stream of cases on all cores, and hands back the answers in the stream's order.
//!
//! One thread makes the cases, and workers are started as there is work for them. The caller's thread
//! prints, and never waits long, so Ctrl-C works while the input is still being waited for.

mod feed;
mod output;
mod plan;
mod queue;
mod worker;

use std::sync::Arc;
use std::time::Duration;

use surefoot::Case;

use crate::answer::Answer;
use crate::exit::{Failure, Status};
pub use feed::Feed;
pub use output::Output;
pub use plan::Plan;
use queue::Shared;

/// How often the printing thread looks for Ctrl-C and shows progress.
const TICK: Duration = Duration::from_millis(20);

/// Solves what `produce` feeds in, each case with a tag of the caller's, and has `print` report each answer.
/// A failure of `produce` comes after the answers before it.
pub fn run<T: Send + 'static>(
    plan: Plan,
    produce: impl FnOnce(&Feed<T>) -> Result<(), Failure> + Send + 'static,
    mut print: impl FnMut(&mut Output, Case, T, Answer) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let shared = Arc::new(Shared::new(plan));
    worker::spawn(&shared, move |shared| Feed::new(Arc::clone(shared)).run(produce))
        .map_err(|error| shared.plan.no_threads(&error))?;
    let mut output = Output::new(&shared.plan);
    let mut status = Status::Done;
    let ending = loop {
        let (finished, ending) = shared.collect(TICK);
        let weight = finished.iter().map(|(job, _)| job.weight).sum();
        let printed = finished.into_iter().try_for_each(|(job, answer)| {
            status = status.max(print(&mut output, job.case, job.tag, answer?)?);
            Ok(())
        });
        shared.release(weight);
        let flushed = output.flush().map_err(Failure::from);
        if let Some(ending) = printed.and(flushed).err().map(Err).or(ending) {
            break ending;
        }
        shared.share_idle_threads();
        output.show_progress(shared.oldest_running());
    };
    drop(output);
    match ending {
        Ok(()) => Ok(status),
        // The case that was stopped has said why.
        Err(Failure::Interrupted) if status == Status::Stopped => Ok(status),
        Err(failure) => Ok(status.max(failure.report(shared.plan.messages))),
    }
}
