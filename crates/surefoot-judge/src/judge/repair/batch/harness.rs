//! What the two kinds of harness have in common.

use crate::judge::repair::edit::{Change, Edit};
use crate::judge::repair::outline::{Outline, Role};

pub(crate) trait Batch {
    fn edits(&self) -> &[Edit];

    /// The harness, with every hole filled but those that depend on the puzzle.
    fn harness(&self) -> String;

    /// The numbers that make the harness run an edit, unless that has been struck out.
    fn choice(&self, edit: usize) -> Option<Vec<usize>>;

    /// Strikes out the edits that are to blame for errors on these lines of `harness`. Tells whether there were any.
    fn strike_out(&mut self, harness: &str, lines: &[usize]) -> bool;
}

/// Puts `tick` at the start of each function and each round of a loop, so that an edit can't run for ever.
pub(super) fn ticks(outline: &Outline, tick: &str) -> Vec<Change> {
    let bodies = (0..outline.blocks.len())
        .filter(|&block| matches!(outline.blocks[block].role, Role::Function | Role::Loop));
    bodies
        .filter_map(|block| outline.gaps(block).next())
        .map(|gap| Change::Insert(gap, tick.to_owned()))
        .collect()
}

/// `edit` and those of the `ticks` that aren't in code that it takes away.
pub(super) fn with_ticks<'a>(
    outline: &'a Outline,
    ticks: &'a [Change],
    edit: &'a [Change],
) -> impl Iterator<Item = &'a Change> {
    let survives = move |tick: &&Change| {
        let Change::Insert(gap, _) = tick else { return true };
        let opener = outline.blocks[gap.block].span.start - 1;
        !edit.iter().any(|change| matches!(change, Change::Remove(span) | Change::Replace(span, _) if span.contains(&opener)))
    };
    ticks.iter().filter(survives).chain(edit)
}
