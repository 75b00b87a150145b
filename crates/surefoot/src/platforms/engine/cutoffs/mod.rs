//! Proofs about a position that need no search of both players' moves.

mod context;
mod door;
mod matching;
mod path;
mod race;
mod symmetry;

pub(super) use context::{Caches, Context};
pub(super) use door::{Hidden, hide_rival};
#[cfg(test)]
pub(super) use matching::has_edges_for;
pub(super) use path::{Goal, outlasts};
pub(super) use race::wins_race;
pub(super) use symmetry::{mirrored_steps, waiter_can_copy};
