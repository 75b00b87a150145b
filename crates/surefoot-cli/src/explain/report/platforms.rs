//! Disappearing Platforms: the board, who wins, every move's outcome, and the perfect game.

use surefoot::platforms::{Analysis, Choice, Game, Review};
use surefoot_present::messages::{Messages, t};
use surefoot_present::words::platforms as words;

use super::parts::{answer, best_mark, heading, mistakes, points, section};
use crate::draw;
use crate::terminal::{paint, style};

/// Of more steps than this, only the mistakes are listed.
const MAX_STEPS: usize = 30;

pub fn report(messages: &Messages, game: &Game, analysis: &Analysis) -> Vec<String> {
    let played = game.steps().len();
    let mut blocks = vec![heading(&t!(messages, "explain-platforms-title"))];
    if played == 0 {
        blocks.push(draw::board(messages, game));
    } else {
        blocks.push(section(&t!(messages, "explain-your-steps"), &reviews(messages, &analysis.reviews)));
        blocks.push(section(&t!(messages, "explain-position-now"), &draw::board(messages, game)));
    }
    let mut verdict = words::verdict(messages, analysis.solution.outcome());
    if played == 0 && game.ending().is_none() {
        verdict = format!("{verdict}\n{}", t!(messages, "explain-how-moves-count"));
    }
    blocks.push(answer(messages, analysis.solution.bounds, played, &verdict));
    if let Some(ending) = words::ending(messages, game) {
        blocks.push(section(&t!(messages, "explain-game-over"), &draw::note(&ending)));
        return blocks;
    }
    let player = game.mover().to_string();
    let title = t!(messages, "explain-moves-title", player = player, played = played);
    blocks.push(section(&title, &options(messages, game, &analysis.options)));
    blocks.extend(words::reason(messages, game.mover(), &analysis.options).as_deref().map(draw::note));
    if let Some(witness) = &analysis.solution.witness {
        let title = t!(messages, "explain-perfect-game", played = played);
        blocks.push(section(&title, &draw::game(messages, game, witness)));
    }
    blocks
}

fn options(messages: &Messages, game: &Game, options: &[Choice]) -> String {
    let mover = game.mover();
    let row = |choice: &Choice| {
        vec![
            words::direction(messages, game.square(mover), choice.to),
            choice.to.to_string(),
            words::outcome(messages, choice.outcome, mover),
            best_mark(messages, choice.is_best),
        ]
    };
    draw::table(&options.iter().map(row).collect::<Vec<_>>(), &[])
}

fn reviews(messages: &Messages, reviews: &[Review]) -> String {
    let numbered = || (1..).zip(reviews);
    let is_sound = |review: &Review| review.before.bounds.exact().is_some() && review.before == review.after;
    let sentence = |(step, review): (usize, &Review)| {
        Some(t!(messages, "explain-at-step", step = step, what = words::review(messages, review)?))
    };
    let first = numbered().find(|(_, review)| review.better.is_some()).map(|(step, _)| step);
    let is_proved = reviews.iter().take_while(|review| review.better.is_none()).all(is_sound);
    let sentences: Vec<String> = numbered().filter_map(sentence).collect();
    let summary = mistakes(messages, first, is_proved, &points(messages, sentences.into_iter()));
    if reviews.len() > MAX_STEPS {
        return summary;
    }
    let row = |(step, review): (usize, &Review)| {
        let mark = match review.better {
            Some(_) => paint(style::BAD, t!(messages, "explain-mistake")),
            None => best_mark(messages, is_sound(review)),
        };
        let outcome = words::outcome(messages, review.after, review.player);
        vec![format!("{step}."), format!("{} {}", review.player, review.to), outcome, mark]
    };
    format!("{}\n\n{summary}", draw::table(&numbered().map(row).collect::<Vec<_>>(), &[0]))
}
