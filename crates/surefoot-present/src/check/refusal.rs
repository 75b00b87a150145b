//! Why a solution couldn't be checked, and what to do about it.

use std::io::ErrorKind;

use surefoot_judge::{Error, PrepareError};

use super::context::{Context, language_names};
use super::languages::{how_to_get, unsupported};
use crate::messages::{Messages, t};
use crate::problem::Problem;
use crate::words::system_reason;

pub fn of(error: &Error, context: &Context) -> Problem {
    let (name, m) = (context.name.clone(), context.messages);
    let is_program = context.invocation.as_ref().is_some_and(|invocation| !invocation.program.is_empty());
    let why = |reason: &ErrorKind| system_reason(m, &(*reason).into());
    let (cause, fix) = match error {
        Error::Prepare(PrepareError::Unreadable { reason }) => {
            (unreadable(name, *reason, m), t!(m, "check-unreadable-fix"))
        }
        Error::Prepare(PrepareError::UnknownLanguage) => (
            t!(m, "check-unknown-language", name = name),
            t!(m, "check-language-fix", languages = language_names()),
        ),
        Error::Prepare(PrepareError::UnsupportedLanguage { title }) => {
            return unsupported(title, context.invocation.is_some(), m);
        }
        Error::Prepare(PrepareError::NoSolution { language }) => (
            t!(m, "check-no-solution", name = name, language = language.title()),
            t!(m, "check-no-solution-fix"),
        ),
        Error::Prepare(PrepareError::UnknownPuzzle) if is_program => {
            (t!(m, "check-unknown-puzzle-of-program", name = name), t!(m, "check-unknown-puzzle-fix"))
        }
        Error::Prepare(PrepareError::UnknownPuzzle) => {
            (t!(m, "check-unknown-puzzle", name = name), t!(m, "check-unknown-puzzle-fix"))
        }
        Error::Prepare(PrepareError::MissingToolchain { language, runtime_only }) => {
            let cause = match runtime_only {
                true => t!(m, "check-no-compiler", language = language.title()),
                false => t!(m, "check-no-toolchain", language = language.title()),
            };
            (cause, how_to_get(*language, m))
        }
        Error::Prepare(PrepareError::CannotStart { program, reason }) => {
            let cause = match reason {
                ErrorKind::NotFound => t!(m, "check-no-program", name = program),
                _ => t!(m, "check-cannot-start", name = program, reason = why(reason)),
            };
            (cause, t!(m, "check-cannot-start-fix"))
        }
        Error::Prepare(PrepareError::ToolStopped { program, reason }) => (
            t!(m, "check-tool-stopped", name = program, reason = why(reason)),
            t!(m, "check-tool-stopped-fix"),
        ),
        Error::Prepare(PrepareError::System { reason }) => {
            (t!(m, "check-system", reason = why(reason)), t!(m, "check-system-fix"))
        }
        Error::InputIsForOtherPuzzle => {
            (t!(m, "check-other-puzzle", name = name), t!(m, "check-other-puzzle-fix"))
        }
        Error::InputBeyondContest => (t!(m, "check-beyond-contest"), t!(m, "check-beyond-contest-fix")),
        _ => (t!(m, "check-system", reason = error.to_string()), t!(m, "check-system-fix")),
    };
    Problem::new(cause, fix)
}

fn unreadable(name: String, reason: ErrorKind, m: &Messages) -> String {
    match reason {
        ErrorKind::NotFound => t!(m, "check-no-file", name = name),
        ErrorKind::FileTooLarge => t!(m, "check-too-large", name = name),
        ErrorKind::InvalidData => t!(m, "check-not-text", name = name),
        _ => t!(m, "check-unreadable", name = name, reason = system_reason(m, &reason.into())),
    }
}
