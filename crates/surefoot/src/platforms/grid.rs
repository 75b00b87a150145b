use std::fmt;

/// A cell of a board, counted from `[0, 0]` at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row.
    pub row: usize,
    /// The column.
    pub col: usize,
}

impl Square {
    /// Up, down, left and right. One past the top or left edge wraps to a square that no board has.
    pub(super) fn neighbours(self) -> [Self; 4] {
        let Self { row, col } = self;
        [[row.wrapping_sub(1), col], [row + 1, col], [row, col.wrapping_sub(1)], [row, col + 1]]
            .map(Self::from)
    }
}

impl From<[usize; 2]> for Square {
    fn from([row, col]: [usize; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Square> for [usize; 2] {
    fn from(square: Square) -> Self {
        [square.row, square.col]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.row, self.col)
    }
}

/// Which cells of a rectangle have a tile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    pub(super) rows: usize,
    pub(super) cols: usize,
    tiles: Vec<bool>,
}

impl Grid {
    pub(super) fn from_fn(rows: usize, cols: usize, has_tile: impl FnMut(Square) -> bool) -> Self {
        Self { rows, cols, tiles: squares(rows, cols).map(has_tile).collect() }
    }

    pub(super) fn contains(&self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    pub(super) fn has_tile(&self, square: Square) -> bool {
        self.contains(square) && self.tiles[square.row * self.cols + square.col]
    }

    pub(super) fn set_tile(&mut self, square: Square, present: bool) {
        self.tiles[square.row * self.cols + square.col] = present;
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Square> {
        squares(self.rows, self.cols).filter(|&square| self.has_tile(square))
    }

    /// The tiles next to `square`: up, down, left, right.
    pub(super) fn tiles_around(&self, square: Square) -> impl Iterator<Item = Square> {
        square.neighbours().into_iter().filter(|&next| self.has_tile(next))
    }

    /// The tiles that are joined to a start, each once. It is lazy, so that a huge region can be refused early.
    pub(super) fn reachable(&self, starts: [Square; 2]) -> impl Iterator<Item = Square> + use<> {
        let (mut unseen, mut pending) = (self.clone(), starts.to_vec());
        std::iter::from_fn(move || {
            let square = std::iter::from_fn(|| pending.pop()).find(|&square| unseen.has_tile(square))?;
            unseen.set_tile(square, false);
            pending.extend(unseen.tiles_around(square));
            Some(square)
        })
    }
}

fn squares(rows: usize, cols: usize) -> impl Iterator<Item = Square> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Square { row, col }))
}
