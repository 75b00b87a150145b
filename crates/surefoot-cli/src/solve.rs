//! `surefoot solve`.

use std::io::{self, Read};
use std::sync::Arc;

use surefoot::input::Reader;
use surefoot_present::messages::{Messages, t};

use crate::allowance::Allowance;
use crate::answer::Answer;
use crate::args::SolveArgs;
use crate::batch::{self, Config, Feed, Output};
use crate::exit::{Failure, Status};
use crate::source::{self, Source};
use crate::terminal::style;

/// Where a case was read.
struct Place {
    source: Arc<str>,
    line: usize,
}

pub fn run(args: &SolveArgs, messages: &'static Messages) -> Result<Status, Failure> {
    let sources = source::sources(&args.input, messages)?;
    let allowance = Allowance::claim(&args.limits);
    let config = Config { allowance, method: args.method, witness: args.witness, messages };
    let read_all =
        move |feed: &Feed<Place>| sources.iter().try_for_each(|source| read(source, feed, messages));
    batch::run(config, read_all, |output, case, place, answer| {
        if args.json {
            output.json_line(&answer)?;
        } else {
            output.line(answer.bounds())?;
            if let Some(Some(witness)) = &answer.witness {
                output.json_note(&t!(messages, "solve-witness-label"), witness);
            }
        }
        Ok(report_status(output, case.result, &place, &answer, messages))
    })
}

fn read(source: &Source, feed: &Feed<Place>, messages: &Messages) -> Result<(), Failure> {
    let name: Arc<str> = source.name().into();
    let paced = Paced { input: source.open(messages)?, may_wait: source.may_wait(), feed };
    let mut reader = Reader::new(paced).with_memory(feed.memory());
    while let Some(case) = reader.next() {
        let case = case.map_err(|error| source.failure(&error, messages))?;
        feed.push(case, Place { source: Arc::clone(&name), line: reader.line() });
    }
    Ok(())
}

/// Tells the batch of each read, so that it can start on the cases so far and make room for a large one.
struct Paced<'a> {
    input: Box<dyn Read + 'a>,
    may_wait: bool,
    feed: &'a Feed<Place>,
}

impl Read for Paced<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.may_wait {
            self.feed.publish();
        }
        let length = self.input.read(buffer)?;
        self.feed.expect(length);
        Ok(length)
    }
}

/// Reports a stop, and a stated result that the answer rules out.
fn report_status(
    output: &mut Output,
    stated: Option<u32>,
    place: &Place,
    answer: &Answer,
    messages: &Messages,
) -> Status {
    let bounds = answer.bounds();
    let place = || format!("{}:{}", place.source, place.line);
    let mut status = Status::Done;
    if !answer.is_whole() {
        output.stopped(&place(), answer);
        status = Status::Stopped;
    }
    if let Some(stated) = stated.filter(|&stated| !bounds.contains(stated)) {
        let text = t!(messages, "solve-differs", stated = stated, answer = bounds.to_string());
        output.note(&t!(messages, "solve-differs-label"), style::BAD, &format!("{}: {text}", place()));
        status = Status::Wrong;
    }
    status
}
