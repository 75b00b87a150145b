//! A game as a strip of small boards.

use surefoot::platforms::{Game, Square};
use surefoot_present::messages::{Messages, t};
use surefoot_present::words;

use super::board::View;
use super::indent::{INDENT, indented, note};
use crate::terminal::{COLUMNS, pad, width};

const GAP: usize = 3;
/// Enough for every game on a board of the contest's size.
const MAX_LINES: usize = 64;
/// How many moves are listed at each end of a game whose board is too large to draw.
const MOVES_LISTED: usize = 12;

/// The positions from `start` to the end of `witness`, and then why the loser is stuck.
/// `witness` is a legal game from its very first step, so it includes the steps of `start`.
pub fn game(messages: &Messages, start: &Game, witness: &[Square]) -> String {
    let mut position = start.clone();
    let view = View::of(start.board());
    let mut headings =
        vec![if start.steps().is_empty() { t!(messages, "draw-start") } else { t!(messages, "draw-now") }];
    let draw = |position: &Game| view.iter().flat_map(|view| view.lines(position)).collect::<Vec<_>>();
    let mut boards = vec![draw(&position)];
    for &to in &witness[start.steps().len()..] {
        headings.push(format!("{}. {} {to}", position.steps().len() + 1, position.mover()));
        let played = position.try_play(to);
        debug_assert!(played.is_ok(), "a witness is legal");
        boards.push(draw(&position));
    }
    let mut parts = match &view {
        Some(view) => strip(messages, view, &headings, &boards),
        None => list(messages, &headings[1..]),
    };
    parts.extend(words::platforms::ending(messages, &position).as_deref().map(note));
    parts.join("\n\n")
}

fn strip(messages: &Messages, view: &View, headings: &[String], boards: &[Vec<String>]) -> Vec<String> {
    let pitch = headings.iter().map(|heading| width(heading)).fold(view.width(), usize::max) + GAP;
    let per_row = (COLUMNS - INDENT.len() + GAP) / pitch;
    let row = |first: usize| {
        let frames = first..boards.len().min(first + per_row);
        let heading = headings[frames.clone()].iter().map(|heading| pad(heading, pitch)).collect();
        let line =
            |line: usize| boards[frames.clone()].iter().map(|board| pad(&board[line], pitch)).collect();
        indented(std::iter::once(heading).chain((0..view.height()).map(line)))
    };
    let rows = (MAX_LINES / (view.height() + 2)).max(2);
    if boards.len() <= rows * per_row {
        return (0..boards.len()).step_by(per_row).map(row).collect();
    }
    let mut parts: Vec<String> = (0..(rows - 1) * per_row).step_by(per_row).map(row).collect();
    parts.extend([left_out(messages, boards.len() - rows * per_row), row(boards.len() - per_row)]);
    parts
}

fn list(messages: &Messages, moves: &[String]) -> Vec<String> {
    let lines = |moves: &[String]| {
        let rows: Vec<Vec<String>> = moves.chunks(3).map(<[String]>::to_vec).collect();
        super::table(&rows, &[])
    };
    match moves.len().checked_sub(2 * MOVES_LISTED) {
        Some(more @ 1..) => {
            vec![
                lines(&moves[..MOVES_LISTED]),
                left_out(messages, more),
                lines(&moves[MOVES_LISTED + more..]),
            ]
        }
        _ => Vec::from_iter((!moves.is_empty()).then(|| lines(moves))),
    }
}

fn left_out(messages: &Messages, moves: usize) -> String {
    note(&t!(messages, "draw-moves-left-out", moves = moves))
}
