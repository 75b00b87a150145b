//! The small edits of a source that might mend a slip, the likeliest first.
//!
//! Costs run from about 8, for the slips that everyone makes, to [`DEAREST`]. Where several edits would pass, the
//! cheapest is the one reported, so mending a thing in place costs less than making up for it elsewhere.

mod additions;
mod conditions;
mod editor;
mod expressions;
mod guards;
mod moves;
mod pattern;
mod vocabulary;

use editor::Editor;
use itertools::Itertools;

use super::edit::{Change, Edit};
use super::names::Names;
use super::outline::{Outline, Span};

/// Dearer edits would not be reached in time.
const DEAREST: u32 = 42;

pub(super) fn all(outline: &Outline, names: &Names) -> Vec<Edit> {
    let editor = Editor::new(outline, names);
    let mut edits = expressions::edits(&editor);
    edits.extend(repeated(outline, &edits));
    for kind in [conditions::edits, moves::edits, additions::edits, guards::edits] {
        edits.extend(kind(&editor));
    }
    edits.retain(|edit| edit.cost <= DEAREST && !edit.changes.iter().all(|change| is_idle(outline, change)));
    edits.sort_by_key(|edit| edit.cost);
    edits.into_iter().unique_by(|edit| edit.changes.clone()).collect()
}

fn is_idle(outline: &Outline, change: &Change) -> bool {
    matches!(change, Change::Replace(span, text) if outline.tokens.text(span) == text)
}

/// Gives places that belong together the same number.
type Grouping<'a> = &'a dyn Fn(&Span) -> usize;

/// A slip is often copied: along its line, through its function, or into the other player's.
fn repeated(outline: &Outline, edits: &[Edit]) -> Vec<Edit> {
    let singles = edits.iter().filter_map(|edit| match &edit.changes[..] {
        [Change::Replace(span, text)] => Some(((outline.tokens.text(span), text), (edit.cost, span))),
        _ => None,
    });
    let mut repeats = Vec::new();
    for ((_, text), places) in singles.into_group_map().into_iter().sorted_by_key(|&(key, _)| key) {
        let statement = |span: &Span| outline.holder(span.start);
        let function = |span: &Span| outline.function(outline.statements[statement(span)].block).unwrap_or(0);
        // The same place in statements of the same shape.
        let twin = |span: &Span| {
            let head = &outline.statements[statement(span)].head;
            (span.start - head.start) << 16 | head.len()
        };
        let is_long = places[0].1.len() > 2;
        let groupings: [(Grouping, u32); 4] = [
            (&statement, 5),
            (&function, if is_long { 1 } else { 12 }),
            (&twin, 8),
            (&|_| 0, if is_long { 4 } else { 14 }),
        ];
        let places = places.into_iter().sorted_by_key(|&(cost, span)| (span.start, cost));
        let places = places
            .coalesce(|one, other| if other.1.start < one.1.end { Ok(one) } else { Err((one, other)) })
            .collect_vec();
        for (key, more) in groupings {
            let groups = places
                .iter()
                .into_group_map_by(|(_, span)| key(span))
                .into_iter()
                .sorted_by_key(|&(key, _)| key);
            for (_, group) in groups.filter(|(_, group)| (2..=6).contains(&group.len())) {
                let changes =
                    group.iter().map(|&&(_, span)| Change::Replace(span.clone(), text.clone())).collect();
                repeats.push(Edit {
                    cost: group.iter().map(|(cost, _)| cost + more).max().unwrap_or(more),
                    changes,
                });
            }
        }
    }
    repeats
}
