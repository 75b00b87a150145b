//! Longest paths from cut tiles and biconnected blocks, which one depth-first search finds (Hopcroft and Tarjan).
//!
//! A path can't come back through a cut tile, so the way to a tile runs along one chain of blocks, from each
//! one's entry to its exit, and its most steps are the sum of theirs. A block with few loops is solved: a path
//! leaves its entry by one of the steps there, and what is left falls into blocks with fewer loops. The same
//! blocks turn up in many positions, so they are remembered. In any other, the colours bound the steps.

use rustc_hash::FxHashMap;

use super::area::{Area, Spot};
use super::bits::SHIFTED_WORDS;
use super::cache::Cache;
use super::graph::{Graph, Marks};

/// A block with more loops is only bounded. Boards in rows are mostly open, where the colours do nearly as well.
const MAX_LOOPS_IN_ROWS: u16 = 6;
const MAX_LOOPS_ON_A_GRAPH: u16 = 40;
/// An open room falls into very many blocks. So solving one takes this much credit, of which each region that is
/// asked for earns one,
const PRICE: i32 = 16;
/// up to a limit,
const MAX_CREDIT: i32 = 4096 * PRICE;
/// and a block is started on only with enough in hand to get some way.
const RESERVE: i32 = 100 * PRICE;

/// What is known of the tiles that a lone player can reach.
#[derive(Clone, Copy)]
pub(crate) struct Region<const N: usize> {
    pub tiles: Area<N>,
    /// No path has more steps,
    pub bound: u16,
    /// and one has this many.
    pub found: u16,
    /// The number of tiles that have no neighbour, one, two, three and four.
    pub by_degree: [u16; 5],
    pub largest_block: u16,
    /// The tiles of the blocks that are not solved.
    pub unsolved: u16,
}

/// One thread's memory of blocks, and of whole regions.
pub(crate) struct Blocks<const N: usize> {
    max_loops: u16,
    credit: i32,
    regions: Cache<N, Region<N>>,
    /// By a block's entry and other tiles, the most steps to each of those, in the order of the search.
    solved: FxHashMap<(u16, Area<N>), Box<[u16]>>,
    bytes: usize,
    max_bytes: usize,
}

impl<const N: usize> Blocks<N> {
    /// It keeps about `bytes`, and takes up to twice that while its map grows.
    pub fn new(bytes: usize) -> Self {
        let max_loops = if N > SHIFTED_WORDS { MAX_LOOPS_ON_A_GRAPH } else { MAX_LOOPS_IN_ROWS };
        Self {
            max_loops: if bytes == 0 { 0 } else { max_loops },
            credit: 2 * RESERVE,
            regions: Cache::new(bytes / 4),
            solved: FxHashMap::default(),
            bytes: 0,
            max_bytes: bytes - bytes / 4,
        }
    }

    /// The region that `spot` reaches in `free`.
    #[inline(never)]
    pub fn region(&mut self, graph: &Graph<N>, spot: Spot<N>, free: &Area<N>) -> Region<N> {
        let start = spot.number() as u16;
        self.credit = (self.credit + 1).min(MAX_CREDIT);
        self.regions.get(*free, start.into()).unwrap_or_else(|| {
            let mut search = Search::new(graph, self, free);
            search.run(start);
            let region = search.region;
            self.regions.put(*free, start.into(), region);
            region
        })
    }

    /// No path from `spot` to `target`, which is within reach in `free`, has more steps.
    pub fn bound_to(&mut self, graph: &Graph<N>, spot: Spot<N>, free: &Area<N>, target: Spot<N>) -> i32 {
        let mut search = Search::new(graph, self, free);
        search.run(spot.number() as u16);
        search.steps[target.number() as u16].into()
    }

    /// Counts the `bytes` of one more solved block, and forgets all the others if it doesn't fit beside them.
    fn make_room(&mut self, bytes: usize) {
        if self.bytes + bytes > self.max_bytes {
            self.solved.clear();
            self.bytes = 0;
        }
        self.bytes += bytes;
    }

    /// The most steps from `entry` to each of a block's other `tiles`, unless the credit runs out.
    fn solve(&mut self, graph: &Graph<N>, entry: u16, tiles: &[u16], area: Area<N>) -> Option<&[u16]> {
        self.credit -= PRICE;
        let mut most = vec![0; tiles.len()];
        for first in graph.links(entry).iter().filter(|first| tiles.contains(first)) {
            let mut search = Search::new(graph, self, &area);
            search.reserve = 0;
            search.run(*first);
            if search.region.unsolved > 0 {
                return None;
            }
            most.iter_mut().zip(tiles).for_each(|(most, &tile)| *most = (1 + search.steps[tile]).max(*most));
        }
        // A map keeps up to half of its places spare.
        self.make_room(size_of_val(tiles) + 2 * size_of::<((u16, Area<N>), Box<[u16]>)>());
        Some(self.solved.entry((entry, area)).or_insert(most.into()))
    }
}

/// The part of a block that is still open in the search.
struct Part {
    /// The least depth that it touches.
    low: u16,
    loops: u16,
}

struct Search<'a, const N: usize> {
    graph: &'a Graph<N>,
    blocks: &'a mut Blocks<N>,
    /// The credit that it takes to start on a block.
    reserve: i32,
    region: Region<N>,
    /// A tile's depth in the search, from 1.
    depths: Marks<N>,
    /// The tiles whose block is still open,
    open: Marks<N>,
    opened: u16,
    /// and the others, each after all those beyond its block.
    closed: Marks<N>,
    entries: Marks<N>,
    len: u16,
    /// The most steps to each tile: from its block's entry, and in the end from the start.
    steps: Marks<N>,
}

impl<'a, const N: usize> Search<'a, N> {
    #[inline(always)]
    fn new(graph: &'a Graph<N>, blocks: &'a mut Blocks<N>, free: &Area<N>) -> Self {
        let region = Region {
            tiles: Area::none(),
            bound: 0,
            found: 0,
            by_degree: [0; 5],
            largest_block: 0,
            unsolved: 0,
        };
        let zero = Marks::ZERO;
        Self {
            graph,
            blocks,
            reserve: RESERVE,
            region,
            depths: Marks::of(free),
            open: zero,
            opened: 0,
            closed: zero,
            entries: zero,
            len: 0,
            steps: zero,
        }
    }

    fn run(&mut self, start: u16) {
        self.visit(start, 1);
        for index in (0..self.len).rev() {
            let tile = self.closed[index];
            self.steps[tile] += self.steps[self.entries[index]];
            self.region.bound = self.region.bound.max(self.steps[tile]);
            self.region.tiles.add(tile);
        }
        if self.region.unsolved == 0 {
            self.region.found = self.region.bound;
        }
    }

    #[inline(never)]
    fn visit(&mut self, first: u16, first_depth: u16) -> Part {
        // Most tiles of a sparse board are in corridors, which are followed without recursion.
        let (mut cell, mut depth) = (first, first_depth);
        loop {
            (self.depths[cell], self.open[self.opened]) = (depth, cell);
            self.opened += 1;
            let &[a, b] = self.graph.links(cell) else { break };
            let ahead = if self.depths[a] == depth - 1 { b } else { a };
            if depth == 1 || self.depths[ahead] != Marks::<N>::UNSEEN {
                break;
            }
            (cell, depth) = (ahead, depth + 1);
        }
        self.region.found = self.region.found.max(depth - 1);
        let (mut part, mut degree) = (Part { low: depth, loops: 0 }, 0);
        for &next in self.graph.links(cell) {
            let (known, before) = (self.depths[next], self.opened);
            degree += usize::from(known != Marks::<N>::BLOCKED);
            if known != Marks::<N>::UNSEEN {
                // The step that led here closes no loop.
                let closes_loop = known < depth - 1;
                part.low = if closes_loop { part.low.min(known) } else { part.low };
                part.loops += u16::from(closes_loop);
                continue;
            }
            let beyond = self.visit(next, depth + 1);
            if beyond.low < depth {
                part = Part { low: part.low.min(beyond.low), loops: part.loops + beyond.loops };
            } else if beyond.loops == 0 {
                self.close_bridge(cell);
            } else {
                self.close_block(cell, before, beyond.loops);
            }
        }
        self.region.by_degree[degree] += 1;
        self.region.by_degree[2] += depth - first_depth;
        if part.loops == 0 {
            // No loop runs through the corridor, so each of its steps is a bridge.
            (first_depth..depth).for_each(|_| self.close_bridge(self.open[self.opened - 2]));
        }
        part
    }

    #[inline(always)]
    fn close(&mut self, tile: u16, entry: u16, steps: u16) {
        (self.closed[self.len], self.entries[self.len], self.steps[tile]) = (tile, entry, steps);
        self.len += 1;
    }

    #[inline(always)]
    fn close_bridge(&mut self, entry: u16) {
        self.opened -= 1;
        self.close(self.open[self.opened], entry, 1);
    }

    /// Closes the block of the open tiles from place `first` on.
    #[inline(never)]
    fn close_block(&mut self, entry: u16, first: u16, loops: u16) {
        let (tiles, mut area) = (self.open.range(first..self.opened), Area::none());
        tiles.iter().for_each(|&tile| area.add(tile));
        self.region.largest_block = self.region.largest_block.max(tiles.len() as u16);
        let solved = match self.blocks.solved.get(&(entry, area)) {
            Some(most) => Some(&most[..]),
            None if loops <= self.blocks.max_loops && self.blocks.credit >= self.reserve => {
                self.blocks.solve(self.graph, entry, tiles, area)
            }
            None => None,
        };
        if let Some(most) = solved {
            tiles.iter().zip(most).for_each(|(&tile, &steps)| self.steps[tile] = steps);
        } else {
            let (sames, others) = area.seen_from(Spot::<N>::numbered(entry.into()).colour);
            let (sames, others) = (sames.count() as u16, others.count() as u16);
            let most = [2 * others.min(sames), (2 * others - 1).min(2 * sames + 1)];
            tiles.iter().for_each(|&tile| self.steps[tile] = most[usize::from((tile ^ entry) % 2)]);
            self.region.unsolved += sames + others;
        }
        // `close` would borrow all of `self`, and `tiles` is a part of it.
        for &tile in tiles {
            (self.closed[self.len], self.entries[self.len]) = (tile, entry);
            self.len += 1;
        }
        self.opened = first;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platforms::Board;
    use crate::platforms::engine::bitboard::Layout;

    #[test]
    fn one_open_room_does_not_overfill_the_solved_blocks() {
        let layout = Layout::of(&Board::new(&[[1; 6]; 6], [0, 0], [5, 5]).unwrap());
        let (grid, spot) = (layout.grid::<4>(true, 0), layout.spot([0, 0].into()));
        let tiles = layout.tiles().iter().fold(Area::none(), |area, &tile| area | layout.spot(tile).area());
        let [ample, scant] = [1 << 20, 4000].map(|bytes| {
            let mut blocks = Blocks::new(bytes);
            blocks.region(&grid.graph, spot, &(tiles - spot.area()));
            blocks.solved.len() * size_of::<Area<4>>()
        });
        assert!(scant <= 4000 && 4000 < ample, "{scant} {ample}");
    }
}
