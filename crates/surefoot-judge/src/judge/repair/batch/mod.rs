//! Many edits of a source in one program, which a [`Runner`](crate::runner::Runner) loads like any solution.

mod harness;
mod patched;
mod switched;

use std::collections::VecDeque;

pub(super) use harness::Batch;
use itertools::Itertools;
use surefoot::{Puzzle, PuzzleKind};

use super::edit::Edit;
use super::names::Names;
use super::outline::Outline;
use crate::languages::code::Code;
use crate::languages::dialect::Harness;
use crate::protocol;

/// The answer of a run that has used up its fuel.
pub(super) const EXHAUSTED: i64 = -999_999;

/// What a compiler's messages call the program.
const NAME: &str = "harness";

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
