//! The five arguments that the two puzzles take.

use crate::PuzzleKind;

/// An argument of the contest's `solution`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// The rows of tiles and holes.
    Board,
    /// A's start.
    Aloc,
    /// B's start.
    Bloc,
    /// Each node's animal.
    Info,
    /// The `[parent, child]` pairs.
    Edges,
}

impl Argument {
    pub(super) const ALL: [Self; 5] = [Self::Board, Self::Aloc, Self::Bloc, Self::Info, Self::Edges];

    /// Its name in the problem statement.
    pub fn name(self) -> &'static str {
        ["board", "aloc", "bloc", "info", "edges"][self as usize]
    }

    /// The puzzle that takes it.
    pub fn puzzle(self) -> PuzzleKind {
        if matches!(self, Self::Info | Self::Edges) { PuzzleKind::Sheep } else { PuzzleKind::Platforms }
    }

    /// The argument that a key of JSON names.
    pub(super) fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|argument| key.eq_ignore_ascii_case(argument.name()))
    }

    pub(super) fn all_of(puzzle: PuzzleKind) -> &'static [Self] {
        match puzzle {
            PuzzleKind::Platforms => &[Self::Board, Self::Aloc, Self::Bloc],
            PuzzleKind::Sheep => &[Self::Info, Self::Edges],
        }
    }

    /// Whether it is a list of lists.
    pub(super) fn is_nested(self) -> bool {
        matches!(self, Self::Board | Self::Edges)
    }
}
