//! The threads of one search. Helpers start when they are first wanted, and stay for later rounds.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockWriteGuard};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use super::costs::Costs;
use super::crowd::Crowd;
use super::grid::Grid;
use super::meter::Meter;
use super::options::Options;
use super::path::PathCache;
use super::placement::Core;
use super::position::{Position, Question};
use super::search::Searcher;
use super::table::Table;
use crate::budget::Budget;

/// Room for a table of 1 GiB. Only a search of many seconds grows to it.
const DEFAULT_MEMORY: usize = 1100 << 20;
const MAX_PATH_CACHE: usize = 8 << 20;
/// Nodes between looks at the clock, on one-word boards. Wider boards have dearer nodes.
const POLL_NODES: u64 = 4096;
/// Early rounds are shorter than the time to wake a thread, so a thread keeps trying this long before it sleeps.
const WAIT_BEFORE_SLEEP: Duration = Duration::from_millis(1);

/// What all threads share.
pub(super) struct Workshop<'a, const N: usize> {
    pub grid: Grid<N>,
    pub budget: &'a Budget,
    pub options: Options,
    /// Read-locked by each thread for a whole round, so the write lock waits for the round's end.
    table: RwLock<Table<N>>,
    path_bytes: usize,
}

/// What one or more threads did in a round.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    /// `None` if a thread was stopped, and none settled the question.
    pub costs: Option<Costs>,
    pub nodes: u64,
    pub new_entries: u64,
}

impl Tally {
    fn add(&mut self, other: Self) {
        let is_settled = |costs: Option<Costs>| costs.and_then(Costs::verdict).is_some();
        if is_settled(other.costs) || (self.costs.is_some() && !is_settled(self.costs)) {
            self.costs = other.costs;
        }
        self.nodes += other.nodes;
        self.new_entries += other.new_entries;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Task<const N: usize> {
    pub position: Position<N>,
    pub question: Question,
    /// How long to work on it.
    pub nodes: u64,
    /// The nodes before it, which keep the looks at the clock regular across short rounds.
    pub earlier_nodes: u64,
}

struct Round<const N: usize> {
    task: Task<N>,
    crowd: Crowd,
    tally: Mutex<Tally>,
}

impl<'a, const N: usize> Workshop<'a, N> {
    pub fn new(grid: Grid<N>, budget: &'a Budget, options: Options) -> Self {
        let memory = budget.memory().unwrap_or(DEFAULT_MEMORY);
        let path_bytes = (memory / 16 / budget.threads()).min(MAX_PATH_CACHE);
        let table = RwLock::new(Table::new(memory - path_bytes * budget.threads()));
        Self { grid, budget, options, table, path_bytes }
    }

    /// The table, once no thread is searching.
    pub fn table(&self) -> RwLockWriteGuard<'_, Table<N>> {
        try_often(|| self.table.try_write().ok())
            .unwrap_or_else(|| self.table.write().unwrap_or_else(PoisonError::into_inner))
    }

    fn work(
        &self,
        task: &Task<N>,
        table: &Table<N>,
        crowd: Option<&Crowd>,
        paths: &mut PathCache<N>,
    ) -> Tally {
        let poll_every = POLL_NODES / (N * N) as u64;
        let meter = Meter::new(self.budget, crowd, poll_every - task.earlier_nodes % poll_every, poll_every);
        let (grid, options, pause_at) = (&self.grid, self.options, task.nodes);
        let mut searcher = Searcher { grid, options, table, crowd, paths, meter, pause_at, new_entries: 0 };
        let costs = searcher.search(&task.position, task.question, None, Costs::UNLIMITED).ok();
        Tally { costs, nodes: searcher.meter.finish(), new_entries: searcher.new_entries }
    }

    /// Joins a round, unless it has already ended.
    fn attend(&self, round: &Round<N>, paths: &mut PathCache<N>) {
        let table = self.table.read().unwrap_or_else(PoisonError::into_inner);
        if !round.crowd.is_paused() {
            let tally = self.work(&round.task, &table, Some(&round.crowd), paths);
            round.crowd.end_round(tally.costs.is_none_or(|costs| costs.verdict().is_some()));
            round.tally.lock().unwrap_or_else(PoisonError::into_inner).add(tally);
        }
    }

    fn help(&self, rounds: &Receiver<Arc<Round<N>>>) {
        let mut paths = PathCache::new(self.path_bytes);
        let news = || Some(rounds.try_recv()).filter(|news| !matches!(news, Err(TryRecvError::Empty)));
        while let Some(round) = try_often(news).map_or_else(|| rounds.recv().ok(), Result::ok) {
            self.attend(&round, &mut paths);
        }
    }
}

/// The calling thread and its helpers.
pub(super) struct Team<'scope, 'env, const N: usize> {
    pub workshop: &'env Workshop<'env, N>,
    scope: &'scope Scope<'scope, 'env>,
    paths: PathCache<N>,
    helpers: Vec<Sender<Arc<Round<N>>>>,
}

impl<'scope, 'env, const N: usize> Team<'scope, 'env, N> {
    pub fn new(workshop: &'env Workshop<'env, N>, scope: &'scope Scope<'scope, 'env>) -> Self {
        Self { workshop, scope, paths: PathCache::new(workshop.path_bytes), helpers: Vec::new() }
    }

    /// Runs one round on `threads` threads.
    pub fn run(&mut self, task: Task<N>, threads: usize) -> Tally {
        let workshop = self.workshop;
        let mut table = workshop.table();
        table.shared = threads > 1;
        if threads == 1 {
            return workshop.work(&task, &table, None, &mut self.paths);
        }
        drop(table);
        while self.helpers.len() < threads - 1 {
            let ((sender, rounds), parent_core) = (channel(), Core::current());
            // A helper that can't be started, or reached, is only missed.
            let _ = deep_thread(N).spawn_scoped(self.scope, move || {
                parent_core.leave();
                workshop.help(&rounds);
            });
            // It can only leave this core once it has run.
            thread::yield_now();
            self.helpers.push(sender);
        }
        let task = Task { nodes: task.nodes.div_ceil(threads as u64), ..task };
        let round = Arc::new(Round {
            task,
            crowd: Crowd::new(),
            tally: Mutex::new(Tally { costs: Some(Costs::even(1.0)), nodes: 0, new_entries: 0 }),
        });
        for helper in &self.helpers[..threads - 1] {
            let _ = helper.send(Arc::clone(&round));
        }
        workshop.attend(&round, &mut self.paths);
        drop(workshop.table());
        *round.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Reads the clock between attempts, since a hypervisor may take the core from a thread that spins on `pause`.
fn try_often<T>(attempt: impl Fn() -> Option<T>) -> Option<T> {
    attempt().or_else(|| {
        let start = Instant::now();
        std::iter::repeat_with(&attempt)
            .take_while(|found| found.is_some() || start.elapsed() < WAIT_BEFORE_SLEEP)
            .flatten()
            .next()
    })
}

/// A thread with stack for the longest game on a board of `words` words, even in a debug build.
/// Only the part that is used takes memory.
pub(super) fn deep_thread(words: usize) -> thread::Builder {
    thread::Builder::new().stack_size(words * (8 << 20))
}
