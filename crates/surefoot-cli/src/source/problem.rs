//! An input error in words, and as a terminal shows it.

use std::io::ErrorKind;

use surefoot::PuzzleKind;
use surefoot::input::{Argument, Cause, Error, MAX_BYTES, MAX_DEPTH};
use surefoot::platforms::{BoardError, MAX_CELLS, Player};
use surefoot::sheep::{MAX_NODES, TreeError};
use unicode_width::UnicodeWidthChar;

use crate::exit::Failure;
use crate::messages::{Messages, t};
use crate::terminal::{self, COLUMNS, style};

/// What is wrong, and what to do about it. Both may quote the user's text.
pub struct Wording {
    pub message: String,
    pub fix: String,
}

pub fn wording(cause: &Cause, m: &Messages) -> Wording {
    let (message, fix) = match cause {
        Cause::Empty => (t!(m, "input-empty"), t!(m, "input-give-a-case")),
        Cause::NoCase => (t!(m, "input-no-case"), t!(m, "input-give-a-case")),
        Cause::Binary => (t!(m, "input-binary"), t!(m, "input-binary-fix")),
        Cause::Unreadable(kind) => unreadable_words(*kind, m),
        Cause::TooLong => (t!(m, "input-too-long", limit = MAX_BYTES >> 20), t!(m, "input-too-long-fix")),
        Cause::TooDeep => (t!(m, "input-too-deep", limit = MAX_DEPTH), t!(m, "input-too-deep-fix")),
        Cause::OutOfMemory => (t!(m, "input-out-of-memory"), t!(m, "input-out-of-memory-fix")),
        Cause::CutOff => (t!(m, "input-cut-off"), t!(m, "input-cut-off-fix")),
        Cause::Unclosed => (t!(m, "input-unclosed"), t!(m, "input-unclosed-fix")),
        Cause::Unexpected(text) => (t!(m, "input-unexpected", text = text), t!(m, "input-unexpected-fix")),
        Cause::Negative(number) => (t!(m, "input-negative", number = number), t!(m, "input-number-fix")),
        Cause::Fraction(number) => (t!(m, "input-fraction", number = number), t!(m, "input-fraction-fix")),
        Cause::Huge(number) => (t!(m, "input-huge", number = number), t!(m, "input-huge-fix")),
        Cause::Computed => (t!(m, "input-computed"), t!(m, "input-computed-fix")),
        Cause::Missing(argument) => {
            (t!(m, "input-missing", name = argument.name()), arguments_fix(*argument, m))
        }
        Cause::NoLists => (t!(m, "input-no-lists"), t!(m, "input-give-a-case")),
        Cause::Repeated(argument) => {
            (t!(m, "input-repeated", name = argument.name()), t!(m, "input-repeated-fix"))
        }
        Cause::Extra => (t!(m, "input-extra"), t!(m, "input-extra-fix")),
        Cause::Shape(argument) => (shape_words(*argument, m), arguments_fix(*argument, m)),
        Cause::NotOneCase => (t!(m, "input-not-one-case"), t!(m, "input-not-one-case-fix")),
        Cause::BadResult(text) => (t!(m, "input-bad-result", text = text), t!(m, "input-bad-result-fix")),
        Cause::MapCharacter(cell) => {
            (t!(m, "input-map-character", text = cell.to_string()), t!(m, "input-map-fix"))
        }
        Cause::MapStartMissing(player) => {
            (t!(m, "input-map-start-missing", player = player.to_string()), t!(m, "input-map-fix"))
        }
        Cause::MapStartRepeated(player) => {
            (t!(m, "input-map-start-repeated", player = player.to_string()), t!(m, "input-map-fix"))
        }
        Cause::Board(error) => board_words(*error, m),
        Cause::Tree(error) => tree_words(*error, m),
        other => (other.to_string(), t!(m, "input-give-a-case")),
    };
    Wording { message, fix }
}

fn arguments_fix(argument: Argument, m: &Messages) -> String {
    match argument.puzzle() {
        PuzzleKind::Platforms => t!(m, "input-platforms-fix"),
        PuzzleKind::Sheep => t!(m, "input-sheep-fix"),
    }
}

fn shape_words(argument: Argument, m: &Messages) -> String {
    match argument {
        Argument::Board => t!(m, "input-shape-board"),
        Argument::Aloc | Argument::Bloc => t!(m, "input-shape-start", name = argument.name()),
        Argument::Info => t!(m, "input-shape-info"),
        Argument::Edges => t!(m, "input-shape-edges"),
    }
}

fn board_words(error: BoardError, m: &Messages) -> (String, String) {
    let name = |player| if player == Player::A { Argument::Aloc } else { Argument::Bloc }.name();
    match error {
        BoardError::Empty => (t!(m, "input-board-empty"), t!(m, "input-platforms-fix")),
        BoardError::Ragged { row, found, expected } => {
            (t!(m, "input-ragged", row = row, found = found, expected = expected), t!(m, "input-ragged-fix"))
        }
        BoardError::NotZeroOrOne(square) => {
            (t!(m, "input-cell", row = square.row, col = square.col), t!(m, "input-cell-fix"))
        }
        BoardError::StartOffBoard(player) => {
            (t!(m, "input-off-board", name = name(player)), t!(m, "input-off-board-fix"))
        }
        BoardError::StartOnHole(player) => {
            (t!(m, "input-on-hole", name = name(player)), t!(m, "input-on-hole-fix"))
        }
        BoardError::TooLarge => {
            (t!(m, "input-board-too-large", limit = MAX_CELLS), t!(m, "input-board-too-large-fix"))
        }
        other => (other.to_string(), t!(m, "input-platforms-fix")),
    }
}

fn tree_words(error: TreeError, m: &Messages) -> (String, String) {
    match error {
        TreeError::Empty => (t!(m, "input-tree-empty"), t!(m, "input-sheep-fix")),
        TreeError::TooLarge => {
            (t!(m, "input-tree-too-large", limit = MAX_NODES), t!(m, "input-tree-too-large-fix"))
        }
        TreeError::NotZeroOrOne { node } => (t!(m, "input-animal", node = node), t!(m, "input-animal-fix")),
        TreeError::WolfAtRoot => (t!(m, "input-wolf-at-root"), t!(m, "input-wolf-at-root-fix")),
        TreeError::NodeOutOfRange { node, .. } => {
            (t!(m, "input-no-such-node", node = node), t!(m, "input-no-such-node-fix"))
        }
        TreeError::ChildFirst { edge } => {
            (t!(m, "input-child-first", edge = edge), t!(m, "input-child-first-fix"))
        }
        TreeError::TwoParents { edge, earlier } => {
            (t!(m, "input-two-parents", edge = edge, earlier = earlier), t!(m, "input-two-parents-fix"))
        }
        TreeError::Cycle { edge } => (t!(m, "input-cycle", edge = edge), t!(m, "input-cycle-fix")),
        TreeError::NoParent { node } => {
            (t!(m, "input-no-parent", node = node), t!(m, "input-no-parent-fix", node = node))
        }
        other => (other.to_string(), t!(m, "input-sheep-fix")),
    }
}

fn unreadable_words(kind: ErrorKind, m: &Messages) -> (String, String) {
    match kind {
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
            (t!(m, "input-not-found"), t!(m, "input-not-found-fix"))
        }
        ErrorKind::IsADirectory => (t!(m, "input-folder"), t!(m, "input-folder-fix")),
        ErrorKind::PermissionDenied => (t!(m, "input-denied"), t!(m, "input-unreadable-fix")),
        _ => {
            (t!(m, "input-unreadable", reason = m.system_reason(&kind.into())), t!(m, "input-unreadable-fix"))
        }
    }
}

pub(super) fn unreadable(name: &str, kind: ErrorKind, messages: &Messages) -> Failure {
    without_place(name, &Cause::Unreadable(kind), messages)
}

pub(super) fn too_long(name: &str, messages: &Messages) -> Failure {
    without_place(name, &Cause::TooLong, messages)
}

fn without_place(name: &str, cause: &Cause, messages: &Messages) -> Failure {
    let Wording { message, fix } = wording(cause, messages);
    Failure::new(format!("{name}: {message}"), fix)
}

pub(super) fn failure(name: &str, error: &Error, messages: &Messages) -> Failure {
    let Wording { message, fix } = wording(&error.cause, messages);
    let cause = format!("{name}:{}:{}: {message}", error.line, error.column);
    let is_about_a_place = !matches!(
        error.cause,
        Cause::Empty
            | Cause::NoCase
            | Cause::Binary
            | Cause::Unreadable(_)
            | Cause::TooLong
            | Cause::OutOfMemory
    );
    let failure = Failure::Bad { cause, excerpt: is_about_a_place.then(|| excerpt(error)), fix };
    if error.cause == Cause::OutOfMemory { Failure::AtLimit(Box::new(failure)) } else { failure }
}

/// The line around the error, clipped to the terminal, with a caret under its place.
fn excerpt(error: &Error) -> String {
    let number = error.line.to_string();
    let room = COLUMNS - number.len() - "   | ".len();
    let (before, after) = (terminal::harmless(&error.before), terminal::harmless(&error.after));
    let before_room = room - terminal::width(&after).min(room / 3);
    let before: String = clipped(before.chars().rev(), before_room).chars().rev().collect();
    let indent = terminal::width(&before);
    let after = clipped(after.chars(), room.saturating_sub(indent));
    let margin = |text: &str| terminal::paint(style::FAINT, format_args!("  {text:>0$} |", number.len()));
    let caret = terminal::paint(style::BAD, '^');
    format!("{} {before}{}\n{} {:indent$}{caret}", margin(&number), after.trim_end(), margin(""), "")
}

/// The characters that fit in `columns`, ending in dots if some don't.
fn clipped(characters: impl Iterator<Item = char> + Clone, columns: usize) -> String {
    const DOTS: &str = "...";
    let width = |character: char| character.width().unwrap_or(1);
    if characters.clone().map(width).sum::<usize>() < columns {
        return characters.collect();
    }
    let mut used = DOTS.len();
    let fits = |character: &char| {
        used += width(*character);
        used < columns
    };
    characters.take_while(fits).chain(DOTS.chars()).collect()
}
