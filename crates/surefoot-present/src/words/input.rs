//! An input error in words.

use std::io::ErrorKind;

use surefoot::PuzzleKind;
use surefoot::input::{Argument, Cause, MAX_BYTES, MAX_DEPTH};
use surefoot::platforms::{BoardError, MAX_CELLS, Player};
use surefoot::sheep::{MAX_NODES, TreeError};

use super::system::system_reason;
use crate::messages::{Messages, t};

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
        Cause::Changed(name) => {
            (t!(m, "input-changed", name = name), t!(m, "input-changed-fix", name = name))
        }
        Cause::NotWrittenOut(text) => {
            (t!(m, "input-not-written-out", text = text), t!(m, "input-not-written-out-fix"))
        }
        Cause::TwoResults(first, second) => (
            t!(m, "input-two-results", first = first.to_string(), second = second.to_string()),
            t!(m, "input-two-results-fix"),
        ),
        Cause::Encoding => (t!(m, "input-encoding"), t!(m, "input-encoding-fix")),
        Cause::Sprawling => (t!(m, "input-sprawling"), t!(m, "input-sprawling-fix")),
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
        _ => (
            t!(m, "input-unreadable", reason = system_reason(m, &kind.into())),
            t!(m, "input-unreadable-fix"),
        ),
    }
}
