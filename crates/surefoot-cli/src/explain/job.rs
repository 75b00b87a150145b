//! The limits of one run of `explain`, which its searches share.

use std::cell::Cell;
use std::time::{Duration, Instant};

use surefoot::{Case, Puzzle, Settings};

use crate::args::ExplainArgs;
use crate::batch::{Plan, spare_memory};
use crate::exit::Failure;
use crate::messages::{Messages, t};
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

pub struct Job<'a> {
    pub args: &'a ExplainArgs,
    pub messages: &'static Messages,
    pub started: Instant,
    plan: Plan,
    settings: Settings,
    has_stated_result: bool,
    ran_out_of_time: Cell<bool>,
}

impl<'a> Job<'a> {
    /// Fails if `--memory` is too little to explain a tree of this size, whatever the search takes.
    pub fn start(
        args: &'a ExplainArgs,
        mut plan: Plan,
        case: &Case,
        messages: &'static Messages,
    ) -> Result<Self, Failure> {
        let nodes = if let Puzzle::Sheep(tree) = &case.puzzle { tree.len() } else { 0 };
        if let Some(limit) =
            args.limits.memory.filter(|&limit| spare_memory(limit) < nodes * NODE_BYTES_IN_ALL)
        {
            let megabytes = (nodes * NODE_BYTES_IN_ALL + limit.saturating_sub(spare_memory(limit)))
                .div_ceil(10_000_000)
                * 10;
            let cause = t!(messages, "explain-too-little-memory", nodes = nodes);
            let fix = t!(messages, "explain-too-little-memory-fix", megabytes = megabytes);
            return Err(Failure::AtLimit(Box::new(Failure::new(cause, fix))));
        }
        plan.time_limit = plan.time_limit.or(args.trace.then_some(SITE_TIME_LIMIT));
        let (settings, has_stated_result) =
            (plan.settings_for_one(nodes * NODE_BYTES_BESIDE_SEARCH), case.result.is_some());
        Ok(Self {
            args,
            messages,
            started: Instant::now(),
            plan,
            settings,
            has_stated_result,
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
        let memory = self.args.limits.memory.map_or(DEFAULT_TRACE_MEMORY, spare_memory);
        self.trace_lines().saturating_mul(CALLS_RECORDED_PER_LINE).min(memory / BYTES_PER_CALL)
    }

    /// Runs the analysis, which leaves half of the time to a trace that follows it.
    pub fn analyse<T>(&self, search: impl FnOnce(&Settings) -> T) -> T {
        self.run(self.plan.time_limit.map(|limit| if self.args.trace { limit / 2 } else { limit }), search)
    }

    pub fn trace<T>(&self, search: impl FnOnce(&Settings) -> T) -> T {
        self.run(self.plan.time_limit, search)
    }

    /// Runs `search`, with a progress line, until `deadline` after the job's start.
    fn run<T>(&self, deadline: Option<Duration>, search: impl FnOnce(&Settings) -> T) -> T {
        let monitor = self.plan.monitor.child();
        let mut settings = self.settings.clone().monitor(&monitor);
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
        let messages = self.messages;
        match (self.ran_out_of_time.get(), self.args.limits.time_limit) {
            (true, None) => {
                t!(messages, "explain-stopped-like-the-site", seconds = SITE_TIME_LIMIT.as_secs())
            }
            (true, Some(_)) => {
                t!(messages, "explain-stopped-in-time", reason = t!(messages, "solve-stopped-time"))
            }
            (false, _) => self.plan.stop_reason(self.started.elapsed().as_secs_f64()),
        }
    }
}
