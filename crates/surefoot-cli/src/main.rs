//! The `surefoot` command.

mod allowance;
mod answer;
mod args;
mod batch;
mod check;
mod draw;
mod exit;
mod explain;
mod generate;
mod interrupt;
#[cfg(test)]
mod message_use;
mod progress;
mod serve;
mod solve;
mod source;
mod terminal;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use surefoot_present::messages::Messages;

use args::Verb;
use exit::{Failure, Status};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let messages = usage::apply_appearance(&arguments);
    run(&arguments, messages).unwrap_or_else(|failure| failure.report(messages)).into()
}

fn run(arguments: &[OsString], messages: &'static Messages) -> Result<Status, Failure> {
    match usage::parse(arguments, messages)? {
        None => Ok(Status::Done),
        Some(Verb::Solve(args)) => solve::run(&args, messages),
        Some(Verb::Explain(args)) => explain::run(&args, messages),
        Some(Verb::Check(args)) => check::run(&args, messages),
        Some(Verb::Gen(args)) => generate::run(&args, messages),
        Some(Verb::Serve(args)) => serve::run(&args, messages),
        Some(Verb::Completions { shell }) => usage::print_completions(shell, messages),
        Some(Verb::Help { verb }) => usage::print_help(verb.as_deref(), messages),
    }
}
