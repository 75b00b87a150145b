//! The calls of `parity` and `minimax`, in words.

use surefoot::Settings;
use surefoot::platforms::{self, CallDetail, Ending, Game, Textbook};
use surefoot::trace::Call;

use super::frames::{MAX_CALLS, Moment, Told, into_frames};
use super::listings::{self, Mark};
use crate::messages::{Messages, t};
use crate::page::reply::Trace;
use crate::page::search::Found;
use crate::words::trace as phrases;

pub fn trace(game: &Game, method: Textbook, settings: &Settings, messages: &Messages) -> Found<Trace> {
    let recorded = platforms::trace(game, method, MAX_CALLS, settings);
    let told: Vec<Told> = recorded.calls.iter().map(|call| tell(game, method, call, messages)).collect();
    let listing = if method == Textbook::Minimax { listings::MINIMAX } else { listings::PARITY };
    into_frames(&recorded, &told, listing, messages)
}

fn tell(game: &Game, method: Textbook, call: &Call<CallDetail>, messages: &Messages) -> Told {
    let (detail, square) = (&call.detail, call.detail.mover.to_string());
    let moment = |marks: &[Mark], phrase, best: Option<u32>| {
        let locals = best.map(|best| match method {
            Textbook::Minimax if best % 2 == 1 => format!("WIN, best = {best}"),
            Textbook::Minimax => format!("LOSS, best = {best}"),
            _ => format!("best = {best}"),
        });
        Moment { marks: marks.to_vec(), phrase, best, locals: locals.unwrap_or_default() }
    };
    let turn = phrases::turn(messages, game.mover(), call);
    let returned = phrases::returned_moves(messages, method, call.returned);
    let (begins, returns) = if detail.ending == Some(Ending::TileGone) {
        (moment(&[Mark::Enter], turn, None), moment(&[Mark::Lost], returned, None))
    } else {
        let turn = t!(messages, "serve-removes-tile", turn = turn, square = &square);
        let returns = match call.returned {
            Some(_) => {
                let phrase = t!(messages, "serve-restores-tile", square = &square, returned = returned);
                moment(&[Mark::Return, Mark::Restore], phrase, call.returned)
            }
            None => moment(&[Mark::Return], returned, None),
        };
        (moment(&[Mark::Enter, Mark::Setup], turn, Some(0)), returns)
    };
    let weighed = detail.comparison.map(|comparison| {
        let best = if comparison.replaced { comparison.candidate } else { comparison.best };
        moment(
            &[Mark::Weigh(comparison.rule())],
            phrases::comparison(messages, method, comparison),
            Some(best),
        )
    });
    let name = format!("{} {square}", phrases::mover(game.mover(), call));
    Told { step: detail.other.into(), name, flock: None, cut: None, begins, returns, weighed }
}
