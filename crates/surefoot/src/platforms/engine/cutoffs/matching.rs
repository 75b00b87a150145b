//! A bound on a path that sees staircases and other tight spots, where counting colours doesn't.
//!
//! A path of `n` steps is `n` edges, of which at most two meet at any cell and one at the start. The
//! most edges that can be chosen so is a maximum flow between the colours, found by augmenting.

use std::array::from_fn;

use crate::platforms::engine::bitboard::{Bits, Grid, Side, Spot};

/// Chosen edges. They lead *out* from the start's colour, and *back* from the other.
struct Matching<'a, const N: usize> {
    grid: &'a Grid<N>,
    start: Spot<N>,
    sames: Bits<N>,
    others: Bits<N>,
    /// For each direction, the cells that a chosen edge leads out to. `direction ^ 1` is its opposite.
    chosen: [Bits<N>; 4],
}

/// False only if `side` has no path of `steps` steps.
#[inline(never)]
pub(crate) fn has_edges_for<const N: usize>(grid: &Grid<N>, side: &Side<N>, steps: i32) -> bool {
    let (start, (sames, others)) = (side.spot, side.land.seen_from(side.spot.colour));
    let mut matching =
        Matching { grid, start, sames: sames | start.cells, others, chosen: [Bits::none(); 4] };
    for direction in 0..4 {
        matching.chosen[direction] = matching.out(matching.open_sames())[direction] & matching.open_others();
    }
    let edges: u64 = matching.chosen.iter().map(|edges| edges.count()).sum();
    (edges as i32..steps).all(|_| matching.augment(matching.open_sames(), others).is_some())
}

impl<const N: usize> Matching<'_, N> {
    #[inline(always)]
    fn out(&self, cells: Bits<N>) -> [Bits<N>; 4] {
        self.grid.each(Spot { cells, ..self.start })
    }

    #[inline(always)]
    fn back(&self, cells: Bits<N>) -> [Bits<N>; 4] {
        self.grid.each(self.start.onto(cells))
    }

    /// For each direction, the cells from which a chosen edge leads out to `cells`.
    fn chosen_into(&self, cells: Bits<N>) -> [Bits<N>; 4] {
        from_fn(|direction| self.back(cells & self.chosen[direction])[direction ^ 1])
    }

    /// For each direction, the cells that an edge not yet chosen leads out to from `cells`.
    fn unchosen_from(&self, cells: Bits<N>) -> [Bits<N>; 4] {
        let reached = self.out(cells);
        from_fn(|direction| reached[direction] - self.chosen[direction])
    }

    fn open_sames(&self) -> Bits<N> {
        let edges = self.chosen_into(self.others);
        self.sames - Bits::in_two(edges) - (self.start.cells & Bits::in_any(edges))
    }

    fn open_others(&self) -> Bits<N> {
        self.others - Bits::in_two(self.chosen)
    }

    /// Finds a route from one of `sames` to an open cell, out by unchosen edges and back by chosen
    /// ones, and swaps the two kinds along it. Returns where it starts.
    fn augment(&mut self, sames: Bits<N>, unseen: Bits<N>) -> Option<Bits<N>> {
        let ways_out = self.unchosen_from(sames);
        let reached = Bits::in_any(ways_out) & unseen;
        if reached.is_empty() {
            return None;
        }
        let mut end = (reached & self.open_others()).lowest();
        if end.is_empty() {
            let ways_back = self.chosen_into(reached);
            let next = self.augment(Bits::in_any(ways_back), unseen - reached)?;
            let direction = ways_back.iter().position(|&cells| !(cells & next).is_empty())?;
            end = self.out(next)[direction];
            self.chosen[direction] = self.chosen[direction] - end;
        }
        let direction = ways_out.iter().position(|&cells| !(cells & end).is_empty())?;
        self.chosen[direction] = self.chosen[direction] | end;
        Some(self.back(end)[direction ^ 1])
    }
}
