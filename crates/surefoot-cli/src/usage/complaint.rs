//! clap's errors, reworded from their data so that they can be translated.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, CommandFactory, Error};
use surefoot_present::messages::{Messages, t};

use crate::args::{Cli, Expected};
use crate::exit::Failure;

pub fn describe(error: &Error, messages: &Messages) -> Failure {
    Failure::new(cause(error, messages), fix(error, messages))
}

fn detail(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}

fn cause(error: &Error, messages: &Messages) -> String {
    let argument = detail(error, ContextKind::InvalidArg).unwrap_or_default();
    match (error.kind(), detail(error, ContextKind::InvalidValue)) {
        (ErrorKind::InvalidSubcommand, _) => {
            let verb = detail(error, ContextKind::InvalidSubcommand).unwrap_or_default();
            t!(messages, "usage-unknown-verb", verb = verb)
        }
        (ErrorKind::UnknownArgument, _) => t!(messages, "usage-unexpected", argument = argument),
        (ErrorKind::MissingRequiredArgument, _) => t!(messages, "usage-missing", argument = argument),
        (ErrorKind::ArgumentConflict, _) => {
            let other = detail(error, ContextKind::PriorArg).unwrap_or_default();
            t!(messages, "usage-conflict", argument = argument, other = other.trim_end_matches("..."))
        }
        (ErrorKind::InvalidUtf8, _) => t!(messages, "usage-not-text"),
        (_, Some(value)) => t!(messages, "usage-bad-value", argument = argument, value = value),
        (_, None) => t!(messages, "usage-no-value", argument = argument),
    }
}

fn fix(error: &Error, messages: &Messages) -> String {
    let suggestion = || {
        let kinds = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
        kinds.into_iter().find_map(|kind| match error.get(kind)? {
            // clap lists the closest name last.
            ContextValue::Strings(names) => names.last().cloned(),
            _ => detail(error, kind),
        })
    };
    if let Some(expected) = error.source().and_then(|source| source.downcast_ref::<Expected>()) {
        match expected {
            Expected::Positive => t!(messages, "usage-give-positive"),
            Expected::Seed => t!(messages, "usage-give-seed"),
            Expected::Port => t!(messages, "usage-give-port"),
            Expected::Seconds => t!(messages, "usage-give-seconds"),
            Expected::Bytes => t!(messages, "usage-give-bytes"),
        }
    } else if let Some(choices) = detail(error, ContextKind::ValidValue).or_else(|| missing_choices(error)) {
        t!(messages, "usage-choose-from", choices = choices)
    } else if let Some(suggestion) = suggestion() {
        t!(messages, "usage-did-you-mean", suggestion = suggestion)
    } else {
        t!(messages, "usage-see-help")
    }
}

/// What a missing argument such as `<PUZZLE>` could be, which clap's error leaves out.
fn missing_choices(error: &Error) -> Option<String> {
    let missing =
        detail(error, ContextKind::InvalidArg)?.strip_prefix('<')?.strip_suffix('>')?.to_lowercase();
    let command = Cli::command();
    let mut arguments = command.get_subcommands().flat_map(Command::get_positionals);
    let values = arguments.find(|argument| argument.get_id() == missing.as_str())?.get_possible_values();
    values.iter().map(|value| value.get_name().to_owned()).reduce(|names, name| format!("{names}, {name}"))
}
