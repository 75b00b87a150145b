//! `surefoot check`.

mod blocks;
mod command;
mod json;
mod progress;
mod request;

use std::io::{self, Write};

use surefoot::{Puzzle, Settings, platforms, sheep};
use surefoot_judge::{Error, PrepareError};
use surefoot_present::check::{Context, Outcome, Verdict};
use surefoot_present::messages::{Messages, t};

use crate::args::CheckArgs;
use crate::exit::{Failure, Status};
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
    let invocation = Some(command::invocation(&request.source, &request.options, args.lang));
    let context = Context { name: request.name(), options: &request.options, invocation, messages };
    let outcome = Outcome::of(&checked, &context).map_err(|why| Failure::new(why.cause, why.fix))?;
    let text = match &checked {
        Ok(report) if args.json => json::report(report, &request.options),
        Err(Error::Prepare(PrepareError::Compile { language, puzzle, line, text })) if args.json => {
            json::compile_error(*language, *puzzle, line.as_ref(), text, &request.options)
        }
        _ => blocks::text(&outcome.blocks, &context),
    };
    let status = status_of(outcome.verdict).max(stated_result(&request, messages));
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

fn status_of(verdict: Verdict) -> Status {
    match verdict {
        Verdict::Accepted => Status::Done,
        Verdict::TooSlow => Status::Stopped,
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::CompileError => Status::Wrong,
    }
}
