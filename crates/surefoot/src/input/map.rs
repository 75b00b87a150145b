//! A board drawn with `A`, `B`, `*` for both, `.` for a tile and `#` for a hole.

use super::error::{Cause, Fault};
use super::node::{Inside, Kind, Node};
use super::source::Source;
use super::text::Text;
use crate::platforms::{Board, BoardError, Player};

/// The bytes that a byte of a map can come to while its board is built.
const GROWTH: usize = 16;

/// One line of a map. Offsets are from the map's start.
struct Row<'a> {
    at: usize,
    drawn: &'a str,
    /// 2 if there are spaces between the cells, or else 1.
    step: usize,
    /// A comment after the cells, or other text, which is an error.
    tail: &'a str,
}

impl<'a> Row<'a> {
    /// The line at `at`, if it is mostly cells, or all stand-ins for them, or has some and is as wide as the row above.
    fn of(line: &'a str, at: usize, width: Option<usize>) -> Option<Self> {
        let text = line.strip_prefix('>').unwrap_or(line).trim_start_matches([' ', '\t']);
        // This keeps a long line of lists from being read here too.
        text.chars().next().filter(|first| !"[{(\"/".contains(*first))?;

        let cells_end = text.find(|next: char| !is_cell(next) && !next.is_whitespace());
        let is_spaced =
            |cells: &str| cells.len() > 1 && cells.chars().skip(1).step_by(2).all(char::is_whitespace);
        let (whole, cells) = (text.trim_end(), &text[..cells_end.unwrap_or(text.len())]);
        let before_comment = if text[cells.len()..].starts_with("//") {
            Some(cells)
        } else {
            cells.rsplit_once('#').map(|parts| parts.0)
        };
        let word = whole.split(['/', ' ', '\t']).next()?;
        let drawn = [whole, before_comment.unwrap_or("").trim_end()]
            .into_iter()
            .find(|cells| is_spaced(cells))
            .unwrap_or(word);
        (!drawn.contains(['[', ']', '{', '}', '(', ')', '"', '/'])).then_some(())?;
        let row = Self {
            at: at + line.len() - text.len(),
            drawn,
            step: 1 + usize::from(is_spaced(drawn)),
            tail: &whole[drawn.len()..],
        };
        let (known, count) = (row.cells().filter(|&(_, cell)| is_cell(cell)).count(), row.cells().count());
        let fits = match row.tail {
            "" => {
                // Other ways to draw cells. A short number is an answer, and one above a map a title.
                let is_as_wide = width == Some(count);
                let marks = if count > 2 && is_as_wide { "xXoO□■01" } else { "xXoO□■" };
                let is_foreign =
                    (count > 2 || is_as_wide) && row.cells().all(|(_, cell)| marks.contains(cell));
                2 * known > count || (known > 0 && is_as_wide) || is_foreign
            }
            // Other text follows a heading's marks and a list's letters too.
            _ => known == count && count > 0 && (row.has_comment() || (count > 2 && drawn.contains('.'))),
        };
        fits.then_some(row)
    }

    fn cells(&self) -> impl Iterator<Item = (usize, char)> {
        self.drawn.char_indices().step_by(self.step).map(|(index, cell)| (self.at + index, cell))
    }

    fn has_comment(&self) -> bool {
        ["#", "//"].iter().any(|mark| self.tail.trim_start().starts_with(mark))
    }

    fn tail_at(&self) -> usize {
        self.at + self.drawn.len() + self.tail.len() - self.tail.trim_start().len()
    }
}

/// Whether it is a cell, or what an editor or a hasty hand makes of one.
fn is_cell(character: char) -> bool {
    matches!(character, 'A' | 'B' | '*' | '.' | '#' | 'a' | 'b' | '…')
}

pub(super) fn is_row(line: &str) -> bool {
    Row::of(line, 0, None).is_some_and(|row| row.drawn != "#")
}

/// The end of the lines from `at` that could be rows.
pub(super) fn extent(text: &mut Text, at: usize) -> usize {
    let (mut end, mut width) = (at, None);
    while let Some(cells) = Row::of(text.line_at(end), 0, width).map(|row| row.cells().count()) {
        (end, width) = (end + text.line_at(end).len(), Some(cells));
    }
    end - usize::from(end > at && text.byte(end - 1) == b'\n')
}

/// The rows, without the bare comment marks above and below a map.
fn rows(drawing: &str) -> impl Iterator<Item = Row<'_>> {
    let all = || {
        drawing.split_inclusive('\n').scan((0, None), |(at, width), line| {
            let row = Row::of(line, *at, *width)?;
            (*at, *width) = (*at + line.len(), Some(row.cells().count()));
            Some(row)
        })
    };
    let is_column = all().all(|row| row.drawn.len() == 1);
    all().filter(move |row| is_column || row.drawn != "#")
}

/// Whether such lines are meant as a map, unlike rules, comment marks and ellipses.
pub(super) fn is_map(drawing: &str, follows_map: bool) -> bool {
    let count = |wanted: &str| {
        rows(drawing).map(|row| row.cells().filter(|&(_, cell)| wanted.contains(cell)).count()).sum::<usize>()
    };
    let Some(first) = rows(drawing).next() else { return false };
    let cells: usize = rows(drawing).map(|row| row.cells().count()).sum();
    let is_block = rows(drawing).nth(1).is_some() && first.drawn.len() > 1;
    let (tiles, is_drawn) = (count("."), count("AB*.#") == cells);
    match (count("A"), count("B"), count("*")) {
        _ if !is_block && !first.tail.is_empty() && !first.has_comment() => false,
        (0, 0, 0) if is_block => tiles > 0 && (tiles < cells || follows_map),
        (0, 0, 0) => follows_map && count("a") == 1 && count("b") == 1 && count("ab.#") == cells,
        (0, 0, 1) => is_block || (is_drawn && (cells > 1 || first.tail.is_empty())),
        (0, 0, _) => is_block && tiles > 0,
        (1.., 1.., _) => is_block || is_drawn || tiles > 1,
        _ => is_block || (count("ABab*.#") == cells && cells > 2 && first.step == 1),
    }
}

/// The comments after a map's rows.
pub(super) fn comments(source: Source, map: &Node) -> impl Iterator<Item = Node> {
    rows(map.text(source)).filter(Row::has_comment).map(|row| {
        let at = map.at + row.tail_at();
        Node::new(Kind::Comment, at, at + row.tail.trim_start().len(), Inside::Nothing)
    })
}

pub(super) fn board(source: Source, map: &Node) -> Result<Board, Fault> {
    let (drawing, fault) = (map.text(source), |cause: Cause, at: usize| cause.at(map.at + at));
    if drawing.len().saturating_mul(GROWTH) > source.room {
        return Err(fault(Cause::OutOfMemory, 0));
    }
    let (mut starts, mut grid) = ([None; 2], Vec::new());
    for (index, row) in rows(drawing).enumerate() {
        let junk = row.tail.trim_start().chars().next().filter(|_| !row.has_comment());
        if let Some(junk) = junk {
            return Err(fault(Cause::MapCharacter(junk), row.tail_at()));
        }
        for (col, (at, cell)) in row.cells().enumerate() {
            let players: &[Player] = match cell {
                'A' => &[Player::A],
                'B' => &[Player::B],
                '*' => &[Player::A, Player::B],
                '.' | '#' => &[],
                _ => return Err(fault(Cause::MapCharacter(cell), at)),
            };
            if let Some(&player) =
                players.iter().find(|&&player| starts[player as usize].replace([index, col]).is_some())
            {
                return Err(fault(Cause::MapStartRepeated(player), at));
            }
        }
        grid.push(row.cells().map(|(_, cell)| u8::from(cell != '#')).collect::<Vec<_>>());
    }
    let row_at = |index| rows(drawing).nth(index).map_or(0, |row| row.at);
    let start = |player: Player| {
        starts[player as usize].ok_or_else(|| fault(Cause::MapStartMissing(player), row_at(0)))
    };
    Board::new(&grid, start(Player::A)?, start(Player::B)?).map_err(|error| {
        fault(Cause::Board(error), row_at(if let BoardError::Ragged { row, .. } = error { row } else { 0 }))
    })
}
