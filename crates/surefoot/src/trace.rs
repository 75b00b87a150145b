//! The calls that a textbook method made, recorded while it ran.
//!
//! [`platforms::trace`](crate::platforms::trace()) and [`sheep::trace`](crate::sheep::trace()) make these.

/// A call tree. One that is too large loses its deepest levels first, so the top stays whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace<Detail> {
    /// The calls that were kept, in the order in which they began.
    pub calls: Vec<Call<Detail>>,
    /// The number of calls made, kept or not.
    pub total_calls: u64,
}

/// One call of a textbook method.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Call<Detail> {
    /// Its place among all the calls, from 1.
    pub number: u64,
    /// The number of calls that it is inside.
    pub depth: usize,
    /// What the puzzle's method saw and did.
    pub detail: Detail,
    /// What it returned, unless the run was stopped first.
    pub returned: Option<u32>,
    /// The calls inside it that were left out, apart from those that a deeper kept call counts.
    pub omitted: u64,
}

/// A moment in a [`Trace`].
#[derive(Debug)]
pub enum Event<'a, Detail> {
    /// The call begins.
    Enter(&'a Call<Detail>),
    /// The call ends, by returning or because the run was stopped.
    Leave(&'a Call<Detail>),
}

impl<Detail> Trace<Detail> {
    /// What the outermost call returned, unless the run was stopped first.
    pub fn result(&self) -> Option<u32> {
        self.calls.first()?.returned
    }

    /// Leaves out calls until at most `max_calls` are kept: the deepest first, and of those the latest.
    /// The outermost call always stays.
    pub fn truncate(&mut self, max_calls: usize) {
        let rank = |call: &Call<Detail>| (call.depth, call.number);
        let mut ranks: Vec<_> = self.calls.iter().map(rank).collect();
        ranks.sort_unstable();
        let Some(&first_left_out) = ranks.get(max_calls.max(1)) else { return };
        // The indices of the kept calls that the next call may be inside.
        let mut callers: Vec<usize> = Vec::new();
        for call in std::mem::take(&mut self.calls) {
            callers.truncate(call.depth);
            if rank(&call) < first_left_out {
                callers.push(self.calls.len());
                self.calls.push(call);
            } else if let Some(&caller) = callers.last() {
                self.calls[caller].omitted += 1 + call.omitted;
            }
        }
    }

    /// The beginning and end of every kept call, in the order in which they happened.
    pub fn events(&self) -> Vec<Event<'_, Detail>> {
        let (mut events, mut stack) = (Vec::new(), Vec::new());
        for call in &self.calls {
            events.extend(stack.drain(call.depth..).rev().map(Event::Leave));
            events.push(Event::Enter(call));
            stack.push(call);
        }
        events.extend(stack.into_iter().rev().map(Event::Leave));
        events
    }
}

/// Builds a [`Trace`] of at most `room` calls, in memory that doesn't grow with the run.
pub(crate) struct TraceBuilder<Detail> {
    calls: Vec<Call<Detail>>,
    room: usize,
    deepest_kept: usize,
    depth: usize,
    total_calls: u64,
    /// For each kept call that is running, its index in `calls`.
    running: Vec<usize>,
    just_returned: Option<usize>,
}

impl<Detail> TraceBuilder<Detail> {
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
