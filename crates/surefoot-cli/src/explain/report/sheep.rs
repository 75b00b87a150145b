//! Sheep and Wolves: the tree, the best walk, where it goes back, and what it leaves behind.

use surefoot::sheep::{Analysis, Choice, Comeback, Wait, Walk};
use surefoot_present::messages::{Messages, t};
use surefoot_present::words::sheep as words;

use super::parts::{and_more, answer, best_mark, heading, mistakes, point, points, section};
use crate::draw;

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
    let later = analysis.comebacks.partition_point(|comeback| comeback.step <= played);
    if later < analysis.comebacks.len() {
        blocks.push(section(
            &t!(messages, "explain-going-back"),
            &comebacks(messages, &analysis.comebacks[later..]),
        ));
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

/// Waits that made no difference get one sentence between them, unless there is only one.
fn comebacks(messages: &Messages, comebacks: &[Comeback]) -> String {
    let needless = || comebacks.iter().filter(|comeback| comeback.wait == Wait::Needless);
    let steps = needless().count();
    let example = needless().next().filter(|_| steps > 1);
    let told: Vec<_> =
        comebacks.iter().filter(|comeback| example.is_none() || comeback.wait != Wait::Needless).collect();
    let mut parts = vec![
        draw::note(&t!(messages, "explain-going-back-is-free")),
        points(messages, told.into_iter().map(|comeback| words::comeback(messages, comeback))),
    ];
    parts.extend(example.map(|&Comeback { step, node, .. }| {
        point(&t!(messages, "explain-needless-waits", steps = steps, step = step, node = node))
    }));
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}
