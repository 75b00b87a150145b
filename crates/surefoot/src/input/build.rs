//! From lists to a valid puzzle, or to the place in them that is wrong.

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::lexer::Lexer;
use super::list::List;
use super::literal::{Part, find};
use crate::platforms::{Board, BoardError, Player};
use crate::sheep::{MAX_NODES, Tree, TreeError};
use crate::{Puzzle, PuzzleKind};

/// The bytes that a node takes while its tree is built and checked.
const NODE_BYTES: usize = 22;
/// The same for a cell, and for a row.
const CELL_BYTES: usize = 2;
const ROW_BYTES: usize = size_of::<&[u8]>();

/// Builds a puzzle from the list that `list_for` gives for each of its arguments, in order.
pub(super) fn puzzle<'a>(
    lexer: &mut Lexer,
    kind: PuzzleKind,
    list_for: impl Fn(Argument) -> Result<&'a List, Fault>,
) -> Result<Puzzle, Fault> {
    let checked = |argument| list_for(argument).and_then(|list| check(list, argument).map(|()| list));
    match kind {
        PuzzleKind::Platforms => {
            let rows = checked(Argument::Board)?;
            board(lexer, rows, [checked(Argument::Aloc)?, checked(Argument::Bloc)?]).map(Puzzle::Platforms)
        }
        PuzzleKind::Sheep => {
            tree(lexer, checked(Argument::Info)?, checked(Argument::Edges)?).map(Puzzle::Sheep)
        }
    }
}

/// Checks what can be told from one list alone.
fn check(list: &List, argument: Argument) -> Result<(), Fault> {
    if let Some(damage) = &list.damage {
        return Err(damage.clone());
    }
    let is_start = matches!(argument, Argument::Aloc | Argument::Bloc);
    if (list.is_nested() != argument.is_nested() && !list.is_empty()) || (is_start && list.numbers.len() != 2)
    {
        return Err(Cause::Shape(argument).at(list.at));
    }
    if argument == Argument::Info && list.numbers.len() > MAX_NODES {
        return Err(Cause::Tree(TreeError::TooLarge).at(list.at));
    }
    Ok(())
}

/// Numbers that should be 0 or 1, as bytes that are wrong wherever the numbers were.
fn flags(list: &List) -> Vec<u8> {
    list.numbers.iter().map(|&number| number.min(2) as u8).collect()
}

fn reserve(lexer: &mut Lexer, bytes: usize, at: usize) -> Result<(), Fault> {
    if lexer.text.has_room_for(bytes) { Ok(()) } else { Err(Cause::OutOfMemory.at(at)) }
}

fn board(lexer: &mut Lexer, list: &List, starts: [&List; 2]) -> Result<Board, Fault> {
    reserve(lexer, list.numbers.len() * CELL_BYTES + list.rows.count * ROW_BYTES, list.at)?;
    let width = list.rows.width;
    let built = match list.rows.ragged {
        Some((row, found)) => Err(BoardError::Ragged { row, found, expected: width }),
        None => {
            let [aloc, bloc] = starts.map(|start| [start.numbers[0] as usize, start.numbers[1] as usize]);
            Board::new(&flags(list).chunks(width.max(1)).collect::<Vec<_>>(), aloc, bloc)
        }
    };
    built.map_err(|error| {
        let at = match error {
            BoardError::Ragged { row, .. } => find(lexer, list, Part::Row(row)),
            BoardError::NotZeroOrOne(square) => {
                find(lexer, list, Part::Number(square.row * width + square.col))
            }
            BoardError::StartOffBoard(player) | BoardError::StartOnHole(player) => {
                starts[usize::from(player == Player::B)].at
            }
            BoardError::Empty | BoardError::TooLarge => list.at,
        };
        Cause::Board(error).at(at)
    })
}

fn tree(lexer: &mut Lexer, info: &List, edges: &List) -> Result<Tree, Fault> {
    let not_a_pair = if edges.is_nested() && edges.rows.width != 2 {
        Some(0)
    } else {
        edges.rows.ragged.map(|(row, _)| row)
    };
    if let Some(row) = not_a_pair {
        return Err(Cause::Shape(Argument::Edges).at(find(lexer, edges, Part::Row(row))));
    }
    reserve(lexer, info.numbers.len() * NODE_BYTES, info.at)?;
    Tree::new(&flags(info), edges.numbers.as_chunks().0).map_err(|error| {
        let at = match error {
            TreeError::Empty | TreeError::TooLarge => info.at,
            TreeError::WolfAtRoot => find(lexer, info, Part::Number(0)),
            TreeError::NotZeroOrOne { node } | TreeError::NoParent { node } => {
                find(lexer, info, Part::Number(node as usize))
            }
            TreeError::NodeOutOfRange { edge, node } => {
                find(lexer, edges, Part::Number(2 * edge + usize::from(edges.numbers[2 * edge] != node)))
            }
            TreeError::ChildFirst { edge }
            | TreeError::TwoParents { edge, .. }
            | TreeError::Cycle { edge } => find(lexer, edges, Part::Row(edge)),
        };
        Cause::Tree(error).at(at)
    })
}
