//! Runs any program: a process for each case, JSON in, and the answer as the last line out.

use std::ffi::OsString;
use std::process::Command;
use std::time::{Duration, Instant};

use surefoot::{Format, Monitor, Puzzle, PuzzleKind};

use super::process::Process;
use super::run::PRINT_LIMIT;
use super::{Outcome, PrepareError, Run};

/// A tiny case of each puzzle.
const PROBES: [(PuzzleKind, &str); 2] = [
    (PuzzleKind::Sheep, r#"{"info":[0,0],"edges":[[0,1]]}"#),
    (PuzzleKind::Platforms, r#"{"board":[[1,1]],"aloc":[0,0],"bloc":[0,1]}"#),
];

pub(super) fn run(
    words: &[OsString],
    puzzle: &Puzzle,
    time_limit: Duration,
    monitor: &Monitor,
) -> Result<Run, PrepareError> {
    run_on(words, &puzzle.display(Format::Json).to_string(), time_limit, monitor)
}

/// Runs the program on tiny cases, so that a slow first start (a build, a virus scan) is over
/// before anything is timed. Without a `hint`, its puzzle is the only one that it answers.
pub(super) fn warm_up(
    words: &[OsString],
    hint: Option<PuzzleKind>,
    time_limit: Duration,
    monitor: &Monitor,
) -> Result<PuzzleKind, PrepareError> {
    let mut answered = Vec::new();
    for (kind, case) in PROBES.into_iter().filter(|&(kind, _)| hint.is_none_or(|hint| hint == kind)) {
        if let Outcome::Answer(_) = run_on(words, case, time_limit, monitor)?.outcome {
            answered.push(kind);
        }
    }
    match (hint, &answered[..]) {
        (Some(kind), _) | (None, &[kind]) => Ok(kind),
        _ => Err(PrepareError::UnknownPuzzle),
    }
}

fn run_on(
    words: &[OsString],
    case: &str,
    time_limit: Duration,
    monitor: &Monitor,
) -> Result<Run, PrepareError> {
    let mut command = Command::new(words.first().cloned().unwrap_or_default());
    command.args(words.iter().skip(1)).env("PYTHONDONTWRITEBYTECODE", "1");
    let mut process =
        Process::spawn(&mut command).map_err(|error| PrepareError::cannot_start(&command, &error))?;
    let started = Instant::now();
    process.send(&format!("{}\n", case.trim_end()));
    let finished = process.finish(time_limit, PRINT_LIMIT, monitor);
    let outcome = if finished.succeeded() {
        Outcome::of_result(&finished.last_line)
    } else {
        finished.ending.outcome()?
    };
    Ok(Run { outcome, printed: finished.printed, elapsed: started.elapsed(), while_loading: false })
}
