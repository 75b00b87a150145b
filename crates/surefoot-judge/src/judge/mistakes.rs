//! Naming a mistake, by ruling out every model that a single answer contradicts.

use itertools::Itertools;

use crate::judge::trial::Trial;
use crate::puzzles::case::Case;
use crate::puzzles::mistake::{Mistake, Model};
use crate::report::Symptom;

/// Fewer answers than this may fit a model by chance.
const ENOUGH_ANSWERS: usize = 100;

/// One model, or a [family](Case::families).
struct Suspect<C> {
    models: Vec<Model<C>>,
    /// Whether it has foretold a wrong answer, and not merely allowed one.
    foretold: bool,
}

impl<C> Suspect<C> {
    /// Whether the suspect survives `trial`.
    fn weigh(&mut self, trial: &Trial<C>) -> bool {
        let answer = match trial.symptom {
            None => Some(trial.expected),
            Some(Symptom::Wrong(answer)) => u32::try_from(answer).ok(),
            Some(_) => None,
        };
        let mut predictions = self.models.iter().map(|model| model.predict(&trial.input));
        let fitting = predictions.find(|&prediction| prediction.is_none() || prediction == answer);
        self.foretold |= fitting.flatten().is_some_and(|prediction| prediction != trial.expected);
        fitting.is_some()
    }
}

/// The models that no answer has contradicted yet.
pub(crate) struct Suspects<C> {
    suspects: Vec<Suspect<C>>,
    /// How much of the record has been weighed.
    weighed: usize,
    answers: usize,
}

impl<C: Case> Suspects<C> {
    pub(crate) fn new() -> Self {
        // A family comes first, since an unknown order may by chance act just like some rarer model.
        let groups = C::families().into_iter().chain(C::models().into_iter().map(|model| vec![model]));
        Self {
            suspects: groups.map(|models| Suspect { models, foretold: false }).collect(),
            weighed: 0,
            answers: 0,
        }
    }

    /// Takes in what has been added to `record` since the last call.
    pub(crate) fn weigh(&mut self, record: &[Trial<C>]) {
        let finished = record[self.weighed..].iter().filter(|trial| trial.symptom != Some(Symptom::TimedOut));
        // Small failures rule out the most models for the least work.
        for trial in finished.sorted_by_key(|trial| (trial.symptom.is_none(), trial.input.size())) {
            self.answers += 1;
            self.suspects.retain_mut(|suspect| suspect.weigh(trial));
        }
        self.weighed = record.len();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.suspects.is_empty()
    }

    /// Whether one model by itself accounts for every answer.
    pub(crate) fn has_exact_fit(&self) -> bool {
        self.suspects.iter().any(|suspect| suspect.foretold && suspect.models.len() == 1)
    }

    /// The traps tell apart any two mistakes that the search could, so two that fit `after_all_traps` are one in
    /// effect, and go by the more common one's name.
    pub(crate) fn mistake(&self, after_all_traps: bool) -> Option<Mistake> {
        let fitting = self.suspects.iter().filter(|suspect| suspect.foretold);
        let mut mistakes = fitting.map(|suspect| suspect.models[0].mistake);
        let first = mistakes.next().filter(|_| self.answers >= ENOUGH_ANSWERS)?;
        (after_all_traps || mistakes.all(|other| other == first)).then_some(first)
    }
}

#[cfg(test)]
mod tests {
    use crate::judge::plan::TestPlan;
    use crate::puzzles::case::Case;
    use crate::puzzles::platforms::SmallBoard;
    use crate::puzzles::sheep::SmallTree;

    /// The models that give the right answer to all of `inputs`.
    fn unexposed<C: Case>(inputs: impl Iterator<Item = C>) -> Vec<String> {
        let mut models = C::models();
        for input in inputs {
            let answer = input.answer();
            models.retain(|model| model.predict(&input).is_none_or(|prediction| prediction == answer));
        }
        models.iter().map(|model| format!("{model:?}")).collect()
    }

    #[test]
    fn the_first_forty_cases_expose_every_model() {
        assert_eq!(unexposed(TestPlan::<SmallTree>::new(0).take(40)), [""; 0]);
        assert_eq!(unexposed(TestPlan::<SmallBoard>::new(0).take(40)), [""; 0]);
    }

    /// Disguises stand in here for the orders of search that no model has.
    #[test]
    fn the_traps_expose_every_model_in_disguise_too() {
        fn disguised<C: Case>(seed: u64) -> impl Iterator<Item = C> {
            let traps = C::stored(C::TRAPS);
            TestPlan::new(seed).take(1_500).filter(move |input| !traps.contains(input))
        }
        for seed in 0..3 {
            assert_eq!(unexposed(disguised::<SmallTree>(seed)), [""; 0]);
            assert_eq!(unexposed(disguised::<SmallBoard>(seed)), [""; 0]);
        }
    }
}
