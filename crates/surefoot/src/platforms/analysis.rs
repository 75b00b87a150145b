//! Why an answer is right: every move's value, and a review of the steps so far.

use super::board::Player;
use super::game::Game;
use super::grid::Square;
use super::solution::Solution;
use super::solve::{Method, solve_within};
use crate::bounds::Bounds;
use crate::budget::Budget;
use crate::settings::Settings;

/// How a game ends with perfect play from some position. Moves are counted from the game's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The total number of moves.
    pub bounds: Bounds,
    /// Who wins, if that is known.
    pub winner: Option<Player>,
}

/// A legal move and where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The square stepped to.
    pub to: Square,
    /// The outcome after it.
    pub outcome: Outcome,
    /// Whether it is proved that no move is better.
    pub is_best: bool,
}

/// A step that was made, judged against perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Who made it.
    pub player: Player,
    /// The square stepped to.
    pub to: Square,
    /// The outcome before it.
    pub before: Outcome,
    /// The outcome after it.
    pub after: Outcome,
    /// A best step, if this one is proved to be worse.
    pub better: Option<Square>,
}

/// Everything that [`analyse`] finds out about a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The answer and a perfect game from here. Both count from the start, so they include the steps so far.
    pub solution: Solution,
    /// Every legal move, in the order up, down, left, right.
    pub options: Vec<Choice>,
    /// One review for each step so far.
    pub reviews: Vec<Review>,
}

impl Analysis {
    /// Whether every figure is exact, and the perfect game was found.
    pub fn is_complete(&self) -> bool {
        let options = self.options.iter().map(|choice| choice.outcome);
        let mut outcomes = options.chain(self.reviews.iter().map(|review| review.before));
        self.solution.witness.is_some() && outcomes.all(|outcome| outcome.bounds.exact().is_some())
    }
}

impl Solution {
    /// The bounds and the winner together.
    pub fn outcome(&self) -> Outcome {
        Outcome { bounds: self.bounds, winner: self.winner }
    }
}

/// Analyses a game's current position. The limits in `settings` cover the whole analysis.
///
/// ```
/// use surefoot::Settings;
/// use surefoot::platforms::{Board, Game, Method, analyse};
///
/// let game = Game::new(&Board::new(&[[1, 1, 1], [1, 1, 1], [1, 1, 1]], [1, 0], [1, 2])?);
/// let analysis = analyse(&game, Method::Auto, &Settings::new());
/// let best = analysis.options.iter().find(|choice| choice.is_best);
/// assert_eq!(best.map(|choice| choice.to), Some([1, 1].into()));
/// # Ok::<(), surefoot::platforms::BoardError>(())
/// ```
pub fn analyse(game: &Game, method: Method, settings: &Settings) -> Analysis {
    let mut analyst = Analyst { method, budget: Budget::start(settings), searched: 0 };
    let solution = analyst.solve(game, Question::Main);
    let options = game.legal_steps().into_iter().map(|to| analyst.choice(game, &solution, to)).collect();
    let reviews = analyst.reviews(game, &solution);
    Analysis { solution: Solution { searched: analyst.searched, ..solution }, options, reviews }
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    /// The position that the caller asked about: its bounds are the progress that a monitor shows.
    Main,
    BestLine,
    OutcomeOnly,
}

struct Analyst {
    method: Method,
    budget: Budget,
    searched: u64,
}

impl Analyst {
    /// Solves the rest of `game`, counting from its start.
    fn solve(&mut self, game: &Game, question: Question) -> Solution {
        let played = game.steps().len() as u32;
        if game.ending().is_some() {
            let (bounds, winner) = (Bounds::exactly(played), Some(game.mover().opponent()));
            return Solution { bounds, winner, witness: Some(game.steps().to_vec()), searched: 0 };
        }
        let report_offset = (question == Question::Main).then_some(played);
        let budget = self.budget.share(question != Question::OutcomeOnly, report_offset);
        let rest = solve_within(&game.remainder(), self.method, &budget);
        self.searched += rest.searched;
        Solution {
            bounds: rest.bounds.plus(played),
            winner: rest
                .winner
                .map(|winner| if game.mover() == Player::A { winner } else { winner.opponent() }),
            witness: rest.witness.map(|steps| [game.steps(), &steps].concat()),
            searched: rest.searched,
        }
    }

    fn choice(&mut self, game: &Game, best: &Solution, to: Square) -> Choice {
        let is_forced = game.legal_steps().len() == 1;
        let outcome = if is_forced || next_step(game, best) == Some(to) {
            best.outcome()
        } else {
            let mut after = game.clone();
            after.play(to);
            self.solve(&after, Question::OutcomeOnly).outcome()
        };
        let is_best = is_forced || (outcome.bounds.exact().is_some() && outcome == best.outcome());
        Choice { to, outcome, is_best }
    }

    fn reviews(&mut self, game: &Game, now: &Solution) -> Vec<Review> {
        if game.steps().is_empty() {
            return Vec::new();
        }
        let mut replay = Game::new(game.board());
        let mut best = self.solve(&replay, Question::BestLine);
        let review = |&to: &Square| {
            let (player, before, suggested) = (replay.mover(), best.outcome(), next_step(&replay, &best));
            replay.play(to);
            // While the game follows a perfect one, its outcome can't change.
            if suggested != Some(to) {
                let is_now = replay.steps().len() == game.steps().len();
                best = if is_now { now.clone() } else { self.solve(&replay, Question::BestLine) };
            }
            let after = best.outcome();
            let better = suggested.filter(|_| !after.bounds.contains(before.bounds.lower));
            Review { player, to, before, after, better }
        };
        game.steps().iter().map(review).collect()
    }
}

fn next_step(game: &Game, solution: &Solution) -> Option<Square> {
    solution.witness.as_ref()?.get(game.steps().len()).copied()
}
