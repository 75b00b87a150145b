//! The known mistakes in Disappearing Platforms, each in its common variations.

mod catalogue;
mod choice;
mod memo;
mod minimax;
mod play_outs;
mod style;

use super::board::SmallBoard;
use crate::puzzles::model::Model;

pub(super) fn all() -> Vec<Model<SmallBoard>> {
    play_outs::models().chain(catalogue::models()).collect()
}
