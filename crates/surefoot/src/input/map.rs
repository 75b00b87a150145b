//! A board drawn with `A`, `B`, `*` for both, `.` for a tile and `#` for a hole.

use lazy_regex::regex;

use super::{error::Cause, error::Fault, text::MARGIN, text::Source};
use crate::platforms::{Board, BoardError, Player};

/// One line of a map. Its tail is a comment, or other text, which is an error.
pub(super) struct Row<'a> {
    at: usize,
    drawn: &'a str,
    tail: &'a str,
    pub end: usize,
}

impl<'a> Row<'a> {
    /// The line at `at`, if it is mostly cells, or stand-ins for them, or has some and the map's `width`.
    pub fn of(at: usize, line: &'a str, width: usize) -> Option<Self> {
        let text = line.trim_start_matches(MARGIN);
        let (at, text) = (at + line.len() - text.len(), text.trim_end());
        let spaced = regex!(r"^((?:[\w*.#]\s)+[\w*.#]|(?:[\w*.#]\s+){2,}[\w*.#])(?:\s+[^\w*.\s]|\s*//|$)");
        let found = text.get(1..2).filter(|gap| gap.trim().is_empty()).and_then(|_| spaced.captures(text));
        let first = text.split(['/', ' ', '\t', '[', '{', '(', '"']).next()?;
        let drawn = found.map_or(first, |found| &text[..found[1].len()]);
        let row = Self { at, drawn, tail: text[drawn.len()..].trim_start(), end: at + text.len() };
        let (known, others, count) = (row.count("AB*.#ab…"), row.count("xXoO□■○●ㅁ"), row.cells().count());
        // A short number is an answer, and one above a map a title.
        let is_foreign = count > 2 && others + if count == width { row.count("01") } else { 0 } == count;
        let fits = match row.tail {
            "" => 2 * known > count || (count == width && known + others > 0) || is_foreign,
            // Other text follows a heading's marks and a list's letters too.
            _ => known == count && (row.has_comment() || (count > 2 && drawn.contains('.'))),
        };
        (fits && count > 0).then_some(row)
    }

    fn cells(&self) -> impl Iterator<Item = (usize, char)> {
        self.drawn.char_indices().filter(|(_, cell)| !cell.is_whitespace())
    }

    pub fn count(&self, wanted: &str) -> usize {
        self.cells().filter(|&(_, cell)| wanted.chars().any(|it| it == cell)).count()
    }

    fn has_comment(&self) -> bool {
        self.tail.starts_with('#') || self.tail.starts_with("//")
    }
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
    let count = |wanted: &str| rows.iter().map(|row| row.count(wanted)).sum::<usize>();
    let (cells, tiles) = (rows.iter().flat_map(Row::cells).count(), count("."));
    let has_starts = (count("A") > 0 && count("B") > 0) || count("*") == 1;
    let (is_drawn, is_mixed) = (count("AB*.#") == cells, tiles > 0 && (tiles < cells || follows_map));
    // A row with a slip, such as `A.xB`, `A..` or `a.b`.
    let is_slip = count("AB") + count("a") * count("b") > 0 && cells > 2 && 2 * count(".#") + 2 > cells;
    match &rows[..] {
        [first, _, ..] if first.drawn.len() > 1 => has_starts || count("AB") > 0 || is_mixed,
        [first, ..] if !first.tail.is_empty() && (!first.has_comment() || cells == 1) => false,
        _ => (has_starts && is_drawn) || (is_slip && !rows[0].drawn.contains(' ')),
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
        if let Some(junk) = row.tail.chars().next().filter(|_| !row.has_comment()) {
            return Err(Cause::MapCharacter(junk).at(row.end - row.tail.len()));
        }
    }
    let flags = |row: &Row| row.cells().map(|(_, cell)| u8::from(cell != '#')).collect::<Vec<_>>();
    let start = |player: Player| starts[player as usize].ok_or(Cause::MapStartMissing(player).at(rows[0].at));
    let board = Board::new(&Vec::from_iter(rows.iter().map(flags)), start(Player::A)?, start(Player::B)?);
    let place = |error| rows[if let BoardError::Ragged { row, .. } = error { row } else { 0 }].at;
    board.map_err(|error| Cause::Board(error).at(place(error)))
}
