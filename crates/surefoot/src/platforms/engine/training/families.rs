//! Boards of rooms, doors and corridors, for training and for tests.

use std::ops::Range;

use crate::platforms::board::Board;
use crate::random::Random;

#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// Two rooms with one door between them, and a player in each.
    Door,
    /// A chain of rooms, with a player at each end.
    Rooms,
    /// Three or four rows.
    Strip,
    /// Corridors that cross, with small rooms at their bends.
    Loops,
    /// An open square with a few holes.
    Holes,
}

const SIDE: usize = 32;

struct Plan(Vec<Vec<u8>>);

impl Plan {
    fn lay(&mut self, rows: Range<usize>, cols: Range<usize>) {
        self.0[rows].iter_mut().for_each(|row| row[cols.clone()].fill(1));
    }

    fn tiles(&self) -> Vec<[usize; 2]> {
        let squares = (0..self.0.len()).flat_map(|row| (0..self.0[0].len()).map(move |col| [row, col]));
        squares.filter(|&[row, col]| self.0[row][col] == 1).collect()
    }
}

impl Family {
    /// A board of about so many `tiles`, from 12 up.
    pub fn board(self, tiles: usize, random: &mut Random) -> Board {
        let empty = |rows, cols| Plan(vec![vec![0; cols]; rows]);
        let (plan, starts) = match self {
            Self::Door | Self::Rooms => {
                let is_pair = matches!(self, Self::Door);
                let side = if is_pair {
                    (tiles / 2).isqrt()
                } else {
                    random.within(2..=tiles.ilog2() as usize - 1).min(5)
                };
                let rooms = if is_pair { 2 } else { (tiles / (side * side + 1)).max(2) };
                let (rows, mut left) = ((tiles / rooms / side).clamp(2, side + 1), 0);
                let (mut plan, mut starts) = (empty(rows, rooms * (side + 2)), Vec::new());
                for _ in 0..rooms {
                    let (right, door) = (left + side + usize::from(random.percent(25)), random.below(rows));
                    plan.lay(0..rows, left..right);
                    plan.lay(door..door + 1, right..right + 1);
                    starts.push([random.below(rows), random.within(left..=right - 1)]);
                    left = right + 1;
                }
                (plan, Some([starts[0], starts[rooms - 1]]))
            }
            Self::Strip => {
                let rows = random.within(3..=4);
                (Plan(vec![vec![1; tiles / rows]; rows]), None)
            }
            Self::Loops => {
                let (mut plan, mut at, span) = (empty(SIDE, SIDE), [0, 0], (tiles / 4 + 2).min(SIDE - 2));
                while plan.tiles().len() < tiles {
                    let [row, col] = [random.below(span), random.below(span)];
                    plan.lay(at[0].min(row)..at[0].max(row) + 1, at[1]..at[1] + 1);
                    plan.lay(row..row + 1, at[1].min(col)..at[1].max(col) + 1);
                    plan.lay(row..row + random.within(1..=3), col..col + random.within(1..=3));
                    at = [row, col];
                }
                (plan, None)
            }
            Self::Holes => {
                let side = (tiles * 11 / 10).isqrt();
                let mut row = || (0..side).map(|_| u8::from(random.percent(93))).collect();
                (Plan((0..side).map(|_| row()).collect()), None)
            }
        };
        let tiles = plan.tiles();
        let [a, b] = starts.unwrap_or_else(|| [random.pick(&tiles), random.pick(&tiles)]);
        Board::new(&plan.0, a, b).expect("the players start on tiles")
    }
}
