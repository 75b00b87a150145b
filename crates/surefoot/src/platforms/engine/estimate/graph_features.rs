//! The counts that the estimate is made from, on a board that is a graph. They prove nothing.

use crate::platforms::engine::bitboard::{Divided, Question};

/// The network has seen few positions with more free tiles than this.
const FAMILIAR_TILES: f32 = 300.0;

pub(super) fn of<const N: usize>(divided: &Divided<N>, question: Question) -> [f32; 35] {
    let Divided { spots, division, blocks } = divided;
    let tiles = blocks.each_ref().map(|blocks| blocks.by_degree.iter().sum::<u16>());
    let free = f32::from(tiles[0] + tiles[1]);
    // A larger position is described as a scale model of itself.
    let scale = FAMILIAR_TILES / free.max(FAMILIAR_TILES);
    let mut features = [0.0; 35];
    for (player, features) in features.chunks_exact_mut(14).enumerate() {
        let (blocks, reach) = (&blocks[player], &division.reaches[player]);
        let [_, ends, corridors, forks, crossings] = blocks.by_degree.map(f32::from);
        let (bound, tiles) = (blocks.bound as f32, f32::from(tiles[player]));
        let loops = (forks - ends) / 2.0 + crossings + 1.0;
        let sizes = [
            bound,
            blocks.found as f32,
            ends,
            corridors,
            forks,
            crossings,
            blocks.largest_block as f32,
            blocks.bridges.into(),
            reach.depth.into(),
            reach.sheltered.into(),
            // Much of what the bound counts is lost where long corridors fork.
            bound * corridors / tiles,
            (loops.max(0.0) * tiles).sqrt(),
            (bound - blocks.found as f32).sqrt() * 4.0,
        ];
        features[0] = (blocks.bound % 2) as f32;
        features[1..].copy_from_slice(&sizes.map(|size| size * scale));
    }
    // More moves than half the tiles are never made, so all such questions are the same one.
    let moves = (question.moves as f32).min(free / 2.0 + 2.0);
    let ties = f32::from(division.ties);
    features[28..].copy_from_slice(&[
        moves * scale,
        (question.moves % 2) as f32,
        ties,
        ties.min(2.0),
        ties.min(1.0),
        f32::from(division.distance) * scale,
        f32::from(spots[0].colour == spots[1].colour),
    ]);
    features
}
