use crate::platforms::Board;
use crate::sheep::Tree;

/// Which of the two puzzles is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleKind {
    /// Disappearing Platforms.
    Platforms,
    /// Sheep and Wolves.
    Sheep,
}

impl PuzzleKind {
    /// The name used on the command line and in JSON: `platforms` or `sheep`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Platforms => "platforms",
            Self::Sheep => "sheep",
        }
    }

    /// The names of the arguments of the contest's `solution`, in order.
    pub fn argument_names(self) -> &'static [&'static str] {
        match self {
            Self::Platforms => &["board", "aloc", "bloc"],
            Self::Sheep => &["info", "edges"],
        }
    }
}

/// A valid input to either puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// Disappearing Platforms.
    Platforms(Board),
    /// Sheep and Wolves.
    Sheep(Tree),
}

impl Puzzle {
    /// Which puzzle this is an input to.
    pub fn kind(&self) -> PuzzleKind {
        match self {
            Self::Platforms(_) => PuzzleKind::Platforms,
            Self::Sheep(_) => PuzzleKind::Sheep,
        }
    }
}

/// A puzzle, and the result that is stated for it, if any.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The input.
    pub puzzle: Puzzle,
    /// The stated result, which nothing has checked.
    pub result: Option<u32>,
}

impl Case {
    /// Pairs a puzzle with a stated result.
    pub fn new(puzzle: Puzzle, result: Option<u32>) -> Self {
        Self { puzzle, result }
    }
}
