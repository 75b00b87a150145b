//! The fast engine. `docs/platforms-engine.md` explains it, and lists what each module does.

mod area;
mod bits;
mod costs;
mod cpu;
mod crowd;
mod entry;
mod features;
mod floats;
mod grid;
mod ladder;
mod layout;
mod matching;
mod meter;
mod network;
mod options;
mod pages;
mod path;
mod placement;
mod position;
mod race;
mod search;
mod solver;
mod survey;
mod table;
mod team;
mod territory;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod witness;
mod word;

use std::panic::resume_unwind;
use std::thread;

use self::ladder::Ladder;
use self::layout::Layout;
use self::options::Options;
use self::team::Workshop;
use super::{Board, Game, Player, Solution};
use crate::Bounds;
use crate::budget::Budget;

/// Boards of up to this many tiles recurse little enough for any caller's stack.
const SHALLOW_TILES: usize = 48;

pub(super) fn solve(board: &Board, budget: &Budget) -> Solution {
    solve_with(board, budget, Options::default())
}

fn solve_with(board: &Board, budget: &Budget, options: Options) -> Solution {
    let game = Game::new(board);
    if let Some(total) = witness::moves_left_by_rule(&game) {
        let witness = budget.wants_witness().then(|| game.legal_steps().into_iter().take(1).collect());
        let winner = Some(Player::winner_after(total));
        return Solution { bounds: Bounds::exactly(total), winner, witness, searched: 0 };
    }
    let layout = Layout::of(board);
    let words = layout.words().max(options.min_words);
    let search = || match words {
        1 => search::<1>(&game, &layout, budget, options),
        2 => search::<2>(&game, &layout, budget, options),
        3..=4 => search::<4>(&game, &layout, budget, options),
        _ => search::<{ layout::MAX_WORDS }>(&game, &layout, budget, options),
    };
    if words == 1 && layout.tile_count() <= SHALLOW_TILES {
        return search();
    }
    thread::scope(|scope| match team::deep_thread(words).spawn_scoped(scope, search) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
        Err(_) => search(),
    })
}

fn search<const N: usize>(game: &Game, layout: &Layout, budget: &Budget, options: Options) -> Solution {
    let workshop = Workshop::<N>::new(layout.grid(&options), budget, options);
    let start = layout.position(&workshop.grid, game);
    let mut ladder = Ladder::new(&workshop.grid, &start);
    let witness = solver::with_solver(&workshop, |solver| {
        let total = ladder.climb(solver, &start).ok().filter(|_| budget.wants_witness())?;
        witness::perfect_game(solver, layout, game.clone(), total).ok()
    });
    Solution { bounds: ladder.bounds(), winner: ladder.winner(), witness, searched: budget.searched() }
}
