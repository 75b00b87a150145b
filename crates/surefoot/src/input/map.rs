//! A board drawn with `A`, `B`, `*` for both, `.` for a tile and `#` for a hole.

use super::error::{Cause, Fault};
use super::source::{MARGIN, Source};
use crate::platforms::{Board, BoardError, Player};

/// Cells, and what an editor or a hasty hand makes of them.
const CELLS: &str = "AB*.#ab…";

/// One line of a map. Its tail is a comment, or other text, which is an error.
pub(super) struct Row<'a> {
    at: usize,
    drawn: &'a str,
    pub tail: &'a str,
}

impl<'a> Row<'a> {
    /// The line at `at`, if it is mostly cells, or all stand-ins for them, or has some and has the map's
    /// `width`.
    fn of(at: usize, line: &'a str, width: usize) -> Option<Self> {
        let text = line.trim_start_matches(MARGIN);
        let (at, text) = (at + line.len() - text.len(), text.trim_end());
        // Cells with spaces between them end at the last mark that could start a comment.
        let others = text.trim_start_matches(|next: char| CELLS.contains(next) || next.is_whitespace());
        let cells = &text[..text.len() - others.len()];
        let end = if others.starts_with("//") { cells.len() } else { cells.rfind('#').unwrap_or(0) };
        let is_spaced =
            |cells: &&str| cells.len() > 1 && cells.chars().skip(1).step_by(2).all(char::is_whitespace);
        let spaced = [text, cells[..end].trim_end()].into_iter().find(is_spaced);
        let drawn = spaced.or(text.split(['/', ' ', '\t', '[', '{', '(', '"']).next())?;
        let row = Self { at, drawn, tail: &text[drawn.len()..] };
        let (known, count) = (row.count(CELLS), row.cells().count());
        // Other ways to draw cells. A short number is an answer, and one above a map a title.
        let is_foreign =
            || row.count(if count > 2 && count == width { "xXoO□■01" } else { "xXoO□■" }) == count;
        let fits = match row.tail {
            _ if count == 0 || drawn.contains(['[', ']', '{', '}', '(', ')', '"', '/']) => false,
            "" => {
                2 * known > count
                    || (known > 0 && count == width)
                    || ((count > 2 || count == width) && is_foreign())
            }
            // Other text follows a heading's marks and a list's letters too.
            _ => known == count && (row.has_comment() || (count > 2 && drawn.contains('.'))),
        };
        fits.then_some(row)
    }

    fn cells(&self) -> impl Iterator<Item = (usize, char)> {
        self.drawn.char_indices().filter(|(_, cell)| !cell.is_whitespace())
    }

    fn count(&self, wanted: &str) -> usize {
        self.cells().filter(|&(_, cell)| wanted.contains(cell)).count()
    }

    pub(super) fn end(&self) -> usize {
        self.at + self.drawn.len() + self.tail.len()
    }

    pub(super) fn has_comment(&self) -> bool {
        ["#", "//"].iter().any(|mark| self.tail.trim_start().starts_with(mark))
    }
}

pub(super) fn is_row(line: &str) -> bool {
    Row::of(0, line, 0).is_some_and(|row| row.drawn != "#")
}

/// The lines from `at`, as long as they could be rows.
pub(super) fn rows<'a>(source: &Source<'a>, at: usize) -> Vec<Row<'a>> {
    let mut width = 0;
    let row = |(at, line)| Row::of(at, line, width).inspect(|row| width = row.cells().count());
    source.lines(at).map_while(row).collect()
}

/// The rows without the bare comment marks above and below a map.
fn unframed(rows: Vec<Row>) -> Vec<Row> {
    let is_column = rows.iter().all(|row| row.drawn.len() == 1);
    rows.into_iter().filter(|row| is_column || row.drawn != "#").collect()
}

/// Whether these rows are meant as a map, unlike rules, comment marks and ellipses.
pub(super) fn is_map(rows: Vec<Row>, follows_map: bool) -> bool {
    let rows = unframed(rows);
    let Some(first) = rows.first() else { return false };
    let count = |wanted: &str| rows.iter().map(|row| row.count(wanted)).sum::<usize>();
    let (cells, tiles) = (rows.iter().flat_map(Row::cells).count(), count("."));
    let (is_block, is_drawn) = (rows.len() > 1 && first.drawn.len() > 1, count("AB*.#") == cells);
    match (count("A"), count("B"), count("*")) {
        _ if !is_block && !first.tail.is_empty() && !first.has_comment() => false,
        (0, 0, 0) if is_block => tiles > 0 && (tiles < cells || follows_map),
        (0, 0, 0) => follows_map && count("a") == 1 && count("b") == 1 && count("ab.#") == cells,
        (0, 0, 1) => is_block || (is_drawn && (cells > 1 || first.tail.is_empty())),
        (0, 0, _) => is_block && tiles > 0,
        (1.., 1.., _) => is_block || is_drawn || tiles > 1,
        _ => is_block || (count(CELLS) == cells && cells > 2 && !first.drawn.contains(' ')),
    }
}

/// The board that `text` draws, which starts at `at` and [`is_map`].
pub(super) fn board(text: &str, at: usize) -> Result<Board, Fault> {
    let (rows, mut starts) = (unframed(rows(&Source::whole(text, at, 0), at)), [None; 2]);
    for (index, row) in rows.iter().enumerate() {
        for (col, (offset, cell)) in row.cells().enumerate() {
            "AB*.#".find(cell).ok_or(Cause::MapCharacter(cell).at(row.at + offset))?;
            for (player, marks) in [(Player::A, "A*"), (Player::B, "B*")] {
                if marks.contains(cell) && starts[player as usize].replace([index, col]).is_some() {
                    return Err(Cause::MapStartRepeated(player).at(row.at + offset));
                }
            }
        }
        if let Some(junk) = row.tail.trim_start().chars().next().filter(|_| !row.has_comment()) {
            return Err(Cause::MapCharacter(junk).at(row.end() - row.tail.trim_start().len()));
        }
    }
    let flags = |row: &Row| row.cells().map(|(_, cell)| u8::from(cell != '#')).collect::<Vec<_>>();
    let start = |player: Player| starts[player as usize].ok_or(Cause::MapStartMissing(player).at(rows[0].at));
    let board = Board::new(&Vec::from_iter(rows.iter().map(flags)), start(Player::A)?, start(Player::B)?);
    let place = |error| rows[if let BoardError::Ragged { row, .. } = error { row } else { 0 }].at;
    board.map_err(|error| Cause::Board(error).at(place(error)))
}
