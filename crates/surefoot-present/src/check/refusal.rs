//! Why a solution couldn't be checked, and what to do about it.

use std::io::ErrorKind;

use surefoot_judge::internal::is_contest_legal;
use surefoot_judge::{Error, Language, PrepareError};

use super::context::{Context, language_names};
use super::languages::{how_to_get, unsupported};
use crate::messages::{Messages, t};
use crate::problem::Problem;
use crate::words::system_reason;

pub fn of(error: &Error, context: &Context) -> Problem {
    let (name, m) = (context.name.clone(), context.messages);
    let is_program = context.invocation.as_ref().is_some_and(|invocation| !invocation.program.is_empty());
    let why = |reason: &ErrorKind| system_reason(m, &(*reason).into());
    let place = context.place();
    let function = context.options.function.as_deref().unwrap_or("solution");
    let no_function = |language: &Language| {
        t!(m, "check-no-solution", name = &context.name, language = language.title(), function = function)
    };
    let language_fix = || t!(m, "check-language-fix", languages = language_names(), place = place);
    let (cause, fix) = match error {
        Error::Prepare(PrepareError::Unreadable { reason }) => {
            (unreadable(name, *reason, m), t!(m, "check-unreadable-fix", place = place))
        }
        Error::Prepare(PrepareError::UnknownLanguage) => {
            (t!(m, "check-unknown-language", name = name), language_fix())
        }
        Error::Prepare(PrepareError::NoCode) => (
            t!(m, "check-no-block", name = name, function = function),
            t!(m, "check-no-block-fix", place = place),
        ),
        Error::Prepare(PrepareError::BrokenNotebook { line }) => (
            t!(m, "check-broken-notebook", place = format!("{name}:{line}")),
            t!(m, "check-broken-notebook-fix"),
        ),
        Error::Prepare(PrepareError::UnsupportedLanguage { title }) => {
            return unsupported(title, context.invocation.is_some(), m);
        }
        Error::Prepare(PrepareError::NoSolution { language }) => {
            (no_function(language), t!(m, "check-no-solution-fix"))
        }
        Error::Prepare(PrepareError::OtherFunctions { language, names }) => (
            no_function(language),
            t!(m, "check-other-functions-fix", names = names.join(", "), first = &names[0], place = place),
        ),
        Error::Prepare(PrepareError::InsideClass { line, .. }) => (
            t!(m, "check-inside-class", place = format!("{name}:{line}"), function = function),
            t!(m, "check-inside-class-fix"),
        ),
        Error::Prepare(PrepareError::UnknownPuzzle) => {
            let cause = match is_program {
                true => t!(m, "check-unknown-puzzle-of-program", name = name),
                false => t!(m, "check-unknown-puzzle", name = name, function = function),
            };
            (cause, t!(m, "check-unknown-puzzle-fix", place = place))
        }
        Error::Prepare(PrepareError::BrokenToolchain { language, program, text }) => {
            let reason = text.lines().find(|line| line.contains("error")).or(text.lines().next());
            (
                t!(m, "check-broken-toolchain", name = program, reason = reason.unwrap_or("")),
                how_to_get(*language, m),
            )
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
            (t!(m, "check-system", reason = why(reason)), t!(m, "check-system-fix", place = place))
        }
        Error::InputIsForOtherPuzzle => {
            (t!(m, "check-other-puzzle", name = name), t!(m, "check-other-puzzle-fix"))
        }
        Error::InputBeyondContest => (beyond_contest(context), t!(m, "check-beyond-contest-fix")),
        _ => (t!(m, "check-system", reason = error.to_string()), t!(m, "check-system-fix", place = place)),
    };
    Problem::new(cause, fix)
}

fn beyond_contest(Context { options, messages: m, .. }: &Context) -> String {
    let (cause, count) = (t!(m, "check-beyond-contest"), 1 + options.more_inputs.len());
    match options.input.iter().chain(&options.more_inputs).position(|input| !is_contest_legal(input)) {
        Some(index) if count > 1 => {
            format!("{cause} {}", t!(m, "check-which-case", number = index + 1, count = count))
        }
        _ => cause,
    }
}

fn unreadable(name: String, reason: ErrorKind, m: &Messages) -> String {
    match reason {
        ErrorKind::NotFound => t!(m, "check-no-file", name = name),
        ErrorKind::FileTooLarge => t!(m, "check-too-large", name = name),
        ErrorKind::InvalidData => t!(m, "check-not-text", name = name),
        _ => t!(m, "check-unreadable", name = name, reason = system_reason(m, &reason.into())),
    }
}
