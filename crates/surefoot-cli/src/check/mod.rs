//! `surefoot check`.

mod blocks;
mod checked;
mod command;
mod group;
mod json;
mod progress;
mod request;

use std::io::{self, Write};

use surefoot::{Monitor, Puzzle, Settings, platforms, sheep};
use surefoot_judge::{Options, Source};
use surefoot_present::check::{self, Outcome};
use surefoot_present::messages::{Messages, t};

use crate::args::CheckArgs;
use crate::exit::{Failure, Status};
use crate::{interrupt, terminal};
use checked::Checked;
use group::Group;
use progress::Bar;
use request::{Request, Subject};

pub fn run(args: &CheckArgs, messages: &'static Messages) -> Result<Status, Failure> {
    let monitor = interrupt::monitor();
    let request = Request::new(args, &monitor, messages)?;
    let options = &request.options;
    let status = match &request.subject {
        Subject::One(source) => check_one(source, options, args, &monitor, messages)?,
        Subject::Group(paths) => Group { args, options, messages }.run(paths, &monitor)?,
    };
    let stated =
        request.stated.iter().map(|(input, result)| stated_result(input, *result, &request, messages));
    Ok(stated.fold(status, Status::max))
}

fn check_one(
    source: &Source,
    options: &Options,
    args: &CheckArgs,
    monitor: &Monitor,
    messages: &Messages,
) -> Result<Status, Failure> {
    let context = command::context(source, options, args, messages);
    let bar = Bar::new(messages);
    let checked = Checked::run(source, options, monitor, |progress| {
        bar.show(progress);
        if let Some(news) = check::news(progress, messages).filter(|_| !args.json) {
            bar.announce(&blocks::text(&news, &context));
        }
    });
    drop(bar);
    // Ctrl-C may reach the solution too, and that is no crash of its own.
    if monitor.is_cancelled() {
        return Err(Failure::Interrupted);
    }
    let mut outcome =
        Outcome::of(&checked.result, &context).map_err(|why| Failure::new(why.cause, why.fix))?;
    if let (Err(_), Some(toolchain)) = (&checked.result, &checked.toolchain) {
        outcome.blocks.push(check::compiler(toolchain, messages));
    }
    let object = args.json.then(|| json::object(&checked, source, options)).flatten();
    let text = object.unwrap_or_else(|| blocks::text(&outcome.blocks, &context));
    match writeln!(anstream::stdout(), "{text}") {
        // A reader that has seen enough doesn't make the solution right.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Status::of_verdict(outcome.verdict, args.allow_slow)),
    }
}

/// Points out a wrong result that `--input` states.
fn stated_result(input: &Puzzle, stated: u32, request: &Request, messages: &Messages) -> Status {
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
