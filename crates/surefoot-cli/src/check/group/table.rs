//! A group's results, as text for a terminal.

use surefoot::platforms::Square;
use surefoot::{Puzzle, PuzzleKind};
use surefoot_judge::Language;
use surefoot_present::Problem;
use surefoot_present::check::{Outcome, Verdict};
use surefoot_present::messages::{Messages, t};

use super::search::Entry;
use crate::check::checked::Checked;
use crate::draw;
use crate::terminal::{harmless, paint, style};

pub struct Row<'a> {
    pub entry: &'a Entry,
    pub checked: Checked,
    pub outcome: Result<Outcome, Problem>,
}

/// What is about to run.
pub fn plan(entries: &[Entry], m: &Messages) -> String {
    let cells = |entry| [puzzle(entry, m), language(entry), file(entry)].into();
    draw::table(&entries.iter().map(cells).collect::<Vec<_>>(), &[])
}

/// Paths are long, so they come last, where they can't push the other columns out of line.
pub fn results(rows: &[Row], m: &Messages) -> String {
    let headings = [
        t!(m, "group-heading-verdict"),
        t!(m, "group-heading-mistake"),
        t!(m, "group-heading-size"),
        t!(m, "group-heading-puzzle"),
        t!(m, "group-heading-language"),
        t!(m, "group-heading-file"),
    ];
    let mut lines = vec![headings.map(|heading| paint(style::STRONG, heading)).into()];
    lines.extend(rows.iter().map(|row| {
        let known = |cell: Option<String>| cell.unwrap_or_else(|| NOTHING.to_owned());
        vec![
            verdict(row, m),
            known(mistake(row, m)),
            known(size(row, m)),
            puzzle(row.entry, m),
            language(row.entry),
            file(row.entry),
        ]
    }));
    draw::table(&lines, &[])
}

const NOTHING: &str = "-";

fn verdict(row: &Row, m: &Messages) -> String {
    match row.outcome.as_ref().map(|outcome| outcome.verdict) {
        Ok(Verdict::Accepted) => paint(style::GOOD, t!(m, "check-accepted-label")),
        Ok(Verdict::TooSlow) => paint(style::WARNING, t!(m, "group-too-slow")),
        Ok(Verdict::WrongAnswer) => paint(style::BAD, t!(m, "check-wrong-label")),
        Ok(Verdict::RuntimeError) => paint(style::BAD, t!(m, "check-crash-label")),
        Ok(Verdict::CompileError) => paint(style::BAD, t!(m, "check-compile-error-label")),
        Err(_) => paint(style::WARNING, t!(m, "group-not-checked")),
    }
}

fn mistake(row: &Row, m: &Messages) -> Option<String> {
    let outcome = row.outcome.as_ref().ok()?;
    outcome.mistake.map(str::to_owned).or_else(|| Some(t!(m, "group-line", line = outcome.line?)))
}

fn size(row: &Row, m: &Messages) -> Option<String> {
    let found =
        row.checked.result.as_ref().ok()?.counterexample.as_ref().filter(|found| !found.while_loading)?;
    Some(match &found.input {
        Puzzle::Sheep(tree) => t!(m, "group-nodes", count = tree.len()),
        Puzzle::Platforms(board) => {
            let squares =
                (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Square { row, col }));
            t!(m, "group-tiles", count = squares.filter(|&square| board.has_tile(square)).count())
        }
    })
}

fn puzzle(entry: &Entry, m: &Messages) -> String {
    match entry.puzzle {
        Some(PuzzleKind::Platforms) => t!(m, "group-platforms"),
        Some(PuzzleKind::Sheep) => t!(m, "group-sheep"),
        None => NOTHING.to_owned(),
    }
}

fn language(entry: &Entry) -> String {
    entry.language.map_or(NOTHING, Language::title).to_owned()
}

fn file(entry: &Entry) -> String {
    harmless(&entry.path.to_string_lossy()).replace('\n', "␊")
}
