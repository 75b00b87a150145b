//! Bounds on a path from cut tiles and biconnected blocks, by one depth-first search (Hopcroft and Tarjan).
//!
//! A path can't come back through a cut tile, so it runs along one chain of blocks, from each one's entry to
//! its exit. Its colours alternate, which bounds its steps in each. No path is longer than the best chain.

use super::area::{Area, Spot};
use super::graph::{Graph, Marks};

/// A reward for ending on a target, which outweighs any number of steps.
const PRIZE: i16 = 1 << 12;
const NO_CELL: u16 = u16::MAX;

/// What one search finds out about the tiles that a player can reach.
#[derive(Clone, Copy)]
pub(crate) struct Blocks<const N: usize> {
    pub region: Area<N>,
    /// No path has more steps,
    pub bound: i32,
    /// and one has this many.
    pub found: i32,
    /// The number of tiles that have no neighbour, one, two, three and four.
    pub by_degree: [u16; 5],
    pub largest_block: i16,
    pub bridges: u16,
}

/// The part of a block that is still open in the search.
#[derive(Clone, Copy)]
struct Part {
    /// The least depth that it touches.
    low: u16,
    /// By colour, its tiles,
    tiles: [i16; 2],
    /// and the most that a path gains after leaving the block at one of them.
    beyond: [i16; 2],
}

struct Search<'a, const N: usize> {
    graph: &'a Graph<N>,
    /// A tile's depth in the search, from 1.
    depths: Marks<N>,
    blocks: Blocks<N>,
    target: u16,
}

impl<const N: usize> Graph<N> {
    #[inline(never)]
    pub fn blocks(&self, spot: Spot<N>, free: &Area<N>) -> Blocks<N> {
        let mut search = Search::new(self, free);
        search.run(spot);
        search.blocks
    }

    /// No path from `spot` to `target`, which is within reach in `free`, has more steps.
    pub fn bound_to(&self, spot: Spot<N>, free: &Area<N>, target: Spot<N>) -> i32 {
        let mut search = Search::new(self, free);
        search.target = target.number() as u16;
        search.run(spot);
        search.blocks.bound - i32::from(PRIZE)
    }
}

impl<'a, const N: usize> Search<'a, N> {
    #[inline(always)]
    fn new(graph: &'a Graph<N>, free: &Area<N>) -> Self {
        let blocks = Blocks {
            region: Area::none(),
            bound: 0,
            found: 0,
            by_degree: [0; 5],
            largest_block: 0,
            bridges: 0,
        };
        Self { graph, depths: Marks::of(free), blocks, target: NO_CELL }
    }

    #[inline(always)]
    fn run(&mut self, spot: Spot<N>) {
        self.blocks.bound = self.visit(spot.number() as u16, 1).beyond[0].into();
        self.blocks.region = self.blocks.region - spot.area();
    }

    /// Searches from `first`, from whose colour the colours are counted.
    #[inline(never)]
    fn visit(&mut self, first: u16, first_depth: u16) -> Part {
        // Most tiles of a sparse board are in corridors, which are followed without recursion.
        let (mut cell, mut depth) = (first, first_depth);
        loop {
            *self.depths.at(cell) = depth;
            self.blocks.region.add(cell);
            let &[a, b] = self.graph.links(cell) else { break };
            let ahead = if *self.depths.at(a) == depth - 1 { b } else { a };
            if depth == 1 || *self.depths.at(ahead) != Marks::<N>::UNSEEN || cell == self.target {
                break;
            }
            (cell, depth) = (ahead, depth + 1);
        }
        self.blocks.found = self.blocks.found.max(i32::from(depth) - 1);
        let (mut part, mut degree) = (Part { low: depth, tiles: [1, 0], beyond: [0, -PRIZE] }, 0);
        for &next in self.graph.links(cell) {
            let known = *self.depths.at(next);
            degree += usize::from(known != Marks::<N>::BLOCKED);
            if known != Marks::<N>::UNSEEN {
                // The step that led here closes no loop.
                part.low = if known == depth - 1 { part.low } else { part.low.min(known) };
                continue;
            }
            let Part { low, tiles: [others, sames], beyond: [from_other, from_same] } =
                self.visit(next, depth + 1);
            if low < depth {
                part.low = part.low.min(low);
                part.tiles = [part.tiles[0] + sames, part.tiles[1] + others];
                part.beyond = [part.beyond[0].max(from_same), part.beyond[1].max(from_other)];
                continue;
            }
            // `cell` is the entry of a whole block.
            let by_other = (2 * others - 1).min(2 * sames + 1) + from_other;
            let gain = by_other.max(2 * others.min(sames) + from_same);
            part.beyond[0] = part.beyond[0].max(gain);
            self.blocks.largest_block = self.blocks.largest_block.max(sames + others);
            self.blocks.bridges += u16::from(sames == 0);
        }
        self.blocks.by_degree[degree] += 1;
        if cell == self.target {
            part.beyond[0] = PRIZE;
        }
        let corridor = depth - first_depth;
        if corridor == 0 {
            return part;
        }
        self.blocks.by_degree[2] += corridor;
        let steps = corridor as i16;
        if part.low == depth {
            // No loop runs through the corridor, so each of its steps is a bridge.
            self.blocks.bridges += corridor;
            return Part { low: first_depth, tiles: [1, 0], beyond: [part.beyond[0] + steps, -PRIZE] };
        }
        let (same, other) = (usize::from(corridor % 2), usize::from(1 - corridor % 2));
        let tiles = [part.tiles[same] + (steps + 1) / 2, part.tiles[other] + steps / 2];
        Part { low: part.low, tiles, beyond: [part.beyond[same].max(0), part.beyond[other].max(0)] }
    }
}
