//! Counts the engine's work and memory, and ends it when the budget runs out.

use crate::budget::{Budget, Stopped};

/// Steps between two looks at the clock.
const STEPS_PER_POLL: usize = 1 << 14;
/// What the search tables may take when the caller sets no limit.
const DEFAULT_TABLE_BYTES: usize = 1 << 30;

pub(super) struct Meter<'a> {
    pub(super) budget: &'a Budget,
    /// The steps since the last look at the clock,
    steps: usize,
    /// and those before it.
    earlier_steps: u64,
    /// Where the current turn ends, or `None` once that has cut it short.
    turn_ends: Option<u64>,
    /// What is left of the caller's limit on memory.
    bytes: Option<usize>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { budget, steps: 0, earlier_steps: 0, turn_ends: Some(u64::MAX), bytes: budget.memory() }
    }

    /// Counts `steps` of work, and now and then asks whether to go on.
    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Stopped> {
        self.steps += steps;
        if self.steps < STEPS_PER_POLL { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        (self.earlier_steps, self.steps) = (self.spent(), 0);
        if self.budget.should_stop() {
            return Err(Stopped);
        }
        self.turn_ends = Some(self.turn_ends.take().filter(|&end| end > self.earlier_steps).ok_or(Stopped)?);
        Ok(())
    }

    pub(super) fn spent(&self) -> u64 {
        self.earlier_steps + self.steps as u64
    }

    /// Gives `work` about `steps` steps. It is an error only if the whole run has to stop.
    pub(super) fn turn(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        self.turn_ends = Some(self.spent().saturating_add(steps));
        let outcome = work(self);
        self.turn_ends.replace(u64::MAX).map_or(Ok(()), |_| outcome)
    }

    /// Sets memory aside for good, for arrays that last as long as the run.
    pub(super) fn reserve(&mut self, bytes: usize) -> Result<(), Stopped> {
        if let Some(left) = &mut self.bytes {
            *left = left.checked_sub(bytes).ok_or(Stopped)?;
        }
        Ok(())
    }

    /// Stops unless there is room for search tables of `bytes` in all.
    pub(super) fn hold(&self, bytes: usize) -> Result<(), Stopped> {
        if bytes <= self.bytes.unwrap_or(DEFAULT_TABLE_BYTES) { Ok(()) } else { Err(Stopped) }
    }
}
