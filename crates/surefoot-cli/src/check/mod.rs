//! `surefoot check`.

mod advice;
mod command;
mod json;
mod progress;
mod refusal;
mod report;
mod request;

use std::io::{self, Write};

use surefoot::{Puzzle, Settings, platforms, sheep};
use surefoot_judge::{Error, PrepareError, Report, Symptom};

use crate::args::CheckArgs;
use crate::exit::{Failure, Status};
use crate::messages::{Messages, t};
use crate::{interrupt, terminal};
use progress::Bar;
use request::Request;

pub fn run(args: &CheckArgs, messages: &'static Messages) -> Result<Status, Failure> {
    let monitor = interrupt::monitor();
    let request = Request::new(args, &monitor, messages)?;
    let bar = Bar::new(messages);
    let checked =
        surefoot_judge::check(&request.source, &request.options, &monitor, |progress| bar.show(progress));
    drop(bar);
    // Ctrl-C may reach the solution too, and that is no crash of its own.
    if monitor.is_cancelled() {
        return Err(Failure::Interrupted);
    }
    let (verdict, text) = match checked {
        Ok(found) if args.json => (Verdict::of(&found), json::report(&found, &request.options)),
        Ok(found) => (Verdict::of(&found), report::report(&found, &request, messages)),
        Err(Error::Prepare(PrepareError::Compile { language, puzzle, line, text })) => {
            let text = match args.json {
                true => json::compile_error(language, puzzle, line.as_ref(), &text, &request.options),
                false => report::compile_error(line.as_ref(), &text, &request, messages),
            };
            (Verdict::CompileError, text)
        }
        Err(error) => return Err(refusal::of(&error, &request, messages)),
    };
    let status = verdict.status().max(stated_result(&request, messages));
    match writeln!(anstream::stdout(), "{text}") {
        // A reader that has seen enough doesn't make the solution right.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}

/// Points out a wrong result that `--input` states.
fn stated_result(request: &Request, messages: &Messages) -> Status {
    let (Some(input), Some(stated)) = (&request.options.input, request.stated) else { return Status::Done };
    let settings = Settings::new().time_limit(request.options.time_limit);
    let bounds = match input {
        Puzzle::Platforms(board) => platforms::solve(board, platforms::Method::Auto, &settings).bounds,
        Puzzle::Sheep(tree) => sheep::solve(tree, sheep::Method::Auto, &settings).bounds,
    };
    let Some(right) = bounds.exact().filter(|&right| right != stated) else { return Status::Done };
    let note = t!(messages, "check-stated-differs", stated = stated, right = right);
    let _ = writeln!(io::stderr(), "{}", terminal::paragraph(&note));
    Status::Wrong
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Accepted,
    WrongAnswer,
    TooSlow,
    RuntimeError,
    CompileError,
}

impl Verdict {
    fn of(report: &Report) -> Self {
        match report.counterexample.as_ref().map(|found| &found.symptom) {
            None => Self::Accepted,
            Some(Symptom::Wrong(_) | Symptom::NotAnInteger(_)) => Self::WrongAnswer,
            Some(Symptom::Crashed(_)) => Self::RuntimeError,
            Some(Symptom::TimedOut) => Self::TooSlow,
        }
    }

    fn status(self) -> Status {
        match self {
            Self::Accepted => Status::Done,
            Self::TooSlow => Status::Stopped,
            Self::WrongAnswer | Self::RuntimeError | Self::CompileError => Status::Wrong,
        }
    }
}
