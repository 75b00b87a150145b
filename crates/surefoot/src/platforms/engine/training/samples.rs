//! Collects positions that real searches meet, and solves each to learn its outcome and cost.

use super::super::bits::Spot;
use super::super::features::FEATURES;
use super::super::ladder::Ladder;
use super::super::layout::Layout;
use super::super::network::estimate;
use super::super::options::Options;
use super::super::position::{Position, Question};
use super::super::solver::Solver;
use super::super::survey::Surveyor;
use super::super::witness::moves_left_by_rule;
use super::super::word::Lanes;
use crate::Settings;
use crate::budget::Budget;
use crate::platforms::{Board, Game};

const NODES_FOR_A_BOARD: u64 = 200_000;
const NODES_FOR_A_SAMPLE: u64 = 4_000;
/// Of a board's table entries, one in this many is used, up to a limit.
const SPARSENESS: usize = 12;
const ENTRIES_FOR_A_BOARD: usize = 600;

pub struct Sample {
    pub features: [f32; FEATURES],
    pub mover_attacks: bool,
    pub succeeds: bool,
    pub log_nodes: f32,
}

pub fn collect(board: &Board, samples: &mut Vec<Sample>) {
    let (game, layout, budget) =
        (Game::new(board), Layout::of(board), Budget::start(&Settings::new().threads(1)));
    if moves_left_by_rule(&game).is_some() {
        return;
    }
    let grid = layout.grid::<1>(&Options::default());
    let start = layout.position(&grid, &game);
    let mut solver =
        Solver::new(grid, &budget, Options { max_nodes: NODES_FOR_A_BOARD, ..Options::default() });
    // A stopped search has met positions too.
    let _ = Ladder::new(&grid, &start).climb(&mut solver, &start);
    for (key, entry) in solver
        .table
        .entries()
        .filter(|(_, entry)| entry.asked > 0)
        .step_by(SPARSENESS)
        .take(ENTRIES_FOR_A_BOARD)
    {
        let (mover, waiter, mover_attacks) = key.unpack();
        let parent = Position::new(&grid, Spot::numbered(mover), Spot::numbered(waiter), key.free);
        let question = Question { mover_attacks, moves: entry.asked }.next();
        let (survey, features) = Surveyor::of(&grid, &parent).describe::<Lanes>(question);
        let estimates = estimate::<[f32; 8]>(&features, question);
        for lane in (0..survey.len).filter(|&lane| survey.child(lane).ties > 0) {
            let mut fresh = Solver::new(grid, &budget, Options::default());
            fresh.estimate = estimates[lane];
            let costs = fresh.work_on(&survey.child(lane), question, NODES_FOR_A_SAMPLE).unwrap();
            // An unfinished search is taken at its word, with a guess at the work left.
            let nodes = fresh.nodes * if costs.verdict().is_some() { 1 } else { 3 };
            samples.push(Sample {
                features: features.map(|feature| feature[lane]),
                mover_attacks: question.mover_attacks,
                succeeds: costs.succeed < costs.fail,
                log_nodes: (nodes as f32 + 1.0).log2(),
            });
        }
    }
}
