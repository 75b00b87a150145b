use super::board::Player;
use super::grid::Square;
use crate::bounds::Bounds;

/// What a run has proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The total number of moves. The bounds meet unless the run was stopped.
    pub bounds: Bounds,
    /// Who wins, if that is known.
    pub winner: Option<Player>,
    /// The steps of a perfect game, A's first, if they were asked for and the run wasn't stopped.
    pub witness: Option<Vec<Square>>,
    /// The number of states visited.
    pub searched: u64,
}
