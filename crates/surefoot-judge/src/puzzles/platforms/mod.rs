//! Disappearing Platforms, as the checker sees it.

mod board;
mod edit;
mod generate;
#[cfg(feature = "trap-search")]
pub(crate) mod heavy;
mod models;
mod related;

pub(crate) use board::SmallBoard;
use surefoot::platforms::{self, Board, Method, Player};
use surefoot::{Puzzle, Settings};

use crate::puzzles::case::Case;
use crate::puzzles::model::Model;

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
    const STRONGEST: &str = include_str!("../../../traps/platforms-strongest.jsonl");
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

    fn from_puzzle(puzzle: &Puzzle) -> Option<Self> {
        let Puzzle::Platforms(board) = puzzle else { return None };
        let side = |length: usize| i8::try_from(length).ok().filter(|&side| side <= board::MAX_SIDE);
        let sides = [side(board.rows())?, side(board.cols())?];
        let tiles = board::squares(sides).filter(|&square| board.has_tile(board::public(square))).collect();
        let starts = [Player::A, Player::B].map(|player| board.start(player));
        Some(Self { sides, tiles, players: starts.map(|start| [start.row as i8, start.col as i8]) })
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

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use surefoot::platforms::Game;

    use super::*;
    use crate::puzzles::case::specimens;

    /// Compares the moves in every position below this one, and counts the positions.
    fn play(game: &Game, tiles: board::Tiles, [mover, other]: [board::Square; 2]) -> u64 {
        let steps = tiles.around(mover).filter(|_| tiles.has(mover)).collect_vec();
        let legal = game.legal_steps();
        assert!(legal.len() == steps.len() && steps.iter().all(|&to| legal.contains(&board::public(to))));
        let below = steps.into_iter().map(|to| {
            let mut game = game.clone();
            game.try_play(board::public(to)).unwrap();
            play(&game, tiles.without(mover), [other, to])
        });
        1 + below.sum::<u64>()
    }

    #[test]
    fn the_small_board_has_the_librarys_rules() {
        for board in specimens::<SmallBoard>() {
            let positions = play(&Game::new(&board.board()), board.tiles, board.players);
            assert_eq!(board.minimax_calls(u64::MAX), Some(positions), "{board:?}");
        }
    }
}
