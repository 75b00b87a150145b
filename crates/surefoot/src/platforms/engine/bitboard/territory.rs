//! Who reaches each tile first. One flood from both players gives the tiles that still matter,
//! whether the players can still meet, and much of what the estimate knows.

use super::area::{Area, Spot};
use super::bits::Bits;
use super::grid::{Grid, Steps};
use super::word::Word;

/// One player's share of a flood.
#[derive(Clone, Copy)]
pub(crate) struct Share<const N: usize, W> {
    /// The tiles that the player reaches first.
    pub land: Area<N, W>,
    /// The distance to the farthest of them.
    pub depth: W,
    /// Those that are reached before the floods meet, by colour in either order.
    pub sheltered: Area<N, W>,
}

pub(crate) struct Territories<const N: usize, W> {
    /// The mover's, then the waiter's.
    pub shares: [Share<N, W>; 2],
    /// The tiles that both reach in the same round. There is one if and only if the players have a
    /// tile in common: the middle of a shortest route between them.
    pub ties: Area<N, W>,
    /// The number of rounds before the first tie.
    pub distance: W,
}

/// A flood while it spreads. Its areas are indexed from the colour that rounds start on, not from even.
struct Flood<const N: usize, W> {
    fronts: [Bits<N, W>; 2],
    free: Area<N, W>,
    /// Here the first share is the player's who wins ties.
    so_far: Territories<N, W>,
}

impl<const N: usize, W: Word> Flood<N, W> {
    /// Moves both fronts on to the tiles of `half`.
    #[inline(always)]
    fn round(&mut self, half: usize, steps: &Steps<N, W>) {
        let first = steps.around(self.fronts[0]) & self.free.0[half];
        let second = steps.around(self.fronts[1]) & self.free.0[half];
        self.free.0[half] = self.free.0[half] - (first | second);
        let Territories { ties, distance, .. } = &mut self.so_far;
        ties.0[half] = ties.0[half] | (first & second);
        let apart = (ties.0[0] | ties.0[1]).all_if_empty();
        *distance = *distance + (apart.0[0] & W::splat(1));
        self.claim(0, half, first, apart);
        self.claim(1, half, second - first, apart);
    }

    #[inline(always)]
    fn claim(&mut self, player: usize, half: usize, tiles: Bits<N, W>, apart: Bits<N, W>) {
        self.fronts[player] = tiles;
        let share = &mut self.so_far.shares[player];
        share.land.0[half] = share.land.0[half] | tiles;
        share.depth = share.depth + tiles.any();
        share.sheltered.0[half] = share.sheltered.0[half] | (tiles & apart);
    }
}

/// Floods `free` from both players in turn, the mover first. Inlining drops what a caller ignores.
#[inline(always)]
pub(crate) fn flood<const N: usize, W: Word>(
    grid: &Grid<N>,
    mover: Spot<N, W>,
    waiter: Spot<N, W>,
    free: Area<N, W>,
) -> Territories<N, W> {
    let (colour, zero) = (waiter.colour, W::splat(0));
    let share = Share { land: Area::none(), depth: zero, sheltered: Area::none() };
    let mut flood = Flood {
        fronts: [mover.cells, waiter.cells],
        free: Area::of(colour, free.0[0], free.0[1]),
        so_far: Territories { shares: [share; 2], ties: Area::none(), distance: zero },
    };
    let (out, back) = (grid.from(colour), grid.from(!colour));
    // Rounds need both fronts on one colour. If they differ, the mover steps ahead and so comes second.
    let mover_is_ahead = mover.colour != colour;
    if mover_is_ahead {
        let tiles = back.around(mover.cells) & flood.free.0[0];
        flood.free.0[0] = flood.free.0[0] - tiles;
        flood.fronts[0] = waiter.cells;
        flood.claim(1, 0, tiles, Bits::none());
    }
    while !(flood.fronts[0] | flood.fronts[1]).is_empty() {
        flood.round(1, &out);
        flood.round(0, &back);
    }
    let Territories { shares: [mut first, mut second], ties, distance } = flood.so_far;
    first.land = Area::of(colour, first.land.0[0], first.land.0[1]);
    second.land = Area::of(colour, second.land.0[0], second.land.0[1]);
    let shares = if mover_is_ahead { [second, first] } else { [first, second] };
    Territories { shares, ties: Area::of(colour, ties.0[0], ties.0[1]), distance }
}
