//! Naming a mistake, by ruling out every model that a single answer contradicts.

use itertools::Itertools;

use super::clues::Runs;
use super::trial::Trial;
use crate::languages::code::Code;
use crate::languages::mask::pattern;
use crate::puzzles::case::{CHEAP_CALLS, Case};
use crate::puzzles::mistake::Mistake;
use crate::puzzles::model::{Model, NoAnswer, Prediction};
use crate::report::Symptom;
use crate::run::CrashKind;

/// Fewer runs than this may fit a model by chance.
const ENOUGH_RUNS: usize = 100;
/// A model that allows more than one answer must foretell so many wrong ones.
const ENOUGH_WITH_LEEWAY: usize = 3;
/// So many foretold wrong answers leave no doubt.
const PLENTY: usize = 20;
/// A model that foretells only crashes must foretell so many, and as many answers.
const ENOUGH_CRASHES: usize = 10;
/// No answer comes near this, so a number beyond it comes from an infinity, which each solution spells its own way.
const HUGE: i64 = 90;

/// How a prediction stands to a run.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Agreement {
    Contradicted,
    /// The model allows anything here, and the solution returned.
    Excused,
    /// The model gave up.
    Unknown,
    Right,
    Wrong,
    Crash,
}

pub(super) fn agreement<C: Case>(prediction: Prediction, trial: &Trial<C>) -> Agreement {
    let is_huge = |number: i64| number.unsigned_abs() > HUGE.unsigned_abs();
    match (prediction, &trial.symptom) {
        (Err(NoAnswer::Unknown), _) => Agreement::Unknown,
        (Err(NoAnswer::Undefined), Some(Symptom::Crashed(crash)))
            if crash.kind != CrashKind::StackOverflow =>
        {
            Agreement::Crash
        }
        (Err(NoAnswer::Undefined), _) => Agreement::Excused,
        (Err(NoAnswer::Endless), Some(Symptom::Crashed(crash))) if crash.kind == CrashKind::StackOverflow => {
            Agreement::Crash
        }
        (Ok(number), None) if number == trial.expected as i32 => Agreement::Right,
        (Ok(number), Some(Symptom::Wrong(got)))
            if *got == i64::from(number) || is_huge(*got) && is_huge(number.into()) =>
        {
            Agreement::Wrong
        }
        (Ok(number), Some(Symptom::NotAnInteger(_))) if is_huge(number.into()) => Agreement::Wrong,
        _ => Agreement::Contradicted,
    }
}

/// One model, or one mistake [in many orders](Case::in_any_order), with how often each [`Agreement`] has come up.
struct Suspect<'a, C> {
    models: &'a [Model<C>],
    excused: usize,
    unknown: usize,
    /// How many of the `unknown` inputs were cheap.
    lapses: usize,
    right: usize,
    wrong: usize,
    crashes: usize,
}

impl<C: Case> Suspect<'_, C> {
    fn mistake(&self) -> Mistake {
        self.models[0].mistake
    }

    fn weighed(&self) -> usize {
        self.excused + self.unknown + self.right + self.wrong + self.crashes
    }

    /// Whether the suspect survives `trial`.
    fn weigh(&mut self, trial: &Trial<C>) -> bool {
        let mut agreements = self.models.iter().map(|model| agreement(model.predict(&trial.input), trial));
        match agreements.find(|&agreement| agreement != Agreement::Contradicted) {
            None | Some(Agreement::Contradicted) => return false,
            Some(Agreement::Unknown) => {
                self.unknown += 1;
                // A model that keeps giving up on easy inputs vouches for too little, and costs the most.
                self.lapses += usize::from(trial.input.costs_at_most(CHEAP_CALLS));
                return self.lapses <= 2 + self.weighed() / 5;
            }
            Some(Agreement::Excused) => self.excused += 1,
            Some(Agreement::Right) => self.right += 1,
            Some(Agreement::Wrong) => self.wrong += 1,
            Some(Agreement::Crash) => self.crashes += 1,
        }
        true
    }

    fn has_leeway(&self) -> bool {
        self.excused > 0 || self.models.len() > 1 || self.lapses > 0
    }

    /// Whether it has foretold failures, and not merely allowed them. The more it allows, the more it must foretell.
    fn is_convincing(&self) -> bool {
        match self.has_leeway() {
            true => self.wrong >= ENOUGH_WITH_LEEWAY,
            false => self.wrong > 0 || self.crashes.min(self.right) >= ENOUGH_CRASHES,
        }
    }
}

/// The models that no run has contradicted yet.
pub(super) struct Suspects<'a, C> {
    suspects: Vec<Suspect<'a, C>>,
    /// How much of the record has been taken in.
    known: usize,
    /// The places in the record of the runs that finished, in the order in which they are weighed.
    runs: Vec<usize>,
}

impl<'a, C: Case> Suspects<'a, C> {
    pub(super) fn new(models: &'a [Model<C>], groups: &'a [Vec<Model<C>>]) -> Self {
        // A group comes first, since an unknown order may by chance act just like some rarer model.
        let all = groups.iter().map(Vec::as_slice).chain(models.chunks(1));
        let suspects = all.map(|models| Suspect {
            models,
            excused: 0,
            unknown: 0,
            lapses: 0,
            right: 0,
            wrong: 0,
            crashes: 0,
        });
        Self { suspects: suspects.collect(), known: 0, runs: Vec::new() }
    }

    /// Takes in what has been added to `record` since the last call.
    pub(super) fn weigh(&mut self, record: &[Trial<C>]) {
        let finished =
            (self.known..record.len()).filter(|&run| record[run].symptom != Some(Symptom::TimedOut));
        // Small failures rule out the most models for the least work.
        self.runs
            .extend(finished.sorted_by_key(|&run| (record[run].symptom.is_none(), record[run].input.size())));
        self.known = record.len();
        // While one variation of a mistake fits exactly, its others can add nothing, so they wait.
        let mut fitting = Vec::new();
        self.suspects.retain_mut(|suspect| {
            if fitting.contains(&suspect.mistake()) {
                return true;
            }
            let survives = self.runs[suspect.weighed()..].iter().all(|&run| suspect.weigh(&record[run]));
            fitting.extend((survives && !suspect.has_leeway()).then(|| suspect.mistake()));
            survives
        });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.suspects.is_empty()
    }

    /// Those that account for every run, and excuse the fewest.
    fn best(&self) -> Vec<&Suspect<'a, C>> {
        let tried =
            self.suspects.iter().filter(|suspect| suspect.weighed() >= self.runs.len().max(ENOUGH_RUNS));
        tried.filter(|suspect| suspect.is_convincing()).min_set_by_key(|suspect| suspect.excused)
    }

    /// Whether a single mistake fits, and has foretold so many wrong answers that more runs would add nothing.
    pub(super) fn is_settled(&self) -> bool {
        let best = self.best();
        best.iter().map(|suspect| suspect.mistake()).all_equal()
            && best.iter().any(|suspect| !suspect.has_leeway() && suspect.wrong >= PLENTY)
    }

    /// A model that has foretold every run, and so can stand in for the solution.
    pub(super) fn twin(&self) -> Option<&'a Model<C>> {
        self.best().into_iter().find(|suspect| !suspect.has_leeway()).map(|suspect| &suspect.models[0])
    }

    /// Several, where different mistakes act alike.
    pub(super) fn mistakes(&self) -> Vec<Mistake> {
        self.best().into_iter().map(Suspect::mistake).unique().collect()
    }
}

/// The first name that is true whichever of the `fitting` mistakes was made.
pub(super) fn common_name(fitting: &[Mistake], code: Option<&Code>) -> Option<Mistake> {
    let name = fitting.iter().copied().find(|name| fitting.iter().all(|&other| name.covers(other)))?;
    // A key without the square just stepped on gives every move the first one's value, exactly as a loop
    // that stops early does. Only the source can tell the two apart.
    let is_memo = name == Mistake::OneOrderOnly
        && fitting.contains(&Mistake::PartialMemoKey)
        && code.is_some_and(has_memo_and_no_break);
    Some(if is_memo { Mistake::PartialMemoKey } else { name })
}

fn has_memo_and_no_break(code: &Code) -> bool {
    pattern(r"(?i)\b(memo|cache|dp)\w*").is_match(&code.masked)
        && !pattern(r"\bbreak\b").is_match(&code.masked)
}

/// The mistakes that need no model: what it returns doesn't depend on the input.
pub(super) fn no_search<C: Case>(runs: &Runs<C>, code: Option<&Code>) -> Option<Mistake> {
    let constant = runs.same_answer().is_some();
    let returns_nothing = |trial: &&Trial<C>| matches!(trial.symptom, Some(Symptom::NotAnInteger(_)));
    let prints_it = |trial: &&Trial<C>| {
        let mut numbers = trial.printed.start.rsplit(|character: char| !character.is_ascii_digit());
        !trial.printed.truncated && numbers.find_map(|digits| digits.parse().ok()) == Some(trial.expected)
    };
    let varied = !runs.failures.iter().map(|trial| trial.expected).all_equal();
    if (constant || runs.failures.iter().all(returns_nothing))
        && varied
        && runs.failures.iter().all(prints_it)
    {
        return Some(Mistake::PrintsTheAnswer);
    }
    constant.then(|| {
        if code.is_some_and(is_template) { Mistake::UntouchedTemplate } else { Mistake::ConstantAnswer }
    })
}

/// Whether it has no branch or loop, and no room for a search that does without them.
fn is_template(code: &Code) -> bool {
    const WORDS: usize = 60;
    !pattern(r"\b(if|for|while)\b|\?").is_match(&code.masked)
        && pattern(r"\w+").find_iter(&code.masked).count() <= WORDS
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
            models.retain(|model| !model.fails(&input, answer));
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
            let traps = C::traps();
            TestPlan::new(seed).take(1_500).filter(move |input| !traps.contains(input))
        }
        for seed in 0..3 {
            assert_eq!(unexposed(disguised::<SmallTree>(seed)), [""; 0]);
            assert_eq!(unexposed(disguised::<SmallBoard>(seed)), [""; 0]);
        }
    }
}
