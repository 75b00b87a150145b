//! The case and the steps that a question is about, as a link gives them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use surefoot::input::{Cause, Error, Reader};
use surefoot::{Bounds, Case};
use surefoot_judge::internal::Arguments;

use super::proofs::Proofs;
use super::reply::{Problem, Source};
use crate::messages::{Messages, t};
use crate::words::input::{Wording, wording};

/// More than any game has. A longer walk would be too much to list.
pub const MAX_STEPS: usize = 2000;

#[derive(Deserialize)]
pub struct Subject {
    input: String,
    case: Option<usize>,
    /// Anything at all, so that a bad step can be reported and the ones before it kept.
    #[serde(default)]
    steps: Vec<Value>,
    at: Option<usize>,
    #[serde(default)]
    proved: Proofs,
}

pub struct Opened {
    pub case: Case,
    pub source: Source,
    pub steps: Vec<Value>,
    pub at: usize,
    others: Vec<Case>,
    notes: Vec<String>,
    proofs: Mutex<Proofs>,
}

impl Subject {
    /// As with `solve`, the cases before a bad one still count.
    pub fn open(self, messages: &Messages) -> Result<Opened, Problem> {
        let wanted = self.case.unwrap_or(1).max(1);
        let mut others = Vec::new();
        let read = Reader::new(self.input.as_bytes()).try_for_each(|case| {
            others.push(case.map_err(|error| unreadable(error, messages))?);
            Ok(())
        });
        let cases = others.len();
        if cases == 0 {
            return Err(read.expect_err("a reader yields a case or an error"));
        }
        let case = others.remove(wanted.min(cases) - 1);
        let missing =
            (wanted > cases).then(|| t!(messages, "serve-no-such-case", case = wanted, cases = cases));
        Ok(Opened {
            case,
            source: Source { case: wanted.min(cases), cases, later_problem: read.err() },
            steps: self.steps,
            at: self.at.unwrap_or(usize::MAX),
            others,
            notes: missing.into_iter().collect(),
            proofs: Mutex::new(self.proved),
        })
    }
}

fn unreadable(error: Error, messages: &Messages) -> Problem {
    let Wording { message, fix } = wording(&error.cause, messages);
    if matches!(error.cause, Cause::Empty | Cause::NoCase) {
        return Problem { cause: message, excerpt: None, fix };
    }
    let cause = t!(messages, "serve-problem-at", line = error.line, column = error.column, message = message);
    Problem { cause, excerpt: Some([error.before, error.after]), fix }
}

impl Opened {
    /// Makes each of `steps` until one is refused, and returns the notes on the input and on that step.
    pub fn replay<Step: DeserializeOwned>(
        &self,
        steps: &[Value],
        messages: &Messages,
        mut make: impl FnMut(Step) -> Result<(), String>,
    ) -> Vec<String> {
        let refusal = steps.iter().enumerate().find_map(|(index, step)| {
            let made = match Step::deserialize(step) {
                _ if index == MAX_STEPS => Err(t!(messages, "serve-too-many-steps", most = MAX_STEPS)),
                Ok(step) => make(step),
                Err(_) => Err(t!(messages, "serve-not-a-step")),
            };
            made.err().map(|why| t!(messages, "serve-bad-step", step = index + 1, why = why))
        });
        self.notes.iter().cloned().chain(refusal).collect()
    }

    /// The case as the editor takes it, and the others, which it writes back around the case.
    pub fn for_editing(&self) -> (Option<Value>, Vec<String>) {
        let json = |case: &Case| serde_json::to_value(Arguments::from(&case.puzzle)).ok();
        let other = |case: &Case| {
            let mut object: Value = json(case)?;
            if let Some(result) = case.result {
                object["result"] = result.into();
            }
            Some(object.to_string())
        };
        (json(&self.case), self.others.iter().filter_map(other).collect())
    }

    /// Never held during a search, whose progress reports take it too.
    pub fn proofs(&self) -> MutexGuard<'_, Proofs> {
        self.proofs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn dispute(&self, answer: Bounds, messages: &Messages) -> Option<String> {
        let stated = self.case.result.filter(|&stated| !answer.contains(stated))?;
        Some(t!(messages, "serve-result-differs", stated = stated))
    }
}
