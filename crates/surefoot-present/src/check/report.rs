//! The report for a person: the verdict, the input, what should have happened, and how to see it again.

use std::time::Duration;

use surefoot::PuzzleKind;
use surefoot_judge::{Counterexample, Crash, CrashKind, MEMORY_LIMIT, Report, SourceLine, Symptom};

use super::advice;
use super::block::{Block, Drawing, Tone};
use super::clues;
use super::context::Context;
use super::notes;
use crate::messages::{Messages, t};

/// How much of the solution's printing, and of a compiler's, is shown.
const PRINTED_LINES: usize = 10;
const COMPILER_LINES: usize = 30;

pub fn blocks(report: &Report, context: &Context) -> Vec<Block> {
    let writer = Writer { report, context, m: context.messages };
    let mut blocks = match &report.counterexample {
        None => vec![writer.accepted()],
        Some(found) => writer.failed(found),
    };
    blocks.extend(notes::blocks(report, context));
    blocks
}

pub fn compile_error(line: Option<&SourceLine>, text: &str, context: &Context) -> Vec<Block> {
    let m = context.messages;
    let verdict = t!(m, "check-compile-error", name = &context.name);
    let mut blocks = vec![headline(Tone::Bad, t!(m, "check-compile-error-label"), verdict)];
    blocks.extend(line.map(Block::place));
    blocks.push(Block::Verbatim { lines: excerpt(text, COMPILER_LINES, false) });
    blocks
}

struct Writer<'a> {
    report: &'a Report,
    context: &'a Context<'a>,
    m: &'a Messages,
}

impl Writer<'_> {
    fn accepted(&self) -> Block {
        let Self { report, m, .. } = *self;
        let (label, slowest) = (t!(m, "check-accepted-label"), seconds(report.slowest));
        if self.context.options.input.is_some() {
            let text = match report.cases {
                1 => t!(m, "check-accepted-one", seconds = slowest),
                cases => t!(m, "check-accepted", cases = cases),
            };
            return headline(Tone::Good, label, text);
        }
        let covered = report.covered.map(|size| match report.puzzle {
            PuzzleKind::Platforms => t!(m, "check-covered-boards", size = size),
            PuzzleKind::Sheep => t!(m, "check-covered-trees", size = size),
        });
        let notes =
            covered.into_iter().chain([t!(m, "check-slowest", seconds = slowest), t!(m, "check-no-proof")]);
        let text = t!(m, "check-accepted", cases = report.cases);
        Block::Headline { tone: Tone::Good, label, text, notes: notes.collect() }
    }

    fn failed(&self, found: &Counterexample) -> Vec<Block> {
        let m = self.m;
        let mut blocks = vec![self.verdict(found)];
        if let Symptom::Crashed(crash) = &found.symptom {
            blocks.extend(crash.line.as_ref().map(Block::place));
            blocks.extend((!crash.message.is_empty()).then(|| Block::note(crash.message.clone())));
            if crash.kind == CrashKind::Signature {
                return blocks;
            }
        }
        if found.while_loading {
            blocks.push(Block::paragraph(t!(m, "check-while-loading")));
            blocks.extend(self.printed(found));
            return blocks;
        }
        if !self.context.options.more_inputs.is_empty() {
            let (number, count) = (self.report.cases, self.report.planned);
            blocks.push(Block::paragraph(t!(m, "check-which-case", number = number, count = count)));
        }
        blocks.extend([Block::drawing(&found.input), self.expected_and_got(found)]);
        blocks.extend(self.remarks(found).into_iter().map(Block::paragraph));
        // The answer is not in question where time ran out.
        blocks.extend((found.symptom != Symptom::TimedOut).then(|| self.best_play(found)));
        blocks.extend(self.printed(found));
        blocks.extend(advice::block(found, m));
        blocks.extend(clues::blocks(found, m));
        blocks.push(Block::section(t!(m, "check-form"), [Block::form(&found.input, found.expected)]));
        blocks.extend(self.reruns(found));
        blocks
    }

    fn verdict(&self, found: &Counterexample) -> Block {
        let Self { report, m, .. } = *self;
        let limit = self.context.options.time_limit.as_secs_f64().to_string();
        match &found.symptom {
            Symptom::Wrong(_) => headline(Tone::Bad, t!(m, "check-wrong-label"), t!(m, "check-wrong")),
            Symptom::NotAnInteger(_) => {
                headline(Tone::Bad, t!(m, "check-wrong-label"), t!(m, "check-not-an-integer"))
            }
            Symptom::Crashed(crash) => headline(Tone::Bad, t!(m, "check-crash-label"), crash_kind(crash, m)),
            Symptom::TimedOut => {
                let text = match found.while_loading {
                    true => t!(m, "check-too-slow-to-load"),
                    false => t!(m, "check-too-slow", seconds = limit),
                };
                headline(Tone::Warning, t!(m, "check-too-slow-label", cases = report.passed), text)
            }
        }
    }

    fn expected_and_got(&self, found: &Counterexample) -> Block {
        let m = self.m;
        let got = match &found.symptom {
            Symptom::Wrong(answer) => answer.to_string(),
            Symptom::NotAnInteger(shown) if !shown.is_empty() => shown.replace('\n', " "),
            _ => t!(m, "check-got-nothing"),
        };
        let rows = vec![
            (t!(m, "check-expected"), found.expected.to_string(), Tone::Good),
            (t!(m, "check-got"), got, Tone::Bad),
        ];
        Block::Values { rows }
    }

    fn remarks(&self, found: &Counterexample) -> Vec<String> {
        let m = self.m;
        let chosen_by_user = self.context.options.input.is_some();
        match found.symptom {
            _ if found.erratic => vec![t!(m, "check-erratic")],
            Symptom::TimedOut if chosen_by_user && !found.heavy => vec![t!(m, "check-gentler")],
            Symptom::TimedOut if !found.heavy => vec![t!(m, "check-maybe-endless"), t!(m, "check-gentler")],
            _ if !found.heavy => Vec::new(),
            _ => vec![
                match found.workload {
                    Some(work) => t!(m, "check-heavy-tree", orders = work.orders, sets = work.sets),
                    None => t!(m, "check-heavy-board"),
                },
                t!(m, "check-gentler"),
            ],
        }
    }

    fn best_play(&self, found: &Counterexample) -> Block {
        let heading = match self.report.puzzle {
            PuzzleKind::Platforms => t!(self.m, "check-game"),
            PuzzleKind::Sheep => t!(self.m, "check-walk"),
        };
        Block::BestPlay { heading, drawing: Drawing::of(&found.input) }
    }

    fn printed(&self, found: &Counterexample) -> Option<Block> {
        let printed = &found.printed;
        // With no driver to report it, a command's crash is explained only by what it printed.
        let explains_crash = self.report.language.is_none() && matches!(found.symptom, Symptom::Crashed(_));
        let lines = excerpt(&printed.start, PRINTED_LINES, printed.truncated);
        let body = Block::Printed { lines, clip: !explains_crash };
        (!printed.start.trim().is_empty()).then(|| Block::section(t!(self.m, "check-printed"), [body]))
    }

    fn reruns(&self, found: &Counterexample) -> Vec<Block> {
        let Context { invocation, options, .. } = self.context;
        let Some(invocation) = invocation else { return Vec::new() };
        let this_case = Block::section(t!(self.m, "check-rerun-case"), [invocation.check_one(&found.input)]);
        if options.input.is_some() {
            return if options.more_inputs.is_empty() { Vec::new() } else { vec![this_case] };
        }
        let same_cases = format!("--seed {} --cases {}", options.seed, self.report.planned);
        vec![this_case, Block::section(t!(self.m, "check-rerun-all"), [invocation.check(same_cases)])]
    }
}

fn headline(tone: Tone, label: String, text: String) -> Block {
    Block::Headline { tone, label, text, notes: Vec::new() }
}

fn crash_kind(crash: &Crash, m: &Messages) -> String {
    match crash.kind {
        CrashKind::StackOverflow => t!(m, "check-crash-stack"),
        CrashKind::OutOfMemory => t!(m, "check-crash-memory", gigabytes = MEMORY_LIMIT >> 30),
        CrashKind::Exit => t!(m, "check-crash-exit"),
        CrashKind::Signal => t!(m, "check-crash-signal"),
        CrashKind::Signature => t!(m, "check-crash-signature"),
        _ => t!(m, "check-crash-exception"),
    }
}

/// The first `most` lines of a program's output, and a last one of dots if there was more.
fn excerpt(text: &str, most: usize, truncated: bool) -> Vec<String> {
    let more = truncated || text.lines().nth(most).is_some();
    text.lines().take(most).chain(more.then_some("...")).map(str::to_owned).collect()
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64().max(0.001))
}
