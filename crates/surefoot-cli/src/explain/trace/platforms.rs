//! The calls of `minimax` and `parity`.

use std::collections::BTreeMap;

use surefoot::Bounds;
use surefoot::platforms::{CallDetail, Comparison, Game, Rule, Textbook};
use surefoot::trace::{Call, Trace};
use surefoot_present::messages::{Messages, t};
use surefoot_present::words::trace as words;

use super::narrator::Narrator;
use crate::draw;
use crate::explain::report::{answer, heading};

const RULES: [Rule; 4] = [Rule::WinReplacesLoss, Rule::WinStays, Rule::ShorterWin, Rule::LongerLoss];

pub struct PlatformsTrace<'a> {
    pub messages: &'a Messages,
    pub game: &'a Game,
    pub method: Textbook,
    pub folds: bool,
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

    fn folds(&self) -> bool {
        self.folds
    }

    fn weighings(&self, trace: &Trace<CallDetail>) -> BTreeMap<u64, String> {
        let cited = RULES.map(|rule| clearest_call(trace, rule));
        let weighing = |call: &Call<CallDetail>| {
            let is_shown = |&comparison: &Comparison| {
                !self.folds || decides(comparison) || call.depth == 1 || cited.contains(&Some(call.number))
            };
            let text =
                words::comparison(self.messages, self.method, call.detail.comparison.filter(is_shown)?);
            Some((call.number, format!("{}: {text}", words::mover(self.game.mover(), call).opponent())))
        };
        trace.calls.iter().filter_map(weighing).collect()
    }

    /// The four cases, each with a call that shows it.
    fn rules(&self, trace: &Trace<CallDetail>) -> Option<String> {
        let messages = self.messages;
        let row = |rule: Rule| {
            let text = match rule {
                Rule::WinReplacesLoss => t!(messages, "explain-rule-win-replaces-loss"),
                Rule::WinStays => t!(messages, "explain-rule-win-stays"),
                Rule::ShorterWin => t!(messages, "explain-rule-shorter-win"),
                Rule::LongerLoss => t!(messages, "explain-rule-longer-loss"),
            };
            let seen = clearest_call(trace, rule).map(|call| t!(messages, "explain-rule-seen", call = call));
            vec![text, seen.unwrap_or_default()]
        };
        let title = match self.method {
            Textbook::Minimax => t!(messages, "explain-minimax-rule"),
            _ => t!(messages, "explain-parity-rule"),
        };
        let mut lines = vec![heading(&title), draw::table(&RULES.map(row), &[])];
        lines.extend(self.folds.then(|| draw::note(&t!(messages, "explain-folded"))));
        Some(lines.join("\n"))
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

/// Any first step replaces the starting 0, and a tie changes nothing.
fn decides(comparison: Comparison) -> bool {
    comparison.best != 0 && comparison.best != comparison.candidate
}

/// The call whose value shows `rule` best: a real choice if there is one, and else a tie or a first step.
fn clearest_call(trace: &Trace<CallDetail>, rule: Rule) -> Option<u64> {
    let comparisons = trace.calls.iter().filter_map(|call| Some((call.detail.comparison?, call.number)));
    let of_rule = comparisons.filter(|(comparison, _)| comparison.rule() == rule);
    let clearest = of_rule.min_by_key(|&(comparison, _)| (!decides(comparison), comparison.best == 0));
    clearest.map(|(_, number)| number)
}
