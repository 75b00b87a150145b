//! The routines that are compiled once for each instruction set.

use super::word::Vector;

/// A hot routine. `run` and all that it calls must be `#[inline(always)]` to get the instructions.
pub(crate) trait Kernel {
    /// The width of its bitboards.
    const WORDS: usize;
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}
