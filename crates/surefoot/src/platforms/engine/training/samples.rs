//! Collects positions that real searches meet, and solves each to learn its outcome and cost.

use super::super::area::Spot;
use super::super::bits::Bits;
use super::super::costs::Costs;
use super::super::features::{FEATURES, measure};
use super::super::ladder::Ladder;
use super::super::layout::Layout;
use super::super::meter::Meter;
use super::super::network::estimate;
use super::super::options::Options;
use super::super::path::PathCache;
use super::super::position::{Position, Question};
use super::super::search::Searcher;
use super::super::solver::with_solver;
use super::super::survey::Surveyor;
use super::super::table::Table;
use super::super::witness::moves_left_by_rule;
use super::super::word::Lanes;
use super::super::workshop::Workshop;
use crate::Settings;
use crate::budget::Budget;
use crate::platforms::{Board, Game};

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
    let grid = layout.grid::<1>(&Options::default());
    let start = layout.position(&grid, &game);
    let workshop =
        Workshop::new(grid, &budget, Options { max_nodes: NODES_FOR_A_BOARD, ..Options::default() });
    let mut paths = PathCache::new(SAMPLE_TABLE_BYTES);
    // A stopped search has met positions too.
    let _ = with_solver(&workshop, |solver| Ladder::new(&grid, start, Bits::none()).climb(solver));
    for (key, entry) in workshop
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
            let mut searcher = Searcher {
                grid: &grid,
                options: Options::default(),
                table: &table,
                crowd: None,
                paths: &mut paths,
                meter: Meter::new(&budget, None, u64::MAX, u64::MAX),
                pause_at: NODES_FOR_A_SAMPLE,
                new_entries: 0,
                twins: Bits::none(),
            };
            let child = survey.child(lane);
            let costs =
                searcher.search(&child, question, prospects.take_race(lane), Costs::UNLIMITED).unwrap();
            // An unfinished search is taken at its word, with a guess at the work left.
            let nodes = searcher.meter.nodes() * if costs.verdict().is_some() { 1 } else { 3 };
            let succeeds = costs.succeed < costs.fail;
            samples.push(Sample {
                features: features.map(|feature| feature[lane]),
                mover_attacks: question.mover_attacks,
                succeeds,
                log_nodes: (nodes as f32 + 1.0).log2(),
                race_is_won: searcher.wins_race(&child, question, succeeds),
            });
        }
    }
}
