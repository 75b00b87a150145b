//! Examines all of a player's moves at once, one in each lane of a vector.

use super::area::{Area, Spot};
use super::bits::{Bits, SHIFTED_WORDS};
use super::blocks::Blocks;
use super::graph::{Division, Marks};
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
    pub blocks: [Blocks<N>; 2],
}

impl<'a, const N: usize> Surveyor<'a, N> {
    pub fn of(grid: &'a Grid<N>, position: &Position<N>) -> Self {
        let (stepper, rival) = (position.mover.spot, position.waiter.spot);
        Self { grid, stepper, rival, free: position.free(), trail: (rival, Area::none()) }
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

    /// The same on the graph, one move at a time, each of which is shown to `measure` with its index.
    #[inline(never)]
    pub fn divide(&self, mut measure: impl FnMut(usize, &Divided<N>)) -> Survey<N> {
        let Self { grid, stepper, rival, trail, .. } = *self;
        let ((steps, len), free) = (grid.moves(stepper, &self.free).split(), Marks::of(&self.free));
        let (lands, zero) = ([[Bits::none(); 2]; 2], Lanes([0; 4]));
        let mut survey = Survey { len, steps, stepper, rival, lands, bounds: [zero; 2], ties: zero };
        for (index, &step) in steps[..len].iter().enumerate() {
            let spots = [rival, stepper.onto(step)];
            let division = grid.graph.divide(spots[0], spots[1], free);
            let lands = [division.reaches[0].land, division.reaches[1].land];
            let blocks =
                [grid.graph.blocks(trail.0, &(lands[0] | trail.1)), grid.graph.blocks(spots[1], &lands[1])];
            for player in 0..2 {
                survey.bounds[player].0[index] = grid.bound_of(&blocks[player]) as u64;
                for (lanes, bits) in survey.lands[player].iter_mut().zip(lands[player].0) {
                    lanes.0.iter_mut().zip(bits.0).for_each(|(lanes, word)| lanes.0[index] = word);
                }
            }
            survey.ties.0[index] = division.ties.into();
            measure(index, &Divided { spots, division, blocks });
        }
        survey
    }
}

impl<const N: usize> Kernel for &Surveyor<'_, N> {
    type Output = Survey<N>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Survey<N> {
        if const { N > SHIFTED_WORDS } { self.divide(|_, _| ()) } else { self.flood::<V>().0 }
    }
}
