//! The routines that are compiled once for each instruction set.

use super::word::Vector;

/// A hot routine. `run` and all that it calls must be `#[inline(always)]` to get the instructions.
pub(crate) trait Kernel {
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}
