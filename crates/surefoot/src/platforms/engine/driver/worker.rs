//! What the threads of one search share, and what each keeps to itself.

use std::sync::OnceLock;

use crate::budget::Budget;
use crate::platforms::engine::bitboard::{Bits, Grid, Layout, Position, Question, SHIFTED_WORDS};
use crate::platforms::engine::cutoffs::{Caches, Context};
use crate::platforms::engine::estimate::{Costs, Precedents};
use crate::platforms::engine::meter::{Finish, Meter, node_cost};
use crate::platforms::engine::options::{CutOffs, Options};
use crate::platforms::engine::search::{Searcher, VirtualLoss};
use crate::platforms::engine::table::Table;

/// Room for a table of 1 GiB. Only a search of many seconds grows to it.
const DEFAULT_MEMORY: usize = 1100 << 20;
const MAX_CACHE_BYTES: usize = 24 << 20;
/// About the stack that a long game on a graph touches, for each word of the bitboards.
const USED_STACK_FOR_A_WORD: usize = 96 << 10;
/// Nodes between looks at the clock, on one-word boards. Wider boards have dearer nodes.
const POLL_NODES: u64 = 4096;

/// What all threads share. It is aligned to keep off the cache lines that the leader's stack writes to.
#[repr(align(128))]
pub(crate) struct Shared<'a, const N: usize> {
    pub layout: &'a Layout,
    pub budget: &'a Budget,
    pub options: Options,
    pub table: Table<N>,
    virtual_loss: OnceLock<VirtualLoss>,
    /// For each thread's caches.
    cache_bytes: usize,
}

impl<'a, const N: usize> Shared<'a, N> {
    pub fn new(layout: &'a Layout, budget: &'a Budget, options: Options) -> Self {
        let memory = budget.memory().unwrap_or(DEFAULT_MEMORY);
        let cache_bytes = (memory / 20 / budget.threads()).min(MAX_CACHE_BYTES);
        let spare = memory.saturating_sub(thread_bytes::<N>(cache_bytes) * budget.threads());
        // A limit too low for the threads themselves can't be kept, and a search with no table gets nowhere.
        let table = Table::new(spare.max(memory / 8));
        Self { layout, budget, options, table, virtual_loss: OnceLock::new(), cache_bytes }
    }

    /// A grid for one thread.
    pub fn grid(&self) -> Grid<N> {
        let CutOffs { path_bound, blocks, .. } = self.options.cut_offs;
        self.layout.grid(path_bound, if blocks { block_bytes::<N>(self.cache_bytes) } else { 0 })
    }
}

/// The most that one thread takes beside the table.
fn thread_bytes<const N: usize>(cache_bytes: usize) -> usize {
    let fixed = if N > SHIFTED_WORDS { Precedents::BYTES + N * USED_STACK_FOR_A_WORD } else { 0 };
    fixed + cache_bytes + 2 * block_bytes::<N>(cache_bytes)
}

/// The memory for a thread's blocks, beside that for its caches. Boards in rows seldom need them.
fn block_bytes<const N: usize>(cache_bytes: usize) -> usize {
    if N > SHIFTED_WORDS { cache_bytes } else { cache_bytes / 8 }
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
    grid: &'a Grid<N>,
    caches: Caches<N>,
    precedents: Precedents,
    /// All so far, which keeps the looks at the clock regular across short rounds.
    nodes: u64,
}

impl<'a, const N: usize> Worker<'a, N> {
    pub fn new(shared: &'a Shared<'a, N>, grid: &'a Grid<N>) -> Self {
        Self {
            shared,
            grid,
            caches: Caches::new(shared.cache_bytes),
            precedents: Precedents::default(),
            nodes: 0,
        }
    }

    /// Works on `task` for about `nodes` nodes: alone, or with other threads until their `finish`.
    pub fn work(&mut self, task: &Task<N>, nodes: u64, finish: Option<&Finish>) -> Tally {
        let Shared { budget, options, table, virtual_loss, .. } = self.shared;
        let poll_every = POLL_NODES / node_cost(N);
        let meter = Meter::new(budget, finish, poll_every - self.nodes % poll_every, poll_every);
        let context = Context {
            grid: self.grid,
            cpu: options.cpu,
            cut_offs: options.cut_offs,
            caches: &mut self.caches,
            meter,
        };
        let mut searcher = Searcher {
            context,
            table,
            precedents: &mut self.precedents,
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
