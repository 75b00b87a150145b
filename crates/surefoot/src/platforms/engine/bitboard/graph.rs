//! The tiles as a graph, for work whose cost should follow the tiles in play and not the board around them.

use super::area::{Area, Colour, Spot};
use super::bits::Bits;

/// A number for each cell.
#[derive(Clone, Copy)]
pub(super) struct Marks<const N: usize>([[u16; 128]; N]);

impl<const N: usize> Marks<N> {
    /// A cell that is still to be visited,
    pub const UNSEEN: u16 = 0;
    /// and one that can't be.
    pub const BLOCKED: u16 = u16::MAX;

    pub fn of(free: &Area<N>) -> Self {
        let mut marks = Self([[Self::BLOCKED; 128]; N]);
        for colour in [Colour::Even, Colour::Odd] {
            Spot { cells: free[colour], colour }.for_each(|cell| *marks.at(cell) = Self::UNSEEN);
        }
        marks
    }

    #[inline(always)]
    pub fn at(&mut self, cell: u16) -> &mut u16 {
        &mut self.0.as_flattened_mut()[usize::from(cell) % (128 * N)]
    }
}

/// A cell's neighbours.
#[derive(Clone, Copy, Default)]
struct Links {
    cells: [u16; 4],
    /// For each, 0 to 3 for right, left, down and up.
    directions: [u8; 4],
    len: u32,
}

pub(crate) struct Graph<const N: usize>(Vec<Links>);

/// One player's share of a flood.
#[derive(Clone, Copy)]
pub(crate) struct Reach<const N: usize> {
    /// The tiles that the player reaches first.
    pub land: Area<N>,
    /// The distance to the farthest of them.
    pub depth: u16,
    /// The number of them that are reached before the floods meet.
    pub sheltered: u16,
}

pub(crate) struct Division<const N: usize> {
    /// The mover's, then the waiter's.
    pub reaches: [Reach<N>; 2],
    /// The steps by which a player gets to a free tile just after the other has. As with the ties of a flood on
    /// bitboards, there is one if and only if the players have a tile in common.
    pub ties: u16,
    /// The number of rounds before the first tie.
    pub distance: u16,
}

impl<const N: usize> Graph<N> {
    /// From each cell's number, and those of its neighbours to the right, left, down and up.
    pub fn new(cells: impl Iterator<Item = (usize, [Option<usize>; 4])>) -> Self {
        let mut graph = Vec::new();
        for (cell, neighbours) in cells {
            graph.resize(graph.len().max(cell + 1), Links::default());
            let Links { cells, directions, len } = &mut graph[cell];
            for (direction, next) in (0..).zip(neighbours).filter_map(|(way, next)| Some((way, next?))) {
                (cells[*len as usize], directions[*len as usize]) = (next as u16, direction);
                *len += 1;
            }
        }
        Self(graph)
    }

    #[inline(always)]
    pub(super) fn links(&self, cell: u16) -> &[u16] {
        let links = &self.0[usize::from(cell)];
        &links.cells[..links.len as usize]
    }

    /// The cells one step right, left, down and up from `spot`.
    pub(super) fn each(&self, spot: Spot<N>) -> [Bits<N>; 4] {
        let mut reached = [Bits::none(); 4];
        spot.for_each(|cell| {
            for (&next, direction) in self.links(cell).iter().zip(self.0[usize::from(cell)].directions) {
                reached[usize::from(direction)].add(next);
            }
        });
        reached
    }

    /// The cells one step from `spot`.
    #[inline]
    pub(super) fn around(&self, spot: Spot<N>) -> Bits<N> {
        let mut reached = Bits::none();
        spot.for_each(|cell| self.links(cell).iter().for_each(|&next| reached.add(next)));
        reached
    }

    /// Floods the unseen cells from both players in turn, the mover first.
    pub(super) fn divide(&self, mover: Spot<N>, waiter: Spot<N>, mut times: Marks<N>) -> Division<N> {
        // The mover's times are even, and each step adds two.
        const FIRST: u16 = 2;
        let (mut queue, mut end) = (Marks([[0; 128]; N]), 0);
        for (spot, time) in [(mover, FIRST), (waiter, FIRST + 1)] {
            spot.for_each(|cell| {
                (*queue.at(end), *times.at(cell)) = (cell, time);
                end += 1;
            });
        }
        let (starts, mut next, mut ties, mut meeting) = (end, 0, 0, 0);
        let mut reaches = [Reach { land: Area::none(), depth: 0, sheltered: 0 }; 2];
        while next < end {
            let cell = *queue.at(next);
            let time = *times.at(cell);
            next += 1;
            if next > starts {
                let reach = &mut reaches[usize::from(time % 2)];
                reach.land.add(cell);
                reach.depth = time / 2 - 1;
                if ties == 0 {
                    (meeting, reach.sheltered) = (reach.depth, reach.sheltered + 1);
                }
            }
            for &beside in self.links(cell) {
                let known = times.at(beside);
                if *known == Marks::<N>::UNSEEN {
                    (*known, *queue.at(end)) = (time + 2, beside);
                    end += 1;
                } else if *known == time + 1 && time > FIRST {
                    ties += 1;
                }
            }
        }
        Division { reaches, ties, distance: meeting }
    }
}
