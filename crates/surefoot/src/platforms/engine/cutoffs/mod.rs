//! Proofs about a position that need no search of both players' moves.

mod cache;
mod context;
mod matching;
mod path;
mod race;
mod symmetry;

pub(super) use cache::PathCache;
pub(super) use context::Context;
#[cfg(test)]
pub(super) use matching::has_edges_for;
pub(super) use path::{Goal, outlasts};
pub(super) use race::wins_race;
pub(super) use symmetry::mirrored_steps;
