//! Disappearing Platforms, for the page.

use surefoot::platforms::{
    self, Board, Choice, Game, MAX_CELLS, Method, Outcome, Player, Review, Square, Textbook,
};

use super::line::Line;
use super::reply::{Analysis, Answer, Bar, Made, Open, Position, Scene, Slip, Step, Tone, Trace, Value};
use super::search::{Attempt, Found};
use super::subject::Opened;
use super::trace;
use crate::messages::{Messages, t};
use crate::scene::json_name;
use crate::words::platforms as words;

pub struct Played<'a> {
    opened: &'a Opened,
    messages: &'a Messages,
    notes: Vec<String>,
    /// With the steps that were undone.
    whole: Game,
    now: Game,
}

impl<'a> Played<'a> {
    pub fn new(board: &Board, opened: &'a Opened, messages: &'a Messages) -> Self {
        let mut whole = Game::new(board);
        let notes = opened.replay(&opened.steps, messages, |to: [usize; 2]| {
            whole.try_play(to.into()).map_err(|why| words::illegal(messages, &whole, to.into(), why))
        });
        let now = game_along(board, &whole.steps()[..opened.at.min(whole.steps().len())]);
        Self { opened, messages, notes, whole, now }
    }

    fn value(&self, choice: &Choice) -> Value {
        let (messages, moves) = (self.messages, choice.outcome.bounds.to_string());
        let (tone, text) = match choice.outcome.winner.map(|winner| winner == self.now.mover()) {
            Some(true) => (Tone::Good, t!(messages, "serve-wins-in", moves = &moves)),
            Some(false) => (Tone::Bad, t!(messages, "serve-loses-in", moves = &moves)),
            None => (Tone::Unknown, t!(messages, "serve-undecided", moves = &moves)),
        };
        let brief = choice.outcome.bounds.exact().map(|_| moves).unwrap_or_default();
        Value { to: choice.to.into(), tone, brief, text, is_best: choice.is_best }
    }

    fn slip(&self, index: usize, review: &Review) -> Option<Slip> {
        let winners = [review.before.winner, review.after.winner];
        let is_blunder = winners == [Some(review.player), Some(review.player.opponent())];
        Some(Slip { step: index + 1, is_blunder, text: words::review(self.messages, review)? })
    }

    fn bar(&self, step: usize, outcome: Outcome) -> Bar {
        let sign = if outcome.winner == Some(Player::A) { 1 } else { -1 };
        let verdict = words::verdict(self.messages, outcome);
        Bar {
            height: outcome.bounds.exact().map(|moves| sign * i64::from(moves)),
            filled: None,
            text: t!(self.messages, "serve-bar-platforms", step = step, verdict = verdict),
        }
    }

    /// A move that is proved best, or else the one with the best bounds. Of equals, the first.
    fn computers_move(&self, options: &[Choice]) -> Option<Step> {
        let promise = |choice: &&Choice| {
            let Outcome { bounds, winner, .. } = choice.outcome;
            match winner.map(|winner| winner == self.now.mover()) {
                Some(true) => (choice.is_best, 2, u32::MAX - bounds.upper),
                None => (choice.is_best, 1, bounds.upper),
                Some(false) => (choice.is_best, 0, bounds.lower),
            }
        };
        options.iter().rev().max_by_key(promise).map(|choice| choice.to.into())
    }
}

impl Line for Played<'_> {
    fn position(&self) -> Position {
        let (messages, game, board) = (self.messages, &self.now, self.now.board());
        let (rows, cols, from) = (board.rows(), board.cols(), game.square(game.mover()));
        let is_whole = rows * cols <= MAX_CELLS;
        let made = |(&to, player): (&Square, Player)| Made {
            to: to.into(),
            name: to.to_string(),
            actor: json_name(player),
        };
        let open = |to: Square| {
            let name = format!("{} {to}", words::direction(messages, from, to));
            Open { step: Made { to: to.into(), name, actor: json_name(game.mover()) }, fatal: None }
        };
        let (mover, moves) = (game.mover(), game.steps().len());
        let turn = match game.ending() {
            Some(_) => t!(messages, "serve-won", winner = mover.opponent().to_string(), moves = moves),
            None => t!(messages, "serve-to-move", player = mover.to_string()),
        };
        Position {
            source: self.opened.source.clone(),
            puzzle: self.opened.case.puzzle.kind().name(),
            summary: if is_whole {
                t!(messages, "serve-board", rows = rows, cols = cols)
            } else {
                t!(messages, "serve-board-part", rows = rows, cols = cols)
            },
            notes: self.notes.clone(),
            editable: is_whole.then(|| self.opened.json()).flatten(),
            line: self
                .whole
                .steps()
                .iter()
                .zip([Player::A, Player::B].into_iter().cycle())
                .map(made)
                .collect(),
            at: game.steps().len(),
            options: game.legal_steps().into_iter().map(open).collect(),
            turn,
            ending: words::ending(messages, game),
            scene: Scene::of_game(game),
        }
    }

    fn analyse(&self, attempt: &Attempt) -> Found<Analysis> {
        let messages = self.messages;
        let here = platforms::analyse(&self.now, Method::Auto, &attempt.main());
        let further =
            (self.whole != self.now).then(|| platforms::analyse(&self.whole, Method::Auto, &attempt.aside()));
        let whole = further.as_ref().unwrap_or(&here);
        // The position's own outcome was searched first, so it is the best known if time ran out.
        let mut outcomes: Vec<Outcome> = whole.reviews.iter().map(|review| review.before).collect();
        outcomes.push(whole.solution.outcome());
        outcomes[self.now.steps().len()] = here.solution.outcome();
        let (start, verdict) = (outcomes[0], words::verdict(messages, here.solution.outcome()));
        let best_steps = here.solution.witness.iter().flatten().skip(self.now.steps().len());
        let is_exact = here.is_complete() && whole.is_complete();
        let value = Analysis {
            answer: Answer {
                figure: start.bounds.to_string(),
                text: words::verdict(messages, start),
                winner: start.winner.map(json_name),
                dispute: self.opened.dispute(start.bounds, messages),
            },
            outlook: t!(messages, "serve-outlook-platforms", verdict = verdict),
            values: here.options.iter().map(|choice| self.value(choice)).collect(),
            slips: whole
                .reviews
                .iter()
                .enumerate()
                .filter_map(|(index, review)| self.slip(index, review))
                .collect(),
            chart: outcomes.into_iter().enumerate().map(|(step, outcome)| self.bar(step, outcome)).collect(),
            best_steps: best_steps.map(|&to| to.into()).collect(),
            reply: self.computers_move(&here.options),
            story: words::reason(messages, self.now.mover(), &here.options).into_iter().collect(),
            is_exact,
        };
        Found { value, is_complete: is_exact }
    }

    fn trace(&self, method: Option<&str>, attempt: &Attempt) -> Found<Trace> {
        let method = if method == Some("minimax") { Textbook::Minimax } else { Textbook::Parity };
        trace::platforms(&self.now, method, &attempt.main(), self.messages)
    }

    fn picture(&self, attempt: &Attempt) -> Found<String> {
        let solution = platforms::analyse(&self.now, Method::Auto, &attempt.main()).solution;
        let game = game_along(self.now.board(), solution.witness.as_deref().unwrap_or(self.now.steps()));
        let value = platforms::picture(&game, &words::verdict(self.messages, solution.outcome()));
        Found { value, is_complete: solution.witness.is_some() }
    }
}

/// The game after as many of `steps` as are legal.
fn game_along(board: &Board, steps: &[Square]) -> Game {
    let mut game = Game::new(board);
    let _ = steps.iter().try_for_each(|&to| game.try_play(to));
    game
}
