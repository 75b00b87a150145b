//! Parsing the command line, and saying how to use it in the user's language.

mod complaint;
mod help;

use std::ffi::OsString;
use std::io::Write;

use anstream::ColorChoice;
use clap::FromArgMatches;
use surefoot_present::messages::{Language, Messages, t};

use crate::args::{Cli, Verb};
use crate::exit::{Failure, Status};
#[cfg(test)]
pub use help::message_ids as help_message_ids;

/// Acts on `--color` and `--lang` ahead of parsing, so that help and usage errors obey them too.
pub fn apply_appearance(arguments: &[OsString]) -> &'static Messages {
    match flag_value(arguments, "--color") {
        Some("always") => ColorChoice::Always.write_global(),
        Some("never") => ColorChoice::Never.write_global(),
        _ => {}
    }
    let chosen = flag_value(arguments, "--lang").and_then(Language::of_locale);
    let of_system = || sys_locale::get_locale().and_then(|locale| Language::of_locale(&locale));
    Messages::of(chosen.or_else(of_system).unwrap_or(Language::English))
}

/// The last value of `flag`, not counting another program's arguments after `--`.
fn flag_value<'a>(arguments: &'a [OsString], flag: &str) -> Option<&'a str> {
    let own = arguments.split(|argument| argument == "--").next()?;
    own.iter().enumerate().rev().find_map(|(index, argument)| {
        match argument.to_str()?.strip_prefix(flag)? {
            "" => own.get(index + 1)?.to_str(),
            attached => attached.strip_prefix('='),
        }
    })
}

/// The verb to run, or `None` if the command line only asked for help or the version, which is then printed.
pub fn parse(arguments: &[OsString], messages: &Messages) -> Result<Option<Verb>, Failure> {
    let matches = help::command(messages).try_get_matches_from(arguments);
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(Cli { verb: None, .. }) => writeln!(anstream::stdout(), "{}", t!(messages, "usage-welcome"))?,
        Ok(cli) => return Ok(cli.verb),
        Err(error) if error.use_stderr() => return Err(complaint::describe(&error, messages)),
        Err(request) => write!(anstream::stdout(), "{}", request.render().ansi())?,
    }
    Ok(None)
}

pub fn print_help(verb: Option<&str>, messages: &Messages) -> Result<Status, Failure> {
    let arguments: Vec<OsString> =
        ["surefoot"].into_iter().chain(verb).chain(["--help"]).map(Into::into).collect();
    parse(&arguments, messages).map(|_| Status::Done)
}

pub fn print_completions(shell: clap_complete::Shell, messages: &Messages) -> Result<Status, Failure> {
    // The generator panics if a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::command(messages), "surefoot", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
