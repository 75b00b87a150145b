//! Runs the search in rounds. Its state is all in the table, so between rounds the table can grow,
//! threads can join, and the question can change.

use std::thread;

use super::team::Team;
use super::worker::{Shared, Task};
use crate::budget::Stopped;
use crate::platforms::engine::bitboard::Grid;
use crate::platforms::engine::estimate::Costs;

pub(crate) struct Solver<'scope, 'env, const N: usize> {
    pub shared: &'env Shared<'env, N>,
    pub grid: &'env Grid<N>,
    pub nodes: u64,
    team: Team<'scope, 'env, N>,
    new_entries: u64,
}

/// Lends `body` a solver. Its threads end when `body` does.
pub(crate) fn with_solver<const N: usize, T>(
    shared: &Shared<N>,
    grid: &Grid<N>,
    body: impl FnOnce(&mut Solver<N>) -> T,
) -> T {
    thread::scope(|scope| {
        body(&mut Solver { shared, grid, nodes: 0, team: Team::new(shared, grid, scope), new_entries: 0 })
    })
}

impl<const N: usize> Solver<'_, '_, N> {
    /// Searches until the task is settled, or for about `nodes` nodes.
    pub fn work_on(&mut self, task: Task<N>, nodes: u64) -> Result<Costs, Stopped> {
        let Shared { budget, options, .. } = self.shared;
        let end = self.nodes.saturating_add(nodes);
        while self.nodes < options.max_nodes {
            let nodes = self.make_room().min(end - self.nodes);
            self.team.grow_to(options.threads_after(self.nodes).min(budget.threads() as u64));
            let tally = self.team.run(task, nodes);
            self.nodes += tally.nodes;
            self.new_entries += tally.new_entries;
            let costs = tally.costs.ok_or(Stopped)?;
            if costs.verdict().is_some() || self.nodes >= end {
                return Ok(costs);
            }
        }
        Err(Stopped)
    }

    /// Grows the table if it is due, and returns the nodes until it should be looked at again.
    fn make_room(&self) -> u64 {
        let table = &self.shared.table;
        // A thread that takes over a line from another needs all its entries, so a team keeps more room.
        let slots_for_an_entry = self.team.size().min(2);
        while self.new_entries * slots_for_an_entry > table.slots() && table.can_grow() {
            table.grow();
        }
        // A round's progress can be lost: in a full table, or inside a longest path. So rounds get longer.
        if table.can_grow() { (2 * table.slots()).max(self.nodes / 4) } else { u64::MAX }
    }
}
