//! What the threads of one search share, and what each keeps to itself.

use std::sync::OnceLock;

use crate::budget::Budget;
use crate::platforms::engine::bitboard::{Bits, Grid, Position, Question};
use crate::platforms::engine::cutoffs::{Cache, Context, Known};
use crate::platforms::engine::estimate::Costs;
use crate::platforms::engine::meter::{Finish, Meter, node_cost};
use crate::platforms::engine::options::Options;
use crate::platforms::engine::search::{Searcher, VirtualLoss};
use crate::platforms::engine::table::Table;

/// Room for a table of 1 GiB. Only a search of many seconds grows to it.
const DEFAULT_MEMORY: usize = 1100 << 20;
const MAX_CACHE_BYTES: usize = 8 << 20;
/// Nodes between looks at the clock, on one-word boards. Wider boards have dearer nodes.
const POLL_NODES: u64 = 4096;

/// What all threads share. It is aligned to keep off the cache lines that the leader's stack writes to.
#[repr(align(128))]
pub(crate) struct Shared<'a, const N: usize> {
    pub grid: Grid<N>,
    pub budget: &'a Budget,
    pub options: Options,
    pub table: Table<N>,
    virtual_loss: OnceLock<VirtualLoss>,
    /// For each of a thread's two caches.
    cache_bytes: usize,
}

impl<'a, const N: usize> Shared<'a, N> {
    pub fn new(grid: Grid<N>, budget: &'a Budget, options: Options) -> Self {
        let memory = budget.memory().unwrap_or(DEFAULT_MEMORY);
        let cache_bytes = (memory / 32 / budget.threads()).min(MAX_CACHE_BYTES);
        let table = Table::new(memory - 2 * cache_bytes * budget.threads());
        Self { grid, budget, options, table, virtual_loss: OnceLock::new(), cache_bytes }
    }
}

/// A question, and the position that it is asked of.
#[derive(Clone, Copy)]
pub(crate) struct Task<const N: usize> {
    pub position: Position<N>,
    pub question: Question,
    /// The mover's steps that need no search, being mirror images of others.
    pub twins: Bits<N>,
}

/// What came of some work.
pub(crate) struct Tally {
    /// `None` if the work was cut short.
    pub costs: Option<Costs>,
    pub nodes: u64,
    pub new_entries: u64,
}

/// What one thread keeps to itself.
pub(crate) struct Worker<'a, const N: usize> {
    shared: &'a Shared<'a, N>,
    paths: Cache<N, Known>,
    doors: Cache<N, f32>,
    /// All so far, which keeps the looks at the clock regular across short rounds.
    nodes: u64,
}

impl<'a, const N: usize> Worker<'a, N> {
    pub fn new(shared: &'a Shared<'a, N>) -> Self {
        Self {
            shared,
            paths: Cache::new(shared.cache_bytes),
            doors: Cache::new(shared.cache_bytes),
            nodes: 0,
        }
    }

    /// Works on `task` for about `nodes` nodes: alone, or with other threads until their `finish`.
    pub fn work(&mut self, task: &Task<N>, nodes: u64, finish: Option<&Finish>) -> Tally {
        let Shared { grid, budget, options, table, virtual_loss, .. } = self.shared;
        let poll_every = POLL_NODES / node_cost(N);
        let meter = Meter::new(budget, finish, poll_every - self.nodes % poll_every, poll_every);
        let context = Context {
            grid,
            cpu: options.cpu,
            cut_offs: options.cut_offs,
            paths: &mut self.paths,
            doors: &mut self.doors,
            meter,
        };
        let mut searcher = Searcher {
            context,
            table,
            virtual_loss: finish.map(|_| virtual_loss.get_or_init(VirtualLoss::new)),
            pause_at: nodes,
            door_cost: options.door_cost,
            new_entries: 0,
            twins: task.twins,
        };
        let costs = searcher.search(&task.position, task.question, None, Costs::UNLIMITED).ok();
        let tally = Tally { costs, nodes: searcher.context.meter.close(), new_entries: searcher.new_entries };
        self.nodes += tally.nodes;
        tally
    }
}
