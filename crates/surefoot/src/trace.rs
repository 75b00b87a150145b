//! The calls that a textbook method made, recorded while it ran.
//!
//! [`platforms::trace`](crate::platforms::trace) and [`sheep::trace`](crate::sheep::trace) make these.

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
