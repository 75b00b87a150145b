//! Reads a board drawn with `A`, `B`, `*` for both, `.` for a tile and `#` for a hole.

use super::error::{Cause, Fault};
use super::text::Text;
use crate::platforms::{Board, BoardError, Player};

/// The cells of one line.
struct Row {
    /// The offsets of the first cell and of the line's end.
    at: usize,
    end: usize,
    /// 2 if there are spaces between the cells, or else 1.
    step: usize,
    cells: String,
}

/// What lines that look like a map turned out to be, and where they end.
pub(super) struct Drawing {
    /// Nothing for rules and comment marks such as `###`, `***` or `...`.
    pub board: Option<Result<Board, Fault>>,
    pub end: usize,
}

fn is_cell(character: char) -> bool {
    matches!(character, 'A' | 'B' | '*' | '.' | '#')
}

/// Reads the map that starts on the line at `at`, if there is one.
pub(super) fn read(text: &mut Text, at: usize, in_comment: bool, after_map: bool) -> Option<Drawing> {
    let mut rows = vec![row(text, at, None)?];
    let mut bytes = 0;
    while let Some(last) = rows.last().filter(|last| text.byte(last.end) == b'\n') {
        let Some(next) = row(text, last.end + 1, Some(last.cells.len())) else { break };
        bytes += 2 * size_of::<Row>() + 3 * next.cells.len();
        if !text.has_room_for(bytes) {
            return Some(Drawing { board: Some(Err(Cause::OutOfMemory.at(at))), end: next.end });
        }
        rows.push(next);
    }
    let end = rows.last()?.end;
    // Bare comment marks above and below a map in a comment aren't rows.
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    rows.retain(|row| width == 1 || row.cells.len() > 1 || !(row.cells == "#" || in_comment));
    Some(Drawing { board: is_map(&rows, in_comment, after_map).then(|| board(&rows)), end })
}

/// The line at `at`, if it is mostly cells, or has some and is as wide as the row above.
fn row(text: &mut Text, at: usize, width: Option<usize>) -> Option<Row> {
    let mut at = text.skip(at, |byte| matches!(byte, b' ' | b'\t'));
    if text.starts_with(at, "//") {
        at = text.skip(at, |byte| matches!(byte, b'/' | b' '));
    }
    let end =
        text.skip(at, |byte| byte != b'\n' && byte.is_ascii() && !b"[]{}(),:;=<>\"'`/|".contains(&byte));
    if !matches!(text.byte(end), b'\n' | 0) {
        return None;
    }
    let line = text.slice(at, end).trim_end();
    let is_spaced =
        line.len() > 1 && line.bytes().skip(1).step_by(2).all(|byte| matches!(byte, b' ' | b'\t'));
    let after_mark = line.strip_prefix(['#', '*']).filter(|rest| !is_spaced && rest.starts_with(' '));
    let cells = after_mark.map_or(line, str::trim_start);
    let (at, step) = (at + line.len() - cells.len(), 1 + usize::from(is_spaced));
    let known = cells.chars().step_by(step).filter(|&cell| is_cell(cell)).count();
    let count = cells.len().div_ceil(step);
    let fits = 2 * known > count || (known > 0 && width == Some(count));
    (fits && (is_spaced || !cells.contains(' '))).then(|| Row {
        at,
        end,
        step,
        cells: cells.chars().step_by(step).collect(),
    })
}

fn is_map(rows: &[Row], in_comment: bool, after_map: bool) -> bool {
    let count = |wanted: char| rows.iter().map(|row| row.cells.matches(wanted).count()).sum::<usize>();
    let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
    let (stars, tiles) = (count('*'), count('.'));
    let is_drawn = stars + tiles + count('#') + count('A') + count('B') == cells;
    let is_block = rows.len() > 1 && rows[0].cells.len() > 1;
    match (count('A'), count('B'), stars) {
        // Lines of dots alone are an ellipsis, except among maps.
        (0, 0, 0) => is_block && tiles > 0 && (tiles < cells || after_map) && is_drawn,
        (0, 0, 1) => is_block || (is_drawn && (cells > 1 || !in_comment)),
        (0, 0, _) => is_block && tiles > 0,
        (1.., 1.., _) => is_block || is_drawn || tiles > 1,
        _ => is_block || (is_drawn && cells > 2 && rows[0].step == 1),
    }
}

fn board(rows: &[Row]) -> Result<Board, Fault> {
    let mut starts = [None; 2];
    let mut grid = Vec::with_capacity(rows.len());
    for (index, row) in rows.iter().enumerate() {
        for (col, cell) in row.cells.char_indices() {
            let at = row.at + col * row.step;
            let players: &[Player] = match cell {
                'A' => &[Player::A],
                'B' => &[Player::B],
                '*' => &[Player::A, Player::B],
                '.' | '#' => &[],
                _ => return Err(Cause::MapCharacter(cell).at(at)),
            };
            for &player in players {
                if starts[player as usize].replace([index, col]).is_some() {
                    return Err(Cause::MapStartRepeated(player).at(at));
                }
            }
        }
        grid.push(row.cells.bytes().map(|cell| u8::from(cell != b'#')).collect::<Vec<_>>());
    }
    let start = |player: Player| starts[player as usize].ok_or(Cause::MapStartMissing(player).at(rows[0].at));
    Board::new(&grid, start(Player::A)?, start(Player::B)?).map_err(|error| {
        let row = if let BoardError::Ragged { row, .. } = error { row } else { 0 };
        Cause::Board(error).at(rows[row].at)
    })
}
