//! Running the solution on one input, and the record of all such runs.

use std::time::Duration;

use rustc_hash::FxHashMap;
use surefoot::PuzzleKind;

use crate::languages::code::Code;
use crate::puzzles::case::Case;
use crate::report::{Error, Symptom};
use crate::run::{CrashKind, Outcome, Printed};
use crate::runner::{OwnCalls, Runner};

/// One run, judged.
#[derive(Clone, Debug)]
pub(crate) struct Trial<C> {
    pub(crate) input: C,
    pub(crate) expected: u32,
    /// `None` for the right answer.
    pub(crate) symptom: Option<Symptom>,
    pub(crate) printed: Printed,
    pub(crate) elapsed: Duration,
    pub(crate) while_loading: bool,
    pub(crate) from_numpy: bool,
}

impl<C: Case> Trial<C> {
    pub(crate) async fn run(runner: &mut impl Runner, input: &C, limit: Duration) -> Result<Self, Error> {
        let expected = input.answer();
        let run = runner.run(&input.puzzle(), limit).await?;
        let from_numpy = matches!(run.outcome, Outcome::NumpyAnswer(_));
        let symptom = match run.outcome {
            Outcome::Answer(answer) | Outcome::NumpyAnswer(answer) => {
                (answer != i64::from(expected)).then_some(Symptom::Wrong(answer))
            }
            Outcome::NotAnInteger(shown) => Some(Symptom::NotAnInteger(shown)),
            Outcome::Crashed(crash) => Some(Symptom::Crashed(crash)),
            Outcome::TimedOut => Some(Symptom::TimedOut),
        };
        let (printed, elapsed, while_loading) = (run.printed, run.elapsed, run.while_loading);
        Ok(Self { input: input.clone(), expected, symptom, printed, elapsed, while_loading, from_numpy })
    }

    pub(crate) fn crashed_with(&self, kind: CrashKind) -> bool {
        matches!(&self.symptom, Some(Symptom::Crashed(crash)) if crash.kind == kind)
    }

    /// Whether it used up its time or its memory, which says little of the cause.
    pub(crate) fn ran_away(&self) -> bool {
        self.symptom == Some(Symptom::TimedOut) || self.crashed_with(CrashKind::OutOfMemory)
    }

    /// The number that it returned, right or wrong.
    pub(crate) fn answer(&self) -> Option<i64> {
        match self.symptom {
            None => Some(self.expected.into()),
            Some(Symptom::Wrong(answer)) => Some(answer),
            Some(_) => None,
        }
    }

    /// Whether both are wrong answers, or both crashes of one kind.
    pub(crate) fn fails_like(&self, other: &Self) -> bool {
        use Symptom::{Crashed, NotAnInteger, Wrong};
        match (&self.symptom, &other.symptom) {
            (Some(Wrong(_) | NotAnInteger(_)), Some(Wrong(_) | NotAnInteger(_))) => true,
            (Some(Crashed(crash)), Some(Crashed(other))) => crash.kind == other.kind,
            _ => false,
        }
    }
}

/// A solution, and all that it has done so far.
pub(crate) struct Trials<'a, C, R> {
    pub(crate) runner: &'a mut R,
    /// `None` for a command.
    pub(crate) code: Option<&'a Code>,
    pub(crate) puzzle: PuzzleKind,
    /// Whether each run has a process to itself. That is slow, so it waits for a sign that state leaks.
    pub(crate) isolated: bool,
    record: Vec<Trial<C>>,
    places: FxHashMap<C, usize>,
}

impl<'a, C: Case, R: Runner> Trials<'a, C, R> {
    pub(crate) fn new(runner: &'a mut R, code: Option<&'a Code>, puzzle: PuzzleKind) -> Self {
        Self {
            runner,
            code,
            puzzle,
            isolated: code.is_none(),
            record: Vec::new(),
            places: FxHashMap::default(),
        }
    }

    /// Runs `input`, unless it has been run before.
    pub(crate) async fn run(&mut self, input: &C, limit: Duration) -> Result<&Trial<C>, Error> {
        if !self.places.contains_key(input) {
            if self.isolated {
                self.runner.restart(OwnCalls::Run);
            }
            self.record.push(Trial::run(self.runner, input, limit).await?);
            self.places.insert(input.clone(), self.record.len() - 1);
        }
        Ok(&self.record[self.places[input]])
    }

    /// Runs `input` in a fresh process, and records this in place of any earlier run.
    pub(crate) async fn run_afresh(&mut self, input: &C, limit: Duration) -> Result<&Trial<C>, Error> {
        self.runner.restart(OwnCalls::Run);
        let Some(&place) = self.places.get(input) else { return self.run(input, limit).await };
        self.record[place] = Trial::run(self.runner, input, limit).await?;
        Ok(&self.record[place])
    }

    pub(crate) fn has_run(&self, input: &C) -> bool {
        self.places.contains_key(input)
    }

    /// In the order in which they were run.
    pub(crate) fn record(&self) -> &[Trial<C>] {
        &self.record
    }
}
