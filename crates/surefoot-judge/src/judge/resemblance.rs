//! The family of mistakes that a solution acts like, where no single name can be given.

use itertools::Itertools;

use super::clues::{Runs, spread};
use super::mistakes::{Agreement, agreement};
use crate::puzzles::case::Case;
use crate::puzzles::clue::{Clue, Feature, Likeness, Resemblance};
use crate::puzzles::mistake::{Family, Mistake};
use crate::puzzles::model::Model;

/// The models are compared on so many runs that failed, and as many that passed.
const COMPARED: usize = 80;
/// Fewer passes than this may be luck.
const ENOUGH_PASSES: usize = 40;
/// Fewer failures than this fit some model by chance.
const ENOUGH_FAILURES: usize = 12;
/// A model that misses no more than this many runs beyond the nearest is as good an account.
const MARGIN: usize = 3;
/// A model that falls so far behind the nearest isn't run any further.
const HOPELESS: usize = 7;

/// Where several mistakes fit exactly, the family that they share.
pub(super) fn among(fitting: &[Mistake]) -> Option<Resemblance> {
    let family = fitting.iter().map(|mistake| mistake.family()).all_equal_value().ok()??;
    Some(Resemblance { family, likeness: Likeness::Several(fitting.to_vec()) })
}

struct Neighbour<'a, C> {
    model: &'a Model<C>,
    /// The wrong answers that it foretold.
    same: usize,
    misses: usize,
}

/// Where no mistake fits, the family of all the nearest models, if they are near.
pub(super) fn nearest<C: Case>(models: &[Model<C>], runs: &Runs<C>) -> Option<Resemblance> {
    let (failures, passes) = (spread(&runs.failures, COMPARED), spread(&runs.passes, COMPARED));
    if failures.len() < ENOUGH_FAILURES {
        return None;
    }
    // Greedy rules are endless, and no two agree for long, so they are known by where they fail.
    let chooses_badly = only_chooses_badly(runs);
    let allowed = if chooses_badly { failures.len() / 2 } else { failures.len() / 5 };
    let mut neighbours = models.iter().map(|model| Neighbour { model, same: 0, misses: 0 }).collect_vec();
    // A failure rules out the models that are mostly right, and a pass those that are mostly wrong.
    let [failures, passes] =
        [failures, passes].map(|trials| trials.into_iter().sorted_by_key(|trial| trial.input.size()));
    let compared = failures.len();
    for trial in failures.interleave(passes) {
        for neighbour in &mut neighbours {
            match agreement(neighbour.model.predict(&trial.input), trial) {
                Agreement::Wrong => neighbour.same += 1,
                Agreement::Right => {}
                _ => neighbour.misses += 1,
            }
        }
        let fewest =
            neighbours.iter().map(|neighbour| neighbour.misses).min().filter(|&fewest| fewest <= allowed)?;
        neighbours.retain(|neighbour| neighbour.misses < fewest + HOPELESS);
    }
    let best = neighbours.iter().min_by_key(|neighbour| neighbour.misses)?;
    let rivals = neighbours.iter().filter(|neighbour| neighbour.misses <= best.misses + MARGIN);
    let family = rivals.map(|neighbour| neighbour.model.mistake.family()).all_equal_value().ok()??;
    let likeness = match family {
        Family::Greedy if chooses_badly => Likeness::OnlyChoosesBadly,
        // These depend on the order of search, of which there are more than models. The other families have few
        // variations, so what comes near one without fitting it is more often a mistake of another kind.
        Family::Greedy | Family::Memo | Family::Backtracking if best.misses <= compared / 5 => {
            Likeness::Near { same: best.same, compared }
        }
        _ => return None,
    };
    Some(Resemblance { family, likeness })
}

/// Whether it is never too high, and fails only where the choice between wolves matters.
pub(super) fn only_chooses_badly<C: Case>(runs: &Runs<C>) -> bool {
    matches!(runs.one_sided(), Some(Clue::OnlyTooLow { .. }))
        && runs.passed_without(Feature::WolvesCompete).is_some_and(|passed| passed >= ENOUGH_PASSES)
}
