use std::fmt::{self, Write};

use super::grid::{Grid, Square};

/// The most cells in the rectangle around the tiles that the players can reach.
pub const MAX_CELLS: usize = 1024;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player who moves first.
    A,
    /// The player who moves second.
    B,
}

impl Player {
    /// The other player.
    pub fn opponent(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    /// Whose turn it is after `moves` moves. If the game ends there, that player has lost.
    pub(super) fn to_move_after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::A } else { Self::B }
    }

    /// Who wins a game of `moves` moves.
    pub(super) fn winner_after(moves: u32) -> Self {
        Self::to_move_after(moves as usize).opponent()
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(if *self == Self::A { 'A' } else { 'B' })
    }
}

/// The tiles and the two starts: a valid input.
///
/// It prints as a map, with `.` for a tile, `#` for a hole and `*` for a shared start.
///
/// ```
/// let board = surefoot::platforms::Board::new(&[[1, 1, 0], [1, 1, 1]], [0, 0], [1, 2])?;
/// assert_eq!(board.to_string(), "A.#\n..B");
/// # Ok::<(), surefoot::platforms::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) grid: Grid,
    pub(super) starts: [Square; 2],
}

/// Why the arguments don't make a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The board has no cells.
    Empty,
    /// A row isn't as long as the first.
    Ragged {
        /// The row's index.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// This cell is neither 0 nor 1.
    NotZeroOrOne(Square),
    /// This player starts outside the board.
    StartOffBoard(Player),
    /// This player starts on a hole.
    StartOnHole(Player),
    /// The rectangle around the reachable tiles has more than [`MAX_CELLS`] cells.
    TooLarge,
}

impl Board {
    /// Validates the contest's arguments: rows of 1 (tile) and 0 (hole), and each start as `[row, column]`.
    ///
    /// # Errors
    /// The first fault, in the order of [`BoardError`]'s variants.
    pub fn new(board: &[impl AsRef<[u8]>], aloc: [usize; 2], bloc: [usize; 2]) -> Result<Self, BoardError> {
        let rows = || board.iter().map(AsRef::as_ref).enumerate();
        if rows().all(|(_, cells)| cells.is_empty()) {
            return Err(BoardError::Empty);
        }
        let expected = board[0].as_ref().len();
        if let Some((row, cells)) = rows().find(|(_, cells)| cells.len() != expected) {
            return Err(BoardError::Ragged { row, found: cells.len(), expected });
        }
        for (row, cells) in rows() {
            if let Some(col) = cells.iter().position(|&cell| cell > 1) {
                return Err(BoardError::NotZeroOrOne(Square { row, col }));
            }
        }
        let grid = Grid::from_fn(board.len(), expected, |square| board[square.row].as_ref()[square.col] == 1);
        let board = Self { grid, starts: [aloc.into(), bloc.into()] };
        board.check_starts()?;
        board.check_size()?;
        Ok(board)
    }

    fn check_starts(&self) -> Result<(), BoardError> {
        for player in [Player::A, Player::B] {
            if !self.grid.contains(self.start(player)) {
                return Err(BoardError::StartOffBoard(player));
            }
            if !self.has_tile(self.start(player)) {
                return Err(BoardError::StartOnHole(player));
            }
        }
        Ok(())
    }

    fn check_size(&self) -> Result<(), BoardError> {
        if self.rows() * self.cols() <= MAX_CELLS {
            return Ok(());
        }
        let [first, last] = self.corners_in_play();
        let cells = (last.row - first.row + 1) * (last.col - first.col + 1);
        if cells > MAX_CELLS { Err(BoardError::TooLarge) } else { Ok(()) }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.grid.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.grid.cols
    }

    /// Whether `square` is on the board and has a tile.
    pub fn has_tile(&self, square: Square) -> bool {
        self.grid.has_tile(square)
    }

    /// Where `player` starts.
    pub fn start(&self, player: Player) -> Square {
        self.starts[player as usize]
    }

    /// The top left and bottom right corners of the rectangle around the tiles that the players can reach.
    pub fn corners_in_play(&self) -> [Square; 2] {
        // One tile past the limit is enough to show that a rectangle is too large.
        self.reachable().take(MAX_CELLS + 1).fold(
            [self.starts[0]; 2],
            |[first, last], Square { row, col }| {
                [
                    [first.row.min(row), first.col.min(col)].into(),
                    [last.row.max(row), last.col.max(col)].into(),
                ]
            },
        )
    }

    /// The tiles that either player can reach, the starts included.
    pub(super) fn reachable(&self) -> impl Iterator<Item = Square> + use<> {
        self.grid.reachable(self.starts)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows() {
            if row > 0 {
                f.write_char('\n')?;
            }
            for square in (0..self.cols()).map(|col| Square { row, col }) {
                f.write_char(match self.starts.map(|start| start == square) {
                    [true, true] => '*',
                    [true, false] => 'A',
                    [false, true] => 'B',
                    _ if self.has_tile(square) => '.',
                    _ => '#',
                })?;
            }
        }
        Ok(())
    }
}

/// The map on lines of its own, so that a failed test's output can be pasted in as input.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "\n{self}")
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the board has no cells"),
            Self::Ragged { row, found, expected } => write!(f, "row {row} has {found} cells, not {expected}"),
            Self::NotZeroOrOne(square) => write!(f, "cell {square} is neither 0 nor 1"),
            Self::StartOffBoard(player) => write!(f, "{player} starts outside the board"),
            Self::StartOnHole(player) => write!(f, "{player} starts on a hole"),
            Self::TooLarge => write!(f, "the reachable tiles span more than {MAX_CELLS} cells"),
        }
    }
}

impl std::error::Error for BoardError {}
