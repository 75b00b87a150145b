//! What the page starts from: its labels, the examples and random cases.

use serde::Deserialize;
use surefoot::{Format, Puzzle, PuzzleKind, platforms, sheep};

use super::reply::Start;
use crate::messages::{self, Messages};

/// Most random cases are over at once. One of this many is nearly sure to be worth playing.
const CANDIDATES: usize = 8;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleName {
    Platforms,
    Sheep,
}

impl From<PuzzleName> for PuzzleKind {
    fn from(name: PuzzleName) -> Self {
        match name {
            PuzzleName::Platforms => Self::Platforms,
            PuzzleName::Sheep => Self::Sheep,
        }
    }
}

pub fn start(messages: &Messages) -> Start {
    let ids = messages::ids().filter(|id| id.starts_with("page-") || id.starts_with("checker-"));
    let boards = platforms::examples().into_iter().map(|board| written(&Puzzle::Platforms(board)));
    let trees = sheep::examples().into_iter().map(|tree| written(&Puzzle::Sheep(tree)));
    Start {
        language: messages.language().code(),
        labels: ids.map(|id| (id, messages.format(id, Default::default()))).collect(),
        examples: [
            (PuzzleKind::Platforms.name(), boards.collect()),
            (PuzzleKind::Sheep.name(), trees.collect()),
        ]
        .into(),
    }
}

/// A contest-size case: of a few, the one with the longest game or the most wolves to get past.
pub fn random(puzzle: PuzzleName, seed: u64) -> String {
    let settings = surefoot::Settings::new().witness(true);
    let chosen = match puzzle {
        PuzzleName::Platforms => {
            let boards = platforms::generate(platforms::Shape::Random, None, seed).into_iter().flatten();
            let moves = |board: &_| platforms::solve(board, Default::default(), &settings).bounds.lower;
            boards.take(CANDIDATES).max_by_key(moves).map(Puzzle::Platforms)
        }
        PuzzleName::Sheep => {
            let trees = sheep::generate(sheep::Shape::Random, None, seed).into_iter().flatten();
            let wolves = |tree: &sheep::Tree| {
                let walk = sheep::solve(tree, Default::default(), &settings).witness;
                walk.into_iter().flatten().filter(|&node| tree.is_wolf(node)).count()
            };
            trees.take(CANDIDATES).max_by_key(wolves).map(Puzzle::Sheep)
        }
    };
    chosen.as_ref().map(written).unwrap_or_default()
}

fn written(puzzle: &Puzzle) -> String {
    puzzle.display(Format::Arguments).to_string()
}
