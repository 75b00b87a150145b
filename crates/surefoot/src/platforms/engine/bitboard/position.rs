//! Positions, the question asked of them, and the rules that end a game.

use super::area::{Area, Spot};
use super::bits::{Bits, SHIFTED_WORDS};
use super::graph::{Division, Marks};
use super::grid::Grid;
use super::territory::{Territories, flood};

/// "Can the attacker win before the defender has made `moves` more moves?"
///
/// The attacker succeeds if so, and the defender succeeds if not: by lasting, or by winning.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Question {
    pub mover_attacks: bool,
    pub moves: i32,
}

impl Question {
    /// "Is the game over within `total` moves, and won by the player who would make the last of them?"
    pub fn over_within(total: u32) -> Self {
        Self { mover_attacks: total % 2 == 1, moves: total as i32 / 2 + 1 }
    }

    /// The same question, one move later.
    pub fn next(self) -> Self {
        Self { mover_attacks: !self.mover_attacks, moves: self.moves - i32::from(!self.mover_attacks) }
    }
}

/// A player, some tiles, and a bound on the player's longest path through them.
#[derive(Clone, Copy)]
pub(crate) struct Side<const N: usize> {
    pub spot: Spot<N>,
    pub land: Area<N>,
    pub bound: i32,
}

impl<const N: usize> Side<N> {
    /// Takes the only step there is.
    pub fn step(&self, to: Bits<N>) -> Self {
        let spot = self.spot.onto(to);
        Self { spot, land: self.land - spot.area(), bound: self.bound - 1 }
    }
}

/// Two players on different tiles, each with the tiles that they reach first. Tiles that neither
/// can reach are forgotten, which lets more positions meet in the table.
#[derive(Clone, Copy)]
pub(crate) struct Position<const N: usize> {
    pub mover: Side<N>,
    pub waiter: Side<N>,
    /// The number of tiles that both reach in the same round: zero once the players are cut apart.
    pub ties: i32,
}

impl<const N: usize> Position<N> {
    pub fn new(grid: &Grid<N>, mover: Spot<N>, waiter: Spot<N>, tiles: Area<N>) -> Self {
        let free = tiles - mover.area() - waiter.area();
        if const { N > SHIFTED_WORDS } {
            let Division { reaches, ties, .. } = grid.graph.divide::<true>(mover, waiter, Marks::of(&free));
            let side = |spot, land| Side { spot, land, bound: grid.prospect(spot, &land).bound };
            return Self {
                mover: side(mover, reaches[0].land),
                waiter: side(waiter, reaches[1].land),
                ties: ties.into(),
            };
        }
        let Territories { shares, ties, .. } = flood(grid, mover, waiter, free);
        let side = |spot, land| Side { spot, land, bound: grid.longest_bound(spot, &land) as i32 };
        Self {
            mover: side(mover, shares[0].land),
            waiter: side(waiter, shares[1].land),
            ties: ties.count() as i32,
        }
    }

    /// The tiles in play, without the two that the players stand on.
    #[inline(always)]
    pub fn free(&self) -> Area<N> {
        self.mover.land | self.waiter.land
    }

    /// The mover's steps onto free tiles, or whether the mover succeeds if the rules already say.
    ///
    /// A step onto the other player's tile is never better than a free step: it wins at once if they
    /// have no free step, as any move does, and otherwise it loses in two, and no move loses sooner.
    #[inline(always)]
    pub fn moves(&self, grid: &Grid<N>, question: Question) -> Result<Bits<N>, bool> {
        if question.moves == 0 {
            return Err(!question.mover_attacks);
        }
        let (mover, waiter, free) = (self.mover.spot, self.waiter.spot, self.free());
        let moves = grid.moves(mover, &free);
        let one_move_is_enough = question.next().moves == 0 || grid.moves(waiter, &free).is_empty();
        if moves.is_empty() {
            Err(one_move_is_enough && !grid.moves(mover, &waiter.area()).is_empty())
        } else if one_move_is_enough {
            Err(true)
        } else {
            Ok(moves)
        }
    }

    /// The position after move `index`. Moves are in the order of their cells' numbers.
    pub fn child(&self, grid: &Grid<N>, index: usize) -> Self {
        let (steps, _) = grid.moves(self.mover.spot, &self.free()).split();
        Self::new(grid, self.waiter.spot, self.mover.spot.onto(steps[index]), self.free())
    }

    /// Plays the mover's only free step. A flood starts with that step, so the territories stand.
    pub fn after_forced(&self, grid: &Grid<N>, to: Bits<N>) -> Self {
        let step = self.mover.spot.onto(to).area();
        let was_tie = !grid.moves(self.waiter.spot, &step).is_empty();
        Self { mover: self.waiter, waiter: self.mover.step(to), ties: self.ties - i32::from(was_tie) }
    }
}
