//! Crops a board to the tiles in play, and numbers them as compactly as it can.

use super::area::{Area, Spot};
use super::bits::{Bits, SHIFTED_WORDS};
use super::blocks::Blocks;
use super::graph::Graph;
use super::grid::{Grid, MAX_STRIDE};
use super::position::Position;
use crate::platforms::board::{Board, MAX_CELLS, Player};
use crate::platforms::game::Game;
use crate::platforms::grid::Square;

/// The most words that a layout needs: half of a board's cells have each colour.
pub(crate) const MAX_WORDS: usize = MAX_CELLS / 128;

const NO_TILE: u16 = u16::MAX;

pub(crate) struct Layout {
    tiles: Vec<Square>,
    corner: Square,
    /// Whether the board's columns are the layout's rows.
    transposed: bool,
    rows: usize,
    cols: usize,
    /// By a tile's number in rows, its number without gaps. Both are odd for the same tiles.
    gapless: Vec<u16>,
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
        let mut layout =
            Self { tiles, corner: [top, left].into(), transposed, rows, cols, gapless: Vec::new() };
        let (mut gapless, mut next) = (vec![NO_TILE; cell_count(rows, cols)], [0, 1]);
        for cell in layout.tiles.iter().map(|&tile| layout.number_in_rows(tile)) {
            gapless[cell] = next[cell % 2];
            next[cell % 2] += 2;
        }
        layout.gapless = gapless;
        layout
    }

    /// The 64-bit words that each colour needs.
    pub fn words(&self) -> usize {
        let in_rows = self.gapless.len().div_ceil(128);
        if in_rows <= SHIFTED_WORDS {
            return in_rows;
        }
        let last = self.gapless.iter().filter(|&&cell| cell != NO_TILE).max().copied().unwrap_or(0);
        (usize::from(last) / 128 + 1).max(SHIFTED_WORDS + 1)
    }

    pub fn tiles(&self) -> &[Square] {
        &self.tiles
    }

    /// A grid for one thread. With no `block_bytes` to remember them in, it solves no blocks.
    pub fn grid<const N: usize>(&self, tight_bounds: bool, block_bytes: usize) -> Grid<N> {
        let stride = self.cols | 1;
        let links = self.tiles.iter().map(|&tile| {
            let cell = self.number_in_rows(tile);
            let beside = [
                Some(cell + 1).filter(|right| right / stride == cell / stride),
                cell.checked_sub(1).filter(|left| left / stride == cell / stride),
                Some(cell + stride),
                cell.checked_sub(stride),
            ];
            let is_tile = |&next: &usize| self.gapless.get(next).is_some_and(|&number| number != NO_TILE);
            (
                self.number::<N>(cell),
                beside.map(|next| next.filter(is_tile).map(|next| self.number::<N>(next))),
            )
        });
        Grid::new(self.rows, stride, Graph::new(links), Blocks::new(block_bytes), tight_bounds)
    }

    fn number_in_rows(&self, square: Square) -> usize {
        let (row, col) = (square.row - self.corner.row, square.col - self.corner.col);
        let (row, col) = if self.transposed { (col, row) } else { (row, col) };
        row * (self.cols | 1) + col
    }

    fn number<const N: usize>(&self, in_rows: usize) -> usize {
        if N > SHIFTED_WORDS { self.gapless[in_rows].into() } else { in_rows }
    }

    pub fn spot<const N: usize>(&self, square: Square) -> Spot<N> {
        Spot::numbered(self.number::<N>(self.number_in_rows(square)))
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
