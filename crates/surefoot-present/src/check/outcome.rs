//! How a check ended, ready to show.

use serde::Serialize;
use surefoot::PuzzleKind;
use surefoot_judge::{Error, Mistake, PrepareError, Report, Symptom};

use super::block::Block;
use super::context::Context;
use super::located::{self, Repair};
use super::progress::Status;
use super::verdict::Verdict;
use super::{next, refusal, report};
use crate::problem::Problem;

#[derive(Serialize)]
pub struct Outcome {
    pub verdict: Verdict,
    pub puzzle: Option<&'static str>,
    pub cases: usize,
    pub mistake: Option<&'static str>,
    /// The line of a crash or a compile error.
    pub line: Option<usize>,
    pub blocks: Vec<Block>,
    pub repair: Option<Box<Repair>>,
}

impl Outcome {
    /// A compile error is a verdict. Any other error is a reason why there is none.
    pub fn of(checked: &Result<Report, Error>, context: &Context) -> Result<Self, Problem> {
        match checked {
            Ok(report) => {
                let found = report.counterexample.as_ref();
                Ok(Self {
                    verdict: Verdict::of(report),
                    puzzle: Some(report.puzzle.name()),
                    cases: report.cases,
                    mistake: found.and_then(|found| found.mistake).map(Mistake::name),
                    line: match found.map(|found| &found.symptom) {
                        Some(Symptom::Crashed(crash)) => crash.line.as_ref().map(|line| line.number),
                        _ => None,
                    },
                    blocks: [report::blocks(report, context), located::blocks(report, context)]
                        .into_iter()
                        .flatten()
                        .chain(next::step(report, context))
                        .collect(),
                    repair: Repair::of(report).map(Box::new),
                })
            }
            Err(Error::Prepare(PrepareError::Compile { puzzle, line, text, .. })) => Ok(Self {
                verdict: Verdict::CompileError,
                puzzle: puzzle.map(PuzzleKind::name),
                cases: 0,
                mistake: None,
                line: line.as_ref().map(|line| line.number),
                blocks: report::compile_error(line.as_ref(), text, context),
                repair: None,
            }),
            Err(error) => Err(refusal::of(error, context)),
        }
    }
}

/// What the page's Check view is sent.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Status(Status),
    /// What is known before the check ends. The outcome replaces it.
    News(Vec<Block>),
    Outcome(Outcome),
    Problem(Problem),
}
