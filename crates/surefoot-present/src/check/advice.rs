//! What to think about, for a known mistake or a family of them.

use surefoot_judge::internal::Likeness;
use surefoot_judge::{Counterexample, Mistake};

use super::block::Block;
use crate::messages::{Messages, t};

pub fn block(found: &Counterexample, m: &Messages) -> Option<Block> {
    if let Some(mistake) = found.mistake {
        let heading = match mistake {
            Mistake::TopLevelCalls | Mistake::PrintsTheAnswer | Mistake::UntouchedTemplate => {
                t!(m, "mistake-cause", name = mistake.name())
            }
            _ => t!(m, "mistake-heading", name = mistake.name()),
        };
        return Some(Block::section(heading, [Block::note(t!(m, "mistake-advice", name = mistake.name()))]));
    }
    let resembles = found.diagnosis.resembles.as_ref()?;
    let name = resembles.family.name();
    let family = || vec![Block::note(t!(m, "mistake-family", name = name))];
    let (why, advice) = match &resembles.likeness {
        Likeness::Several(mistakes) => (t!(m, "mistake-like-several"), each(mistakes, m)),
        Likeness::Near { same, compared } => {
            (t!(m, "mistake-like-near", same = same, compared = compared), family())
        }
        Likeness::OnlyChoosesBadly => (t!(m, "mistake-like-greedy"), family()),
    };
    Some(Block::section(
        t!(m, "mistake-resembles", name = name),
        [Block::note(why)].into_iter().chain(advice),
    ))
}

/// The advice for each of some mistakes that act alike.
pub(super) fn each(mistakes: &[Mistake], m: &Messages) -> Vec<Block> {
    let names = mistakes.iter().map(|mistake| mistake.name());
    names.map(|name| Block::note(format!("{name}: {}", t!(m, "mistake-advice", name = name)))).collect()
}

#[cfg(test)]
mod tests {
    use surefoot_judge::internal::{Change, Family, Feature, Misreading};

    use super::*;

    /// A selector falls back on its default in silence, so a missing variant would say something false.
    #[test]
    fn every_name_has_its_sentence_in_both_languages_and_each_mistake_its_row_in_the_manual() {
        let mistakes = Mistake::ALL.iter().map(|mistake| mistake.name());
        let mistakes: Vec<_> = mistakes.chain(Family::ALL.iter().map(|family| family.name())).collect();
        let in_clues: Vec<_> = (Change::ALL.iter().map(|change| change.name()))
            .chain(Feature::ALL.iter().map(|feature| feature.name()))
            .chain(Misreading::ALL.iter().map(|misreading| misreading.name()))
            .collect();
        let places = [
            (&mistakes, include_str!("../../locales/en/mistake.ftl"), "[", "]"),
            (&mistakes, include_str!("../../locales/ko/mistake.ftl"), "[", "]"),
            (&mistakes, include_str!("../../../../docs/mistakes.md"), "| `", "` |"),
            (&in_clues, include_str!("../../locales/en/clue.ftl"), "[", "]"),
            (&in_clues, include_str!("../../locales/ko/clue.ftl"), "[", "]"),
        ];
        for (names, text, before, after) in places {
            let missing = names.iter().find(|name| !text.contains(&format!("{before}{name}{after}")));
            assert_eq!(missing, None);
        }
    }
}
