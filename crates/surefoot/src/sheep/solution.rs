use crate::bounds::Bounds;

/// What a run has proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The most sheep. The bounds meet unless the run was stopped.
    pub bounds: Bounds,
    /// If it was asked for, the nodes of a walk that gathers `bounds.lower` sheep, in order from node 0.
    pub witness: Option<Vec<u32>>,
    /// The number of states visited.
    pub searched: u64,
}
