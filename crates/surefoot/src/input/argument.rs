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

pub(super) const PLATFORMS: &[Argument] = &[Argument::Board, Argument::Aloc, Argument::Bloc];
pub(super) const SHEEP: &[Argument] = &[Argument::Info, Argument::Edges];

impl Argument {
    /// Its name in the problem statement.
    pub fn name(self) -> &'static str {
        ["board", "aloc", "bloc", "info", "edges"][self as usize]
    }

    /// The puzzle that takes it.
    pub fn puzzle(self) -> PuzzleKind {
        if SHEEP.contains(&self) { PuzzleKind::Sheep } else { PuzzleKind::Platforms }
    }

    /// All the arguments of its puzzle.
    pub(super) fn fellows(self) -> &'static [Self] {
        if SHEEP.contains(&self) { SHEEP } else { PLATFORMS }
    }
}
