//! `surefoot gen`.

mod request;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};

use surefoot::{Case, Format, Monitor};
use surefoot_present::messages::{Messages, t};

use crate::allowance::Allowance;
use crate::args::{GenArgs, MethodName};
use crate::batch::{self, Config, Feed};
use crate::exit::{Failure, Status};
use crate::interrupt;
use request::Puzzles;

/// Seeds that are picked here stay short enough to type.
const SEEDS: u64 = 1_000_000;

pub fn run(args: &GenArgs, messages: &'static Messages) -> Result<Status, Failure> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
    let allowance = Allowance::claim(&args.limits);
    let puzzles = request::puzzles(args, seed, allowance.memory, messages)?;
    if args.seed.is_none() && !args.traps {
        let _ = writeln!(io::stderr(), "{}", t!(messages, "gen-seed", seed = seed.to_string()));
    }
    if args.format == Format::Table {
        // Only a column's name makes the last number of a row its result.
        let result = if args.no_result { "" } else { "\tresult" };
        writeln!(io::stdout(), "{}{result}", args.puzzle.argument_names().join("\t"))?;
    }
    if args.no_result {
        without_results(puzzles, args.format, &allowance.monitor)
    } else {
        with_results(
            puzzles,
            args.format,
            Config { allowance, method: MethodName::Auto, witness: false, messages },
        )
    }
}

fn without_results(mut puzzles: Puzzles, format: Format, monitor: &Monitor) -> Result<Status, Failure> {
    let print_all = move || {
        let mut stdout = BufWriter::with_capacity(64 << 10, io::stdout());
        puzzles.try_for_each(|puzzle| writeln!(stdout, "{}", puzzle.display(format)))?;
        stdout.flush()
    };
    interrupt::unless_cancelled(monitor, print_all).ok_or(Failure::Interrupted)??;
    Ok(Status::Done)
}

fn with_results(puzzles: Puzzles, format: Format, config: Config) -> Result<Status, Failure> {
    let feed_all = move |feed: &Feed<usize>| {
        puzzles.zip(1..).for_each(|(puzzle, number)| feed.push(Case::new(puzzle, None), number));
        Ok(())
    };
    let messages = config.messages;
    batch::run(config, feed_all, |output, case, number, answer| {
        output.line(Case::new(case.puzzle, answer.bounds().exact()).display(format))?;
        if answer.is_whole() {
            return Ok(Status::Done);
        }
        output.stopped(&t!(messages, "gen-case-without-result", number = number), &answer);
        Ok(Status::Stopped)
    })
}
