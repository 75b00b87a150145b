//! The threads of one search. The leader sets each round's task and searches too. It never waits for its
//! helpers, which keep to a round until they hear of the next.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, Scope};

use super::worker::{Shared, Tally, Task, Worker};
use crate::platforms::engine::bitboard::Grid;
use crate::platforms::engine::estimate::Costs;
use crate::platforms::engine::meter::Finish;

/// Stack for the longest game, for each word of the bitboards, even in a debug build.
pub(crate) const STACK_FOR_A_WORD: usize = 8 << 20;

struct Round<const N: usize> {
    task: Task<N>,
    finish: Finish,
}

/// The leader's hold on a round. Letting go ends the round.
struct Lead<const N: usize>(Arc<Round<N>>);

impl<const N: usize> Drop for Lead<N> {
    fn drop(&mut self) {
        self.0.finish.call(None);
    }
}

/// The calling thread and its helpers.
pub(crate) struct Team<'scope, 'env, const N: usize> {
    shared: &'env Shared<'env, N>,
    scope: &'scope Scope<'scope, 'env>,
    round: Option<Lead<N>>,
    helpers: Vec<Sender<Arc<Round<N>>>>,
    leader: Worker<'env, N>,
}

impl<'scope, 'env, const N: usize> Team<'scope, 'env, N> {
    pub fn new(
        shared: &'env Shared<'env, N>,
        grid: &'env Grid<N>,
        scope: &'scope Scope<'scope, 'env>,
    ) -> Self {
        Self { shared, scope, round: None, helpers: Vec::new(), leader: Worker::new(shared, grid) }
    }

    pub fn size(&self) -> u64 {
        self.helpers.len() as u64 + 1
    }

    /// Starts helpers until the team has `threads` threads.
    pub fn grow_to(&mut self, threads: u64) {
        while self.size() < threads {
            let (shared, (sender, rounds)) = (self.shared, channel());
            shared.table.share();
            // A helper that can't be started, or reached, is only missed.
            let _ = thread::Builder::new()
                .stack_size(N * STACK_FOR_A_WORD)
                .spawn_scoped(self.scope, move || help(shared, &rounds));
            self.helpers.push(sender);
        }
    }

    /// Runs a round of about `nodes` nodes. The tally takes each helper to have done as much as the leader.
    pub fn run(&mut self, task: Task<N>, nodes: u64) -> Tally {
        if self.helpers.is_empty() {
            return self.leader.work(&task, nodes, None);
        }
        let round = Arc::new(Round { task, finish: Finish::default() });
        for helper in &self.helpers {
            let _ = helper.send(Arc::clone(&round));
        }
        self.round = Some(Lead(Arc::clone(&round)));
        // Every thread pays to walk down from the root, so a team's round is twice as long as a lone thread's.
        let threads = self.size();
        let own = self.leader.work(&task, nodes.div_ceil(threads / 2), Some(&round.finish));
        Tally {
            costs: round.finish.verdict().map(Costs::proved).or(own.costs),
            nodes: own.nodes * threads,
            new_entries: own.new_entries * threads,
        }
    }
}

fn help<const N: usize>(shared: &Shared<N>, rounds: &Receiver<Arc<Round<N>>>) {
    let grid = shared.grid();
    let mut worker = Worker::new(shared, &grid);
    for round in rounds {
        if !round.finish.is_called()
            && let Some(costs) = worker.work(&round.task, u64::MAX, Some(&round.finish)).costs
            && costs.verdict().is_some()
        {
            round.finish.call(costs.verdict());
        }
    }
}
