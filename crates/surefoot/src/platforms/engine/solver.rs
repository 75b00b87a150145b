//! Runs the search in rounds. Its state is all in the table, so between rounds the table can grow,
//! threads can join, and the question can change.

use std::thread;

use super::costs::Costs;
use super::position::{Position, Question};
use super::team::{Task, Team, Workshop};
use crate::budget::Stopped;

/// The table grows when it has been given this many entries for each hundred slots.
const MAX_LOAD: u64 = 100;
/// Helpers stand idle while the table grows, so with them it grows at this load, while it is small and cheap to move.
const MAX_SHARED_LOAD: u64 = 12;
const SMALL_TABLE_SLOTS: u64 = 1 << 19;

pub(super) struct Solver<'scope, 'env, const N: usize> {
    pub workshop: &'env Workshop<'env, N>,
    pub nodes: u64,
    team: Team<'scope, 'env, N>,
    new_entries: u64,
}

/// Lends `job` a solver. Its threads end when `job` does.
pub(super) fn with_solver<const N: usize, T>(
    workshop: &Workshop<N>,
    job: impl FnOnce(&mut Solver<N>) -> T,
) -> T {
    thread::scope(|scope| {
        job(&mut Solver { workshop, nodes: 0, team: Team::new(workshop, scope), new_entries: 0 })
    })
}

impl<const N: usize> Solver<'_, '_, N> {
    /// Searches until the question is settled, or for about `nodes` nodes.
    pub fn work_on(
        &mut self,
        position: &Position<N>,
        question: Question,
        nodes: u64,
    ) -> Result<Costs, Stopped> {
        let Workshop { budget, options, .. } = self.workshop;
        let end = self.nodes.saturating_add(nodes);
        while self.nodes < options.max_nodes {
            let nodes = self.make_room().min(end - self.nodes);
            let threads = (1 + self.nodes / options.nodes_for_a_thread).min(budget.threads() as u64);
            let task = Task { position: *position, question, nodes, earlier_nodes: self.nodes };
            let tally = self.team.run(task, threads as usize);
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
        let mut table = self.workshop.table();
        let is_shared = table.shared;
        let max_load =
            |slots| if is_shared && slots < SMALL_TABLE_SLOTS { MAX_SHARED_LOAD } else { MAX_LOAD };
        while self.new_entries > table.slots() * max_load(table.slots()) / 100 && table.can_grow() {
            table.grow();
        }
        // A round's progress can be lost: in a full table, or inside a longest path. So rounds get longer.
        if table.can_grow() { (2 * table.slots()).max(self.nodes / 4) } else { u64::MAX }
    }
}
