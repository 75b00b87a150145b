//! Collects positions that real searches meet, and solves each to learn its outcome and cost.

use crate::budget::Budget;
use crate::platforms::board::Board;
use crate::platforms::engine::bitboard::{
    Bits, Lanes, Layout, Position, Question, SHIFTED_WORDS, Spot, Surveyor,
};
use crate::platforms::engine::cutoffs::{Caches, Context, wins_race};
use crate::platforms::engine::driver::{Ladder, Shared, moves_left_by_rule, with_solver};
use crate::platforms::engine::estimate::{Costs, FEATURES, Precedents, estimate, measure};
use crate::platforms::engine::meter::Meter;
use crate::platforms::engine::options::Options;
use crate::platforms::engine::search::Searcher;
use crate::platforms::engine::table::Table;
use crate::platforms::game::Game;
use crate::settings::Settings;

struct Effort {
    nodes_for_a_board: u64,
    entries_for_a_board: usize,
    nodes_for_a_sample: u64,
}

const IN_ROWS: Effort =
    Effort { nodes_for_a_board: 200_000, entries_for_a_board: 1000, nodes_for_a_sample: 3000 };
const ON_A_GRAPH: Effort =
    Effort { nodes_for_a_board: 20_000, entries_for_a_board: 150, nodes_for_a_sample: 400 };
const SAMPLE_TABLE_BYTES: usize = 32 << 10;
const SAMPLE_CACHE_BYTES: usize = 192 << 10;
/// Of a board's table entries, one in this many is used, up to a limit.
const SPARSENESS: usize = 8;

pub struct Sample {
    pub features: [f32; FEATURES],
    pub mover_attacks: bool,
    pub succeeds: bool,
    pub log_nodes: f32,
    pub race_is_won: bool,
}

pub fn collect<const N: usize>(board: &Board, samples: &mut Vec<Sample>) {
    let (game, layout, budget) =
        (Game::new(board), Layout::of(board), Budget::start(&Settings::new().threads(1)));
    if moves_left_by_rule(&game).is_some() {
        return;
    }
    let effort = if N > SHIFTED_WORDS { ON_A_GRAPH } else { IN_ROWS };
    let options = Options { max_nodes: effort.nodes_for_a_board, ..Options::default() };
    let (shared, Options { cpu, cut_offs, .. }) = (Shared::<N>::new(&layout, &budget, options), options);
    let (grid, mut caches) = (&shared.grid(), Caches::new(N * SAMPLE_CACHE_BYTES));
    let start = layout.position(grid, &game);
    // A stopped search has met positions too.
    let _ = with_solver(&shared, grid, |solver| Ladder::new(grid, start, Bits::none()).climb(solver));
    let mut precedents = Precedents::default();
    let entries = shared.table.entries().filter(|(_, entry)| entry.asked > 0);
    for (key, entry) in entries.step_by(SPARSENESS).take(effort.entries_for_a_board) {
        let (mover, waiter, mover_attacks) = key.unpack();
        let parent = Position::new(grid, Spot::numbered(mover), Spot::numbered(waiter), key.free);
        let question = Question { mover_attacks, moves: entry.asked }.next();
        let (survey, features) = measure::<N, Lanes>(&Surveyor::of(grid, &parent), question, |_| ());
        let mut prospects = estimate::<N, [f32; 8]>(&features, question, survey.len);
        for lane in (0..survey.len).filter(|&lane| !survey.is_apart(lane)) {
            let table = Table::new(N * SAMPLE_TABLE_BYTES);
            while table.can_grow() {
                table.grow();
            }
            let meter = Meter::new(&budget, None, u64::MAX, u64::MAX);
            let mut searcher = Searcher {
                context: Context { grid, cpu, cut_offs, caches: &mut caches, meter },
                table: &table,
                precedents: &mut precedents,
                virtual_loss: None,
                pause_at: effort.nodes_for_a_sample,
                door_cost: options.door_cost,
                new_entries: 0,
                twins: Bits::none(),
            };
            let child = survey.child(lane);
            let costs =
                searcher.search(&child, question, prospects.take_race(lane), Costs::UNLIMITED).unwrap();
            // An unfinished search is taken at its word, on the outcome and on the work left.
            let nodes = searcher.context.meter.nodes() as f32 + costs.least();
            let succeeds = costs.succeed < costs.fail;
            samples.push(Sample {
                features: features.map(|feature| feature[lane]),
                mover_attacks: question.mover_attacks,
                succeeds,
                log_nodes: (nodes + 1.0).log2(),
                race_is_won: wins_race(&mut searcher.context, &child, question, succeeds),
            });
        }
    }
}
