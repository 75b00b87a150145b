//! The report for a person: the verdict, the input, what should have happened, and how to see it again.

use std::time::Duration;

use anstyle::Style;
use surefoot::{Format, Puzzle, PuzzleKind, Settings, platforms, sheep};
use surefoot_judge::{Counterexample, Crash, CrashKind, MEMORY_LIMIT, Mistake, Report, SourceLine, Symptom};

use super::request::Request;
use super::{advice, command};
use crate::draw;
use crate::messages::{Messages, t};
use crate::terminal::{self, harmless, paint, paragraph, style};

/// How much of the solution's printing, and of a compiler's, is shown.
const PRINTED_LINES: usize = 10;
const COMPILER_LINES: usize = 30;

pub fn report(report: &Report, request: &Request, messages: &Messages) -> String {
    let writer = Writer { report, request, m: messages };
    match &report.counterexample {
        None => writer.accepted(),
        Some(found) => writer.failed(found).join("\n\n"),
    }
}

pub fn compile_error(line: Option<&SourceLine>, text: &str, request: &Request, m: &Messages) -> String {
    let verdict = t!(m, "check-compile-error", name = request.name());
    let mut sections = vec![terminal::labelled(&t!(m, "check-compile-error-label"), style::BAD, &verdict)];
    sections.extend(line.map(|line| place(request, line)));
    // A compiler's lines stay whole, since it points into them.
    sections.push(
        excerpt(text, COMPILER_LINES, false).map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n"),
    );
    sections.join("\n\n")
}

struct Writer<'a> {
    report: &'a Report,
    request: &'a Request,
    m: &'a Messages,
}

impl Writer<'_> {
    fn accepted(&self) -> String {
        let Self { report, m, .. } = *self;
        let (label, slowest) = (t!(m, "check-accepted-label"), seconds(report.slowest));
        if self.request.options.input.is_some() {
            return terminal::labelled(&label, style::GOOD, &t!(m, "check-accepted-one", seconds = slowest));
        }
        let covered = report.covered.map(|size| match report.puzzle {
            PuzzleKind::Platforms => t!(m, "check-covered-boards", size = size),
            PuzzleKind::Sheep => t!(m, "check-covered-trees", size = size),
        });
        let notes =
            covered.into_iter().chain([t!(m, "check-slowest", seconds = slowest), t!(m, "check-no-proof")]);
        let verdict = terminal::labelled(&label, style::GOOD, &t!(m, "check-accepted", cases = report.cases));
        [verdict].into_iter().chain(notes.map(|note| draw::note(&note))).collect::<Vec<_>>().join("\n")
    }

    fn failed(&self, found: &Counterexample) -> Vec<String> {
        let m = self.m;
        let mut sections = vec![self.verdict(found)];
        if let Symptom::Crashed(crash) = &found.symptom {
            sections.extend(crash.line.as_ref().map(|line| place(self.request, line)));
            sections.extend((!crash.message.is_empty()).then(|| draw::note(&harmless(&crash.message))));
            if crash.kind == CrashKind::Signature {
                return sections;
            }
        }
        if found.while_loading {
            sections.push(paragraph(&t!(m, "check-while-loading")));
            sections.extend(self.printed(found));
            return sections;
        }
        let (picture, play) = drawings(&found.input, m);
        sections.extend([picture, self.expected_and_got(found)]);
        sections.extend(self.remarks(found).iter().map(|remark| paragraph(remark)));
        // The answer is not in question where time ran out.
        sections.extend((found.symptom != Symptom::TimedOut).then_some(play));
        sections.extend(self.printed(found));
        sections.extend(found.mistake.and_then(|mistake| self.mistake(mistake)));
        sections.push(self.form(found));
        if self.request.options.input.is_none() {
            let commands = [
                section(
                    &t!(m, "check-rerun-case"),
                    &verbatim(&command::one_case(self.request, &found.input)),
                ),
                section(
                    &t!(m, "check-rerun-all"),
                    &verbatim(&command::whole_run(self.request, self.report.planned)),
                ),
            ];
            sections.push(commands.join("\n"));
        }
        sections
    }

    fn verdict(&self, found: &Counterexample) -> String {
        let Self { report, m, .. } = *self;
        let limit = self.request.options.time_limit.as_secs_f64().to_string();
        let (label, style, text): (_, Style, _) = match &found.symptom {
            Symptom::Wrong(_) => (t!(m, "check-wrong-label"), style::BAD, t!(m, "check-wrong")),
            Symptom::NotAnInteger(_) => {
                (t!(m, "check-wrong-label"), style::BAD, t!(m, "check-not-an-integer"))
            }
            Symptom::Crashed(crash) => (t!(m, "check-crash-label"), style::BAD, crash_kind(crash, m)),
            Symptom::TimedOut => {
                let text = match found.while_loading {
                    true => t!(m, "check-too-slow-to-load"),
                    false => t!(m, "check-too-slow", seconds = limit),
                };
                (t!(m, "check-too-slow-label", cases = report.passed), style::WARNING, text)
            }
        };
        terminal::labelled(&label, style, &text)
    }

    fn expected_and_got(&self, found: &Counterexample) -> String {
        let m = self.m;
        let got = match &found.symptom {
            Symptom::Wrong(answer) => answer.to_string(),
            Symptom::NotAnInteger(shown) if !shown.is_empty() => {
                clipped(&harmless(shown).replace('\n', " "), 60)
            }
            _ => t!(m, "check-got-nothing"),
        };
        let rows = [
            vec![t!(m, "check-expected"), paint(style::GOOD, found.expected)],
            vec![t!(m, "check-got"), paint(style::BAD, got)],
        ];
        draw::table(&rows, &[])
    }

    fn remarks(&self, found: &Counterexample) -> Vec<String> {
        let m = self.m;
        let chosen_by_user = self.request.options.input.is_some();
        match found.symptom {
            _ if found.erratic => vec![t!(m, "check-erratic")],
            Symptom::TimedOut if chosen_by_user && !found.heavy => vec![t!(m, "check-gentler")],
            Symptom::TimedOut if !found.heavy => vec![t!(m, "check-maybe-endless"), t!(m, "check-gentler")],
            _ if !found.heavy => Vec::new(),
            _ => vec![
                match self.report.puzzle {
                    PuzzleKind::Platforms => t!(m, "check-heavy-board"),
                    PuzzleKind::Sheep => t!(m, "check-heavy-tree"),
                },
                t!(m, "check-gentler"),
            ],
        }
    }

    fn printed(&self, found: &Counterexample) -> Option<String> {
        let printed = &found.printed;
        // With no driver to report it, a command's crash is explained only by what it printed.
        let explains_crash = self.report.language.is_none() && matches!(found.symptom, Symptom::Crashed(_));
        let columns = if explains_crash { usize::MAX } else { terminal::COLUMNS - 4 };
        let lines = excerpt(&printed.start, PRINTED_LINES, printed.truncated);
        let lines: Vec<_> = lines.map(|line| format!("  | {}", clipped(&line, columns))).collect();
        (!printed.start.trim().is_empty()).then(|| section(&t!(self.m, "check-printed"), &lines.join("\n")))
    }

    fn mistake(&self, mistake: Mistake) -> Option<String> {
        let heading = match mistake {
            Mistake::TopLevelCalls => t!(self.m, "check-cause", name = mistake.name()),
            _ => t!(self.m, "check-mistake", name = mistake.name()),
        };
        Some(section(&heading, &draw::note(&advice::about(mistake, self.m)?)))
    }

    /// The site's form has a field for each argument, and one for the result.
    fn form(&self, found: &Counterexample) -> String {
        let arguments = found.input.display(Format::Table).to_string().replace(' ', "");
        let names = found.input.kind().argument_names().iter().chain(&["Return"]);
        let values = arguments.split('\t').map(str::to_owned).chain([found.expected.to_string()]);
        let rows: Vec<_> = names.zip(values).map(|(&name, value)| vec![name.to_owned(), value]).collect();
        section(&t!(self.m, "check-form"), &draw::table(&rows, &[]))
    }
}

/// The input, and a perfect game or a best walk on it.
fn drawings(input: &Puzzle, m: &Messages) -> (String, String) {
    let settings = Settings::new().witness(true);
    match input {
        Puzzle::Platforms(board) => {
            let steps =
                platforms::solve(board, platforms::Method::Auto, &settings).witness.unwrap_or_default();
            let start = platforms::Game::new(board);
            (draw::board(m, &start), section(&t!(m, "check-game"), &draw::game(m, &start, &steps)))
        }
        Puzzle::Sheep(tree) => {
            let steps = sheep::solve(tree, sheep::Method::Auto, &settings).witness.unwrap_or_default();
            (draw::tree(m, tree), section(&t!(m, "check-walk"), &draw::walk(m, tree, &steps)))
        }
    }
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

/// `file:line`, which editors can open, and the line itself.
fn place(request: &Request, line: &SourceLine) -> String {
    let code = clipped(&harmless(line.text.trim()), terminal::COLUMNS - 4);
    format!(
        "{}\n    {}",
        verbatim(&format!("{}:{}", request.name(), line.number)),
        paint(style::STRONG, code)
    )
}

/// The first `most` lines of a program's output, and a last one of dots if there was more.
fn excerpt(text: &str, most: usize, truncated: bool) -> impl Iterator<Item = String> {
    let more = truncated || text.lines().nth(most).is_some();
    text.lines().take(most).map(harmless).chain(more.then(|| "...".to_owned()))
}

fn clipped(line: &str, columns: usize) -> String {
    if terminal::width(line) <= columns {
        return line.to_owned();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += terminal::width(character.encode_utf8(&mut [0; 4]));
        used <= columns - 3
    };
    line.chars().take_while(fits).chain("...".chars()).collect()
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64().max(0.001))
}

/// Never wrapped, so that it can be copied.
fn verbatim(line: &str) -> String {
    format!("  {}", harmless(line))
}

fn section(heading: &str, body: &str) -> String {
    format!("{}\n{body}", paint(style::STRONG, paragraph(heading)))
}
