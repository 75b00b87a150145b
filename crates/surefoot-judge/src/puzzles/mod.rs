//! What the judge knows of each puzzle: its cases, edits, traps and models of mistakes.

pub(crate) mod arguments;
pub(crate) mod case;
pub(crate) mod clue;
pub(crate) mod mistake;
pub(crate) mod model;
mod named;
pub(crate) mod platforms;
pub(crate) mod sheep;

use case::Case;
use surefoot::PuzzleKind;

/// The cases that break the most wrong solutions, strongest first, with their results.
pub fn traps(puzzle: PuzzleKind) -> Vec<surefoot::Case> {
    fn solved<C: Case>() -> Vec<surefoot::Case> {
        let traps = C::stored(C::STRONGEST);
        traps.iter().map(|trap| surefoot::Case::new(trap.puzzle(), Some(trap.answer()))).collect()
    }
    match puzzle {
        PuzzleKind::Platforms => solved::<platforms::SmallBoard>(),
        PuzzleKind::Sheep => solved::<sheep::SmallTree>(),
    }
}
