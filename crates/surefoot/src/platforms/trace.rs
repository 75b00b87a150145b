//! The [`Trace`] of a textbook search.

use super::game::{Ending, Game};
use super::grid::{Grid, Square};
use super::textbook::{self, Listener, Textbook};
use crate::budget::Budget;
use crate::settings::Settings;
use crate::trace::{Trace, TraceBuilder};

/// What a call of [`Textbook::Minimax`] or [`Textbook::Parity`] saw and did.
///
/// The game's mover moves in the outermost call, and the players alternate with depth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CallDetail {
    /// Where the player to move stands.
    pub mover: Square,
    /// Where the other player stands. Below the outermost call, this is the step that the caller is trying.
    pub other: Square,
    /// Why the call returns at once, if it does.
    pub ending: Option<Ending>,
    /// What the caller did with this call's value.
    pub comparison: Option<Comparison>,
}

/// A caller weighing one step against its best so far. Counts are moves left, and odd ones are wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The best so far, which is 0 before the first step.
    pub best: u32,
    /// The step's count: what the call returned, plus one.
    pub candidate: u32,
    /// Whether the candidate became the best.
    pub replaced: bool,
}

/// The four cases of a [`Comparison`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A win replaces a loss.
    WinReplacesLoss,
    /// Of two losses, the longer is kept.
    LongerLoss,
    /// Of two wins, the shorter is kept.
    ShorterWin,
    /// A loss never replaces a win.
    WinStays,
}

impl Comparison {
    /// The case that applied.
    pub fn rule(self) -> Rule {
        match (self.best % 2 == 1, self.candidate % 2 == 1) {
            (false, true) => Rule::WinReplacesLoss,
            (false, false) => Rule::LongerLoss,
            (true, true) => Rule::ShorterWin,
            (true, false) => Rule::WinStays,
        }
    }
}

/// Runs `method` from the game's current position, and keeps at most `max_calls` of its calls.
pub fn trace(game: &Game, method: Textbook, max_calls: usize, settings: &Settings) -> Trace<CallDetail> {
    let mut builder = TraceBuilder::new(max_calls);
    let budget = Budget::start(settings).share(false, Some(game.steps().len() as u32));
    textbook::solve(&game.remainder(), method, &budget, &mut builder);
    builder.finish()
}

impl Listener for TraceBuilder<CallDetail> {
    fn called(&mut self, grid: &Grid, mover: Square, other: Square) {
        self.enter(|| CallDetail { mover, other, ending: Ending::on(grid, mover), comparison: None });
    }

    fn compared(&mut self, best: u32, candidate: u32, replaced: bool) {
        if let Some(call) = self.just_returned() {
            call.detail.comparison = Some(Comparison { best, candidate, replaced });
        }
    }

    fn returned(&mut self, moves: u32) {
        self.leave(moves);
    }
}
