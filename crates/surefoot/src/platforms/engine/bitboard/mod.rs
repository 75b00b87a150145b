//! Positions as bits, and the floods over them, for each instruction set.

mod area;
mod bits;
mod blocks;
mod cache;
mod cpu;
mod floats;
mod graph;
mod grid;
mod kernel;
mod layout;
mod position;
mod survey;
mod territory;
mod word;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(super) use area::{Area, Colour, Spot};
pub(super) use bits::{Bits, SHIFTED_WORDS};
pub(super) use cache::Cache;
pub(super) use cpu::Cpu;
pub(super) use floats::Floats;
pub(super) use grid::Grid;
#[cfg(test)]
pub(super) use grid::MAX_STRIDE;
pub(super) use kernel::Kernel;
pub(super) use layout::{Layout, MAX_WORDS};
pub(super) use position::{Position, Question, Side};
pub(super) use survey::{Divided, Flooded, Survey, Surveyor};
#[cfg(any(test, feature = "training"))]
pub(super) use word::Lanes;
pub(super) use word::{Vector, Word};
