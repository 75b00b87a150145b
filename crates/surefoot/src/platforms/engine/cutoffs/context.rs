//! What a cut-off needs beside its position.

use super::cache::Cache;
use crate::platforms::engine::bitboard::{Cpu, Grid};
use crate::platforms::engine::meter::Meter;
use crate::platforms::engine::options::CutOffs;

/// What is known of the longest path from a cell through a region.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    pub at_least: i16,
    pub at_most: i16,
}

/// The board, the switches, and one thread's caches and count of work. It holds nothing of the search.
pub(crate) struct Context<'a, const N: usize> {
    pub grid: &'a Grid<N>,
    pub cpu: Cpu,
    pub cut_offs: CutOffs,
    pub paths: &'a mut Cache<N, Known>,
    /// Games against a rival behind a door: zero if proved, or else the effort that is worth another try.
    pub doors: &'a mut Cache<N, f32>,
    pub meter: Meter<'a>,
}
