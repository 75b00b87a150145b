use serde::Serialize;
use surefoot_judge::{Report, Symptom};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TooSlow,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn of(report: &Report) -> Self {
        match report.counterexample.as_ref().map(|found| &found.symptom) {
            None => Self::Accepted,
            Some(Symptom::Wrong(_) | Symptom::NotAnInteger(_)) => Self::WrongAnswer,
            Some(Symptom::Crashed(_)) => Self::RuntimeError,
            Some(Symptom::TimedOut) => Self::TooSlow,
        }
    }
}
