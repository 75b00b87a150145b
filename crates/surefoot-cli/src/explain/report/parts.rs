//! What both puzzles' reports are made of.

use surefoot::Bounds;
use surefoot_present::messages::{Messages, t};

use crate::draw;
use crate::terminal::{self, paint, paragraph, style};

/// The most sentences in a list. The rest are counted.
const MAX_POINTS: usize = 8;

pub fn heading(text: &str) -> String {
    paint(style::STRONG, text)
}

pub fn section(title: &str, body: &str) -> String {
    format!("{}\n{body}", heading(title))
}

/// The answer, or the bounds on it, and then `verdict`.
pub fn answer(messages: &Messages, bounds: Bounds, steps_made: usize, verdict: &str) -> String {
    let lead = match bounds.exact() {
        Some(answer) if steps_made == 0 => t!(messages, "explain-answer", answer = answer),
        Some(answer) => t!(messages, "explain-answer-after", answer = answer),
        None => t!(messages, "explain-answer-unknown"),
    };
    paragraph(&format!("{} {verdict}", heading(&lead)))
}

/// The first few `sentences` as a list.
pub fn points(messages: &Messages, sentences: impl ExactSizeIterator<Item = String>) -> String {
    let more = sentences.len().saturating_sub(MAX_POINTS);
    let mut lines: Vec<String> = sentences.take(MAX_POINTS).map(|text| point(&text)).collect();
    lines.extend((more > 0).then(|| and_more(messages, more)));
    lines.join("\n")
}

pub fn point(text: &str) -> String {
    terminal::wrap("  - ", "    ", text)
}

pub fn and_more(messages: &Messages, more: usize) -> String {
    draw::note(&t!(messages, "explain-and-more", more = more))
}

pub fn best_mark(messages: &Messages, is_best: bool) -> String {
    if is_best { paint(style::GOOD, t!(messages, "explain-best")) } else { String::new() }
}

/// What the user's steps gave away. `is_proved` says that no step before the first of these did.
pub fn mistakes(messages: &Messages, first: Option<usize>, is_proved: bool, list: &str) -> String {
    let summary = match (first, is_proved) {
        (None, true) => t!(messages, "explain-no-mistake"),
        (None, false) => t!(messages, "explain-no-mistake-proved"),
        (Some(step), true) => t!(messages, "explain-first-mistake", step = step),
        (Some(step), false) => t!(messages, "explain-first-mistake-proved", step = step),
    };
    format!("{}\n{list}", draw::note(&summary)).trim_end().to_owned()
}
