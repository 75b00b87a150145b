//! The one next step that a report ends with: a command in a terminal, and a button on the page.

use surefoot::{Format, Puzzle, PuzzleKind};
use surefoot_judge::internal::can_locate;
use surefoot_judge::{CrashKind, Located, Mistake, Report, Symptom};

use super::block::Block;
use super::context::Context;
use crate::messages::t;

pub fn step(report: &Report, context: &Context) -> Option<Block> {
    let found = report.counterexample.as_ref()?;
    let (m, invocation) = (context.messages, context.invocation.as_ref());
    let (text, action) = match &found.symptom {
        // The report has already said all that there is to do.
        _ if found.while_loading || matches!(report.located, Some(Located::Repair(_))) => return None,
        _ if matches!(found.mistake, Some(Mistake::UntouchedTemplate | Mistake::PrintsTheAnswer)) => {
            return None;
        }
        Symptom::NotAnInteger(_) if !can_locate(report) => return None,
        Symptom::Crashed(crash) if crash.kind == CrashKind::Signature => return None,
        Symptom::TimedOut if found.heavy => guide(report.puzzle, context),
        _ if report.located.is_none() && can_locate(report) => {
            // The usual cases may miss a failure that the user's own input has found.
            let own_input = context.options.input.as_ref().map(|_| &found.input);
            let command = invocation.map(|invocation| invocation.locate(own_input));
            (t!(m, "next-locate"), Some(command.unwrap_or(Block::Locate)))
        }
        Symptom::Wrong(_) if !found.erratic => {
            let command = invocation.map(|invocation| invocation.trace(&found.input));
            (t!(m, "next-trace"), Some(command.unwrap_or_else(|| trace_button(&found.input, None))))
        }
        _ => (t!(m, "next-print"), None),
    };
    Some(Block::section(t!(m, "next-heading"), [Block::note(text)].into_iter().chain(action)))
}

/// For a solution that is right but slow. The site has no copy of the guides, so it shows the method instead.
fn guide(puzzle: PuzzleKind, context: &Context) -> (String, Option<Block>) {
    let m = context.messages;
    match (puzzle, &context.invocation) {
        (PuzzleKind::Sheep, Some(_)) => (t!(m, "next-guide-sheep"), None),
        (PuzzleKind::Platforms, Some(_)) => (t!(m, "next-guide-platforms"), None),
        (PuzzleKind::Sheep, None) => {
            let example = surefoot::sheep::examples().into_iter().next().map(Puzzle::Sheep);
            (t!(m, "next-subsets"), example.map(|tree| trace_button(&tree, Some("subsets"))))
        }
        (PuzzleKind::Platforms, None) => {
            let example = surefoot::platforms::examples().into_iter().next().map(Puzzle::Platforms);
            (t!(m, "next-parity"), example.map(|board| trace_button(&board, Some("parity"))))
        }
    }
}

fn trace_button(input: &Puzzle, method: Option<&'static str>) -> Block {
    Block::Trace { input: input.display(Format::Arguments).to_string(), method }
}
