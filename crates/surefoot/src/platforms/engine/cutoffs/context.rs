//! What a cut-off needs beside its position.

use crate::platforms::engine::bitboard::{Cache, Cpu, Grid};
use crate::platforms::engine::meter::Meter;
use crate::platforms::engine::options::CutOffs;

/// What is known of the longest path from a cell through a region.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    pub at_least: i16,
    pub at_most: i16,
}

impl Known {
    pub fn has_path(self, steps: i32) -> Option<bool> {
        let found = steps <= self.at_least.into();
        (found || steps > self.at_most.into()).then_some(found)
    }
}

/// What a race asks, where more is harder: the runner's steps if the rival gains no more land, and then either
/// the steps that are enough for a defender, or minus the steps that an attacker's rival may gain.
pub(crate) type Demands = [i16; 2];

/// What one thread remembers.
pub(crate) struct Caches<const N: usize> {
    pub paths: Cache<N, Known>,
    /// Games against a rival behind a door: zero if proved, or else the effort that is worth another try.
    pub doors: Cache<N, f32>,
    /// Races that were lost.
    pub races: Cache<N, Demands>,
}

impl<const N: usize> Caches<N> {
    pub fn new(bytes: usize) -> Self {
        Self { paths: Cache::new(bytes / 3), doors: Cache::new(bytes / 3), races: Cache::new(bytes / 3) }
    }
}

/// The board, the switches, and one thread's caches and count of work. It holds nothing of the search.
pub(crate) struct Context<'a, const N: usize> {
    pub grid: &'a Grid<N>,
    pub cpu: Cpu,
    pub cut_offs: CutOffs,
    pub caches: &'a mut Caches<N>,
    pub meter: Meter<'a>,
}
