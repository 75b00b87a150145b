//! Seeded boards, and the contest's examples.

use super::board::{Board, MAX_CELLS};
use super::grid::{Grid, Square};
use crate::random::{Random, SizeError};

const CONTEST_SIDE: usize = 5;

/// A kind of board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Anything from no holes to many, and now and then a shared start.
    #[default]
    Random,
    /// No holes, and starts anywhere.
    Full,
    /// A fifth of the cells are holes, which leaves chambers joined by narrow passages.
    Caves,
    /// A maze with a few loops: long games with little choice.
    Corridors,
    /// Both players on one tile.
    Shared,
    /// No holes, and the players in opposite corners: the worst case for the textbook methods.
    Worst,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] =
        &[Self::Random, Self::Full, Self::Caves, Self::Corridors, Self::Shared, Self::Worst];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Full => "full",
            Self::Caves => "caves",
            Self::Corridors => "corridors",
            Self::Shared => "shared",
            Self::Worst => "worst",
        }
    }
}

/// An endless series of boards of `[rows, columns]`, or of contest sizes. A seed gives the same on any platform.
///
/// # Errors
/// If the size has no cells, or more than [`MAX_CELLS`].
pub fn generate(
    shape: Shape,
    size: Option<[usize; 2]>,
    seed: u64,
) -> Result<impl Iterator<Item = Board>, SizeError> {
    if size.is_some_and(|[rows, cols]| !(1..=MAX_CELLS).contains(&rows.saturating_mul(cols))) {
        return Err(SizeError { limit: MAX_CELLS });
    }
    let mut random = Random::new(seed);
    Ok(std::iter::repeat_with(move || {
        let size = size.unwrap_or_else(|| match shape {
            Shape::Worst => [CONTEST_SIDE; 2],
            _ => [(); 2].map(|()| random.size_within(1..=CONTEST_SIDE)),
        });
        make_board(shape, size, &mut random)
    }))
}

/// The contest's four example boards.
pub fn examples() -> Vec<Board> {
    let board = |rows, cols, hole: Option<[usize; 2]>, starts: [[usize; 2]; 2]| Board {
        grid: Grid::from_fn(rows, cols, |square| Some(square.into()) != hole),
        starts: starts.map(Square::from),
    };
    vec![
        board(3, 3, None, [[1, 0], [1, 2]]),
        board(3, 3, Some([1, 1]), [[1, 0], [1, 2]]),
        board(1, 5, None, [[0, 0], [0, 4]]),
        board(1, 1, None, [[0, 0], [0, 0]]),
    ]
}

fn make_board(shape: Shape, [rows, cols]: [usize; 2], random: &mut Random) -> Board {
    let hole_percent = match shape {
        Shape::Random | Shape::Shared => random.pick(&[0, 10, 15, 20, 30, 40]),
        Shape::Caves => 20,
        Shape::Full | Shape::Worst | Shape::Corridors => 0,
    };
    let mut grid = match shape {
        Shape::Corridors => maze(rows, cols, random),
        _ => Grid::from_fn(rows, cols, |_| !random.percent(hole_percent)),
    };
    if grid.tiles().next().is_none() {
        grid.set_tile([random.below(rows), random.below(cols)].into(), true);
    }
    let mut tiles: Vec<Square> = grid.tiles().collect();
    if shape != Shape::Worst {
        random.shuffle(&mut tiles);
    }
    let is_shared = shape == Shape::Shared || (shape == Shape::Random && random.percent(5));
    Board { grid, starts: [tiles[0], tiles[if is_shared { 0 } else { tiles.len() - 1 }]] }
}

/// Digs depth first, and only rarely into a cell that touches a second tile, since that closes a loop.
fn maze(rows: usize, cols: usize, random: &mut Random) -> Grid {
    let mut grid = Grid::from_fn(rows, cols, |_| false);
    let mut pending = vec![Square { row: random.below(rows), col: random.below(cols) }];
    while let Some(square) = pending.pop() {
        if grid.has_tile(square) || (grid.tiles_around(square).count() > 1 && !random.percent(2)) {
            continue;
        }
        grid.set_tile(square, true);
        let mut neighbours = square.neighbours();
        random.shuffle(&mut neighbours);
        pending.extend(neighbours.into_iter().filter(|&next| grid.contains(next)));
    }
    grid
}
