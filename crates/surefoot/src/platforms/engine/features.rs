//! The counts that the estimate is made from. They only steer the search and prove nothing.

use super::bits::{Area, Bits, Colour};
use super::grid::Grid;
use super::position::Question;
use super::survey::Flooded;
use super::word::{Vector, Word};

const FOR_EACH_PLAYER: usize = 15;
const FOR_BOTH: usize = 8;
pub(super) const FEATURES: usize = 2 * FOR_EACH_PLAYER + FOR_BOTH;

/// Each feature's value in four positions.
pub(super) type Features = [[f32; 4]; FEATURES];

/// The tiles that lie in a free 2×2 block. The rest are corridors, which can be walked only one way.
#[inline(always)]
pub(super) fn roomy<const N: usize, W: Word>(grid: &Grid<N>, free: Area<N, W>) -> Area<N, W> {
    let [right, left, down, up] = [0, 1, 2, 3];
    let pairs = free & moved(grid, free, left);
    let corners = pairs & moved(grid, pairs, up);
    let edges = corners | moved(grid, corners, down);
    edges | moved(grid, edges, right)
}

#[inline(always)]
fn moved<const N: usize, W: Word>(grid: &Grid<N>, area: Area<N, W>, direction: usize) -> Area<N, W> {
    Area([
        grid.from(Colour::Odd).each(area[Colour::Odd])[direction],
        grid.from(Colour::Even).each(area[Colour::Even])[direction],
    ])
}

#[inline(always)]
fn of_player<const N: usize, V: Vector>(
    grid: &Grid<N>,
    flooded: &Flooded<N, V>,
    which: usize,
) -> [V; FOR_EACH_PLAYER] {
    let Flooded { free, roomy, territories, .. } = flooded;
    let share = if which == 0 { &territories.mover } else { &territories.waiter };
    let (spot, land) = (flooded.spots[which], share.land);
    let (out, back) = (grid.from(spot.colour), grid.from(!spot.colour));
    let (same, other) = (land[spot.colour], land[!spot.colour]);
    let [a, b, c, d] = out.each(same);
    let edges = (a & other).count() + (b & other).count() + (c & other).count() + (d & other).count();
    let through: [Bits<N, V>; 2] = [back.between(other) & same, out.between(same | spot.cells) & other];
    let near = grid.moves(spot, free);
    // Dead ends again, once the first ones are gone.
    let core = Area::of(spot.colour, through[0], through[1]);
    [
        flooded.bounds[which],
        same.count(),
        other.count(),
        edges,
        through[0].count() + through[1].count(),
        (land & *roomy).count(),
        share.home.count(),
        grid.longest_bound(spot, &share.home),
        near.count(),
        grid.moves(spot.onto(near), free).count(),
        share.depth,
        share.sheltered,
        grid.longest_bound(spot, &core),
        flooded.bounds[which] & V::splat(1),
        (near & roomy[!spot.colour]).count(),
    ]
}

#[inline(always)]
pub(super) fn measure<const N: usize, V: Vector>(
    grid: &Grid<N>,
    flooded: &Flooded<N, V>,
    question: Question,
) -> Features {
    let territories = &flooded.territories;
    let ties = territories.ties.count();
    let homes = territories.mover.home | territories.waiter.home;
    // More moves than half the tiles are never made, so all such questions are the same one.
    let moves = V::splat(question.moves as u64).least(flooded.free.count().lower(1) + V::splat(2));
    let both: [V; FOR_BOTH] = [
        moves,
        moves & V::splat(1),
        ties,
        ties.least(V::splat(2)),
        (territories.ties & homes).count(),
        (territories.ties & flooded.roomy).count(),
        territories.distance,
        V::splat(u64::from(flooded.spots[0].colour == flooded.spots[1].colour)),
    ];
    let mut features = [[0.0; 4]; FEATURES];
    let (players, rest) = features.split_at_mut(2 * FOR_EACH_PLAYER);
    convert(&mut players[..FOR_EACH_PLAYER], &of_player(grid, flooded, 0));
    convert(&mut players[FOR_EACH_PLAYER..], &of_player(grid, flooded, 1));
    convert(rest, &both);
    features
}

#[inline(always)]
fn convert<V: Vector>(features: &mut [[f32; 4]], counts: &[V]) {
    for (feature, count) in features.iter_mut().zip(counts) {
        *feature = count.floats();
    }
}
