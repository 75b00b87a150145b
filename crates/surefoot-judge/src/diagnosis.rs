//! Naming a mistake, by ruling out every model that a single answer contradicts.

use itertools::Itertools;

use crate::Symptom;
use crate::input::Input;
use crate::mistake::{Mistake, Model};
use crate::trial::Trial;

/// Fewer answers than this may fit a model by chance.
const ENOUGH_ANSWERS: usize = 100;

/// The models that no answer has contradicted yet.
pub(crate) struct Suspects<C> {
    /// Each with whether it has foretold a wrong answer, and not merely allowed one.
    models: Vec<(Model<C>, bool)>,
    /// How much of the record has been weighed.
    weighed: usize,
    answers: usize,
}

impl<C: Input> Suspects<C> {
    pub(crate) fn new() -> Self {
        Self { models: C::models().into_iter().map(|model| (model, false)).collect(), weighed: 0, answers: 0 }
    }

    /// Takes in what has been added to `record` since the last call.
    pub(crate) fn weigh(&mut self, record: &[Trial<C>]) {
        let finished = record[self.weighed..].iter().filter(|trial| trial.symptom != Some(Symptom::TimedOut));
        // Small failures rule out the most models for the least work.
        for trial in finished.sorted_by_key(|trial| (trial.symptom.is_none(), trial.input.size())) {
            self.answers += 1;
            self.models.retain_mut(|(model, foretold)| {
                let Some(prediction) = model.predict(&trial.input) else { return true };
                *foretold |= prediction != trial.expected;
                match trial.symptom {
                    None => prediction == trial.expected,
                    Some(Symptom::Wrong(answer)) => answer == i64::from(prediction),
                    Some(_) => false,
                }
            });
        }
        self.weighed = record.len();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.models.is_empty()
    }

    /// The traps tell apart any two mistakes that the search could, so two that fit `after_all_traps` are one in
    /// effect, and go by the more common one's name.
    pub(crate) fn mistake(&self, after_all_traps: bool) -> Option<Mistake> {
        let mut fitting =
            self.models.iter().filter(|(_, foretold)| *foretold).map(|(model, _)| model.mistake);
        let first = fitting.next().filter(|_| self.answers >= ENOUGH_ANSWERS)?;
        (after_all_traps || fitting.all(|other| other == first)).then_some(first)
    }
}
