//! Remembers which moves each state of the search stands for.

use super::schedule::Move;

/// A set of moves, by its number in [`Trails`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Trail(usize);

impl Trail {
    pub(super) const EMPTY: Self = Self(usize::MAX);
    /// Marks the number of a single move, as against a union.
    const SINGLE: usize = 1 << (usize::BITS - 1);
}

#[derive(Default)]
pub(super) struct Trails {
    singles: Vec<Move>,
    unions: Vec<[Trail; 2]>,
}

impl Trails {
    pub(super) fn single(&mut self, chosen: Move) -> Trail {
        self.singles.push(chosen);
        Trail(Trail::SINGLE | (self.singles.len() - 1))
    }

    pub(super) fn union(&mut self, parts: [Trail; 2]) -> Trail {
        match parts {
            [Trail::EMPTY, only] | [only, Trail::EMPTY] => only,
            _ => {
                self.unions.push(parts);
                Trail(self.unions.len() - 1)
            }
        }
    }

    pub(super) fn moves(&self, trail: Trail) -> Vec<Move> {
        let (mut moves, mut pending) = (Vec::new(), vec![trail]);
        while let Some(trail) = pending.pop() {
            match trail {
                Trail::EMPTY => {}
                Trail(at) if at < Trail::SINGLE => pending.extend(self.unions[at]),
                Trail(at) => moves.push(self.singles[at - Trail::SINGLE]),
            }
        }
        moves
    }

    pub(super) fn bytes(&self) -> usize {
        self.singles.capacity() * size_of::<Move>() + self.unions.capacity() * size_of::<[Trail; 2]>()
    }
}
