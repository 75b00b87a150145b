//! Lists to a valid puzzle, or to the place in them that is wrong.

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::list::List;
use super::source::Source;
use crate::platforms::{Board, BoardError, Player};
use crate::sheep::{MAX_NODES, Tree, TreeError};
use crate::{Puzzle, PuzzleKind};

/// The bytes that a node takes, in its lists and while its tree is built and checked.
const NODE_BYTES: usize = 34;
/// The same for a cell, and for a row.
const CELL_BYTES: usize = 6;
const ROW_BYTES: usize = size_of::<&[u8]>();

/// Builds a puzzle from the list that `list_for` gives for each of its arguments, in order.
pub(super) fn puzzle<'a>(
    source: Source,
    kind: PuzzleKind,
    list_for: impl Fn(Argument) -> Result<&'a List, Fault>,
) -> Result<Puzzle, Fault> {
    let checked = |argument| {
        let list = list_for(argument)?;
        let is_start = matches!(argument, Argument::Aloc | Argument::Bloc);
        let is_misshapen = (list.is_nested() != argument.is_nested() && !list.is_empty())
            || (is_start && list.numbers.len() != 2);
        let bytes = list.numbers.len().saturating_mul(if argument == Argument::Info {
            NODE_BYTES
        } else {
            CELL_BYTES
        });
        Err(match &list.damage {
            Some(damage) => damage.clone(),
            None if is_misshapen => Cause::Shape(argument).at(list.at),
            None if argument == Argument::Info && list.numbers.len() > MAX_NODES => {
                Cause::Tree(TreeError::TooLarge).at(list.at)
            }
            None if bytes.saturating_add(list.rows * ROW_BYTES) > source.room => {
                Cause::OutOfMemory.at(list.at)
            }
            None => return Ok(list),
        })
    };
    Ok(match kind {
        PuzzleKind::Platforms => Puzzle::Platforms(board(
            source,
            checked(Argument::Board)?,
            [checked(Argument::Aloc)?, checked(Argument::Bloc)?],
        )?),
        PuzzleKind::Sheep => {
            Puzzle::Sheep(tree(source, checked(Argument::Info)?, checked(Argument::Edges)?)?)
        }
    })
}

/// Numbers that should be 0 or 1, as bytes that are wrong wherever the numbers were.
fn flags(list: &List) -> Vec<u8> {
    list.numbers.iter().map(|&number| number.min(2) as u8).collect()
}

fn board(source: Source, list: &List, starts: [&List; 2]) -> Result<Board, Fault> {
    let [aloc, bloc] = starts.map(|start| [start.numbers[0] as usize, start.numbers[1] as usize]);
    let built = match list.ragged {
        Some((row, found)) => Err(BoardError::Ragged { row, found, expected: list.width }),
        None => Board::new(&flags(list).chunks(list.width.max(1)).collect::<Vec<_>>(), aloc, bloc),
    };
    built.map_err(|error| {
        Cause::Board(error).at(match error {
            BoardError::Ragged { row, .. } => list.row_at(source, row),
            BoardError::NotZeroOrOne(square) => list.number_at(source, square.row * list.width + square.col),
            BoardError::StartOffBoard(player) | BoardError::StartOnHole(player) => {
                starts[usize::from(player == Player::B)].at
            }
            BoardError::Empty | BoardError::TooLarge => list.at,
        })
    })
}

fn tree(source: Source, info: &List, edges: &List) -> Result<Tree, Fault> {
    let not_a_pair =
        if edges.is_nested() && edges.width != 2 { Some(0) } else { edges.ragged.map(|(row, _)| row) };
    if let Some(row) = not_a_pair {
        return Err(Cause::Shape(Argument::Edges).at(edges.row_at(source, row)));
    }
    Tree::new(&flags(info), edges.numbers.as_chunks().0).map_err(|error| {
        Cause::Tree(error).at(match error {
            TreeError::Empty | TreeError::TooLarge => info.at,
            TreeError::WolfAtRoot => info.number_at(source, 0),
            TreeError::NotZeroOrOne { node } | TreeError::NoParent { node } => {
                info.number_at(source, node as usize)
            }
            TreeError::NodeOutOfRange { edge, node } => {
                edges.number_at(source, 2 * edge + usize::from(edges.numbers[2 * edge] != node))
            }
            TreeError::ChildFirst { edge }
            | TreeError::TwoParents { edge, .. }
            | TreeError::Cycle { edge } => edges.row_at(source, edge),
        })
    })
}
