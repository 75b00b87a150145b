//! Keeps the top of a call tree while a textbook method runs.

use crate::trace::{Call, Trace};

/// Builds a [`Trace`] of at most `room` calls, in memory that doesn't grow with the run.
pub(crate) struct Recorder<Detail> {
    calls: Vec<Call<Detail>>,
    room: usize,
    deepest_kept: usize,
    depth: usize,
    total_calls: u64,
    /// For each kept call that is running, its index in `calls`.
    running: Vec<usize>,
    just_returned: Option<usize>,
}

impl<Detail> Recorder<Detail> {
    pub(crate) fn new(room: usize) -> Self {
        let room = room.max(1);
        Self {
            calls: Vec::new(),
            room,
            deepest_kept: usize::MAX,
            depth: 0,
            total_calls: 0,
            running: Vec::new(),
            just_returned: None,
        }
    }

    pub(crate) fn enter(&mut self, detail: impl FnOnce() -> Detail) {
        let depth = self.depth;
        self.depth += 1;
        self.total_calls += 1;
        if depth <= self.deepest_kept && self.calls.len() == self.room {
            self.drop_deepest_level(depth);
        }
        if depth <= self.deepest_kept && self.calls.len() < self.room {
            self.running.push(self.calls.len());
            self.calls.push(Call {
                number: self.total_calls,
                depth,
                detail: detail(),
                returned: None,
                omitted: 0,
            });
        } else if let Some(&caller) = self.running.last() {
            self.calls[caller].omitted += 1;
        }
    }

    /// The innermost running call, if it is kept.
    pub(crate) fn current(&mut self) -> Option<&mut Call<Detail>> {
        let index = *self.running.get(self.depth.checked_sub(1)?)?;
        Some(&mut self.calls[index])
    }

    pub(crate) fn leave(&mut self, returned: u32) {
        self.depth -= 1;
        self.just_returned = if self.depth < self.running.len() { self.running.pop() } else { None };
        if let Some(call) = self.just_returned() {
            call.returned = Some(returned);
        }
    }

    /// Straight after [`Self::leave`], the call that it ended, if that is kept.
    pub(crate) fn just_returned(&mut self) -> Option<&mut Call<Detail>> {
        Some(&mut self.calls[self.just_returned?])
    }

    pub(crate) fn finish(self) -> Trace<Detail> {
        Trace { calls: self.calls, total_calls: self.total_calls }
    }

    /// Makes room for a call at `depth`, unless that is itself the deepest level.
    fn drop_deepest_level(&mut self, depth: usize) {
        let deepest = self.calls.iter().map(|call| call.depth).fold(depth, usize::max);
        // The outermost call alone would show nothing, so its callees stay for as long as there is room.
        if deepest <= 1 {
            self.deepest_kept = 0;
            return;
        }
        self.deepest_kept = deepest - 1;
        for call in std::mem::take(&mut self.calls) {
            match self.calls.last_mut() {
                Some(caller) if call.depth == deepest => caller.omitted += 1 + call.omitted,
                _ => self.calls.push(call),
            }
        }
        let is_running = |&index: &usize| self.calls[index].returned.is_none();
        self.running = (0..self.calls.len()).filter(is_running).collect();
    }
}
