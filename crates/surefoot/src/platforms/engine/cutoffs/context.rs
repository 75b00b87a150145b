//! What a cut-off needs beside its position.

use super::cache::PathCache;
use crate::platforms::engine::bitboard::{Cpu, Grid};
use crate::platforms::engine::meter::Meter;
use crate::platforms::engine::options::CutOffs;

/// The board, the switches, and one thread's cache and count of work. It holds nothing of the search.
pub(crate) struct Context<'a, const N: usize> {
    pub grid: &'a Grid<N>,
    pub cpu: Cpu,
    pub cut_offs: CutOffs,
    pub paths: &'a mut PathCache<N>,
    pub meter: Meter<'a>,
}
