//! Sheep and Wolves: the tree, the best walk, where it goes back, and what it leaves behind.

use surefoot::sheep::{Analysis, Choice, Comeback, Wait, Walk};

use super::{MAX_POINTS, and_more, answer, best_mark, heading, mistakes, points, section};
use crate::draw;
use crate::messages::{Messages, t};
use crate::words::sheep as words;

/// Enough for any tree of the contest's size.
const MAX_OPTIONS: usize = 16;

pub fn report(messages: &Messages, walk: &Walk, analysis: &Analysis) -> Vec<String> {
    let (tree, bounds, played) = (walk.tree(), analysis.solution.bounds, walk.steps().len() - 1);
    let mut blocks = vec![heading(&t!(messages, "explain-sheep-title")), draw::tree(messages, tree)];
    if played > 0 {
        blocks.push(section(&t!(messages, "explain-your-steps"), &slips(messages, walk, analysis)));
    }
    blocks.push(answer(messages, bounds, played, &words::verdict(messages, tree, bounds)));
    if walk.open().next().is_some() {
        let title = t!(messages, "explain-nodes-title", played = played);
        blocks.push(section(&title, &options(messages, walk, analysis)));
    }
    let title = match bounds.exact() {
        Some(_) => t!(messages, "explain-best-walk", played = played),
        None => t!(messages, "explain-best-walk-found"),
    };
    let steps = analysis.solution.witness.as_deref().unwrap_or(walk.steps());
    blocks.push(section(&title, &draw::walk(messages, tree, steps)));
    let comebacks = most_telling(&analysis.comebacks, played);
    if !comebacks.is_empty() {
        let list =
            points(messages, comebacks.into_iter().map(|comeback| words::comeback(messages, comeback)));
        let body = format!("{}\n{list}", draw::note(&t!(messages, "explain-going-back-is-free")));
        blocks.push(section(&t!(messages, "explain-going-back"), &body));
    }
    if !analysis.left_behind.is_empty() {
        let sentences = analysis.left_behind.iter().map(|left| words::left_behind(messages, left));
        blocks.push(section(&t!(messages, "explain-left-behind"), &points(messages, sentences)));
    }
    blocks
}

fn slips(messages: &Messages, walk: &Walk, analysis: &Analysis) -> String {
    let (played, flock) = (walk.steps().len() - 1, words::flock(messages, walk.flock()));
    let so_far = draw::note(&t!(messages, "explain-flock-so-far", played = played, flock = flock));
    let list = points(messages, analysis.slips.iter().map(|slip| words::slip(messages, walk.steps(), slip)));
    let first = analysis.slips.first().map(|slip| slip.step);
    format!("{so_far}\n{}", mistakes(messages, first, analysis.is_complete(), &list))
}

/// The safe nodes with the best total through each, and then those that would lose the flock.
fn options(messages: &Messages, walk: &Walk, analysis: &Analysis) -> String {
    let row = |node: u32, outcome, mark| {
        vec![node.to_string(), words::animal(messages, walk.tree(), node), outcome, mark]
    };
    let safe = |choice: &Choice| {
        let total = t!(messages, "explain-leads-to", total = words::outcome(messages, choice.bounds));
        row(choice.to, total, best_mark(messages, choice.is_best))
    };
    let fatal = |node| row(node, t!(messages, "explain-fatal", sheep = walk.flock().sheep), String::new());
    let fatal_nodes = walk.open().filter(|&node| walk.obstacle(node).is_some());
    let rows: Vec<_> =
        analysis.options.iter().map(safe).chain(fatal_nodes.map(fatal)).take(MAX_OPTIONS).collect();
    match walk.open().count() - rows.len() {
        0 => draw::table(&rows, &[0]),
        more => format!("{}\n{}", draw::table(&rows, &[0]), and_more(messages, more)),
    }
}

/// The comebacks after the user's own steps. If not all will be shown, those that had to wait come first.
fn most_telling(comebacks: &[Comeback], played: usize) -> Vec<&Comeback> {
    let mut comebacks: Vec<&Comeback> = comebacks.iter().filter(|comeback| comeback.step > played).collect();
    if comebacks.len() > MAX_POINTS {
        comebacks.sort_by_key(|comeback| !matches!(comeback.wait, Wait::TooFewSheep { .. }));
        comebacks[..MAX_POINTS].sort_by_key(|comeback| comeback.step);
    }
    comebacks
}
