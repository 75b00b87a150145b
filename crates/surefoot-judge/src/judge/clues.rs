//! Clues: what the solution's runs show, on the counterexample, on inputs related to it, and over the whole record.

use itertools::Itertools;

use super::trial::Trial;
use crate::puzzles::case::{Case, TINY};
use crate::puzzles::clue::{Clue, Feature};
use crate::puzzles::mistake::Mistake;
use crate::report::Symptom;
use crate::run::CrashKind;

/// More than these would bury the one that matters.
const SHOWN: usize = 3;
/// Fewer failures than this have much in common by chance.
const ENOUGH_FAILURES: usize = 8;
/// So many passes must be cleared before failures are said to have something in common.
const ENOUGH_PASSES: usize = 20;
/// Most faults need an input of some size to show at all.
const LARGE: usize = 9;
/// A misreading is tested on so many failures, each of which takes a few solves.
const MISREAD_FAILURES: usize = 60;

/// The inputs to run before [`of`] is asked.
pub(super) fn related<C: Case>(input: &C) -> Vec<C> {
    let forms = input.forms().into_iter().map(|(_, form)| form);
    let reduced = input.without_each_part().into_iter().map(|(_, reduced)| reduced);
    let all = C::examples().into_iter().chain(input.next_positions()).chain(forms).chain(reduced);
    all.filter(C::is_legal).collect()
}

/// The clues that tell most about `failure`, from whatever `record` holds.
/// The `rivals` are mistakes that all fit, and share no name or family.
pub(super) fn of<C: Case>(failure: &Trial<C>, record: &[Trial<C>], rivals: &[Mistake]) -> Vec<Clue> {
    let runs = Runs::new(record);
    if let Some(clue) = runs.same_answer() {
        return vec![clue];
    }
    let input = &failure.input;
    let next = input.next_positions();
    let right_after_each = !next.is_empty() && next.iter().all(|position| runs.passed(position));
    let clues: [&dyn Fn() -> Option<Clue>; 11] = [
        &|| (2..=SHOWN).contains(&rivals.len()).then(|| Clue::ActsLike { mistakes: rivals.to_vec() }),
        &|| failure.crashed_with(CrashKind::StackOverflow).then(|| Clue::TooDeep { steps: input.size() - 1 }),
        &|| {
            let is_runaway = failure.crashed_with(CrashKind::OutOfMemory) && input.size() <= TINY;
            is_runaway.then(|| Clue::FillsMemory { steps: input.size() - 1 })
        },
        &|| runs.off_by().or_else(|| runs.right_for()),
        &|| input.reading(failure.answer()?, right_after_each),
        &|| runs.only_large().or_else(|| runs.only_where()),
        // Taking a leaf out renumbers the rest, so it shows nothing about a solution to which form matters.
        &|| runs.other_form(failure).or_else(|| runs.bystander(failure)),
        &|| runs.answers_elsewhere().filter(|_| failure.answer().is_none()),
        &|| runs.one_sided(),
        &|| runs.right_winner(),
        &|| C::examples().iter().all(|example| runs.passed(example)).then_some(Clue::PassesExamples),
    ];
    clues.iter().filter_map(|clue| clue()).take(SHOWN).collect()
}

/// The runs that finished.
pub(super) struct Runs<'a, C> {
    pub(super) passes: Vec<&'a Trial<C>>,
    pub(super) failures: Vec<&'a Trial<C>>,
}

impl<'a, C: Case> Runs<'a, C> {
    pub(super) fn new(record: &'a [Trial<C>]) -> Self {
        let finished = record.iter().filter(|trial| trial.symptom != Some(Symptom::TimedOut));
        let (passes, failures) = finished.partition(|trial| trial.symptom.is_none());
        Self { passes, failures }
    }

    fn passed(&self, input: &C) -> bool {
        self.passes.iter().any(|trial| trial.input == *input)
    }

    /// By how much each failure was too high, if there are enough and all are numbers.
    fn errors(&self) -> Option<Vec<i64>> {
        let error = |trial: &&Trial<C>| Some(trial.answer()?.saturating_sub(trial.expected.into()));
        (self.failures.len() >= ENOUGH_FAILURES).then(|| self.failures.iter().map(error).collect())?
    }

    pub(super) fn same_answer(&self) -> Option<Clue> {
        let all = || self.passes.iter().chain(&self.failures);
        let answer = all().map(|trial| trial.answer()).all_equal_value().ok()??;
        let varied = all().map(|trial| trial.expected).unique().count() >= 5;
        varied.then(|| Clue::SameAnswer { answer, runs: all().count() })
    }

    /// Only where most runs fail, since a rare failure is off by one whatever its cause.
    fn off_by(&self) -> Option<Clue> {
        let by = self.errors()?.into_iter().all_equal_value().ok()?;
        (self.failures.len() > self.passes.len()).then_some(Clue::OffBy { by, failed: self.failures.len() })
    }

    pub(super) fn one_sided(&self) -> Option<Clue> {
        let too_high = self.errors()?.into_iter().map(i64::is_positive).all_equal_value().ok()?;
        let failed = self.failures.len();
        Some(if too_high { Clue::OnlyTooHigh { failed } } else { Clue::OnlyTooLow { failed } })
    }

    fn right_winner(&self) -> Option<Clue> {
        let even = C::PARITY_TELLS_WINNER && self.errors()?.iter().all(|error| error % 2 == 0);
        even.then_some(Clue::RightWinner { failed: self.failures.len() })
    }

    /// A misreading that explains nine failures in ten, and that the runs which passed don't speak against.
    fn right_for(&self) -> Option<Clue> {
        self.errors()?;
        let (failures, passes) =
            (spread(&self.failures, MISREAD_FAILURES), spread(&self.passes, MISREAD_FAILURES));
        let fitting = |trials: &[&Trial<C>], index: usize| {
            let fits = |trial: &&&Trial<C>| {
                Some(trial.input.misreadings()[index].1.answer().into()) == trial.answer()
            };
            trials.iter().filter(fits).count()
        };
        let misreadings = failures[0].input.misreadings().into_iter().enumerate();
        let counted =
            misreadings.map(|(index, (misreading, _))| (fitting(&failures, index), index, misreading));
        let (fits, index, misreading) = counted.max_by_key(|&(fits, ..)| fits)?;
        (10 * fits >= 9 * failures.len() && 10 * fitting(&passes, index) >= 9 * passes.len())
            .then_some(Clue::RightFor { misreading, fitting: fits, failed: failures.len() })
    }

    /// How many runs passed without `feature`, if all that failed have it.
    pub(super) fn passed_without(&self, feature: Feature) -> Option<usize> {
        let (_, has) = C::FEATURES.iter().find(|(known, _)| *known == feature)?;
        let all_have_it = self.failures.iter().all(|trial| has(&trial.input));
        all_have_it.then(|| self.passes.iter().filter(|trial| !has(&trial.input)).count())
    }

    /// The feature that clears the most runs, if chance would have had several of those fail.
    fn only_where(&self) -> Option<Clue> {
        let (failed, runs) = (self.failures.len(), self.failures.len() + self.passes.len());
        let cleared =
            C::FEATURES.iter().filter_map(|&(feature, _)| Some((feature, self.passed_without(feature)?)));
        let (feature, passed) = cleared.rev().max_by_key(|&(_, passed)| passed)?;
        (passed >= ENOUGH_PASSES && failed * passed >= 5 * runs).then_some(Clue::OnlyWhere {
            feature,
            failed,
            passed,
        })
    }

    /// Some failure is always the smallest, so its size tells only if most inputs that are as large fail too.
    fn only_large(&self) -> Option<Clue> {
        let (size, failed) =
            (self.failures.iter().map(|trial| trial.input.size()).min()?, self.failures.len());
        let passed = self.passes.iter().filter(|trial| trial.input.size() < size).count();
        let telling = size >= LARGE
            && passed >= ENOUGH_PASSES
            && failed >= ENOUGH_FAILURES.max(self.passes.len() - passed);
        telling.then_some(Clue::OnlyLarge { size, failed, passed })
    }

    fn answers_elsewhere(&self) -> Option<Clue> {
        let (right, failed) = (self.passes.len(), self.failures.len());
        let wrong = self.failures.iter().filter(|trial| trial.answer().is_some()).count();
        (right + failed >= ENOUGH_FAILURES).then_some(match right + wrong {
            0 => Clue::NeverAnswers { runs: failed },
            _ => Clue::AnswersElsewhere { right, wrong },
        })
    }

    /// One on which it is right, if there is one.
    fn other_form(&self, failure: &Trial<C>) -> Option<Clue> {
        let forms = failure.input.forms();
        self.passes.iter().chain(&self.failures).find_map(|trial| {
            let (change, form) = forms.iter().find(|(_, form)| *form == trial.input)?;
            let got = trial.answer().filter(|&got| Some(got) != failure.answer())?;
            Some(Clue::OtherForm { change: *change, input: form.puzzle(), got })
        })
    }

    fn bystander(&self, failure: &Trial<C>) -> Option<Clue> {
        let mut reduced = failure.input.without_each_part().into_iter();
        let (part, _) =
            reduced.find(|(_, input)| self.passed(input) && input.answer() == failure.expected)?;
        Some(Clue::Bystander { part })
    }
}

/// At `most` so many of `items`, evenly spaced.
pub(super) fn spread<T: Copy>(items: &[T], most: usize) -> Vec<T> {
    let count = items.len().min(most);
    (0..count).map(|index| items[index * items.len() / count]).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use surefoot::Puzzle;

    use super::*;
    use crate::puzzles::case::{Related, specimens};
    use crate::puzzles::platforms::SmallBoard;
    use crate::puzzles::sheep::SmallTree;
    use crate::run::Crash;

    fn trial<C: Case>(input: C, symptom: impl Fn(&C) -> Option<Symptom>) -> Trial<C> {
        let (expected, symptom, printed, elapsed) =
            (input.answer(), symptom(&input), <_>::default(), <_>::default());
        Trial { input, expected, symptom, printed, elapsed, while_loading: false, from_numpy: false }
    }

    fn returning<C: Case>(answer: impl Fn(&C) -> u32) -> impl Fn(&C) -> Option<Symptom> {
        move |input| {
            Some(answer(input)).filter(|&got| got != input.answer()).map(|got| Symptom::Wrong(got.into()))
        }
    }

    /// The clues about the smallest failure, in JSON.
    fn clues<C: Case>(symptom: impl Fn(&C) -> Option<Symptom>) -> Vec<Value> {
        let mut record = specimens().into_iter().unique().map(|input| trial(input, &symptom)).collect_vec();
        let failures = record.iter().filter(|trial| trial.symptom.is_some());
        let failure = failures.min_by_key(|trial| trial.input.rank()).unwrap().clone();
        record.extend(related(&failure.input).into_iter().map(|input| trial(input, &symptom)));
        of(&failure, &record, &[]).iter().map(|clue| json!(clue)).collect()
    }

    fn find<'a>(clues: &'a [Value], id: &str) -> &'a Value {
        clues.iter().find(|clue| clue["id"] == id).unwrap_or_else(|| panic!("no {id} in {clues:?}"))
    }

    #[test]
    fn a_fault_of_wide_boards_is_put_down_to_them_and_goes_when_one_is_transposed() {
        let is_wide =
            |board: &SmallBoard| matches!(board.puzzle(), Puzzle::Platforms(it) if it.cols() > it.rows());
        let clues = clues(returning(|board: &SmallBoard| board.answer() + 2 * u32::from(is_wide(board))));
        assert_eq!(find(&clues, "only_where")["feature"], "wide");
        assert_eq!(find(&clues, "other_form")["change"], "transposed");
    }

    #[test]
    fn answers_to_another_puzzle_are_recognised() {
        let clues = clues(returning(|tree: &SmallTree| tree.misreadings()[0].1.answer()));
        assert_eq!(find(&clues, "right_for")["misreading"], "no_last_node");
    }

    #[test]
    fn a_constant_error_is_said_first() {
        assert_eq!(clues(returning(|tree: &SmallTree| tree.answer() + 1))[0]["by"], 1);
    }

    #[test]
    fn a_crash_gets_clues_too() {
        let overflow = Symptom::Crashed(Crash::new(CrashKind::StackOverflow, None, ""));
        let large = clues(|tree: &SmallTree| (tree.size() >= 16).then(|| overflow.clone()));
        assert_eq!(
            (&find(&large, "too_deep")["steps"], &find(&large, "only_large")["size"]),
            (&json!(15), &json!(16))
        );
        find(&clues(|_: &SmallBoard| Some(overflow.clone())), "never_answers");
    }

    #[test]
    fn what_is_said_of_a_board_agrees_with_its_answer() {
        for board in specimens::<SmallBoard>() {
            if let Some(Clue::ValueOfNoMove { first }) = board.reading(-1, false) {
                assert_eq!(first.moves[0].length, board.answer(), "{board:?}");
            } else {
                assert_eq!(board.answer(), 0, "{board:?}");
            }
        }
    }

    #[test]
    fn a_walk_that_is_said_to_get_stuck_does_so_by_the_librarys_rules() {
        let mut walks = 0;
        for small in specimens::<SmallTree>() {
            let (Puzzle::Sheep(tree), got) = (small.puzzle(), small.answer() - 1) else { unreachable!() };
            if let Some(Clue::OtherWolf { walk: steps, taken, better }) = small.reading(got.into(), false) {
                let mut walk = surefoot::sheep::Walk::new(&tree);
                steps[1..].iter().for_each(|&node| walk.try_visit(node).unwrap());
                assert!(walk.open().all(|node| walk.obstacle(node).is_some()) && walk.flock().sheep == got);
                assert!(steps.contains(&taken) && tree.is_wolf(taken) && tree.is_wolf(better));
                walks += 1;
            }
        }
        assert!(walks >= 20, "{walks}");
    }
}
