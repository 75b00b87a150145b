//! What the threads of one search share, and what each keeps to itself.

use std::sync::OnceLock;

use super::bits::Bits;
use super::costs::Costs;
use super::crowd::{Crowd, Finish};
use super::grid::Grid;
use super::meter::Meter;
use super::options::Options;
use super::path::PathCache;
use super::position::{Position, Question};
use super::search::Searcher;
use super::table::Table;
use crate::budget::Budget;

/// Room for a table of 1 GiB. Only a search of many seconds grows to it.
const DEFAULT_MEMORY: usize = 1100 << 20;
const MAX_PATH_CACHE: usize = 8 << 20;
/// Nodes between looks at the clock, on one-word boards. Wider boards have dearer nodes.
const POLL_NODES: u64 = 4096;

/// What all threads share. It is aligned to keep off the cache lines that the leader's stack writes to.
#[repr(align(128))]
pub(super) struct Workshop<'a, const N: usize> {
    pub grid: Grid<N>,
    pub budget: &'a Budget,
    pub options: Options,
    pub table: Table<N>,
    crowd: OnceLock<Crowd>,
    path_bytes: usize,
}

impl<'a, const N: usize> Workshop<'a, N> {
    pub fn new(grid: Grid<N>, budget: &'a Budget, options: Options) -> Self {
        let memory = budget.memory().unwrap_or(DEFAULT_MEMORY);
        let path_bytes = (memory / 16 / budget.threads()).min(MAX_PATH_CACHE);
        let table = Table::new(memory - path_bytes * budget.threads());
        Self { grid, budget, options, table, crowd: OnceLock::new(), path_bytes }
    }
}

/// A question, and the position that it is asked of.
#[derive(Clone, Copy)]
pub(super) struct Task<const N: usize> {
    pub position: Position<N>,
    pub question: Question,
    /// The mover's steps that need no search, being mirror images of others.
    pub twins: Bits<N>,
}

/// What came of some work.
pub(super) struct Tally {
    /// `None` if the work was cut short.
    pub costs: Option<Costs>,
    pub nodes: u64,
    pub new_entries: u64,
}

/// One thread's part of the workshop.
pub(super) struct Worker<'a, const N: usize> {
    workshop: &'a Workshop<'a, N>,
    paths: PathCache<N>,
    /// All so far, which keeps the looks at the clock regular across short rounds.
    nodes: u64,
}

impl<'a, const N: usize> Worker<'a, N> {
    pub fn new(workshop: &'a Workshop<'a, N>) -> Self {
        Self { workshop, paths: PathCache::new(workshop.path_bytes), nodes: 0 }
    }

    /// Works on `task` for about `nodes` nodes: alone, or with other threads until their `finish`.
    pub fn work(&mut self, task: &Task<N>, nodes: u64, finish: Option<&Finish>) -> Tally {
        let Workshop { grid, budget, options, table, crowd, .. } = self.workshop;
        let poll_every = POLL_NODES / (N * N) as u64;
        let mut searcher = Searcher {
            grid,
            options: *options,
            table,
            crowd: finish.map(|_| crowd.get_or_init(Crowd::new)),
            paths: &mut self.paths,
            meter: Meter::new(budget, finish, poll_every - self.nodes % poll_every, poll_every),
            pause_at: nodes,
            new_entries: 0,
            twins: task.twins,
        };
        let costs = searcher.search(&task.position, task.question, None, Costs::UNLIMITED).ok();
        let tally = Tally { costs, nodes: searcher.meter.close(), new_entries: searcher.new_entries };
        self.nodes += tally.nodes;
        tally
    }
}
