//! Disappearing Platforms, for the page.

use surefoot::Bounds;
use surefoot::platforms::{self, Board, Choice, Game, MAX_CELLS, Method, Player, Review, Square, Textbook};

use super::line::Line;
use super::proofs::Proved;
use super::reply::{
    Analysis, Answer, Bar, Made, Open, Position, Scene, Slip, Standing, Step, Tone, Trace, Value,
};
use super::search::{Attempt, Found};
use super::subject::Opened;
use super::trace;
use crate::messages::{Messages, t};
use crate::picture;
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
        let proved = self.opened.proofs().add_next(choice.to.into(), choice.outcome);
        let (messages, moves) = (self.messages, proved.figure(self.messages));
        let (tone, text) = match proved.winner().map(|winner| winner == self.now.mover()) {
            Some(true) => (Tone::Good, t!(messages, "serve-wins-in", moves = &moves)),
            Some(false) => (Tone::Bad, t!(messages, "serve-loses-in", moves = &moves)),
            None => (Tone::Unknown, t!(messages, "serve-undecided")),
        };
        let brief = proved.bounds().exact().map(|_| moves).unwrap_or_default();
        Value { to: choice.to.into(), tone, brief, text, is_best: choice.is_best, proved }
    }

    fn slip(&self, index: usize, review: &Review) -> Option<Slip> {
        let winners = [review.before.winner, review.after.winner];
        let is_blunder = winners == [Some(review.player), Some(review.player.opponent())];
        Some(Slip { step: index + 1, is_blunder, text: words::review(self.messages, review)? })
    }

    fn verdict(&self, proved: Proved) -> String {
        words::verdict_of(self.messages, proved.bounds(), proved.winner())
    }

    fn answer(&self, start: Proved) -> Answer {
        Answer {
            figure: start.bounds().to_string(),
            text: self.verdict(start),
            winner: start.winner().map(json_name),
            dispute: self.opened.dispute(start.bounds(), self.messages),
        }
    }

    fn outlook(&self, here: Proved) -> String {
        t!(self.messages, "serve-outlook-platforms", verdict = self.verdict(here))
    }

    fn bar(&self, step: usize, proved: Proved) -> Bar {
        let sign = if proved.winner() == Some(Player::A) { 1 } else { -1 };
        Bar {
            height: proved.bounds().exact().map(|moves| sign * i64::from(moves)),
            filled: None,
            text: t!(self.messages, "serve-bar-platforms", step = step, verdict = self.verdict(proved)),
            proved,
        }
    }

    /// All that is proved of the start and of the position after each step, now that `found` has been.
    fn prove(&self, found: &platforms::Analysis) -> Vec<Proved> {
        let outcomes = found.reviews.iter().map(|review| review.before).chain([found.solution.outcome()]);
        outcomes.enumerate().map(|(step, outcome)| self.opened.proofs().add(step, outcome)).collect()
    }
}

/// A move that is proved best, or else the one with the best bounds. Of equals, the first.
fn computers_move(values: &[Value]) -> Option<Step> {
    let promise = |value: &&Value| {
        let Bounds { lower, upper } = value.proved.bounds();
        match value.tone {
            Tone::Good => (value.is_best, 2, u32::MAX - upper),
            Tone::Unknown => (value.is_best, 1, upper),
            Tone::Bad => (value.is_best, 0, lower),
        }
    };
    values.iter().rev().max_by_key(promise).map(|value| value.to)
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
        let (editable, others) = if is_whole { self.opened.for_editing() } else { Default::default() };
        Position {
            source: self.opened.source.clone(),
            puzzle: self.opened.case.puzzle.kind().name(),
            summary: if is_whole {
                t!(messages, "serve-board", rows = rows, cols = cols)
            } else {
                t!(messages, "serve-board-part", rows = rows, cols = cols)
            },
            notes: self.notes.clone(),
            editable,
            others,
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
        let mut proved = self.prove(&here);
        if let Some(further) = &further {
            proved = self.prove(further);
        }
        let values: Vec<Value> = here.options.iter().map(|choice| self.value(choice)).collect();
        let best_steps = here.solution.witness.iter().flatten().skip(self.now.steps().len());
        let is_exact = here.is_complete() && whole.is_complete();
        let value = Analysis {
            answer: self.answer(proved[0]),
            outlook: self.outlook(proved[self.now.steps().len()]),
            reply: computers_move(&values),
            values,
            slips: whole
                .reviews
                .iter()
                .enumerate()
                .filter_map(|(index, review)| self.slip(index, review))
                .collect(),
            chart: proved.into_iter().enumerate().map(|(step, proved)| self.bar(step, proved)).collect(),
            best_steps: best_steps.map(|&to| to.into()).collect(),
            story: words::reason(messages, self.now.mover(), &here.options).into_iter().collect(),
            is_exact,
        };
        Found { value, is_complete: is_exact }
    }

    fn standing(&self, bounds: Bounds) -> Standing {
        let at = self.now.steps().len();
        let here = self.opened.proofs().add(at, bounds);
        Standing {
            answer: (at == 0).then(|| self.answer(here)),
            outlook: self.outlook(here),
            bar: self.bar(at, here),
        }
    }

    fn trace(&self, method: Option<&str>, attempt: &Attempt) -> Found<Trace> {
        let method = if method == Some("minimax") { Textbook::Minimax } else { Textbook::Parity };
        trace::platforms(&self.now, method, &attempt.main(), self.messages)
    }

    fn picture(&self, attempt: &Attempt) -> Found<String> {
        let found = platforms::analyse(&self.now, Method::Auto, &attempt.main());
        let (proved, witness) = (self.prove(&found), found.solution.witness.as_deref());
        let verdicts = [0, self.now.steps().len()].map(|step| self.verdict(proved[step]));
        let is_complete = witness.is_some() && proved[0].bounds().exact().is_some();
        Found { value: picture::game(self.messages, &self.now, witness, verdicts), is_complete }
    }
}

/// The game after as many of `steps` as are legal.
fn game_along(board: &Board, steps: &[Square]) -> Game {
    let mut game = Game::new(board);
    let _ = steps.iter().try_for_each(|&to| game.try_play(to));
    game
}
