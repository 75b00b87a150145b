//! Disappearing Platforms, in words. A number of moves always counts from the start of the game.

use surefoot::Bounds;
use surefoot::platforms::{Choice, Ending, Game, IllegalStep, Outcome, Player, Review, Square};

use crate::messages::{Messages, t};

/// "A wins in 5 moves.", or as much as a stopped run has proved.
pub fn verdict(messages: &Messages, outcome: Outcome) -> String {
    verdict_of(messages, outcome.bounds, outcome.winner)
}

pub fn verdict_of(messages: &Messages, Bounds { lower, upper }: Bounds, winner: Option<Player>) -> String {
    match winner.map(|winner| winner.to_string()) {
        Some(winner) if lower == upper => t!(messages, "words-verdict", winner = winner, moves = lower),
        Some(winner) => t!(messages, "words-verdict-range", winner = winner, lower = lower, upper = upper),
        None => t!(messages, "words-verdict-unknown", lower = lower, upper = upper),
    }
}

/// "A wins in 5" or "A loses in 4", from the side of `player`.
pub fn outcome(messages: &Messages, outcome: Outcome, player: Player) -> String {
    let Bounds { lower, upper } = outcome.bounds;
    let moves = match outcome.bounds.exact() {
        Some(moves) => moves.to_string(),
        None => t!(messages, "words-range", lower = lower, upper = upper),
    };
    match outcome.winner {
        Some(winner) if winner == player => {
            t!(messages, "words-wins-in", player = player.to_string(), moves = moves)
        }
        Some(_) => t!(messages, "words-loses-in", player = player.to_string(), moves = moves),
        None => t!(messages, "words-undecided", moves = moves),
    }
}

/// "up", "down", "left" or "right", for a step to a neighbour.
pub fn direction(messages: &Messages, from: Square, to: Square) -> String {
    if to.row < from.row {
        t!(messages, "words-up")
    } else if to.row > from.row {
        t!(messages, "words-down")
    } else if to.col < from.col {
        t!(messages, "words-left")
    } else {
        t!(messages, "words-right")
    }
}

/// Why the best of the mover's `options` is the best, if one is proved to be.
pub fn reason(messages: &Messages, mover: Player, options: &[Choice]) -> Option<String> {
    let best: Vec<&Choice> = options.iter().filter(|choice| choice.is_best).collect();
    let (moves, wins) = best
        .first()
        .and_then(|best| Some((best.outcome.bounds.exact()?, best.outcome.winner == Some(mover))))?;
    let squares = best.iter().map(|choice| choice.to.to_string());
    let to = squares.reduce(|first, second| t!(messages, "words-or", first = first, second = second))?;
    let (player, other) = (mover.to_string(), mover.opponent().to_string());
    let mut rest = options.iter().filter(|choice| !choice.is_best);
    Some(if options.len() == 1 {
        t!(messages, "words-reason-forced", player = player, to = to)
    } else if best.len() == options.len() && !wins {
        t!(messages, "words-reason-all-lose-alike", player = player, other = other, moves = moves)
    } else if best.len() == options.len() {
        t!(messages, "words-reason-all-win-alike", player = player, other = other, moves = moves)
    } else if !wins {
        t!(messages, "words-reason-longest-loss", player = player, other = other, to = to, moves = moves)
    } else if rest.all(|choice| choice.outcome.winner == Some(mover.opponent())) {
        t!(messages, "words-reason-only-win", player = player, other = other, to = to, moves = moves)
    } else {
        t!(messages, "words-reason-soonest-win", player = player, other = other, to = to, moves = moves)
    })
}

/// Why the loser is stuck, if the game is over.
pub fn ending(messages: &Messages, game: &Game) -> Option<String> {
    let (loser, winner) = (game.mover().to_string(), game.mover().opponent().to_string());
    let square = game.square(game.mover()).to_string();
    Some(match game.ending()? {
        Ending::NoStep => t!(messages, "words-no-step", loser = loser, square = square),
        Ending::TileGone => t!(messages, "words-tile-gone", loser = loser, winner = winner, square = square),
    })
}

/// Why the mover of `game` can't step to `to`.
pub fn illegal(messages: &Messages, game: &Game, to: Square, why: IllegalStep) -> String {
    let (to, board) = (to.to_string(), game.board());
    match why {
        IllegalStep::GameOver(_) => {
            t!(messages, "words-game-over", why = ending(messages, game).unwrap_or_default())
        }
        IllegalStep::OffBoard => {
            let last = Square::from([board.rows() - 1, board.cols() - 1]).to_string();
            t!(messages, "words-off-board", to = to, last = last)
        }
        IllegalStep::Hole => t!(messages, "words-hole", to = to),
        IllegalStep::Vanished => t!(messages, "words-vanished", to = to),
        _ => {
            let (player, from) = (game.mover().to_string(), game.square(game.mover()).to_string());
            t!(messages, "words-not-adjacent", player = player, from = from, to = to)
        }
    }
}

/// What a step gave away and what was better, if it is proved to have given anything away.
pub fn review(messages: &Messages, review: &Review) -> Option<String> {
    let Review { player: mover, before, after, .. } = *review;
    let (player, to, better) = (mover.to_string(), review.to.to_string(), review.better?.to_string());
    let harm = if before.winner != Some(mover) {
        t!(messages, "words-review-loses-sooner", player = player, to = to)
    } else if after.winner == Some(mover.opponent()) {
        t!(messages, "words-review-throws-win", player = player, to = to)
    } else {
        t!(messages, "words-review-misses-soonest", player = player, to = to)
    };
    let [before, after] = [before, after].map(|value| outcome(messages, value, mover));
    Some(t!(messages, "words-review", harm = harm, after = after, better = better, before = before))
}
