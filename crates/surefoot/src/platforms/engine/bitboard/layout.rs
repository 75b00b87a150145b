//! Crops a board to the tiles in play, and numbers them as compactly as it can.

use super::area::{Area, Spot};
use super::bits::Bits;
use super::grid::{Grid, MAX_STRIDE};
use super::position::Position;
use crate::platforms::board::{Board, MAX_CELLS, Player};
use crate::platforms::game::Game;
use crate::platforms::grid::Square;

/// The most words that a layout needs: padding makes two long columns into three.
pub(crate) const MAX_WORDS: usize = MAX_CELLS * 3 / 2 / 128;

pub(crate) struct Layout {
    tiles: Vec<Square>,
    corner: Square,
    /// Whether the board's columns are the layout's rows.
    transposed: bool,
    rows: usize,
    cols: usize,
}

impl Layout {
    pub fn of(board: &Board) -> Self {
        let tiles: Vec<Square> = board.reachable().collect();
        let span = |axis: fn(&Square) -> usize| {
            let start = axis(&board.start(Player::A));
            let (low, high) =
                tiles.iter().map(axis).fold((start, start), |(low, high), at| (low.min(at), high.max(at)));
            (low, high - low + 1)
        };
        let ((top, height), (left, width)) = (span(|tile| tile.row), span(|tile| tile.col));
        let size = |rows: usize, cols: usize| (cols > MAX_STRIDE, cell_count(rows, cols));
        let transposed = size(width, height) < size(height, width);
        let (rows, cols) = if transposed { (width, height) } else { (height, width) };
        Self { tiles, corner: [top, left].into(), transposed, rows, cols }
    }

    /// The 64-bit words that each colour needs.
    pub fn words(&self) -> usize {
        cell_count(self.rows, self.cols).div_ceil(128)
    }

    pub fn tiles(&self) -> &[Square] {
        &self.tiles
    }

    pub fn grid<const N: usize>(&self, tight_bounds: bool) -> Grid<N> {
        Grid::new(self.rows, self.cols | 1, tight_bounds)
    }

    fn spot<const N: usize>(&self, square: Square) -> Spot<N> {
        let (row, col) = (square.row - self.corner.row, square.col - self.corner.col);
        let (row, col) = if self.transposed { (col, row) } else { (row, col) };
        Spot::numbered(row * (self.cols | 1) + col)
    }

    /// These squares, which must all have one colour.
    pub fn cells<const N: usize>(&self, squares: &[Square]) -> Bits<N> {
        squares.iter().fold(Bits::none(), |cells, &square| cells | self.spot(square).cells)
    }

    /// The position of a game on this layout's board. The players must be on different tiles.
    pub fn position<const N: usize>(&self, grid: &Grid<N>, game: &Game) -> Position<N> {
        let tiles = self.tiles.iter().filter(|&&tile| game.has_tile(tile));
        let tiles = tiles.fold(Area::none(), |area, &tile| area | self.spot(tile).area());
        let [mover, waiter] =
            [game.mover(), game.mover().opponent()].map(|player| self.spot(game.square(player)));
        Position::new(grid, mover, waiter, tiles)
    }
}

/// Rows are padded to an odd length, but the last needs no padding.
fn cell_count(rows: usize, cols: usize) -> usize {
    (rows - 1) * (cols | 1) + cols
}
