//! The events of a trace, in words. They are phrases without a full stop, to follow a call's number.

use surefoot::platforms::{self, Comparison, Ending, Player, Rule, Textbook};
use surefoot::sheep::{self, Clipped, Tree, Visit};
use surefoot::trace::Call;

use super::sheep::animal;
use crate::messages::{Messages, t};

/// Whose turn a call is, in a trace that begins with the turn of `first`.
pub fn mover(first: Player, call: &Call<platforms::CallDetail>) -> Player {
    if call.depth.is_multiple_of(2) { first } else { first.opponent() }
}

/// `A tries [2,1]; B's turn on [0,0]`: the start of a call of `minimax` or `parity`.
pub fn turn(messages: &Messages, first: Player, call: &Call<platforms::CallDetail>) -> String {
    let mover = mover(first, call);
    let (player, square) = (mover.to_string(), call.detail.mover.to_string());
    let turn = match call.detail.ending {
        None => t!(messages, "words-turn", player = player, square = square),
        Some(Ending::NoStep) => t!(messages, "words-turn-no-step", player = player, square = square),
        Some(Ending::TileGone) => t!(messages, "words-turn-tile-gone", player = player, square = square),
    };
    if call.depth == 0 {
        return turn;
    }
    let (caller, to) = (mover.opponent().to_string(), call.detail.other.to_string());
    t!(messages, "words-tries", player = caller, to = to, turn = turn)
}

/// "returns 3", or for `minimax` "returns (win, 3)".
pub fn returned_moves(messages: &Messages, method: Textbook, moves: Option<u32>) -> String {
    match moves {
        Some(moves) if method == Textbook::Minimax && moves % 2 == 1 => {
            t!(messages, "words-returns-win", moves = moves)
        }
        Some(moves) if method == Textbook::Minimax => t!(messages, "words-returns-loss", moves = moves),
        _ => returned(messages, moves),
    }
}

/// "returns 3", or that the call never returned.
pub fn returned(messages: &Messages, value: Option<u32>) -> String {
    match value {
        Some(value) => t!(messages, "words-returns", value = value),
        None => t!(messages, "words-never-returned"),
    }
}

/// "2+1 = 3 is odd, a win, and replaces the loss 4": what a caller did with a step's count.
pub fn comparison(messages: &Messages, method: Textbook, comparison: Comparison) -> String {
    let Comparison { best, candidate, replaced, .. } = comparison;
    let count = format!("{}+1 = {candidate}", candidate - 1);
    let wins = matches!(comparison.rule(), Rule::WinReplacesLoss | Rule::ShorterWin);
    let step = match (method == Textbook::Minimax, wins) {
        (true, true) => t!(messages, "words-minimax-win", count = count),
        (true, false) => t!(messages, "words-minimax-loss", count = count),
        (false, true) => t!(messages, "words-parity-win", count = count),
        (false, false) => t!(messages, "words-parity-loss", count = count),
    };
    match (comparison.rule(), replaced) {
        _ if best == 0 => t!(messages, "words-rule-first", step = step),
        (Rule::WinReplacesLoss, _) => t!(messages, "words-rule-win-replaces-loss", step = step, best = best),
        (Rule::LongerLoss, true) => t!(messages, "words-rule-longer-loss", step = step, best = best),
        (Rule::LongerLoss, false) => t!(messages, "words-rule-no-longer-loss", step = step, best = best),
        (Rule::ShorterWin, true) => t!(messages, "words-rule-shorter-win", step = step, best = best),
        (Rule::ShorterWin, false) => t!(messages, "words-rule-no-shorter-win", step = step, best = best),
        (Rule::WinStays, _) => t!(messages, "words-rule-win-stays", step = step, best = best),
    }
}

/// `sheep 1 joins (2:0); open [1,8] -> [8,2,4]`: a call of `frontier` or `subsets`.
pub fn visit(messages: &Messages, tree: &Tree, detail: &sheep::CallDetail) -> String {
    let (node, flock) = (detail.node, detail.flock);
    let animal = animal(messages, tree, node);
    let visit =
        t!(messages, "words-visit", animal = animal, node = node, sheep = flock.sheep, wolves = flock.wolves);
    after_visit(messages, visit, detail)
}

/// `visit`, which says who joined, and then what the call made of that.
pub fn after_visit(messages: &Messages, visit: String, detail: &sheep::CallDetail) -> String {
    let list = |nodes| format!("[{}]", listed(messages, nodes));
    let before = list(&detail.open_before);
    match (&detail.visit, detail.visited.as_ref().map(|set| format!("{{{}}}", listed(messages, set)))) {
        (Visit::Eaten, _) => t!(messages, "words-visit-eaten", visit = visit, before = before),
        (Visit::Skipped, Some(set)) => t!(messages, "words-visit-skipped", visit = visit, set = set),
        (Visit::Opened(after), Some(set)) => {
            t!(messages, "words-visit-new-set", visit = visit, set = set, after = list(after))
        }
        (Visit::Opened(after), None) => {
            t!(messages, "words-visit-opened", visit = visit, before = before, after = list(after))
        }
        _ => visit,
    }
}

pub fn listed(messages: &Messages, list: &Clipped) -> String {
    /// A longer list gets spaces, at which a line can break.
    const LONGEST_WORD: usize = 36;
    let numbers: Vec<String> = list.nodes.iter().map(u32::to_string).collect();
    let nodes = Some(numbers.join(",")).filter(|nodes| nodes.len() <= LONGEST_WORD);
    let nodes = nodes.unwrap_or_else(|| numbers.join(", "));
    if list.omitted == 0 { nodes } else { t!(messages, "words-and-more", nodes = nodes, more = list.omitted) }
}
