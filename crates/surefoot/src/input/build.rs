//! Lists to a valid puzzle, or to the place in them that is wrong.

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::group::{Group, Member};
use super::list::List;
use super::source::Source;
use crate::platforms::{Board, BoardError, Player};
use crate::sheep::{MAX_NODES, Tree, TreeError};
use crate::{Case, Puzzle};

/// The bytes that a node takes, in its lists and while its tree is built and checked. The same for a cell and
/// a row.
const NODE_BYTES: usize = 34;
const CELL_BYTES: usize = 6;
const ROW_BYTES: usize = size_of::<&[u8]>();

/// The case that a group makes, or the first thing wrong with it.
pub(super) fn case(source: &Source, mut group: Group) -> Result<Case, Fault> {
    let puzzle = group.outcome.take().unwrap_or_else(|| puzzle(source, &group))?;
    Ok(Case::new(puzzle, group.result.map(|stated| stated.value).transpose()?))
}

/// Whether loose lists make a case. Solutions are full of calls like `search([0], [])`, which would pass for
/// one.
pub(super) fn is_valid(group: &Group) -> bool {
    let has_placeholder = group.members.iter().any(|member| member.list.is_empty() && member.is_internal);
    group.is_complete() && !has_placeholder && puzzle(&Source::whole("", 0, usize::MAX), group).is_ok()
}

pub(super) fn puzzle<'a>(source: &Source, group: &'a Group) -> Result<Puzzle, Fault> {
    let checked = |(argument, member): (Argument, Option<&'a Member>)| {
        let is_bare = matches!(&group.members[..], [only] if only.list.is_empty() && !only.is_named());
        let list = &*member
            .ok_or(if is_bare { Cause::NoLists } else { Cause::Missing(argument) }.at(group.at))?
            .list;
        let each = if argument == Argument::Info { NODE_BYTES } else { CELL_BYTES };
        let cause = match argument {
            _ if !list.fits(argument) => Cause::Shape(argument),
            Argument::Aloc | Argument::Bloc if list.len() != 2 => Cause::Shape(argument),
            Argument::Info if list.len() > MAX_NODES => Cause::Tree(TreeError::TooLarge),
            _ if list.numbers.len().saturating_mul(each).saturating_add(list.rows * ROW_BYTES)
                > source.room =>
            {
                Cause::OutOfMemory
            }
            _ => return Ok(list),
        };
        Err(cause.at(list.at))
    };
    group.members.iter().find_map(|member| member.list.damage.clone()).map_or(Ok(()), Err)?;
    match group.arguments().map(checked).collect::<Result<Vec<_>, _>>()?[..] {
        [rows, aloc, bloc] => board(source, rows, [aloc, bloc]).map(Puzzle::Platforms),
        [info, edges] => tree(source, info, edges).map(Puzzle::Sheep),
        _ => Err(Cause::NoLists.at(group.at)),
    }
}

fn board(source: &Source, list: &List, starts: [&List; 2]) -> Result<Board, Fault> {
    let [aloc, bloc] = starts.map(|start| [start.numbers[0] as usize, start.numbers[1] as usize]);
    let built = match list.ragged {
        Some((row, found)) => Err(BoardError::Ragged { row, found, expected: list.width }),
        None => Board::new(&flags(list).chunks(list.width.max(1)).collect::<Vec<_>>(), aloc, bloc),
    };
    built.map_err(|error| {
        Cause::Board(error).at(match error {
            BoardError::Ragged { row, .. } => row_at(source, list, row),
            BoardError::NotZeroOrOne(square) => number_at(source, list, square.row * list.width + square.col),
            BoardError::StartOffBoard(player) | BoardError::StartOnHole(player) => {
                starts[usize::from(player == Player::B)].at
            }
            BoardError::Empty | BoardError::TooLarge => list.at,
        })
    })
}

fn tree(source: &Source, info: &List, edges: &List) -> Result<Tree, Fault> {
    if let Some((row, _)) = if edges.is_nested() && edges.width != 2 { Some((0, 0)) } else { edges.ragged } {
        return Err(Cause::Shape(Argument::Edges).at(row_at(source, edges, row)));
    }
    Tree::new(&flags(info), edges.numbers.as_chunks().0).map_err(|error| {
        Cause::Tree(error).at(match error {
            TreeError::Empty | TreeError::TooLarge => info.at,
            TreeError::WolfAtRoot => number_at(source, info, 0),
            TreeError::NotZeroOrOne { node } | TreeError::NoParent { node } => {
                number_at(source, info, node as usize)
            }
            TreeError::NodeOutOfRange { edge, node } => {
                number_at(source, edges, 2 * edge + usize::from(edges.numbers[2 * edge] != node))
            }
            TreeError::ChildFirst { edge }
            | TreeError::TwoParents { edge, .. }
            | TreeError::Cycle { edge } => row_at(source, edges, edge),
        })
    })
}

/// Numbers that should be 0 or 1, as bytes that are wrong wherever the numbers were.
fn flags(list: &List) -> Vec<u8> {
    list.numbers.iter().map(|&number| number.min(2) as u8).collect()
}

/// The offset of a number, counting through all the rows.
fn number_at(source: &Source, list: &List, index: usize) -> usize {
    let (first, at) = *list.runs.iter().rfind(|(first, _)| *first <= index).unwrap_or(&(0, list.at));
    let is_digit = |place: usize| source.rest(at).as_bytes().get(place).is_some_and(u8::is_ascii_digit);
    let mut starts =
        (0..source.rest(at).len()).filter(|&place| is_digit(place) && !is_digit(place.wrapping_sub(1)));
    starts.nth(index - first).filter(|_| index < list.numbers.len()).map_or(list.at, |place| at + place)
}

/// The offset of a row that comes no later than the first ragged one.
fn row_at(source: &Source, list: &List, row: usize) -> usize {
    let before = source.rest(list.at).get(..number_at(source, list, row * list.width) - list.at);
    list.at + before.and_then(|text| text.rfind(['[', '{', '('])).unwrap_or(0)
}
