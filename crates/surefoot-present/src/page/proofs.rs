//! What earlier searches have proved. The page keeps it and sends it back, so that no answer ever widens.

use serde::{Deserialize, Serialize};
use surefoot::Bounds;
use surefoot::platforms::{Outcome, Player};

use crate::messages::{Messages, t};
use crate::scene::Step;

/// Where perfect play leads from one position.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Proved {
    lower: u32,
    upper: u32,
    winner: Option<Winner>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Winner {
    A,
    B,
}

impl Proved {
    pub fn bounds(self) -> Bounds {
        Bounds { lower: self.lower, upper: self.upper }
    }

    /// "5" or "3–9", for a label.
    pub fn figure(self, messages: &Messages) -> String {
        match self.bounds().exact() {
            Some(value) => value.to_string(),
            None => t!(messages, "serve-range", lower = self.lower, upper = self.upper),
        }
    }

    /// Of a game, which A wins exactly if its length is odd.
    pub fn winner(self) -> Option<Player> {
        let named = self.winner.map(|winner| matches!(winner, Winner::A));
        let is_a = self.bounds().exact().map(|moves| moves % 2 == 1).or(named)?;
        Some(if is_a { Player::A } else { Player::B })
    }

    /// Both together. What contradicts `self` was never proved of this position, and is ignored.
    pub fn and(self, earlier: Option<Self>) -> Self {
        let both = earlier.map(|earlier| Self {
            lower: self.lower.max(earlier.lower),
            upper: self.upper.min(earlier.upper),
            winner: self.winner.or(earlier.winner),
        });
        both.filter(|both| both.lower <= both.upper).unwrap_or(self)
    }
}

impl From<Bounds> for Proved {
    fn from(Bounds { lower, upper }: Bounds) -> Self {
        Self { lower, upper, winner: None }
    }
}

impl From<Outcome> for Proved {
    fn from(outcome: Outcome) -> Self {
        let winner = outcome.winner.map(|player| if player == Player::A { Winner::A } else { Winner::B });
        Self { winner, ..outcome.bounds.into() }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Proofs {
    /// For the start, and for the position after each step.
    line: Vec<Option<Proved>>,
    /// For the steps that could come next.
    next: Vec<(Step, Proved)>,
}

impl Proofs {
    /// Adds what a search `found` after `steps` steps, and returns all that is proved there.
    pub fn add(&mut self, steps: usize, found: impl Into<Proved>) -> Proved {
        self.line.resize(self.line.len().max(steps + 1), None);
        let all = found.into().and(self.line[steps]);
        *self.line[steps].insert(all)
    }

    /// The same for a step that could come next.
    pub fn add_next(&mut self, to: Step, found: impl Into<Proved>) -> Proved {
        let index = self.next.iter().position(|&(step, _)| step == to);
        let all = found.into().and(index.map(|index| self.next.swap_remove(index).1));
        self.next.push((to, all));
        all
    }
}
