//! From a board to its solution: the ladder of questions, the threads that work on them, and the witness.

mod belief;
mod ladder;
mod solver;
mod team;
mod witness;
mod worker;

use super::bitboard::{Layout, MAX_WORDS};
use super::cutoffs::{mirrored_steps, waiter_can_copy};
use super::options::Options;
use crate::bounds::Bounds;
use crate::budget::Budget;
use crate::platforms::board::{Board, Player};
use crate::platforms::game::Game;
use crate::platforms::solution::Solution;
use crate::stack::on_large_stack;
pub(super) use ladder::Ladder;
pub(super) use solver::with_solver;
pub(super) use witness::moves_left_by_rule;
pub(super) use worker::Shared;

/// Boards of up to this many tiles, as the contest's are, take too little time to start a helper for.
const QUICK_TILES: usize = 25;
/// Boards of up to this many tiles recurse little enough for any caller's stack.
const SHALLOW_TILES: usize = 48;

pub(crate) fn solve_with(board: &Board, budget: &Budget, mut options: Options) -> Solution {
    let game = Game::new(board);
    if let Some(total) = moves_left_by_rule(&game) {
        let witness = budget.wants_witness().then(|| game.legal_steps().into_iter().take(1).collect());
        let winner = Some(Player::winner_after(total));
        return Solution { bounds: Bounds::exactly(total), winner, witness, searched: 0 };
    }
    let layout = Layout::of(board);
    if layout.tiles().len() <= QUICK_TILES {
        options.nodes_for_first_helper = u64::MAX;
    }
    let words = layout.words().max(options.min_words);
    let search = || match words {
        1 => search::<1>(&game, &layout, budget, options),
        2 => search::<2>(&game, &layout, budget, options),
        3..=4 => search::<4>(&game, &layout, budget, options),
        _ => search::<MAX_WORDS>(&game, &layout, budget, options),
    };
    let is_deep = words > 1 || layout.tiles().len() > SHALLOW_TILES;
    is_deep.then(|| on_large_stack(words * team::STACK_FOR_A_WORD, search)).flatten().unwrap_or_else(search)
}

fn search<const N: usize>(game: &Game, layout: &Layout, budget: &Budget, options: Options) -> Solution {
    let shared = Shared::<N>::new(layout, budget, options);
    let grid = shared.grid();
    let start = layout.position(&grid, game);
    let twins = if options.cut_offs.symmetry { mirrored_steps(game, layout.tiles()) } else { Vec::new() };
    let mut ladder = Ladder::new(&grid, start, layout.cells(&twins));
    if options.cut_offs.copying && waiter_can_copy(game, layout.tiles()) {
        ladder.rule_out_a();
    }
    let witness = with_solver(&shared, &grid, |solver| {
        let total = ladder.climb(solver).ok().filter(|_| budget.wants_witness())?;
        witness::perfect_game(solver, layout, game.clone(), total).ok()
    });
    Solution { bounds: ladder.bounds(), winner: ladder.winner(), witness, searched: budget.searched() }
}
