//! Disappearing Platforms, as the checker sees it.

mod board;
mod edit;
mod generate;
#[cfg(feature = "trap-search")]
pub(crate) mod heavy;
mod minimax;
mod models;

pub(crate) use board::SmallBoard;
use surefoot::platforms::{self, Board, Method};
use surefoot::{Puzzle, Settings};

use crate::puzzles::case::Case;
use crate::puzzles::mistake::Model;

impl SmallBoard {
    fn board(&self) -> Board {
        let [rows, columns] = self.sides;
        let cells = |row| (0..columns).map(|column| u8::from(self.tiles.has([row, column]))).collect();
        let grid: Vec<Vec<u8>> = (0..rows).map(cells).collect();
        let [a, b] = self.players.map(|square| square.map(|index| index as usize));
        Board::new(&grid, a, b).expect("every edit leaves the players on tiles")
    }
}

impl Case for SmallBoard {
    const TRAPS: &str = include_str!("../../../traps/platforms.jsonl");
    const HEAVY: &str = include_str!("../../../traps/platforms-heavy.jsonl");

    fn is_legal(&self) -> bool {
        self.sides.iter().all(|side| (1..=board::MAX_SIDE).contains(side))
            && self.tiles.iter().all(|tile| self.contains(tile))
            && self.players.iter().all(|&player| self.tiles.has(player))
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::Platforms(self.board())
    }

    fn answer(&self) -> u32 {
        // Nothing stops a run without limits, so its bounds meet.
        platforms::solve(&self.board(), Method::Auto, &Settings::new()).bounds.lower
    }

    fn size(&self) -> usize {
        self.tiles.len()
    }

    fn clutter(&self) -> usize {
        (self.sides[0] * self.sides[1]) as usize
    }

    fn costs_at_most(&self, calls: u64) -> bool {
        self.minimax_calls(calls).is_some()
    }

    fn models() -> Vec<Model<Self>> {
        models::all()
    }
}
