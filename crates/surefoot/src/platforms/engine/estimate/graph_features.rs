//! The counts that the estimate is made from, on a board that is a graph. They prove nothing.

use crate::platforms::engine::bitboard::{Divided, Question};

/// The network has seen few positions with more free tiles than this.
const FAMILIAR_TILES: f32 = 300.0;

pub(super) fn of<const N: usize>(divided: &Divided<N>, question: Question) -> [f32; 35] {
    let Divided { spots, division, regions } = divided;
    let tiles = regions.each_ref().map(|region| region.by_degree.iter().sum::<u16>());
    let free = f32::from(tiles[0] + tiles[1]);
    // A larger position is described as a scale model of itself.
    let scale = FAMILIAR_TILES / free.max(FAMILIAR_TILES);
    // More moves than half the tiles are never made, so all such questions are the same one.
    let moves = (question.moves as f32).min(free / 2.0 + 2.0);
    let (mut features, mut paths) = ([0.0; 35], [0.0; 2]);
    for (player, features) in features.chunks_exact_mut(14).enumerate() {
        let (region, reach) = (&regions[player], &division.reaches[player]);
        let [_, ends, corridors, forks, crossings] = region.by_degree.map(f32::from);
        let (bound, tiles) = (f32::from(region.bound), f32::from(tiles[player]));
        // Much of what the colours count is lost where long corridors fork.
        let lost = f32::from(region.unsolved) * corridors / tiles / 4.0;
        let loops = (forks - ends) / 2.0 + crossings + 1.0;
        paths[player] = (bound - lost).max(region.found.into());
        let sizes = [
            paths[player],
            ends,
            corridors,
            forks,
            crossings,
            region.largest_block.into(),
            reach.depth.into(),
            reach.sheltered.into(),
            (loops.max(0.0) * tiles).sqrt(),
            (bound - f32::from(region.found)).sqrt() * 4.0,
            tiles.sqrt() * 4.0,
        ];
        let spare = paths[player] - question.moves as f32;
        features[..3].copy_from_slice(&[
            (region.bound % 2).into(),
            margin(spare + 0.5, 2.0),
            margin(spare, 12.0),
        ]);
        features[3..].copy_from_slice(&sizes.map(|size| size * scale));
    }
    let ties = f32::from(division.ties);
    features[28..].copy_from_slice(&[
        moves * scale,
        margin(paths[0] - paths[1] - 0.5, 2.0),
        margin(paths[0] - paths[1], 12.0),
        ties,
        ties.min(2.0),
        f32::from(division.distance).sqrt() * 4.0,
        f32::from(spots[0].colour == spots[1].colour),
    ]);
    features
}

/// A difference, of which only the first few times `width` matter.
fn margin(difference: f32, width: f32) -> f32 {
    16.0 * difference / (difference.abs() + width)
}
