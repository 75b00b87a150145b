//! The tiles as a graph, for work whose cost should follow the tiles in play and not the board around them.

use std::ops::{Index, IndexMut, Range};

use super::area::{Area, Spot};
use super::bits::Bits;

/// A number for each cell.
#[derive(Clone, Copy)]
pub(super) struct Marks<const N: usize>([[u16; 128]; N]);

impl<const N: usize> Marks<N> {
    /// A cell that is still to be visited,
    pub const UNSEEN: u16 = 0;
    /// and one that can't be.
    pub const BLOCKED: u16 = u16::MAX;

    pub const ZERO: Self = Self([[0; 128]; N]);

    #[inline]
    pub fn of(free: &Area<N>) -> Self {
        let mut marks = Self::ZERO;
        for (index, marks) in marks.0.iter_mut().enumerate() {
            let (mut even, mut odd) = (free.0[0].0[index], free.0[1].0[index]);
            for marks in marks.as_chunks_mut().0 {
                *marks = EIGHT_MARKS[(even % 16 + odd % 16 * 16) as usize];
                (even, odd) = (even / 16, odd / 16);
            }
        }
        marks
    }

    pub fn range(&self, places: Range<u16>) -> &[u16] {
        &self.0.as_flattened()[places.start.into()..places.end.into()]
    }
}

/// The marks of eight cells in a row, by the bits of the four even ones and then the four odd ones.
static EIGHT_MARKS: [[u16; 8]; 256] = {
    let (mut marks, mut index) = ([[Marks::<1>::BLOCKED; 8]; 256], 0);
    while index < 256 * 8 {
        let (bits, cell) = (index / 8, index % 8);
        if bits >> (cell / 2 + cell % 2 * 4) & 1 == 1 {
            marks[bits][cell] = Marks::<1>::UNSEEN;
        }
        index += 1;
    }
    marks
};

impl<const N: usize> Index<u16> for Marks<N> {
    type Output = u16;
    #[inline(always)]
    fn index(&self, cell: u16) -> &u16 {
        &self.0.as_flattened()[usize::from(cell) % (128 * N)]
    }
}

impl<const N: usize> IndexMut<u16> for Marks<N> {
    #[inline(always)]
    fn index_mut(&mut self, cell: u16) -> &mut u16 {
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

    /// Floods the unseen cells from both players in turn, the mover first. Unless `WHOLE`, it ends with the
    /// waiter's flood, and tells nothing of the mover's.
    pub(super) fn divide<const WHOLE: bool>(
        &self,
        mover: Spot<N>,
        waiter: Spot<N>,
        mut times: Marks<N>,
    ) -> Division<N> {
        // The mover's times are even, and each step adds two.
        const FIRST: u16 = 2;
        let (mut queue, mut end) = (Marks::<N>::ZERO, 0);
        for (spot, time) in [(mover, FIRST), (waiter, FIRST + 1)] {
            spot.for_each(|cell| {
                (queue[end], times[cell]) = (cell, time);
                end += 1;
            });
        }
        let reaches = [Reach { land: Area::none(), depth: 0, sheltered: 0 }; 2];
        let (mut division, mut front) = (Division { reaches, ties: 0, distance: 0 }, 0..end - 1);
        for time in FIRST.. {
            let (first_new, player) = (end, usize::from(time % 2));
            for place in front.clone() {
                for &beside in self.links(queue[place]) {
                    if times[beside] == Marks::<N>::UNSEEN {
                        (times[beside], queue[end]) = (time + 2, beside);
                        end += 1;
                    } else if times[beside] == time + 1 && time > FIRST {
                        division.ties += 1;
                    }
                }
            }
            let reach = &mut division.reaches[player];
            if WHOLE || player == 1 {
                (first_new..end).for_each(|place| reach.land.add(queue[place]));
            }
            if WHOLE && end > first_new {
                reach.depth += 1;
                if division.ties == 0 {
                    (division.distance, reach.sheltered) = (reach.depth, reach.sheltered + end - first_new);
                }
            }
            front = front.end..first_new;
            if end == first_new && if WHOLE { front.is_empty() } else { player == 1 } {
                break;
            }
        }
        division
    }
}
