//! Counts the engine's work and memory, and ends it when the budget runs out.

use crate::budget::{Budget, Stopped};

/// Steps between two looks at the clock.
const STEPS_PER_POLL: usize = 1 << 14;
/// What the search tables may take when the caller sets no limit.
const DEFAULT_TABLE_BYTES: usize = 1 << 30;

pub(super) struct Meter<'a> {
    pub(super) budget: &'a Budget,
    steps: usize,
    /// What is left of the caller's limit on memory.
    bytes: Option<usize>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { budget, steps: 0, bytes: budget.memory() }
    }

    /// Counts `steps` of work, and now and then asks whether to go on.
    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Stopped> {
        self.steps += steps;
        if self.steps >= STEPS_PER_POLL {
            self.steps = 0;
            if self.budget.should_stop() {
                return Err(Stopped);
            }
        }
        Ok(())
    }

    /// Sets memory aside for good, for arrays that grow only in step with the tree.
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
