//! From lists to a valid puzzle, or to the place in them that is wrong.

use super::error::{Argument, Cause, Fault};
use super::lexer::Lexer;
use super::list::List;
use super::literal::{Part, find};
use crate::Puzzle;
use crate::platforms::{Board, BoardError, Player};
use crate::sheep::{MAX_NODES, Tree, TreeError};

/// The bytes that a node takes while its tree is built and checked.
const NODE_BYTES: usize = 22;
/// The same for a cell, and for a row.
const CELL_BYTES: usize = 2;
const ROW_BYTES: usize = size_of::<&[u8]>();

/// Builds the puzzle whose arguments are `lists`, in order: three for a board, two for a tree.
pub(super) fn puzzle(lexer: &mut Lexer, lists: &[&List]) -> Result<Puzzle, Fault> {
    match *lists {
        [rows, aloc, bloc] => board(lexer, rows, [aloc, bloc]).map(Puzzle::Platforms),
        [info, edges] => tree(lexer, info, edges).map(Puzzle::Sheep),
        _ => unreachable!("each puzzle takes two or three arguments"),
    }
}

/// Checks what can be told from one list alone.
pub(super) fn check(list: &List, argument: Argument) -> Result<(), Fault> {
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
    check(list, Argument::Board)?;
    check(starts[0], Argument::Aloc)?;
    check(starts[1], Argument::Bloc)?;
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
    check(info, Argument::Info)?;
    check(edges, Argument::Edges)?;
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
