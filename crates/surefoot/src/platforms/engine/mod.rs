//! The fast engine. `docs/platforms-engine.md` explains it, and leads through its modules.

mod area;
mod bits;
mod bucket;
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
mod prefetch;
mod race;
mod search;
mod solver;
mod survey;
mod symmetry;
mod table;
mod team;
mod territory;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod witness;
mod word;
mod workshop;

use std::panic::resume_unwind;
use std::thread;

use self::ladder::Ladder;
use self::layout::Layout;
use self::options::Options;
use self::workshop::Workshop;
use super::{Board, Game, Player, Solution};
use crate::Bounds;
use crate::budget::Budget;

/// Boards of up to this many tiles, as the contest's are, take too little time to start a helper for.
const QUICK_TILES: usize = 25;
/// Boards of up to this many tiles recurse little enough for any caller's stack.
const SHALLOW_TILES: usize = 48;

pub(super) fn solve(board: &Board, budget: &Budget) -> Solution {
    solve_with(board, budget, Options::default())
}

fn solve_with(board: &Board, budget: &Budget, mut options: Options) -> Solution {
    let game = Game::new(board);
    if let Some(total) = witness::moves_left_by_rule(&game) {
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
        _ => search::<{ layout::MAX_WORDS }>(&game, &layout, budget, options),
    };
    if words == 1 && layout.tiles().len() <= SHALLOW_TILES {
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
    let twins =
        if options.cut_offs.symmetry { symmetry::mirrored_steps(game, layout.tiles()) } else { Vec::new() };
    let mut ladder = Ladder::new(&workshop.grid, start, layout.cells(&twins));
    let witness = solver::with_solver(&workshop, |solver| {
        let total = ladder.climb(solver).ok().filter(|_| budget.wants_witness())?;
        witness::perfect_game(solver, layout, game.clone(), total).ok()
    });
    Solution { bounds: ladder.bounds(), winner: ladder.winner(), witness, searched: budget.searched() }
}
