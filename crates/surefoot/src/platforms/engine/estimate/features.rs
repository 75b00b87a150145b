//! The counts that the estimate is made from. They only steer the search and prove nothing.

use super::graph_features;
use crate::platforms::engine::bitboard::{
    Area, Colour, Flooded, Grid, Question, SHIFTED_WORDS, Survey, Surveyor, Vector, Word,
};

const FOR_EACH_PLAYER: usize = 14;
const FOR_BOTH: usize = 7;
pub(crate) const FEATURES: usize = 2 * FOR_EACH_PLAYER + FOR_BOTH;

/// The features that grow with the board: each player's, then the moves and the distance.
const SIZES: [usize; 22] = [0, 2, 3, 4, 5, 6, 7, 9, 12, 13, 14, 16, 17, 18, 19, 20, 21, 23, 26, 27, 28, 33];
/// The network has seen few positions with more free tiles than this.
const FAMILIAR_TILES: f32 = 100.0;

/// Each feature's value in four positions.
pub(crate) type Features = [[f32; 4]; FEATURES];

/// Surveys the moves, and measures the position after each. The survey is shown to `meanwhile` first.
#[inline(always)]
pub(crate) fn measure<const N: usize, V: Vector>(
    surveyor: &Surveyor<N>,
    question: Question,
    meanwhile: impl FnOnce(&Survey<N>),
) -> (Survey<N>, Features) {
    if const { N > SHIFTED_WORDS } {
        let mut features = [[0.0; 4]; FEATURES];
        let survey = surveyor.divide(|index, divided| {
            let values: [f32; FEATURES] = graph_features::of(divided, question);
            features.iter_mut().zip(values).for_each(|(lanes, value)| lanes[index] = value);
        });
        meanwhile(&survey);
        (survey, features)
    } else {
        let (survey, flooded) = surveyor.flood::<V>();
        meanwhile(&survey);
        (survey, of_flood(surveyor.grid, &flooded, question))
    }
}

#[inline(always)]
fn of_flood<const N: usize, V: Vector>(
    grid: &Grid<N>,
    flooded: &Flooded<N, V>,
    question: Question,
) -> Features {
    let Flooded { spots, free, territories, .. } = flooded;
    let rooms = Rooms::of(grid, *free);
    let ties = territories.ties.count();
    // More moves than half the tiles are never made, so all such questions are the same one.
    let moves = V::splat(question.moves as u64).least(free.count().lower(1) + V::splat(2));
    let both: [V; FOR_BOTH] = [
        moves,
        moves & V::splat(1),
        ties,
        ties.least(V::splat(2)),
        (territories.ties & rooms.tiles).count(),
        territories.distance,
        V::splat(u64::from(spots[0].colour == spots[1].colour)),
    ];
    let mut features = [[0.0; 4]; FEATURES];
    convert(&mut features, &of_player(grid, flooded, &rooms, 0));
    convert(&mut features[FOR_EACH_PLAYER..], &of_player(grid, flooded, &rooms, 1));
    convert(&mut features[2 * FOR_EACH_PLAYER..], &both);
    if const { N > 1 } {
        shrink(&mut features, free.count().floats());
    }
    features
}

#[inline(always)]
fn of_player<const N: usize, V: Vector>(
    grid: &Grid<N>,
    flooded: &Flooded<N, V>,
    rooms: &Rooms<N, V>,
    player: usize,
) -> [V; FOR_EACH_PLAYER] {
    let (spot, share, free) = (flooded.spots[player], &flooded.territories.shares[player], &flooded.free);
    let (land, passable) = (share.land, grid.passable(spot, &share.land));
    let (same, other) = land.seen_from(spot.colour);
    let [a, b, c, d] = grid.from(spot.colour).each(same);
    let edges = (a & other).count() + (b & other).count() + (c & other).count() + (d & other).count();
    let near = grid.moves_in_lanes(spot, free);
    [
        flooded.bounds[player],
        flooded.bounds[player] & V::splat(1),
        same.count(),
        other.count(),
        passable.0.count(),
        passable.1.count(),
        edges,
        (land & rooms.tiles).count(),
        (land & rooms.doors).count(),
        block_corners(grid, land).count(),
        near.count(),
        grid.moves_in_lanes(spot.onto(near), free).count(),
        share.depth,
        share.sheltered.count(),
    ]
}

/// Tiles in a free 2×2 block make rooms. The rest are corridors, which can be walked only one way.
struct Rooms<const N: usize, W> {
    tiles: Area<N, W>,
    /// The tiles of rooms that are beside a corridor.
    doors: Area<N, W>,
}

impl<const N: usize, W: Word> Rooms<N, W> {
    #[inline(always)]
    fn of(grid: &Grid<N>, free: Area<N, W>) -> Self {
        let corners = block_corners(grid, free);
        let sides = corners | moved(grid, corners)[DOWN];
        let tiles = sides | moved(grid, sides)[RIGHT];
        let [a, b, c, d] = moved(grid, free - tiles);
        Self { tiles, doors: tiles & (a | b | c | d) }
    }
}

const RIGHT: usize = 0;
const LEFT: usize = 1;
const DOWN: usize = 2;
const UP: usize = 3;

/// The top left tile of each 2×2 block.
#[inline(always)]
fn block_corners<const N: usize, W: Word>(grid: &Grid<N>, area: Area<N, W>) -> Area<N, W> {
    let pairs = area & moved(grid, area)[LEFT];
    pairs & moved(grid, pairs)[UP]
}

/// `area` moved one step in each direction.
#[inline(always)]
fn moved<const N: usize, W: Word>(grid: &Grid<N>, area: Area<N, W>) -> [Area<N, W>; 4] {
    let [a, b, c, d] = grid.from(Colour::Odd).each(area[Colour::Odd]);
    let [e, f, g, h] = grid.from(Colour::Even).each(area[Colour::Even]);
    [Area([a, e]), Area([b, f]), Area([c, g]), Area([d, h])]
}

/// Describes a large position as a scale model of itself, since the network guesses wildly at sizes
/// that it hasn't seen.
#[inline(always)]
fn shrink(features: &mut Features, tiles: [f32; 4]) {
    let scales = tiles.map(|tiles| FAMILIAR_TILES / tiles.max(FAMILIAR_TILES));
    for index in SIZES {
        features[index].iter_mut().zip(scales).for_each(|(value, scale)| *value *= scale);
    }
}

#[inline(always)]
fn convert<V: Vector>(features: &mut [[f32; 4]], counts: &[V]) {
    for (feature, count) in features.iter_mut().zip(counts) {
        *feature = count.floats();
    }
}
