//! A walk as a table of its steps.

use surefoot::sheep::{Tree, Walk};
use surefoot_present::messages::{Messages, grouped, t};
use surefoot_present::words;

use super::indent::note;
use super::table::table;
use crate::terminal::{COLUMNS, paint, style, width};

const MAX_ROWS: usize = 40;
/// How many steps a longer walk shows at each end.
const ENDS: usize = 10;
const NUMERIC_COLUMNS: &[usize] = &[0, 1, 3, 4];

/// Each step of a legal walk from node 0, with the flock and the open nodes after it.
pub fn walk(messages: &Messages, tree: &Tree, steps: &[u32]) -> String {
    let skipped = if steps.len() > MAX_ROWS { ENDS..steps.len() - ENDS } else { 0..0 };
    let mut rows = vec![vec![
        t!(messages, "draw-step"),
        t!(messages, "draw-node"),
        String::new(),
        t!(messages, "draw-sheep"),
        t!(messages, "draw-wolves"),
    ]];
    let (mut walk, mut open_now, mut open) = (Walk::new(tree), Vec::new(), Vec::new());
    for (step, &node) in steps.iter().enumerate() {
        let visited = if step == 0 { Ok(()) } else { walk.try_visit(node) };
        debug_assert!(visited.is_ok(), "a witness is legal");
        if skipped.contains(&step) {
            continue;
        }
        // Listing the open nodes afresh takes a pass over the whole walk.
        if step == skipped.end {
            open_now = walk.open().collect();
        } else {
            open_now.retain(|&other| other != node);
            open_now.extend(tree.children(node));
        }
        rows.push(row(messages, &walk, node));
        open.push((open_now[..open_now.len().min(COLUMNS / 2)].to_vec(), open_now.len()));
    }
    // The open nodes get the room that the other columns leave.
    let room = COLUMNS - 2 - table(&rows, NUMERIC_COLUMNS).lines().map(width).max().unwrap_or(0);
    rows[0].push(t!(messages, "draw-open-next"));
    for (row, (nodes, count)) in rows[1..].iter_mut().zip(open) {
        row.push(open_nodes(messages, &nodes, count, room));
    }
    let mut lines: Vec<String> = table(&rows, NUMERIC_COLUMNS).lines().map(str::to_owned).collect();
    lines[0] = paint(style::FAINT, &lines[0]);
    if !skipped.is_empty() {
        lines.insert(1 + ENDS, note(&t!(messages, "draw-steps-left-out", steps = skipped.len())));
    }
    lines.join("\n")
}

fn row(messages: &Messages, walk: &Walk, node: u32) -> Vec<String> {
    let (step, flock) = (walk.steps().len() - 1, walk.flock());
    vec![
        if step == 0 { t!(messages, "draw-start") } else { grouped(step as u64) },
        node.to_string(),
        words::sheep::animal(messages, walk.tree(), node),
        grouped(flock.sheep.into()),
        grouped(flock.wolves.into()),
    ]
}

/// As many of the `first` nodes as fit in `room` columns, and how many of `count` that leaves.
fn open_nodes(messages: &Messages, first: &[u32], count: usize, room: usize) -> String {
    let listing = |shown: usize| {
        let nodes = first[..shown].iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        if shown == count {
            nodes
        } else {
            t!(messages, "words-and-more", nodes = nodes, more = count - shown)
        }
    };
    match (1..=first.len()).rev().map(listing).find(|text| width(text) <= room) {
        Some(text) => text,
        None => t!(messages, "draw-open-count", count = count),
    }
}
