//! Where a proof looks cheapest. Nothing here can change an answer.

mod costs;
mod features;
mod graph_features;
mod network;
mod precedents;

pub(super) use costs::{Costs, Prospects, lesser};
pub(super) use features::measure;
pub(super) use network::estimate;
pub(super) use precedents::Precedents;
#[cfg(any(test, feature = "training"))]
pub(super) use {
    features::FEATURES,
    network::{HIDDEN, OUTPUTS, ROWS},
};
