//! The search for a small edit after which a wrong solution passes. See docs/internals/locate.md.

mod batch;
mod edit;
mod edits;
mod names;
mod outline;
mod rewritten;
mod search;
#[cfg(test)]
mod tests;

use std::time::Duration;

use web_time::Instant;

use crate::languages::code::Code;
use crate::languages::dialect;
use crate::located::{LOCATE_LIMIT, Located, Repair};
use crate::puzzles::case::Case;
use crate::report::{Counterexample, Error, Progress, Report};
use crate::runner::Runner;
use names::Names;
use outline::Outline;
use search::{Ending, Search, ran_away};

/// Whether a search for a repair could come to anything.
#[must_use]
pub fn can_locate(report: &Report) -> bool {
    failure(report).is_ok()
}

/// The failure to mend, or why there is no search.
fn failure(report: &Report) -> Result<&Counterexample, Located> {
    let found = report.counterexample.as_ref().ok_or(Located::NothingWrong)?;
    if found.heavy && ran_away(found) {
        return Err(Located::NothingWrong);
    }
    report.language.and_then(dialect).ok_or(Located::NotCovered)?;
    if found.erratic { Err(Located::Erratic) } else { Ok(found) }
}

/// Leaves `runner` with another program than `code`. A command has no `code`.
pub(super) async fn locate<C: Case>(
    runner: &mut impl Runner,
    code: Option<&Code>,
    report: &Report,
    progress: &mut dyn FnMut(Progress),
) -> Result<Located, Error> {
    let began = Instant::now();
    let found = match failure(report) {
        Ok(found) => found,
        Err(reason) => return Ok(reason),
    };
    let Some((code, dialect)) = code.zip(report.language.and_then(dialect)) else {
        return Ok(Located::NotCovered);
    };
    let Some(outline) = Outline::new(code, dialect) else { return Ok(Located::Unworkable) };
    progress(Progress::Locating { tried: 0, elapsed: Duration::ZERO });
    let names = Names::new(&outline);
    let mut search = Search::<C, _>::new(runner, code, found, (began, time_limit()), progress);
    let ending = search.run(&outline, &names, edits::all(&outline, &names).into()).await?;
    Ok(match ending {
        Ending::Confirmed { edit, text, cases } => {
            let [old, new] = [&code.text, &text].map(|text| code.as_written(text));
            let whole = code.document.as_ref().and_then(|whole| rewritten::in_document(whole, &old, &new));
            Located::Repair(Repair {
                lines: edit.lines(&outline).into_iter().filter_map(|line| code.line(line)).collect(),
                is_missing: edit.only_adds(),
                diff: rewritten::diff(&old, &new),
                source: whole.unwrap_or(new),
                cases,
            })
        }
        Ending::OnlySlow => Located::NothingWrong,
        Ending::Exhausted if search.tried == 0 => Located::Unworkable,
        Ending::Exhausted => Located::NotFound { edits: search.tried },
        Ending::OutOfTime => Located::OutOfTime { edits: search.tried },
    })
}

/// Tests mustn't depend on the machine's speed, so a debug build can be given another limit.
fn time_limit() -> Duration {
    let given = std::env::var("SUREFOOT_LOCATE_SECONDS").ok().filter(|_| cfg!(debug_assertions));
    let default = if cfg!(test) { 20 * LOCATE_LIMIT } else { LOCATE_LIMIT };
    given.and_then(|seconds| seconds.parse().ok()).map_or(default, Duration::from_secs)
}
