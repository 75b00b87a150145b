//! Checking files side by side, without making a time-out more likely than it is alone.
//!
//! Each solution has a core of its own, and compilers, which use several, give way. Neighbours still share caches
//! and power, so the limit is stretched, and a solution that needed the extra time is checked again alone.

use std::io::ErrorKind;
use std::sync::{Mutex, mpsc};
use std::thread;

use surefoot::{Monitor, PuzzleKind};
use surefoot_judge::{Error, Language, Options, PrepareError, Source};

use super::search::Entry;
use crate::check::checked::Checked;

/// Passes each entry's index and result to `finished`, in any order. After a cancellation, none is passed.
pub fn run(
    entries: &[Entry],
    options: &Options,
    monitor: &Monitor,
    mut finished: impl FnMut(usize, Checked),
) {
    let check = |index: usize, options: &Options| {
        let checked = Checked::run(&Source::File(entries[index].path.clone()), options, monitor, |_| {});
        (!monitor.is_cancelled()).then_some((index, checked))
    };
    let mut alone: Vec<usize> = (0..entries.len()).collect();
    let workers = cores().min(entries.len());
    if workers > 1 {
        let mut shared = options.clone();
        shared.time_limit = options.time_limit.saturating_add(options.time_limit / 4);
        shared.shares_machine = true;
        // The longest checks go first, so that no core is left idle at the end.
        alone.sort_by_key(|&index| !may_take_long(&entries[index]));
        let queue = Mutex::new(std::mem::take(&mut alone).into_iter());
        let next = || queue.lock().ok()?.next();
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, workers) {
                let work = std::iter::from_fn(|| check(next()?, &shared));
                scope.spawn(move || work.into_iter().try_for_each(|result| sender.send(result).ok()));
            }
            for (index, checked) in results {
                match is_in_doubt(&checked, options) {
                    true => alone.push(index),
                    false => finished(index, checked),
                }
            }
        });
    }
    for (index, checked) in alone.into_iter().map_while(|index| check(index, options)) {
        finished(index, checked);
    }
}

/// Two threads of one core slow each other by more than the limit is stretched, so they count as one.
fn cores() -> usize {
    // A virtual machine may show its two processors as one core.
    thread::available_parallelism().map_or(1, usize::from).min(num_cpus::get_physical().max(2))
}

/// The usual sheep solution runs to the time limit, and Kotlin's compiler is slow.
fn may_take_long(entry: &Entry) -> bool {
    entry.puzzle == Some(PuzzleKind::Sheep) || entry.language == Some(Language::Kotlin)
}

fn is_in_doubt(checked: &Checked, options: &Options) -> bool {
    match &checked.result {
        Ok(report) => report.slowest > options.time_limit,
        Err(Error::Prepare(PrepareError::ToolStopped { reason, .. })) => *reason == ErrorKind::TimedOut,
        Err(_) => false,
    }
}
