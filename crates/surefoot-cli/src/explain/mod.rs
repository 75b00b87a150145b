//! `surefoot explain`.

mod explainer;
mod json;
mod lesson;
mod puzzles;
mod report;
mod steps;
mod svg_file;
mod trace;

use std::io::{self, BufWriter, Write};

use surefoot::Puzzle;
use surefoot_present::messages::{Messages, t};

use crate::allowance::Allowance;
use crate::args::ExplainArgs;
use crate::exit::{Failure, Status};
use crate::interrupt::Watched;
use crate::source;
use crate::terminal::{print_note, style};
use explainer::Explainer;
use lesson::Lesson;
use puzzles::Findings;
use svg_file::SvgFile;

pub fn run(args: &ExplainArgs, messages: &'static Messages) -> Result<Status, Failure> {
    steps::refuse_if_split(messages, args)?;
    let svg = args.svg.as_ref().map(|path| SvgFile::check(messages, path, &args.input)).transpose()?;
    let allowance = Allowance::claim(&args.limits);
    let lesson = Lesson::named(&args.input);
    let input = lesson.map_or_else(|| args.input.clone(), |lesson| vec![lesson.case().into()]);
    let case = source::one_case(&input, allowance.memory, &allowance.monitor, messages)?;
    let explainer = Explainer::start(args, allowance, &case, messages)?;
    let mut findings = match &case.puzzle {
        Puzzle::Platforms(board) => puzzles::platforms(&explainer, board)?,
        Puzzle::Sheep(tree) => puzzles::sheep(&explainer, tree)?,
    };
    if let Some(lesson) = lesson.filter(|_| !args.trace && args.after.is_none()) {
        findings.text = lesson.around(&findings.text, args.lang, messages);
    }
    let stop = findings.is_stopped.then(|| explainer.why_stopped());
    // Neither a closed pipe nor a full disk should cost the other result.
    let saved = svg.map(|file| save(messages, &file, findings.picture.as_deref()));
    match print(&findings) {
        // A reader that has seen enough doesn't make a stated result right, or a picture saved.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        printed => printed?,
    }
    if let Some(saved) = saved {
        print_note(&t!(messages, "explain-svg-label"), style::ACCENT, &saved?);
    }
    let mut status = Status::Done;
    if let Some(why) = stop {
        print_note(&t!(messages, "solve-stopped-label"), style::WARNING, &why);
        status = Status::Stopped;
    }
    if let Some((stated, answer)) =
        case.result.zip(findings.answer).filter(|(stated, answer)| !answer.contains(*stated))
    {
        let text = t!(messages, "solve-differs", stated = stated, answer = answer.to_string());
        print_note(&t!(messages, "solve-differs-label"), style::BAD, &text);
        status = Status::Wrong;
    }
    Ok(status)
}

/// Returns what to say about it.
fn save(messages: &Messages, file: &SvgFile, picture: Option<&str>) -> Result<String, Failure> {
    match picture {
        Some(picture) => file.save(picture).map(|()| t!(messages, "explain-svg-saved", path = file.name())),
        None => Ok(t!(messages, "explain-svg-no-game", path = file.name())),
    }
}

fn print(findings: &Findings) -> io::Result<()> {
    let Some(explanation) = &findings.json else {
        return writeln!(Watched(anstream::stdout()), "{}", findings.text);
    };
    let mut stdout = BufWriter::new(Watched(io::stdout().lock()));
    serde_json::to_writer(&mut stdout, explanation)?;
    writeln!(stdout)?;
    stdout.flush()
}
