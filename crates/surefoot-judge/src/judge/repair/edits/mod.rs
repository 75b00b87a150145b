//! The small edits of a source that might mend a slip, the likeliest first.
//!
//! Costs run from about 8, for the slips that everyone makes, to [`DEAREST`]. Where several edits would pass, the
//! cheapest is the one reported, so mending a thing in place costs less than making up for it elsewhere.

mod conditions;
mod expressions;
mod pattern;
mod statements;
mod vocabulary;

use itertools::Itertools;
use vocabulary::Vocabulary;

use super::edit::{Change, Edit};
use super::names::Names;
use super::outline::{Outline, Role, Span};

/// Dearer edits would not be reached in time.
const DEAREST: u32 = 42;

struct Editor<'a> {
    outline: &'a Outline<'a>,
    names: &'a Names<'a>,
    /// The statements that may bear on the answer, each with what its head can use.
    live: Vec<(usize, Vocabulary<'a>)>,
}

pub(super) fn all(outline: &Outline, names: &Names) -> Vec<Edit> {
    let live = (0..outline.statements.len()).filter(|&id| is_live(outline, names, id));
    let live = live.map(|id| (id, Vocabulary::in_statement(outline, names, id))).collect();
    let editor = Editor { outline, names, live };
    let mut edits = expressions::edits(&editor);
    edits.extend(repeated(outline, &edits));
    edits.extend(conditions::edits(&editor));
    edits.extend(statements::edits(&editor));
    edits.retain(|edit| edit.cost <= DEAREST && !edit.changes.iter().all(|change| is_idle(outline, change)));
    edits.sort_by_key(|edit| edit.cost);
    edits.into_iter().unique_by(|edit| edit.changes.clone()).collect()
}

fn replace(cost: u32, span: Span, text: impl Into<String>) -> Edit {
    Edit { cost, changes: vec![Change::Replace(span, text.into())] }
}

fn is_idle(outline: &Outline, change: &Change) -> bool {
    matches!(change, Change::Replace(span, text) if outline.tokens.text(span) == text)
}

/// Leaves out imports, and functions that nothing calls, such as `main` or an earlier attempt.
fn is_live(outline: &Outline, names: &Names, id: usize) -> bool {
    let (tokens, statement) = (&outline.tokens, &outline.statements[id]);
    let home = |body: usize| outline.blocks[body].owner.map(|owner| outline.statements[owner].block);
    let is_unused = |&(name, body): &(&str, usize)| {
        name != "solution"
            && outline.enclosing(statement.block).contains(&body)
            && home(body) == outline.entry_body().and_then(home)
            && (0..tokens.len()).filter(|&token| tokens.at(token) == name).count() == 1
            // With no other function in use, the slip is that this one isn't called.
            && (name == "main" || names.functions.len() > 2)
    };
    !matches!(statement.role, Role::Import | Role::Type) && !names.functions.iter().any(is_unused)
}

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
        let groupings: [(&dyn Fn(&Span) -> usize, u32); 4] = [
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

impl Editor<'_> {
    fn prints(&self, id: usize) -> bool {
        matches!(self.outline.first_word(id), "print" | "console" | "cout" | "printf" | "System")
            && self.outline.tokens.at(self.outline.statements[id].head.start + 2) != "arraycopy"
    }
}
