//! The bookkeeping around a textbook search: limits, progress, the best line and the trace.

use crate::bounds::Bounds;
use crate::budget::{Budget, Stopped};
use crate::platforms::board::{Board, Player};
use crate::platforms::grid::{Grid, Square};
use crate::platforms::solution::Solution;

const CALLS_BETWEEN_CHECKS: u64 = 4096;

/// Hears what a search does. `()` ignores it.
pub(crate) trait Listener {
    fn called(&mut self, _grid: &Grid, _mover: Square, _other: Square) {}
    /// The call that has just returned offered `candidate` moves against `best`.
    fn compared(&mut self, _best: u32, _candidate: u32, _replaced: bool) {}
    fn returned(&mut self, _moves: u32) {}
}

impl Listener for () {}

pub(super) struct Run<'a, L> {
    budget: &'a Budget,
    listener: &'a mut L,
    calls: u64,
    depth: usize,
    /// For each depth, the best line of the latest call there, last step first. Empty without a witness.
    lines: Vec<Vec<Square>>,
    bounds: Bounds,
    winner: Option<Player>,
}

impl<'a, L: Listener> Run<'a, L> {
    pub(super) fn start(board: &Board, budget: &'a Budget, listener: &'a mut L) -> Self {
        // Every move removes a tile, and the last one lands on a tile that is still there.
        let tiles = board.reachable().count();
        let bounds = Bounds { lower: 0, upper: tiles as u32 - 1 };
        budget.report(bounds);
        let lines = vec![Vec::new(); if budget.wants_witness() { tiles + 1 } else { 0 }];
        Self { budget, listener, calls: 0, depth: 0, lines, bounds, winner: None }
    }

    pub(super) fn called(&mut self, grid: &Grid, mover: Square, other: Square) -> Result<(), Stopped> {
        self.calls += 1;
        self.depth += 1;
        self.listener.called(grid, mover, other);
        if let Some(line) = self.lines.get_mut(self.depth) {
            line.clear();
        }
        if self.calls.is_multiple_of(CALLS_BETWEEN_CHECKS) {
            self.budget.add_searched(CALLS_BETWEEN_CHECKS);
            if self.budget.should_stop() {
                return Err(Stopped);
            }
        }
        Ok(())
    }

    pub(super) fn compared(&mut self, step: Square, best: u32, candidate: u32, replaced: bool) {
        self.listener.compared(best, candidate, replaced);
        if replaced && !self.lines.is_empty() {
            self.lines.swap(self.depth, self.depth + 1);
            self.lines[self.depth].push(step);
        }
        // A first move that wins settles the winner, and only a shorter win can replace it.
        if replaced && self.depth == 1 && Player::winner_after(candidate) == Player::A {
            self.winner = Some(Player::A);
            self.bounds = Bounds { lower: 1, upper: candidate };
            self.budget.report(self.bounds);
        }
    }

    pub(super) fn returned(&mut self, moves: u32) {
        self.depth -= 1;
        self.listener.returned(moves);
    }

    pub(super) fn finish(self, moves: Result<u32, Stopped>) -> Solution {
        self.budget.add_searched(if moves.is_ok() { self.calls % CALLS_BETWEEN_CHECKS } else { 0 });
        let (bounds, winner) = match moves {
            Ok(moves) => (Bounds::exactly(moves), Some(Player::winner_after(moves))),
            Err(Stopped) => (self.bounds, self.winner),
        };
        let line = self.lines.get(1).filter(|_| bounds.exact().is_some());
        let witness = line.map(|line| line.iter().rev().copied().collect());
        Solution { bounds, winner, witness, searched: self.calls }
    }
}
