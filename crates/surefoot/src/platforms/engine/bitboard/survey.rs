//! Examines all of a player's moves at once, one in each lane of a vector.

use std::ops::Range;

use super::area::{Area, Spot};
use super::bits::{Bits, SHIFTED_WORDS};
use super::blocks::Region;
use super::graph::{Division, Marks, Reach};
use super::grid::Grid;
use super::kernel::Kernel;
use super::position::{Position, Side};
use super::territory::{Territories, flood};
use super::word::{Lanes, Vector};

/// The positions after each move of a `stepper`, who then waits for the `rival`.
pub(crate) struct Survey<const N: usize> {
    pub len: usize,
    pub steps: [Bits<N>; 4],
    stepper: Spot<N>,
    rival: Spot<N>,
    /// The rival's, then the stepper's.
    lands: [[Bits<N, Lanes>; 2]; 2],
    bounds: [Lanes; 2],
    ties: Lanes,
}

impl<const N: usize> Survey<N> {
    /// Whether move `index` cuts the players apart.
    #[inline(always)]
    pub fn is_apart(&self, index: usize) -> bool {
        self.ties.0[index] == 0
    }

    /// The position after move `index`. Moves are in the order of their cells' numbers.
    #[inline(always)]
    pub fn child(&self, index: usize) -> Position<N> {
        let side = |which: usize, spot| Side {
            spot,
            land: Area([self.lands[which][0].lane(index), self.lands[which][1].lane(index)]),
            bound: self.bounds[which].0[index] as i32,
        };
        Position {
            mover: side(0, self.rival),
            waiter: side(1, self.stepper.onto(self.steps[index])),
            ties: self.ties.0[index] as i32,
        }
    }
}

/// The kernel that makes a [`Survey`].
pub(crate) struct Surveyor<'a, const N: usize> {
    pub grid: &'a Grid<N>,
    pub stepper: Spot<N>,
    pub rival: Spot<N>,
    pub free: Area<N>,
    /// Where the rival's path began, and the tiles that it may have crossed since. Its bound counts
    /// from there. Outside a race these are `rival` and nothing.
    pub trail: (Spot<N>, Area<N>),
    /// The stepper's bounds that leave a race close. With any other, the bounds may be loose.
    pub close: Range<i32>,
}

/// A survey while it is still in vector registers.
pub(crate) struct Flooded<const N: usize, V> {
    pub spots: [Spot<N, V>; 2],
    pub free: Area<N, V>,
    pub territories: Territories<N, V>,
    pub bounds: [V; 2],
}

/// What a survey on the graph has found after one move.
pub(crate) struct Divided<const N: usize> {
    pub spots: [Spot<N>; 2],
    pub division: Division<N>,
    pub regions: [Region<N>; 2],
}

impl<'a, const N: usize> Surveyor<'a, N> {
    pub fn of(grid: &'a Grid<N>, position: &Position<N>) -> Self {
        let (stepper, rival) = (position.mover.spot, position.waiter.spot);
        Self { grid, stepper, rival, free: position.free(), trail: (rival, Area::none()), close: 0..i32::MAX }
    }

    #[inline(always)]
    pub fn flood<V: Vector>(&self) -> (Survey<N>, Flooded<N, V>) {
        let Self { grid, stepper, rival, .. } = *self;
        let (steps, len) = grid.moves(stepper, &self.free).split();
        let spots = [rival.splat::<V>(), stepper.splat().onto(Bits::gather(steps))];
        let free = self.free.splat() - spots[1].area();
        let territories = flood(grid, spots[0], spots[1], free);
        let (theirs, ours) = (territories.shares[0].land, territories.shares[1].land);
        let bounds = [
            grid.longest_bound(self.trail.0.splat(), &(theirs | self.trail.1.splat())),
            grid.longest_bound(spots[1], &ours),
        ];
        let survey = Survey {
            len,
            steps,
            stepper,
            rival,
            lands: [[theirs.0[0].lanes(), theirs.0[1].lanes()], [ours.0[0].lanes(), ours.0[1].lanes()]],
            bounds: [bounds[0].lanes(), bounds[1].lanes()],
            ties: territories.ties.count().lanes(),
        };
        (survey, Flooded { spots, free, territories, bounds })
    }

    /// The same on the graph and outside a race, one move at a time. Each is shown to `measure` with its index.
    #[inline(never)]
    pub fn divide(&self, mut measure: impl FnMut(usize, &Divided<N>)) -> Survey<N> {
        let grid = self.grid;
        self.one_by_one(|index, step, free| {
            let spots = [self.rival, step];
            let division = grid.graph.divide::<true>(spots[0], spots[1], *free);
            let regions = [0, 1].map(|player| grid.blocks(spots[player], &division.reaches[player].land));
            let [mover, waiter] = [0, 1].map(|player| Side {
                spot: spots[player],
                land: regions[player].tiles,
                bound: regions[player].bound.into(),
            });
            let ties = division.ties.into();
            measure(index, &Divided { spots, division, regions });
            Position { mover, waiter, ties }
        })
    }

    /// Finds no more than a race needs. The rival's land may include tiles that nobody can reach.
    #[inline(never)]
    fn divide_for_race(&self) -> Survey<N> {
        let Self { grid, rival, trail, .. } = *self;
        self.one_by_one(|_, step, free| {
            let Division { reaches: [_, Reach { land, .. }], ties, .. } =
                grid.graph.divide::<false>(rival, step, *free);
            let rest = self.free - land - step.area();
            let (mut bound, mut rival_bound) = (land.count() as i32, (rest | trail.1).count() as i32);
            if bound >= self.close.start {
                bound = grid.blocks(step, &land).bound.into();
            }
            if self.close.contains(&bound) {
                rival_bound = grid.blocks(trail.0, &(rest | trail.1)).bound.into();
            }
            let mover = Side { spot: rival, land: rest, bound: rival_bound };
            Position { mover, waiter: Side { spot: step, land, bound }, ties: ties.into() }
        })
    }

    #[inline(always)]
    fn one_by_one(&self, mut child: impl FnMut(usize, Spot<N>, &Marks<N>) -> Position<N>) -> Survey<N> {
        let Self { grid, stepper, rival, .. } = *self;
        let ((steps, len), free) = (grid.moves(stepper, &self.free).split(), Marks::of(&self.free));
        let (lands, zero) = ([[Bits::none(); 2]; 2], Lanes([0; 4]));
        let mut survey = Survey { len, steps, stepper, rival, lands, bounds: [zero; 2], ties: zero };
        for (index, &step) in steps[..len].iter().enumerate() {
            let Position { mover, waiter, ties } = child(index, stepper.onto(step), &free);
            for (player, side) in [mover, waiter].into_iter().enumerate() {
                survey.bounds[player].0[index] = side.bound as u64;
                for (lanes, bits) in survey.lands[player].iter_mut().zip(side.land.0) {
                    lanes.0.iter_mut().zip(bits.0).for_each(|(lanes, word)| lanes.0[index] = word);
                }
            }
            survey.ties.0[index] = ties as u64;
        }
        survey
    }
}

/// On a graph, this serves only races.
impl<const N: usize> Kernel for &Surveyor<'_, N> {
    type Output = Survey<N>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Survey<N> {
        if const { N > SHIFTED_WORDS } { self.divide_for_race() } else { self.flood::<V>().0 }
    }
}
