//! What a check in a browser says beyond the terminal's: where its runtimes differ from the contest site's.

use serde::Deserialize;
use surefoot_judge::internal::Code;
use surefoot_judge::{CrashKind, Error, Language, PrepareError, Report, Symptom};

use super::block::Block;
use super::context::Context;
use super::next;
use super::outcome::Outcome;
use crate::messages::{Messages, t};
use crate::problem::Problem;

/// Why a solution that may be sound can't be checked in a browser.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lack {
    /// Nothing here runs its language.
    Runtime,
    Exceptions,
    /// A name of the learner's is taken by a header that they didn't ask for.
    Name(String),
    /// Anything else, in the runtime's words.
    Feature(String),
}

pub fn cannot_run(language: Language, lack: &Lack, m: &Messages) -> Problem {
    let cause = match lack {
        Lack::Runtime => t!(m, "site-no-runtime", language = language.title()),
        Lack::Exceptions => t!(m, "site-no-exceptions"),
        Lack::Name(name) => {
            let name = name.as_str();
            return Problem::new(t!(m, "site-clash", name = name), t!(m, "site-clash-fix", name = name));
        }
        Lack::Feature(what) => t!(m, "site-lacks", language = language.title(), lacks = what.as_str()),
    };
    Problem::new(cause, t!(m, "site-elsewhere"))
}

/// The terminal's outcome, with the caveats before its closing step.
pub fn outcome(checked: &Result<Report, Error>, code: &Code, context: &Context) -> Result<Outcome, Problem> {
    let mut outcome = Outcome::of(checked, context)?;
    let has_step = checked.as_ref().is_ok_and(|report| next::step(report, context).is_some());
    let at = outcome.blocks.len() - usize::from(has_step);
    outcome.blocks.splice(at..at, caveats(checked, code, context.messages));
    Ok(outcome)
}

/// The ways in which this verdict may be the browser's doing.
fn caveats(checked: &Result<Report, Error>, code: &Code, m: &Messages) -> Vec<Block> {
    let is_compiled = !matches!(code.language, Language::Python | Language::JavaScript);
    let symptom = match checked {
        Ok(report) => report.counterexample.as_ref().map(|found| &found.symptom),
        Err(Error::Prepare(PrepareError::Compile { .. })) if is_compiled => {
            return vec![Block::paragraph(t!(m, "site-compiler"))];
        }
        Err(_) => return Vec::new(),
    };
    let text = match symptom {
        None | Some(Symptom::TimedOut) => Some(t!(m, "site-times")),
        Some(Symptom::Crashed(crash)) => match crash.kind {
            CrashKind::StackOverflow if !crash.message.contains("maximum recursion depth") => {
                Some(t!(m, "site-stack"))
            }
            CrashKind::OutOfMemory if code.language == Language::JavaScript => Some(t!(m, "site-memory")),
            CrashKind::Signal if is_compiled => Some(t!(m, "site-checked")),
            _ => None,
        },
        Some(_) => {
            // A counter or a length is never that large.
            let is_count =
                |line: &str| ["for", "_len", "_rows", "size()"].iter().any(|word| line.contains(word));
            let may_overflow =
                is_compiled && code.masked.lines().any(|line| line.contains("size_t") && !is_count(line));
            may_overflow.then(|| t!(m, "site-size-t"))
        }
    };
    text.into_iter().map(Block::paragraph).collect()
}
