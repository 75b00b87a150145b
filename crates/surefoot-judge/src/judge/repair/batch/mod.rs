//! Many edits of a source in one program, which a [`Runner`](crate::runner::Runner) loads like any solution.

mod patched;
mod switched;

use std::collections::VecDeque;

use itertools::Itertools;
use surefoot::{Puzzle, PuzzleKind};

use super::edit::{Change, Edit};
use super::names::Names;
use super::outline::{Outline, Role};
use crate::languages::code::Code;
use crate::languages::dialect::Harness;
use crate::protocol;

/// The answer of a run that has used up its fuel.
pub(super) const EXHAUSTED: i64 = -999_999;

/// What a compiler's messages call the program.
const NAME: &str = "harness";

pub(super) trait Batch {
    fn edits(&self) -> &[Edit];

    /// The harness, with every hole filled but those that [`program`] fills.
    fn harness(&self) -> String;

    /// The numbers that make the harness run an edit, unless that has been struck out.
    fn choice(&self, edit: usize) -> Option<Vec<usize>>;

    /// Strikes out the edits that are to blame for errors on these lines of `harness`. Tells whether there were any.
    fn strike_out(&mut self, harness: &str, lines: &[usize]) -> bool;
}

/// The numbers that make any harness run the source as it is.
pub(super) const UNEDITED: [usize; 3] = [0, 0, 0];

/// Takes as many edits from the front of `queue` as one program can hold.
pub(super) fn next<'a>(
    code: &Code,
    outline: &'a Outline,
    names: &'a Names,
    queue: &mut VecDeque<Edit>,
    round: u32,
) -> Box<dyn Batch + 'a> {
    match &outline.dialect.harness {
        Harness::Patched(template) => {
            Box::new(patched::Patched::new(code, outline, template, queue.drain(..).collect()))
        }
        Harness::Switched(switches) => {
            // Most slips are mended by one of the first few hundred edits, which compile quickly and seldom fail to.
            let room = if round == 0 { switches.room / 4 } else { switches.room };
            Box::new(switched::Switched::new(outline, names, switches, room, queue))
        }
    }
}

/// The batch as a solution to Sheep and Wolves, whose two arguments can carry anything.
pub(super) fn program(batch: &dyn Batch, code: &Code, puzzle: PuzzleKind) -> Code {
    let (lists, arguments) = match puzzle {
        PuzzleKind::Platforms => ("2", "surefoot_table, surefoot_rows[0], surefoot_rows[1]"),
        PuzzleKind::Sheep => ("1", "surefoot_rows[0], surefoot_table"),
    };
    let holes = [("{lists}", lists), ("{arguments}", arguments), ("{exhausted}", &EXHAUSTED.to_string())];
    let text = holes.iter().fold(batch.harness(), |text, (hole, value)| text.replace(hole, value));
    Code { name: NAME.to_owned(), is_harness: true, puzzle: Some(PuzzleKind::Sheep), ..code.untraced(text) }
}

/// The harness's second argument: the plain lists of `input`, and then the rows of its table.
pub(super) fn rows(input: &Puzzle) -> String {
    let request = protocol::request(input);
    let (tables, lists): (Vec<_>, Vec<_>) =
        request.trim_end().split('|').partition(|part| part.ends_with(';'));
    format!("{};{}", lists.join(";"), tables.concat())
}

pub(super) fn request(fuel: u32, choice: &[usize], rows: &str) -> String {
    format!("{fuel},{}|{rows}\n", choice.iter().join(","))
}

/// Puts `tick` at the start of each function and each round of a loop, so that an edit can't run for ever.
fn ticks(outline: &Outline, tick: &str) -> Vec<Change> {
    let bodies = (0..outline.blocks.len())
        .filter(|&block| matches!(outline.blocks[block].role, Role::Function | Role::Loop));
    bodies
        .filter_map(|block| outline.gaps(block).next())
        .map(|gap| Change::Insert(gap, tick.to_owned()))
        .collect()
}

/// `edit` and those of the `ticks` that aren't in code that it takes away.
fn with_ticks<'a>(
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
