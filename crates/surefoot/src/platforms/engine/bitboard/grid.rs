//! Steps on the grid, as shifts.
//!
//! Cells are numbered row by row with an odd number of cells to a row, so a cell's colour is the
//! parity of its number, and cell `n` is bit `n / 2` of its colour. With five to a row:
//!
//! ```text
//!  0  1  2  3  4        even: 0 . 1 . 2        odd: . 0 . 1 .
//!  5  6  7  8  9              . 3 . 4 .             2 . 3 . 4
//! 10 11 12 13 14              5 . 6 . 7             . 5 . 6 .
//! ```

use std::cell::RefCell;

use super::area::{Area, Colour, Spot};
use super::bits::{Bits, SHIFTED_WORDS};
use super::blocks::{Blocks, Region};
use super::graph::Graph;
use super::word::Word;

/// The longest row whose shifts stay under 64.
pub(crate) const MAX_STRIDE: usize = 125;

/// The steps from the cells of one colour.
#[derive(Clone, Copy)]
pub(crate) struct Steps<const N: usize, W = u64> {
    /// The shifts for right, left, down and up.
    shifts: [u64; 4],
    /// Where a step right, and a step left, may land without having wrapped round a row's end.
    landings: [Bits<N, W>; 2],
}

impl<const N: usize, W: Word> Steps<N, W> {
    /// `cells` moved right, left, down and up.
    #[inline(always)]
    pub fn each(&self, cells: Bits<N, W>) -> [Bits<N, W>; 4] {
        let [right, left, down, up] = self.shifts;
        [
            cells.raise(right) & self.landings[0],
            cells.lower(left) & self.landings[1],
            cells.raise(down),
            cells.lower(up),
        ]
    }

    /// The cells beside one of `cells`.
    #[inline(always)]
    pub fn around(&self, cells: Bits<N, W>) -> Bits<N, W> {
        Bits::in_any(self.each(cells))
    }

    /// The cells beside at least two of `cells`.
    #[inline(always)]
    pub fn between(&self, cells: Bits<N, W>) -> Bits<N, W> {
        Bits::in_two(self.each(cells))
    }
}

/// The tiles that a lone player can reach.
pub(crate) struct Prospect<const N: usize> {
    pub tiles: Area<N>,
    /// A path through them has this many steps,
    pub found: i32,
    /// and none has more than this.
    pub bound: i32,
}

/// A board's steps, and one thread's memory of its blocks. With more than [`SHIFTED_WORDS`] words, only the graph
/// knows the steps, and the methods that take any [`Word`] are not to be used.
pub(crate) struct Grid<const N: usize> {
    pub(super) graph: Graph<N>,
    blocks: RefCell<Blocks<N>>,
    steps: [Steps<N>; 2],
    tight_bounds: bool,
}

impl<const N: usize> Grid<N> {
    /// A grid of `rows` rows of `stride` cells, which is odd.
    pub fn new(rows: usize, stride: usize, graph: Graph<N>, blocks: Blocks<N>, tight_bounds: bool) -> Self {
        let column = |col: usize| {
            let cells = (0..rows).map(|row| row * stride + col);
            let cells = cells.filter(|&cell| cell < 128 * N);
            cells.fold(Area::none(), |area, cell| area | Spot::numbered(cell).area())
        };
        let all = Area([Bits([u64::MAX; N]); 2]);
        let (inner_right, inner_left) = (all - column(0), all - column(stride - 1));
        let steps = [Colour::Even, Colour::Odd].map(|from| {
            let (odd, half) = (from as u64, stride as u64 / 2);
            Steps {
                shifts: [odd, 1 - odd, half + odd, half + 1 - odd],
                landings: [inner_right[!from], inner_left[!from]],
            }
        });
        Self { graph, blocks: blocks.into(), steps, tight_bounds }
    }

    #[inline(always)]
    pub fn from<W: Word>(&self, colour: Colour) -> Steps<N, W> {
        let Steps { shifts, landings } = &self.steps[colour as usize];
        Steps { shifts: *shifts, landings: [landings[0].splat(), landings[1].splat()] }
    }

    /// The cells one step right, left, down and up from `spot`.
    #[inline(always)]
    pub fn each(&self, spot: Spot<N>) -> [Bits<N>; 4] {
        if const { N > SHIFTED_WORDS } {
            self.graph.each(spot)
        } else {
            self.from(spot.colour).each(spot.cells)
        }
    }

    /// The cells of `free` that are one step from `spot`.
    #[inline(always)]
    pub fn moves(&self, spot: Spot<N>, free: &Area<N>) -> Bits<N> {
        if const { N > SHIFTED_WORDS } {
            self.graph.around(spot) & free[!spot.colour]
        } else {
            self.moves_in_lanes(spot, free)
        }
    }

    #[inline(always)]
    pub fn moves_in_lanes<W: Word>(&self, spot: Spot<N, W>, free: &Area<N, W>) -> Bits<N, W> {
        self.from(spot.colour).around(spot.cells) & free.seen_from(spot.colour).1
    }

    /// What a lone player can reach from `spot` in `free`.
    #[inline(always)]
    pub fn prospect(&self, spot: Spot<N>, free: &Area<N>) -> Prospect<N> {
        if const { N > SHIFTED_WORDS } {
            let Region { tiles, bound, found, .. } = self.blocks(spot, free);
            Prospect { tiles, found: found.into(), bound: bound.into() }
        } else {
            let tiles = self.region(spot, free);
            Prospect { tiles, found: 0, bound: self.peeled_bound(spot, tiles) as i32 }
        }
    }

    /// What its blocks tell of the region that `spot` reaches in `free`.
    pub fn blocks(&self, spot: Spot<N>, free: &Area<N>) -> Region<N> {
        let region = self.blocks.borrow_mut().region(&self.graph, spot, free);
        if self.tight_bounds { region } else { Region { bound: region.tiles.count() as u16, ..region } }
    }

    /// No path from `spot` to `target`, which is within reach in `free`, has more steps.
    pub fn bound_to(&self, spot: Spot<N>, free: &Area<N>, target: Spot<N>) -> i32 {
        self.blocks.borrow_mut().bound_to(&self.graph, spot, free, target)
    }

    /// The cells of `free` that can be reached from `spot`.
    #[inline(always)]
    pub fn region(&self, spot: Spot<N>, free: &Area<N>) -> Area<N> {
        let (out, back) = (self.from(spot.colour), self.from(!spot.colour));
        let mut same = spot.cells;
        loop {
            let other = out.around(same) & free[!spot.colour];
            let grown = same | (back.around(other) & free[spot.colour]);
            if grown == same {
                return Area::of(spot.colour, same - spot.cells, other);
            }
            same = grown;
        }
    }

    /// The cells of `area` that are not dead ends for a path from `spot`: of its colour, and of the other.
    #[inline(always)]
    pub fn passable<W: Word>(&self, spot: Spot<N, W>, area: &Area<N, W>) -> (Bits<N, W>, Bits<N, W>) {
        let (same, other) = area.seen_from(spot.colour);
        (
            self.from(!spot.colour).between(other) & same,
            self.from(spot.colour).between(same | spot.cells) & other,
        )
    }

    /// No path from `spot` through `area` has more steps than this.
    ///
    /// Every cell of a path but the last has two neighbours on it, so at most one is a dead end.
    /// And colours alternate, starting with the other one: `n` steps use `⌈n/2⌉` cells of the other
    /// colour and `⌊n/2⌋` of the same.
    #[inline(always)]
    pub fn longest_bound<W: Word>(&self, spot: Spot<N, W>, area: &Area<N, W>) -> W {
        if !self.tight_bounds {
            return area.count();
        }
        let ((same, other), (through_same, through_other)) =
            (area.seen_from(spot.colour), self.passable(spot, area));
        let (sames, others) = (through_same.count(), through_other.count());
        let ending_same = alternating(sames + (same - through_same).any(), others);
        let ending_other = alternating(sames, others + (other - through_other).any());
        ending_same.most(ending_other)
    }

    /// A dearer bound, for an area with several blind alleys, of which a path can end in only one.
    ///
    /// Without its last step a path avoids the dead ends. So, peeling them off `n` times, a path is at
    /// most `n` steps longer than one in what is left.
    #[inline(always)]
    pub fn peeled_bound(&self, spot: Spot<N>, mut area: Area<N>) -> u64 {
        let mut bound = self.longest_bound(spot, &area);
        for peels in 1.. {
            let (same, other) = self.passable(spot, &area);
            let core = Area::of(spot.colour, same, other);
            // One alley is counted rightly as it is.
            if (area - core).count() < 2 || !self.tight_bounds {
                break;
            }
            area = core;
            bound = bound.min(self.longest_bound(spot, &area) + peels);
        }
        bound
    }
}

#[inline(always)]
fn alternating<W: Word>(sames: W, others: W) -> W {
    (others + others).least(sames + sames + W::splat(1))
}
