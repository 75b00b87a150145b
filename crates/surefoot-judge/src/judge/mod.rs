//! Choosing cases, shrinking a failure and naming its mistake, with any [`Runner`].

mod clues;
pub(crate) mod extremes;
mod inquiry;
mod mistakes;
pub(crate) mod plan;
pub(crate) mod repair;
mod resemblance;
pub(crate) mod shrink;
mod sweep;
#[cfg(test)]
mod tests;
mod trial;
mod workload;

use surefoot::{Puzzle, PuzzleKind};
use trial::Trials;

use crate::error::PrepareError;
use crate::languages::code::Code;
use crate::options::Options;
use crate::puzzles::case::Case;
use crate::puzzles::platforms::SmallBoard;
use crate::puzzles::sheep::SmallTree;
use crate::report::{Error, Progress, Report};
use crate::runner::Runner;

/// Loads `code` into `runner`, and checks it.
pub async fn check_with(
    runner: &mut impl Runner,
    code: &Code,
    options: &Options,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report, Error> {
    runner.load(code).await.map_err(PrepareError::abridged)?;
    let puzzle = code.puzzle.ok_or(PrepareError::UnknownPuzzle)?;
    check_loaded(runner, Some(code), puzzle, options, progress).await
}

/// Whether the contest could ask `input`.
pub fn is_contest_legal(input: &Puzzle) -> bool {
    SmallBoard::from_puzzle(input).is_some() || SmallTree::from_puzzle(input).is_some()
}

/// Checks what `runner` already holds. A command has no `code`.
pub(crate) async fn check_loaded(
    runner: &mut impl Runner,
    code: Option<&Code>,
    puzzle: PuzzleKind,
    options: &Options,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report, Error> {
    match puzzle {
        PuzzleKind::Platforms => {
            judge(Trials::<SmallBoard, _>::new(runner, code, puzzle), options, progress).await
        }
        PuzzleKind::Sheep => {
            judge(Trials::<SmallTree, _>::new(runner, code, puzzle), options, progress).await
        }
    }
}

async fn judge<C: Case, R: Runner>(
    mut trials: Trials<'_, C, R>,
    options: &Options,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report, Error> {
    let (mut report, failed) = match &options.input {
        Some(first) => {
            let given = [first].into_iter().chain(&options.more_inputs).map(|input| {
                match input.kind() == trials.puzzle {
                    true => C::from_puzzle(input).ok_or(Error::InputBeyondContest),
                    false => Err(Error::InputIsForOtherPuzzle),
                }
            });
            let given = given.collect::<Result<Vec<_>, _>>()?;
            sweep::given(&mut trials, &given, options).await?
        }
        None => sweep::all(&mut trials, options, progress).await?,
    };
    if let Some(failed) = failed {
        progress(Progress::Shrinking);
        report.counterexample = Some(inquiry::counterexample(&mut trials, failed, options).await?);
    }
    if options.locate {
        report.located = Some(repair::locate::<C>(trials.runner, trials.code, &report, progress).await?);
    }
    Ok(report)
}
