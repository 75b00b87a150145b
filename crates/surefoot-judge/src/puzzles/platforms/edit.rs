//! Small changes to a board: the steps of shrinking, random mutations, and symmetries.

use itertools::Itertools;
use rand::Rng;

use super::board::{MAX_SIDE, SmallBoard, Square};
use crate::puzzles::case::{Case, Edit, Random};

impl SmallBoard {
    /// With every square sent to `to(square)`, on a board of `sides`.
    fn mapped(&self, sides: [i8; 2], to: impl Fn(Square) -> Square) -> Self {
        Self { sides, tiles: self.tiles.iter().map(&to).collect(), players: self.players.map(&to) }
    }

    pub(super) fn without(&self, tile: Square) -> Self {
        Self { tiles: self.tiles.without(tile), ..*self }
    }

    /// Without one row (`axis` 0) or column (1). A player on it moves to the line that takes its place.
    fn without_line(&self, axis: usize, line: i8) -> Self {
        let mut sides = self.sides;
        sides[axis] -= 1;
        let tiles = self.tiles.iter().filter(|tile| tile[axis] != line).collect();
        Self { tiles, ..*self }.mapped(sides, |mut square| {
            square[axis] = (square[axis] - i8::from(square[axis] > line)).min(sides[axis] - 1);
            square
        })
    }

    /// With an empty row or column put in before `line`.
    fn with_line(&self, axis: usize, line: i8) -> Self {
        let mut sides = self.sides;
        sides[axis] += 1;
        self.mapped(sides, |mut square| {
            square[axis] += i8::from(square[axis] >= line);
            square
        })
    }

    /// With the rows (`axis` 0) or the columns (1) in the opposite order.
    pub(super) fn mirrored(&self, axis: usize) -> Self {
        self.mapped(self.sides, |mut square| {
            square[axis] = self.sides[axis] - 1 - square[axis];
            square
        })
    }

    pub(super) fn transposed(&self) -> Self {
        self.mapped([self.sides[1], self.sides[0]], |[row, column]| [column, row])
    }
}

impl Edit for SmallBoard {
    fn simpler(&self) -> Vec<Self> {
        let lines =
            (0..2).flat_map(|axis| (0..self.sides[axis]).map(move |line| self.without_line(axis, line)));
        let mut steps = lines.collect_vec();
        let [a, b] = self.players;
        for tile in self.tiles.iter() {
            steps.push(self.without(tile));
            // Who wins often hangs on the parity of a path, which two tiles in a row preserve.
            steps.extend(self.tiles.around(tile).map(|next| self.without(tile).without(next)));
        }
        for next in self.tiles.around(a) {
            steps.extend([[next, b], [b, next]].map(|players| Self { players, ..self.without(a) }));
        }
        steps.extend(self.tiles.around(b).map(|next| Self { players: [a, next], ..self.without(b) }));
        steps.retain(Self::is_legal);
        steps.sort_by_key(|board| board.tiles.len());
        steps
    }

    fn mutated(&self, random: &mut Random) -> Option<Self> {
        let tile = self.tiles.iter().nth(random.random_range(0..self.tiles.len()))?;
        let square = self.sides.map(|side| random.random_range(0..side));
        let either = random.random_range(0..2);
        let mut board = *self;
        match random.random_range(0..12) {
            0..=2 => board = self.without(tile),
            3 => board.tiles = self.tiles.with(square),
            4..=6 => board.tiles = self.tiles.without(tile).with(square),
            7 | 8 => board.players[either] = tile,
            9 if self.sides[either] < MAX_SIDE => {
                board = self.with_line(either, self.sides[either] * random.random_range(0..2))
            }
            9 | 10 => board = self.without_line(either, square[either]),
            _ => board = self.disguised(random),
        }
        board.is_legal().then_some(board)
    }

    /// One of the board's eight rotations and reflections.
    fn disguised(&self, random: &mut Random) -> Self {
        let [flip_rows, flip_columns, transpose]: [bool; 3] = random.random();
        let flipped = if flip_rows { self.mirrored(0) } else { *self };
        let flipped = if flip_columns { flipped.mirrored(1) } else { flipped };
        if transpose { flipped.transposed() } else { flipped }
    }
}
