//! What the search for the faulty line came to, in words.

use serde::Serialize;
use surefoot_judge::{LOCATE_LIMIT, Located, Report};

use super::block::Block;
use super::context::Context;
use crate::messages::t;

/// For the page, which marks the lines at once and shows the edit on request.
#[derive(Serialize)]
pub struct Repair {
    lines: Vec<usize>,
    source: String,
    diff: Block,
}

impl Repair {
    pub(super) fn of(report: &Report) -> Option<Self> {
        let Some(Located::Repair(repair)) = &report.located else { return None };
        Some(Self {
            lines: repair.lines.iter().map(|line| line.number).collect(),
            source: repair.source.clone(),
            diff: Block::Diff { lines: repair.diff.clone() },
        })
    }
}

pub(super) fn blocks(report: &Report, context: &Context) -> Vec<Block> {
    let m = context.messages;
    let text = match &report.located {
        Some(Located::Repair(repair)) if context.invocation.is_none() => {
            t!(m, "locate-no-proof", cases = repair.cases)
        }
        Some(Located::Repair(repair)) => {
            let heading = match (repair.is_missing, repair.lines.len()) {
                (true, _) => t!(m, "locate-missing"),
                (false, count) => t!(m, "locate-lines", count = count),
            };
            return vec![
                Block::section(heading, repair.lines.iter().map(Block::place)),
                Block::section(t!(m, "locate-edit"), [Block::Diff { lines: repair.diff.clone() }]),
                Block::paragraph(t!(m, "locate-no-proof", cases = repair.cases)),
            ];
        }
        Some(Located::NotFound { edits }) => t!(m, "locate-not-found", edits = *edits),
        Some(Located::OutOfTime { edits }) => {
            t!(m, "locate-out-of-time", edits = *edits, seconds = LOCATE_LIMIT.as_secs())
        }
        Some(Located::NothingWrong) if report.counterexample.is_some() => t!(m, "locate-only-slow"),
        Some(Located::NothingWrong) => t!(m, "locate-nothing-wrong"),
        Some(Located::NotCovered) => t!(m, "locate-not-covered"),
        Some(Located::Unworkable) => t!(m, "locate-unworkable"),
        Some(Located::Erratic) => t!(m, "locate-erratic"),
        _ => return Vec::new(),
    };
    vec![Block::paragraph(text)]
}
