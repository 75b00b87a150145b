//! Runs the search in rounds. Its state is all in the table, so between rounds the table can grow,
//! threads can join, and the question can change.

use std::panic::resume_unwind;
use std::thread::{self, ScopedJoinHandle};

use super::costs::Costs;
use super::crowd::Crowd;
use super::grid::Grid;
use super::meter::Meter;
use super::options::Options;
use super::path::PathCache;
use super::position::{Position, Question};
use super::search::Searcher;
use super::table::Table;
use crate::budget::{Budget, Stopped};

/// Room for a table of 1 GiB. Only a search of many seconds grows to it.
const DEFAULT_MEMORY: usize = 1100 << 20;
const MAX_PATH_CACHE: usize = 1 << 20;
/// Nodes between looks at the clock, on one-word boards.
const POLL_NODES: u64 = 4096;
/// The table grows when this many hundredths of it could be full.
const MAX_LOAD: u64 = 50;

pub(super) struct Solver<'a, const N: usize> {
    pub grid: Grid<N>,
    pub budget: &'a Budget,
    pub table: Table<N>,
    pub nodes: u64,
    /// What the position that is asked about is taken to cost. Only training knows better than evens.
    pub estimate: Costs,
    options: Options,
    /// One for each thread that has run.
    paths: Vec<PathCache<N>>,
    path_bytes: usize,
    new_entries: u64,
}

impl<'a, const N: usize> Solver<'a, N> {
    pub fn new(grid: Grid<N>, budget: &'a Budget, options: Options) -> Self {
        let memory = budget.memory().unwrap_or(DEFAULT_MEMORY);
        let path_bytes = (memory / 16 / budget.threads()).min(MAX_PATH_CACHE);
        let table = Table::new(memory - path_bytes * budget.threads());
        Self {
            grid,
            budget,
            table,
            nodes: 0,
            estimate: Costs::even(1.0),
            options,
            paths: Vec::new(),
            path_bytes,
            new_entries: 0,
        }
    }

    /// Searches until the question is settled, or for about `nodes` nodes.
    pub fn work_on(
        &mut self,
        position: &Position<N>,
        question: Question,
        nodes: u64,
    ) -> Result<Costs, Stopped> {
        let end = self.nodes.saturating_add(nodes);
        loop {
            if self.nodes >= self.options.max_nodes {
                return Err(Stopped);
            }
            while self.new_entries > self.table.slots() * MAX_LOAD / 100 && self.table.can_grow() {
                self.table.grow();
            }
            // A full-grown table may forget a round's progress, so then a round is never cut short.
            let room = if self.table.can_grow() { self.table.slots() } else { u64::MAX };
            let costs = self.round(position, question, room.min(end - self.nodes))?;
            if costs.verdict().is_some() || self.nodes >= end {
                return Ok(costs);
            }
        }
    }

    fn round(&mut self, position: &Position<N>, question: Question, nodes: u64) -> Result<Costs, Stopped> {
        let worth_threads = nodes.min(self.nodes) / self.options.nodes_for_a_thread;
        let threads = worth_threads.clamp(1, self.budget.threads() as u64) as usize;
        if self.paths.len() < threads {
            self.paths.resize_with(threads, || PathCache::new(self.path_bytes));
        }
        self.table.shared = threads > 1;
        let crowd = (threads > 1).then(Crowd::new);
        let (grid, budget, options, table, crowd) =
            (&self.grid, self.budget, self.options, &self.table, crowd.as_deref());
        // Wider boards have dearer nodes.
        let poll_every = POLL_NODES / (N * N) as u64;
        let first_poll = poll_every - self.nodes % poll_every;
        let work = |paths: &mut PathCache<N>| {
            let meter = Meter::new(budget, crowd, first_poll, poll_every);
            let pause_at = nodes.div_ceil(threads as u64);
            let mut searcher =
                Searcher { grid, options, table, crowd, paths, meter, pause_at, new_entries: 0 };
            let costs = searcher.search(position, question, self.estimate, Costs::UNLIMITED).ok();
            if let (Some(crowd), Some(costs)) = (crowd, costs) {
                crowd.end_round(costs.verdict().is_some());
            }
            (costs, searcher.meter.finish(), searcher.new_entries)
        };
        let mut outcome: Option<Costs> = None;
        let mut tally = |(costs, nodes, new_entries): (Option<Costs>, u64, u64)| {
            self.nodes += nodes;
            self.new_entries += new_entries;
            outcome = outcome.filter(|costs| costs.verdict().is_some()).or(costs);
        };
        match &mut self.paths[..threads] {
            [own] => tally(work(own)),
            all => thread::scope(|scope| {
                let (own, others) = all.split_at_mut(1);
                // A thread that can't be started is only missed.
                let spawn = |paths| deep_thread(N).spawn_scoped(scope, || work(paths)).ok();
                let helpers: Vec<_> = others.iter_mut().filter_map(spawn).collect();
                tally(work(&mut own[0]));
                helpers.into_iter().map(join).for_each(tally);
            }),
        }
        outcome.ok_or(Stopped)
    }
}

/// A thread with stack for the longest game on a board of `words` words, even in a debug build.
/// Only the part that is used takes memory.
pub(super) fn deep_thread(words: usize) -> thread::Builder {
    thread::Builder::new().stack_size(words * (8 << 20))
}

pub(super) fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}
