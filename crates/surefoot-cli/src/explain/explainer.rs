//! The limits of one run of `explain`, which its searches share.

use std::cell::Cell;
use std::time::{Duration, Instant};

use surefoot::{Case, Puzzle, Settings};
use surefoot_present::messages::{Messages, t};

use crate::allowance::{Allowance, OWN_MEMORY};
use crate::args::ExplainArgs;
use crate::exit::Failure;
use crate::progress;

const DEFAULT_TRACE_LINES: usize = 300;
/// A textbook method may need centuries, so by default it gets what the site would give it.
const SITE_TIME_LIMIT: Duration = Duration::from_secs(10);
/// The recorder drops a whole level at a time, so it needs spare room to end with enough calls to show.
const CALLS_RECORDED_PER_LINE: usize = 16;
/// A recorded call with its text, and room beside it for the search.
const BYTES_PER_CALL: usize = 2048;
const DEFAULT_TRACE_MEMORY: usize = 2_000_000_000;
/// During a search: the tree and a few walks.
const NODE_BYTES_BESIDE_SEARCH: usize = 48;
/// After it: the tree, the walks, and a comeback or a sheep left behind for every node.
const NODE_BYTES_IN_ALL: usize = 120;

pub struct Explainer<'a> {
    pub args: &'a ExplainArgs,
    pub messages: &'a Messages,
    pub started: Instant,
    allowance: Allowance,
    /// The size of the tree, or 0 for a board, whose size doesn't matter.
    nodes: usize,
    has_stated_result: bool,
    ran_out_of_time: Cell<bool>,
}

impl<'a> Explainer<'a> {
    /// Fails if `--memory` is too little to explain a tree of this size, whatever the search takes.
    pub fn start(
        args: &'a ExplainArgs,
        allowance: Allowance,
        case: &Case,
        messages: &'a Messages,
    ) -> Result<Self, Failure> {
        let nodes = if let Puzzle::Sheep(tree) = &case.puzzle { tree.len() } else { 0 };
        let needed = nodes * NODE_BYTES_IN_ALL;
        if allowance.memory.is_some_and(|memory| memory < needed) {
            let megabytes = (OWN_MEMORY + needed).div_ceil(1_000_000).next_multiple_of(10);
            let cause = t!(messages, "explain-too-little-memory", nodes = nodes);
            let fix = t!(messages, "explain-too-little-memory-fix", megabytes = megabytes);
            return Err(Failure::AtLimit(Box::new(Failure::new(cause, fix))));
        }
        Ok(Self {
            args,
            messages,
            started: Instant::now(),
            allowance,
            nodes,
            has_stated_result: case.result.is_some(),
            ran_out_of_time: Cell::new(false),
        })
    }

    pub fn needs_analysis(&self) -> bool {
        !self.args.trace || self.args.json || self.args.svg.is_some() || self.has_stated_result
    }

    pub fn trace_lines(&self) -> usize {
        self.args.trace_lines.unwrap_or(DEFAULT_TRACE_LINES)
    }

    pub fn calls_to_record(&self) -> usize {
        let memory = self.allowance.memory.unwrap_or(DEFAULT_TRACE_MEMORY);
        self.trace_lines().saturating_mul(CALLS_RECORDED_PER_LINE).min(memory / BYTES_PER_CALL)
    }

    /// Runs the analysis, which leaves half of the time to a trace that follows it.
    pub fn analyse<T>(&self, search: impl FnOnce(&Settings) -> T) -> T {
        self.run(self.time_limit().map(|limit| if self.args.trace { limit / 2 } else { limit }), search)
    }

    pub fn trace<T>(&self, search: impl FnOnce(&Settings) -> T) -> T {
        self.run(self.time_limit(), search)
    }

    fn time_limit(&self) -> Option<Duration> {
        self.allowance.time_limit.or(self.args.trace.then_some(SITE_TIME_LIMIT))
    }

    /// Runs `search`, with a progress line, until `deadline` after the explainer's start.
    fn run<T>(&self, deadline: Option<Duration>, search: impl FnOnce(&Settings) -> T) -> T {
        let monitor = self.allowance.monitor.child();
        let mut settings = Settings::new().threads(self.allowance.threads).monitor(&monitor);
        if let Some(memory) = self.allowance.memory {
            settings = settings.memory(memory.saturating_sub(self.nodes * NODE_BYTES_BESIDE_SEARCH));
        }
        if let Some(deadline) = deadline {
            settings = settings.time_limit(deadline.saturating_sub(self.started.elapsed()));
        }
        let found = progress::watch(&monitor, self.messages, || search(&settings));
        if deadline.is_some_and(|deadline| self.started.elapsed() >= deadline) {
            self.ran_out_of_time.set(true);
        }
        found
    }

    pub fn why_stopped(&self) -> String {
        let (messages, ran_out_of_time) = (self.messages, self.ran_out_of_time.get());
        let reason = self.allowance.stop_reason(ran_out_of_time, messages);
        match (ran_out_of_time, self.allowance.time_limit) {
            (true, None) => {
                t!(messages, "explain-stopped-like-the-site", seconds = SITE_TIME_LIMIT.as_secs())
            }
            (true, Some(_)) => t!(messages, "explain-stopped-in-time", reason = reason),
            (false, _) => reason,
        }
    }
}
