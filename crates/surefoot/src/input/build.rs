//! Lists to a valid puzzle, or to the place in them that is wrong.

use super::{error::Cause, error::Fault, group::Group, list::List, text::Source, words::Argument};
use crate::platforms::{Board, BoardError};
use crate::{Case, Puzzle, sheep::Tree, sheep::TreeError};

/// The bytes that a node takes, in its lists and while its tree is built and checked, and those of a cell.
const NODE_BYTES: usize = 34;
const CELL_BYTES: usize = 6;

pub(super) fn case(source: &Source, mut group: Group) -> Result<Case, Fault> {
    let puzzle = group.puzzle.take().map_or_else(|| puzzle(source, &group), Ok)?;
    Ok(Case::new(puzzle, group.result.map(|stated| stated.value).transpose()?))
}

/// Whether loose lists make a case. Solutions are full of calls like `search([0], [])`, which mustn't.
pub(super) fn is_valid(group: &Group) -> bool {
    let has_placeholder = group.members.iter().any(|member| member.list.is_empty() && member.is_internal);
    group.is_complete() && !has_placeholder && puzzle(&Source::whole("", 0, usize::MAX), group).is_ok()
}

fn puzzle(source: &Source, group: &Group) -> Result<Puzzle, Fault> {
    group.members.iter().find_map(|member| member.list.damage.get().cloned()).map_or(Ok(()), Err)?;
    let is_bare = matches!(&group.members[..], [only] if only.list.is_empty() && !only.is_named());
    let mut lists = Vec::new();
    for (argument, member) in group.arguments() {
        let missing = if is_bare { Cause::NoLists } else { Cause::Missing(argument) };
        let list = &*member.ok_or(missing.at(group.at))?.list;
        let each = if argument == Argument::Info { NODE_BYTES } else { CELL_BYTES };
        if !list.fits(argument) || (matches!(argument, Argument::Aloc | Argument::Bloc) && list.len() != 2) {
            return Err(Cause::Shape(argument).at(list.at));
        } else if list.numbers.len().saturating_mul(each) > source.room.saturating_sub(16 * list.rows) {
            return Err(Cause::OutOfMemory.at(list.at));
        }
        lists.push(list);
    }
    match lists[..] {
        [rows, aloc, bloc] => board(source, rows, [aloc, bloc]).map(Puzzle::Platforms),
        _ => tree(source, lists[0], lists[1]).map(Puzzle::Sheep),
    }
}

fn board(source: &Source, list: &List, starts: [&List; 2]) -> Result<Board, Fault> {
    let [aloc, bloc] = starts.map(|start| [start.numbers[0] as usize, start.numbers[1] as usize]);
    let place = |error| match error {
        BoardError::Ragged { row, .. } => row_at(source, list, row),
        BoardError::NotZeroOrOne(square) => number_at(source, list, square.row * list.width + square.col),
        BoardError::StartOffBoard(player) | BoardError::StartOnHole(player) => starts[player as usize].at,
        BoardError::Empty | BoardError::TooLarge => list.at,
    };
    let ragged = list.ragged.map(|(row, found)| Err(BoardError::Ragged { row, found, expected: list.width }));
    let build = || Board::new(&Vec::from_iter(flags(list).chunks(list.width.max(1))), aloc, bloc);
    ragged.unwrap_or_else(build).map_err(|error| Cause::Board(error).at(place(error)))
}

fn tree(source: &Source, info: &List, edges: &List) -> Result<Tree, Fault> {
    use TreeError::*;
    if let Some((row, _)) = if edges.rows > 0 && edges.width != 2 { Some((0, 0)) } else { edges.ragged } {
        return Err(Cause::Shape(Argument::Edges).at(row_at(source, edges, row)));
    }
    let side = |edge: usize, node| usize::from(edges.numbers[2 * edge] != node);
    let place = |error| match error {
        Empty | TooLarge => info.at,
        WolfAtRoot => number_at(source, info, 0),
        NotZeroOrOne { node } | NoParent { node } => number_at(source, info, node as usize),
        NodeOutOfRange { edge, node } => number_at(source, edges, 2 * edge + side(edge, node)),
        ChildFirst { edge } | TwoParents { edge, .. } | Cycle { edge } => row_at(source, edges, edge),
    };
    Tree::new(&flags(info), edges.numbers.as_chunks().0).map_err(|error| Cause::Tree(error).at(place(error)))
}

/// Numbers that should be 0 or 1, as bytes that are wrong wherever the numbers were.
fn flags(list: &List) -> Vec<u8> {
    list.numbers.iter().map(|&number| number.min(2) as u8).collect()
}

/// The offset of a number, counting through all the rows.
fn number_at(source: &Source, list: &List, index: usize) -> usize {
    let (first, at) = *list.runs.iter().rfind(|(first, _)| *first <= index).unwrap_or(&(0, list.at));
    let is_digit = |place: usize| source.rest(at).as_bytes().get(place).is_some_and(u8::is_ascii_digit);
    let mut starts = (0..source.rest(at).len()).filter(|&it| is_digit(it) && !is_digit(it.wrapping_sub(1)));
    starts.nth(index - first).filter(|_| index < list.numbers.len()).map_or(list.at, |place| at + place)
}

/// The offset of a row that comes no later than the first ragged one.
fn row_at(source: &Source, list: &List, row: usize) -> usize {
    let before = source.rest(list.at).get(..number_at(source, list, row * list.width) - list.at);
    list.at + before.and_then(|text| text.rfind(['[', '{', '('])).unwrap_or(0)
}
