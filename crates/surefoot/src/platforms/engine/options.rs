//! The engine's switches. Users always get [`Options::default`]; the tests try the others.

use super::bitboard::Cpu;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub cpu: Cpu,
    pub cut_offs: CutOffs,
    /// The fewest words to give each colour's bitboard.
    pub min_words: usize,
    /// The first helper joins after this many nodes, so that a small search starts none,
    pub nodes_for_first_helper: u64,
    /// and another each time that this many more have been searched.
    pub nodes_for_next_helper: u64,
    /// A door is looked for once a proof looks this dear, and again whenever that doubles.
    pub door_cost: f32,
    /// Stops the search, like a time limit but the same on every run.
    pub max_nodes: u64,
}

/// Each of these saves work, and none may change an answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CutOffs {
    /// Solve players who are cut apart as two longest paths.
    pub apart: bool,
    /// Play a forced move without a new flood.
    pub forced: bool,
    /// Run races for the defender,
    pub outrun: bool,
    /// and for the attacker.
    pub wall_in: bool,
    /// Prove a result against all of a rival's walks through a room at once.
    pub door: bool,
    /// Bound a path by colours, dead ends and blocks, not just by the number of tiles.
    pub path_bound: bool,
    /// Solve blocks with few loops, and bound a hard path by its blocks.
    pub blocks: bool,
    /// Bound a hard path by the edges that it could use.
    pub matching: bool,
    /// Remember longest paths.
    pub path_cache: bool,
    /// Answer from the table's bounds.
    pub table: bool,
    /// Skip first steps that mirror others.
    pub symmetry: bool,
    /// Know that B wins where B can copy every step.
    pub copying: bool,
}

impl Default for Options {
    fn default() -> Self {
        let cut_offs = CutOffs {
            apart: true,
            forced: true,
            outrun: true,
            wall_in: true,
            door: true,
            path_bound: true,
            blocks: true,
            matching: true,
            path_cache: true,
            table: true,
            symmetry: true,
            copying: true,
        };
        Self {
            cpu: Cpu::fastest(),
            cut_offs,
            min_words: 1,
            nodes_for_first_helper: 500,
            nodes_for_next_helper: 3_000,
            door_cost: 64.0,
            max_nodes: u64::MAX,
        }
    }
}

impl Options {
    /// The threads that a search can use, once it has taken `nodes` nodes.
    pub fn threads_after(&self, nodes: u64) -> u64 {
        let since_first = nodes.checked_sub(self.nodes_for_first_helper);
        since_first.map_or(1, |nodes| 2 + nodes / self.nodes_for_next_helper)
    }
}
