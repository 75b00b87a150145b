//! Collects positions that real searches meet, and solves each to learn its outcome and cost.

use crate::budget::Budget;
use crate::platforms::board::Board;
use crate::platforms::engine::bitboard::{Bits, Lanes, Layout, Position, Question, Spot, Surveyor};
use crate::platforms::engine::cutoffs::{Context, PathCache, wins_race};
use crate::platforms::engine::driver::{Ladder, Shared, moves_left_by_rule, with_solver};
use crate::platforms::engine::estimate::{Costs, FEATURES, estimate, measure};
use crate::platforms::engine::meter::Meter;
use crate::platforms::engine::options::Options;
use crate::platforms::engine::search::Searcher;
use crate::platforms::engine::table::Table;
use crate::platforms::game::Game;
use crate::settings::Settings;

const NODES_FOR_A_BOARD: u64 = 200_000;
const NODES_FOR_A_SAMPLE: u64 = 3_000;
const SAMPLE_TABLE_BYTES: usize = 32 << 10;
/// Of a board's table entries, one in this many is used, up to a limit.
const SPARSENESS: usize = 8;
const ENTRIES_FOR_A_BOARD: usize = 1000;

pub struct Sample {
    pub features: [f32; FEATURES],
    pub mover_attacks: bool,
    pub succeeds: bool,
    pub log_nodes: f32,
    pub race_is_won: bool,
}

pub fn collect(board: &Board, samples: &mut Vec<Sample>) {
    let (game, layout, budget) =
        (Game::new(board), Layout::of(board), Budget::start(&Settings::new().threads(1)));
    if moves_left_by_rule(&game).is_some() {
        return;
    }
    let grid = layout.grid::<1>(true);
    let start = layout.position(&grid, &game);
    let shared = Shared::new(grid, &budget, Options { max_nodes: NODES_FOR_A_BOARD, ..Options::default() });
    let Options { cpu, cut_offs, .. } = Options::default();
    let mut paths = PathCache::new(SAMPLE_TABLE_BYTES);
    // A stopped search has met positions too.
    let _ = with_solver(&shared, |solver| Ladder::new(&grid, start, Bits::none()).climb(solver));
    for (key, entry) in shared
        .table
        .entries()
        .filter(|(_, entry)| entry.asked > 0)
        .step_by(SPARSENESS)
        .take(ENTRIES_FOR_A_BOARD)
    {
        let (mover, waiter, mover_attacks) = key.unpack();
        let parent = Position::new(&grid, Spot::numbered(mover), Spot::numbered(waiter), key.free);
        let question = Question { mover_attacks, moves: entry.asked }.next();
        let (survey, flooded) = Surveyor::of(&grid, &parent).flood::<Lanes>();
        let features = measure(&grid, &flooded, question);
        let mut prospects = estimate::<[f32; 8]>(&features, question, survey.len);
        for lane in (0..survey.len).filter(|&lane| !survey.is_apart(lane)) {
            let table = Table::new(SAMPLE_TABLE_BYTES);
            while table.can_grow() {
                table.grow();
            }
            let meter = Meter::new(&budget, None, u64::MAX, u64::MAX);
            let mut searcher = Searcher {
                context: Context { grid: &grid, cpu, cut_offs, paths: &mut paths, meter },
                table: &table,
                virtual_loss: None,
                pause_at: NODES_FOR_A_SAMPLE,
                new_entries: 0,
                twins: Bits::none(),
            };
            let child = survey.child(lane);
            let costs =
                searcher.search(&child, question, prospects.take_race(lane), Costs::UNLIMITED).unwrap();
            // An unfinished search is taken at its word, with a guess at the work left.
            let nodes = searcher.context.meter.nodes() * if costs.verdict().is_some() { 1 } else { 3 };
            let succeeds = costs.succeed < costs.fail;
            samples.push(Sample {
                features: features.map(|feature| feature[lane]),
                mover_attacks: question.mover_attacks,
                succeeds,
                log_nodes: (nodes as f32 + 1.0).log2(),
                race_is_won: wins_race(&mut searcher.context, &child, question, succeeds),
            });
        }
    }
}
