//! The calls of `minimax` and `parity`.

use surefoot::Bounds;
use surefoot::platforms::{CallDetail, Game, Rule, Textbook};
use surefoot::trace::{Call, Trace};
use surefoot_present::messages::{Messages, t};
use surefoot_present::words::trace as words;

use super::Narrator;
use crate::draw;
use crate::explain::report::{answer, heading};

pub struct PlatformsTrace<'a> {
    pub messages: &'a Messages,
    pub game: &'a Game,
    pub method: Textbook,
}

impl Narrator for PlatformsTrace<'_> {
    type Detail = CallDetail;

    fn method_name(&self) -> &'static str {
        if self.method == Textbook::Minimax { "minimax" } else { "parity" }
    }

    fn puzzle_name(&self) -> String {
        t!(self.messages, "explain-platforms-title")
    }

    fn drawing(&self) -> String {
        draw::board(self.messages, self.game)
    }

    fn idea(&self) -> String {
        match self.method {
            Textbook::Minimax => t!(self.messages, "explain-minimax-idea"),
            _ => t!(self.messages, "explain-parity-idea"),
        }
    }

    fn entered(&self, call: &Call<CallDetail>) -> String {
        words::turn(self.messages, self.game.mover(), call)
    }

    fn returned(&self, call: &Call<CallDetail>) -> String {
        words::returned_moves(self.messages, self.method, call.returned)
    }

    fn weighed(&self, call: &Call<CallDetail>) -> Option<String> {
        let caller = words::mover(self.game.mover(), call).opponent();
        Some(format!("{caller}: {}", words::comparison(self.messages, self.method, call.detail.comparison?)))
    }

    /// The four cases, each with a call that shows it.
    fn moral(&self, trace: &Trace<CallDetail>) -> Option<String> {
        let messages = self.messages;
        let rules = [
            (Rule::WinReplacesLoss, t!(messages, "explain-rule-win-replaces-loss")),
            (Rule::WinStays, t!(messages, "explain-rule-win-stays")),
            (Rule::ShorterWin, t!(messages, "explain-rule-shorter-win")),
            (Rule::LongerLoss, t!(messages, "explain-rule-longer-loss")),
        ];
        let row = |(rule, text): (Rule, String)| {
            let comparisons =
                trace.calls.iter().filter_map(|call| Some((call.detail.comparison?, call.number)));
            // A real choice between two steps teaches more than a first step against the starting 0.
            let clearest = comparisons.filter(|(comparison, _)| comparison.rule() == rule).min_by_key(
                |(comparison, _)| (comparison.best == 0, comparison.best == comparison.candidate),
            );
            vec![
                text,
                clearest.map(|(_, call)| t!(messages, "explain-rule-seen", call = call)).unwrap_or_default(),
            ]
        };
        let title = match self.method {
            Textbook::Minimax => t!(messages, "explain-minimax-rule"),
            _ => t!(messages, "explain-parity-rule"),
        };
        Some(format!("{}\n{}", heading(&title), draw::table(&rules.map(row), &[])))
    }

    fn conclusion(&self, result: u32) -> String {
        let (messages, played) = (self.messages, self.game.steps().len() as u32);
        let winner = if result % 2 == 1 { self.game.mover() } else { self.game.mover().opponent() };
        let (winner, total) = (winner.to_string(), played + result);
        let verdict = t!(messages, "words-verdict", winner = winner, moves = total);
        if played == 0 {
            answer(messages, Bounds::exactly(total), 0, &verdict)
        } else {
            t!(messages, "explain-total-after-steps", played = played, left = result, verdict = verdict)
        }
    }
}
