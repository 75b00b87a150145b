//! One position of a game, in the characters of a map.

use std::ops::RangeInclusive;

use surefoot::platforms::{Board, Game, Player, Square};
use surefoot_present::messages::{Messages, t};

use super::indent::{INDENT, indented, note};
use crate::terminal::{COLUMNS, paint, style};

const MAX_ROWS: usize = 40;
/// A board with a longer side than this is cut down to the part that the players can reach.
const ALWAYS_WHOLE: usize = 12;

/// The current position of `game`, with the rows' and columns' numbers and a key.
pub fn board(messages: &Messages, game: &Game) -> String {
    let (board, [a, b]) =
        (game.board(), [Player::A, Player::B].map(|player| game.square(player).to_string()));
    let (rows, cols) = (board.rows(), board.cols());
    let Some(view) = View::of(board) else {
        return note(&t!(messages, "draw-board-too-large", rows = rows, cols = cols, a = a, b = b));
    };
    let margin = digits(*view.rows.end());
    let header =
        view.column_numbers().map(|line| paint(style::FAINT, format_args!("{:margin$}  {line}", "")));
    let numbered = |(row, line)| format!("{}  {line}", paint(style::FAINT, format_args!("{row:margin$}")));
    let picture = indented(header.chain(view.rows.clone().zip(view.lines(game)).map(numbered)));
    let mut key = t!(messages, "draw-board-key", a = a, b = b);
    if view.rows.count() < rows || view.cols.count() < cols {
        key = t!(messages, "draw-board-cropped", key = key, rows = rows, cols = cols);
    }
    format!("{picture}\n\n{}", note(&key))
}

/// The part of a board that is drawn.
pub(super) struct View {
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
}

impl View {
    /// `None` if even the part in play doesn't fit.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let view = if board.rows().max(board.cols()) <= ALWAYS_WHOLE {
            Self { rows: 0..=board.rows() - 1, cols: 0..=board.cols() - 1 }
        } else {
            let [first, last] = board.corners_in_play();
            Self { rows: first.row..=last.row, cols: first.col..=last.col }
        };
        let width = INDENT.len() + digits(*view.rows.end()) + 2 + view.width();
        (view.height() <= MAX_ROWS && width <= COLUMNS).then_some(view)
    }

    pub(super) fn width(&self) -> usize {
        2 * self.cols.clone().count() - 1
    }

    pub(super) fn height(&self) -> usize {
        self.rows.clone().count()
    }

    pub(super) fn lines(&self, game: &Game) -> impl Iterator<Item = String> {
        let cells = move |row| self.cols.clone().map(move |col| cell(game, Square { row, col }));
        self.rows.clone().map(move |row| cells(row).collect::<Vec<_>>().join(" "))
    }

    /// Each number is written downwards, so that a cell needs only one character.
    fn column_numbers(&self) -> impl Iterator<Item = String> {
        let places = digits(*self.cols.end());
        let digit = move |col: usize, place: usize| format!("{col:places$}")[place..=place].to_owned();
        (0..places)
            .map(move |place| self.cols.clone().map(|col| digit(col, place)).collect::<Vec<_>>().join(" "))
    }
}

fn cell(game: &Game, square: Square) -> String {
    match [Player::A, Player::B].map(|player| game.square(player) == square) {
        [true, true] => paint(style::STRONG, '*'),
        [true, false] => paint(style::ACCENT, 'A'),
        [false, true] => paint(style::WARNING, 'B'),
        _ if game.has_tile(square) => ".".to_owned(),
        _ if game.board().has_tile(square) => paint(style::FAINT, 'x'),
        _ => paint(style::FAINT, '#'),
    }
}

fn digits(number: usize) -> usize {
    number.to_string().len()
}
