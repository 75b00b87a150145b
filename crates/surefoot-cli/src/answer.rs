//! One case's answer, with the fields of `solve --json`.

use std::time::{Duration, Instant};

use serde::Serialize;
use surefoot::platforms::{self, Player};
use surefoot::{Bounds, Puzzle, PuzzleKind, Settings, sheep};
use surefoot_present::messages::Messages;

use crate::args::MethodName;
use crate::exit::Failure;

#[derive(Serialize)]
pub struct Answer {
    puzzle: &'static str,
    result: Option<u32>,
    exact: bool,
    lower: u32,
    upper: u32,
    searched: u64,
    seconds: f64,
    /// In these two, the outer `None` leaves the field out and the inner one makes it null.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<char>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub witness: Option<Option<Witness>>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Witness {
    Game(Vec<[usize; 2]>),
    Walk(Vec<u32>),
}

impl Answer {
    pub fn of_board(solution: platforms::Solution, took: Duration) -> Self {
        let game = solution.witness.map(|steps| Witness::Game(steps.into_iter().map(Into::into).collect()));
        Self {
            winner: Some(solution.winner.map(|winner| if winner == Player::A { 'A' } else { 'B' })),
            ..Self::new(PuzzleKind::Platforms, solution.bounds, solution.searched, took, game)
        }
    }

    pub fn of_tree(solution: sheep::Solution, took: Duration) -> Self {
        Self::new(
            PuzzleKind::Sheep,
            solution.bounds,
            solution.searched,
            took,
            solution.witness.map(Witness::Walk),
        )
    }

    fn new(
        puzzle: PuzzleKind,
        bounds: Bounds,
        searched: u64,
        took: Duration,
        witness: Option<Witness>,
    ) -> Self {
        Self {
            puzzle: puzzle.name(),
            result: bounds.exact(),
            exact: bounds.exact().is_some(),
            lower: bounds.lower,
            upper: bounds.upper,
            searched,
            seconds: took.as_micros() as f64 / 1e6,
            winner: None,
            witness: Some(witness),
        }
    }

    /// Solves `puzzle`, unless `method` is the other puzzle's. The time is counted from `started`.
    pub fn find(
        puzzle: &Puzzle,
        method: MethodName,
        settings: &Settings,
        started: Instant,
        messages: &Messages,
    ) -> Result<Self, Failure> {
        Ok(match puzzle {
            Puzzle::Platforms(board) => Self::of_board(
                platforms::solve(board, method.for_platforms(messages)?, settings),
                started.elapsed(),
            ),
            Puzzle::Sheep(tree) => {
                Self::of_tree(sheep::solve(tree, method.for_sheep(messages)?, settings), started.elapsed())
            }
        })
    }

    /// Leaves out the `witness` field unless it was asked for.
    pub fn with_witness(self, is_wanted: bool) -> Self {
        Self { witness: self.witness.filter(|_| is_wanted), ..self }
    }

    /// Whether the run found all that it was asked for.
    pub fn is_whole(&self) -> bool {
        self.exact && !matches!(self.witness, Some(None))
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { lower: self.lower, upper: self.upper }
    }

    /// Whether the search used all of `limit`.
    pub fn took_at_least(&self, limit: Duration) -> bool {
        // `seconds` is rounded down to a microsecond.
        self.seconds + 1e-6 >= limit.as_secs_f64()
    }
}
