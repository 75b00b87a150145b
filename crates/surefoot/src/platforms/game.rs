//! The rules.

use std::fmt;

use super::board::{Board, Player};
use super::grid::{Grid, Square};

/// A game in progress.
///
/// ```
/// use surefoot::platforms::{Board, Ending, Game, Player};
///
/// let mut game = Game::new(&Board::new(&[[1, 1]], [0, 0], [0, 1])?);
/// game.try_play([0, 1].into())?;
/// assert_eq!((game.mover(), game.ending()), (Player::B, Some(Ending::NoStep)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    grid: Grid,
    squares: [Square; 2],
    steps: Vec<Square>,
}

/// Why the player whose turn it is has lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// No tile is next to them.
    NoStep,
    /// The other player stepped off the tile that they shared.
    TileGone,
}

/// Why a step can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalStep {
    /// The mover has already lost.
    GameOver(Ending),
    /// The square is outside the board.
    OffBoard,
    /// The square isn't one step up, down, left or right.
    NotAdjacent,
    /// The square never had a tile.
    Hole,
    /// The square's tile has vanished.
    Vanished,
}

impl Ending {
    /// Why a mover on `square` has lost, if they have.
    pub(super) fn on(grid: &Grid, square: Square) -> Option<Self> {
        if grid.has_tile(square) {
            grid.tiles_around(square).next().is_none().then_some(Self::NoStep)
        } else {
            Some(Self::TileGone)
        }
    }
}

impl Game {
    /// The game before its first move.
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), grid: board.grid.clone(), squares: board.starts, steps: Vec::new() }
    }

    /// The board as it was at the start.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The steps so far, A's first.
    pub fn steps(&self) -> &[Square] {
        &self.steps
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Player {
        Player::to_move_after(self.steps.len())
    }

    /// Where `player` is now.
    pub fn square(&self, player: Player) -> Square {
        self.squares[player as usize]
    }

    /// Whether `square` still has a tile.
    pub fn has_tile(&self, square: Square) -> bool {
        self.grid.has_tile(square)
    }

    /// Why the mover has lost, if the game is over.
    pub fn ending(&self) -> Option<Ending> {
        Ending::on(&self.grid, self.square(self.mover()))
    }

    /// Where the mover may step, in the order up, down, left, right.
    pub fn legal_steps(&self) -> Vec<Square> {
        let from = self.square(self.mover());
        if self.has_tile(from) { self.grid.tiles_around(from).collect() } else { Vec::new() }
    }

    /// Moves the mover to `to`.
    ///
    /// # Errors
    /// If the rules forbid it; the game is then unchanged.
    pub fn try_play(&mut self, to: Square) -> Result<(), IllegalStep> {
        if let Some(ending) = self.ending() {
            Err(IllegalStep::GameOver(ending))
        } else if !self.grid.contains(to) {
            Err(IllegalStep::OffBoard)
        } else if !self.square(self.mover()).neighbours().contains(&to) {
            Err(IllegalStep::NotAdjacent)
        } else if !self.board.has_tile(to) {
            Err(IllegalStep::Hole)
        } else if !self.has_tile(to) {
            Err(IllegalStep::Vanished)
        } else {
            self.play(to);
            Ok(())
        }
    }

    /// `to` must be one of the legal steps.
    pub(super) fn play(&mut self, to: Square) {
        let mover = self.mover() as usize;
        self.grid.set_tile(self.squares[mover], false);
        self.squares[mover] = to;
        self.steps.push(to);
    }

    /// The rest of the game as a board on which the mover is A.
    /// After [`Ending::TileGone`] that leaves A on a hole, which only the textbook methods expect.
    pub(super) fn remainder(&self) -> Board {
        let starts = [self.mover(), self.mover().opponent()].map(|player| self.square(player));
        Board { grid: self.grid.clone(), starts }
    }
}

impl fmt::Display for IllegalStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver(_) => "the game is over",
            Self::OffBoard => "the square is outside the board",
            Self::NotAdjacent => "the square is not next to the mover",
            Self::Hole => "the square is a hole",
            Self::Vanished => "the square's tile has vanished",
        })
    }
}

impl std::error::Error for IllegalStep {}
