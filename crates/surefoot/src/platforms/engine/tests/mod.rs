mod agreement;
mod limits;
mod parts;
mod rooms;
mod suites;

use super::driver::solve_with;
use super::options::Options;
use crate::Settings;
use crate::budget::Budget;
use crate::platforms::{Board, Game, Method, Player, Shape, Solution, Textbook, generate, solve};

fn run(board: &Board, settings: &Settings, options: Options) -> Solution {
    solve_with(board, &Budget::start(settings), options)
}

fn alone() -> Settings {
    Settings::new().threads(1)
}

fn answer(board: &Board, settings: &Settings, options: Options) -> u32 {
    let solution = run(board, settings, options);
    let total = solution.bounds.exact().unwrap();
    assert_eq!(solution.winner, Some(Player::winner_after(total)), "{board:?}");
    total
}

fn usual_answer(board: &Board) -> u32 {
    answer(board, &alone(), Options::default())
}

fn textbook_answer(board: &Board) -> u32 {
    solve(board, Method::Textbook(Textbook::Parity), &alone()).bounds.lower
}

fn boards(shape: Shape, size: [usize; 2], count: usize) -> impl Iterator<Item = Board> {
    generate(shape, Some(size), 7).unwrap().take(count)
}

fn full(size: [usize; 2], a: [usize; 2], b: [usize; 2]) -> Board {
    Board::new(&vec![vec![1; size[1]]; size[0]], a, b).unwrap()
}

/// Checks by the rules that the witness is a whole game of the right length.
fn assert_replays(board: &Board, solution: &Solution) {
    let mut game = Game::new(board);
    solution.witness.as_ref().unwrap().iter().for_each(|&step| game.try_play(step).unwrap());
    assert!(game.ending().is_some(), "{board:?}");
    assert_eq!(Some(game.steps().len() as u32), solution.bounds.exact(), "{board:?}");
}
