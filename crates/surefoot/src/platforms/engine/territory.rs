//! Who reaches each tile first. One flood from both players gives the tiles that still matter,
//! whether the players can still meet, and most of what the estimate knows.

use super::bits::{Area, Bits, Spot};
use super::grid::{Grid, Steps};
use super::word::Word;

/// One player's share of a flood.
#[derive(Clone, Copy)]
pub(super) struct Share<const N: usize, W> {
    /// The tiles that the player reaches first.
    pub land: Area<N, W>,
    /// The part of `land` that shortest routes reach without leaving the roomy tiles.
    pub home: Area<N, W>,
    /// The distance to the farthest tile of `land`.
    pub depth: W,
    /// The number of tiles of `land` that are reached before the floods meet.
    pub sheltered: W,
}

pub(super) struct Territories<const N: usize, W> {
    pub mover: Share<N, W>,
    pub waiter: Share<N, W>,
    /// The tiles that both reach in the same round. There is one if and only if the players have a
    /// tile in common: the middle of a shortest route between them.
    pub ties: Area<N, W>,
    /// The number of rounds before the first tie.
    pub distance: W,
}

/// A player's flood while it spreads. Index 0 is the colour that the rounds start from.
struct Wave<const N: usize, W> {
    front: Bits<N, W>,
    home_front: Bits<N, W>,
    share: Share<N, W>,
}

impl<const N: usize, W: Word> Wave<N, W> {
    #[inline(always)]
    fn new(cells: Bits<N, W>) -> Self {
        let (none, zero) = (Area::none(), W::splat(0));
        let share = Share { land: none, home: none, depth: zero, sheltered: zero };
        Self { front: cells, home_front: cells, share }
    }

    #[inline(always)]
    fn claim<const DETAILED: bool>(
        &mut self,
        half: usize,
        cells: Bits<N, W>,
        steps: &Steps<N, W>,
        roomy: Bits<N, W>,
    ) {
        self.front = cells;
        let share = &mut self.share;
        share.land.0[half] = share.land.0[half] | cells;
        if DETAILED {
            self.home_front = steps.around(self.home_front) & cells & roomy;
            share.home.0[half] = share.home.0[half] | self.home_front;
            share.depth = share.depth + cells.any();
        }
    }

    #[inline(always)]
    fn shelter(&mut self, apart: W) {
        self.share.sheltered = self.share.sheltered + self.front.count().least(apart.raise(10));
    }
}

/// Floods `free` from both players in turn, the mover first. Unless `DETAILED`, only the lands and
/// the ties are worked out.
#[inline(always)]
pub(super) fn flood<const N: usize, W: Word, const DETAILED: bool>(
    grid: &Grid<N>,
    mover: Spot<N, W>,
    waiter: Spot<N, W>,
    free: Area<N, W>,
    roomy: Area<N, W>,
) -> Territories<N, W> {
    let colour = waiter.colour;
    let steps = [grid.from(!colour), grid.from(colour)];
    let mut free = [free[colour], free[!colour]];
    let roomy = [roomy[colour], roomy[!colour]];

    // Rounds need both fronts on one colour. If they differ, the mover steps ahead and so comes second.
    let (mut first, mut second) = (Wave::new(mover.cells), Wave::new(waiter.cells));
    let swapped = mover.colour != colour;
    if swapped {
        first.claim::<DETAILED>(0, steps[0].around(first.front) & free[0], &steps[0], roomy[0]);
        free[0] = free[0] - first.front;
        (first, second) = (second, first);
    }

    let (mut ties, mut distance) = (Area::none(), W::splat(0));
    macro_rules! round {
        ($half:literal) => {
            let steps = &steps[$half];
            let firsts = steps.around(first.front) & free[$half];
            let seconds = steps.around(second.front) & free[$half];
            free[$half] = free[$half] - (firsts | seconds);
            ties.0[$half] = ties.0[$half] | (firsts & seconds);
            first.claim::<DETAILED>($half, firsts, steps, roomy[$half]);
            second.claim::<DETAILED>($half, seconds - firsts, steps, roomy[$half]);
            let apart = (ties.0[0] | ties.0[1]).any() ^ W::splat(1);
            distance = distance + apart;
            first.shelter(apart);
            second.shelter(apart);
        };
    }
    while !(first.front | second.front).is_empty() {
        round!(1);
        round!(0);
    }

    let (mut mover, mut waiter) = (first.share, second.share);
    if swapped {
        (mover, waiter) = (waiter, mover);
    }
    for area in [&mut mover.land, &mut mover.home, &mut waiter.land, &mut waiter.home, &mut ties] {
        *area = Area::of(colour, area.0[0], area.0[1]);
    }
    Territories { mover, waiter, ties, distance }
}
