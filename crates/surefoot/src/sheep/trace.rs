//! The [`Trace`] of a textbook search.

use super::textbook::{self, Listener, Textbook};
use super::walk::{Flock, Walk};
use crate::budget::Budget;
use crate::settings::Settings;
use crate::trace::{Trace, TraceBuilder};

/// Enough for any list on a contest-size tree.
const NODES_KEPT: usize = 20;

/// What a call of [`Textbook::Frontier`] or [`Textbook::Subsets`] saw and did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CallDetail {
    /// The node that the call visits.
    pub node: u32,
    /// The flock with that node's animal.
    pub flock: Flock,
    /// The open nodes before the visit.
    pub open_before: Clipped,
    /// The set of visited nodes, which [`Textbook::Subsets`] looks up unless the flock is eaten.
    pub visited: Option<Clipped>,
    /// What came of the visit.
    pub visit: Visit,
}

/// What came of visiting a node.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visit {
    /// The wolves equal the sheep, so the call returns 0.
    Eaten,
    /// Another order has reached the same set of nodes, so the call returns 0.
    Skipped,
    /// The call goes on to try each of these open nodes.
    Opened(Clipped),
    /// The run was stopped before it could do any of these.
    Stopped,
}

/// The start of a list of nodes that may be very long.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clipped {
    /// The first nodes.
    pub nodes: Vec<u32>,
    /// The number of nodes after those.
    pub omitted: usize,
}

impl Clipped {
    fn of(nodes: &[u32]) -> Self {
        let (kept, omitted) = nodes.split_at(nodes.len().min(NODES_KEPT));
        Self { nodes: kept.to_vec(), omitted: omitted.len() }
    }
}

/// Runs `method` on from the end of `walk`, and keeps at most `max_calls` of its calls.
/// The outermost call is the one that visits the walk's last node.
pub fn trace(walk: &Walk, method: Textbook, max_calls: usize, settings: &Settings) -> Trace<CallDetail> {
    let mut builder = TraceBuilder::new(max_calls);
    textbook::solve(walk, method, &Budget::start(settings), &mut builder);
    builder.finish()
}

impl Listener for TraceBuilder<CallDetail> {
    fn called(&mut self, node: u32, open: &[u32], flock: Flock) {
        let visit = if flock.is_eaten() { Visit::Eaten } else { Visit::Stopped };
        self.enter(|| CallDetail { node, flock, open_before: Clipped::of(open), visited: None, visit });
    }

    fn looked_up(&mut self, visited: &[u32], is_new: bool) {
        if let Some(call) = self.current() {
            call.detail.visited = Some(Clipped::of(visited));
            if !is_new {
                call.detail.visit = Visit::Skipped;
            }
        }
    }

    fn opened(&mut self, open: &[u32]) {
        if let Some(call) = self.current() {
            call.detail.visit = Visit::Opened(Clipped::of(open));
        }
    }

    fn returned(&mut self, sheep: u32) {
        self.leave(sheep);
    }
}
