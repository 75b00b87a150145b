//! A table: its header gives the order of the arguments, and the columns that state the result.

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::node::{Kind, Kind::*, Node, Nodes, first_list, has, unfolded};
use super::stated::Stated;
use super::words::Word;

/// A line with more other words than this, and only spaces between them, is a sentence.
const MOST_OTHER_WORDS: usize = 4;
/// What may stand between columns, likeliest first. Failing these, it is spaces.
const DELIMITERS: [&str; 4] = ["|", "\t", ";", ","];

#[derive(Default)]
pub(super) struct Table {
    /// What each column means: an argument, a word for a result, or anything else.
    columns: Vec<Word>,
    delimiter: &'static str,
    /// Whether empty cells only line the columns up.
    is_padded: bool,
    /// The column after the last cell. Without delimiters, a row may take several lines, and a line several
    /// rows.
    pub position: usize,
}

/// What a table says of a cell.
pub(super) enum Cell {
    Argument(Argument),
    Note,
    Result(Stated),
}

/// Cells by their offsets.
pub(super) type Cells = Vec<(usize, Cell)>;

impl Table {
    /// The table that a line is the header of, if it names a puzzle's arguments or ends in a column of
    /// results.
    pub(super) fn under(line: Nodes) -> Option<Self> {
        let is_code =
            |node: &Node| (node.is_code() && node.word != Word::Return) || node.word == Word::Solution;
        if !unfolded(line).any(|node| node.word.is_label()) || line[0].is_code() || line.iter().any(is_code) {
            return None;
        }
        let is_argument = |node: &Node| meaning(std::slice::from_ref(node)).argument().is_some();
        let span = line.iter().position(is_argument).zip(line.iter().rposition(is_argument));
        let between = span.map_or(line, |(first, last)| &line[first..=last]);
        let delimiter = DELIMITERS.into_iter().find(|sign| has(between, sign)).unwrap_or("");
        let is_padded =
            delimiter == "\t" && between.windows(2).any(|pair| pair[0].is("\t") && pair[1].is("\t"));
        let mut table = Self { delimiter, is_padded, ..Self::default() };
        let cells = table.cells(line);
        table.columns = cells.iter().map(|cell| meaning(cell)).collect();
        let is_header = if table.names_arguments() {
            !delimiter.is_empty()
                || table.columns.iter().filter(|word| !word.is_label()).count() <= MOST_OTHER_WORDS
        } else {
            let ends_in_result = table.columns.iter().rfind(|word| **word != Word::Actual)?.is_result();
            let has_numbers = line.iter().any(|node| node.kind == Number);
            ends_in_result
                && !has_numbers
                && !delimiter.is_empty()
                && cells.iter().filter(|cell| !cell.is_empty()).count() > 1
        };
        is_header.then_some(table)
    }

    /// The table that lines of one word are the header of, as when it is copied from a narrow page.
    pub(super) fn stacked(columns: &[Word]) -> Self {
        Self { columns: columns.to_vec(), ..Self::default() }
    }

    pub(super) fn names_arguments(&self) -> bool {
        let is_named = |&wanted: &Argument| self.columns.contains(&Word::Argument(wanted));
        let first = self.columns.iter().find_map(|word| word.argument());
        first.is_some_and(|first| first.fellows().iter().all(is_named))
    }

    /// The cells of a line that mean something, if it is a row or a part of one.
    pub(super) fn row(&mut self, line: Nodes) -> Result<Cells, Fault> {
        let (cells, is_delimited) = (self.cells(line), self.is_delimited(line));
        let is_named = line.windows(2).any(|pair| pair[1].kind == Literal && pair[0].is("=:"));
        let aligned = match cells.iter().position(|cell| first_list(cell).is_some()) {
            None if is_delimited && self.has_lost_lists(&cells) => return Err(Cause::NoLists.at(line[0].at)),
            None if is_delimited => return Ok(Vec::new()),
            _ if is_named || !(is_delimited || self.is_bare_row(&cells)) => return Ok(Vec::new()),
            // It isn't known which columns hold the lists, so cells are counted from the right.
            _ if !self.names_arguments() => {
                self.align(&cells[cells.len().saturating_sub(self.columns.len())..], 0, true)
            }
            first => self.align(&cells, first.unwrap_or(0), is_delimited),
        };
        if let Some((position, found)) = aligned {
            self.position = position;
            return Ok(found);
        }
        // Where the lists aren't in their columns, a result must be the last cell.
        let has_results = self.columns.iter().any(|&column| self.states(column));
        match (self.last_result(&cells).filter(|_| is_delimited), line.iter().rfind(|it| it.kind == Number)) {
            (Some(stated), _) => Ok(vec![(stated.at, Cell::Result(stated))]),
            (None, Some(number)) if has_results => Err(number.unexpected()),
            _ => Ok(Vec::new()),
        }
    }

    fn last_result(&self, cells: &[Nodes]) -> Option<Stated> {
        let stated = Stated::in_cell(cells.last()?)?;
        (stated.value.is_ok() && self.states(*self.columns.last()?)).then_some(stated)
    }

    /// Whether cells with no list are a row that has kept only its result, unlike `Total,,9`.
    fn has_lost_lists(&self, cells: &[Nodes]) -> bool {
        let is_title = |node: &Node| node.is_wording() && !node.text.contains(char::is_numeric);
        let is_total = matches!(cells, [[title], [], ..] if is_title(title));
        !is_total
            && cells.len() == self.columns.len()
            && self.names_arguments()
            && self.last_result(cells).is_some()
    }

    /// Whether cells with no delimiter between them are lists and results, and not a sentence.
    fn is_bare_row(&self, cells: &[Nodes]) -> bool {
        let count = |wanted: Kind| cells.iter().filter(|cell| cell[0].kind == wanted).count();
        let notes = MOST_OTHER_WORDS * self.columns.iter().filter(|word| !word.is_label()).count();
        let has_names = cells.iter().any(|cell| cell[0].word.named().is_some());
        let most_words = if count(Literal) > 1 && !has_names { notes + 1 } else { 0 };
        count(Name) <= most_words && (count(Literal) > 0 || (cells.len() == 1 && count(Number) == 1))
    }

    /// Puts the cells under their columns, if their lists fit those. Also returns the column after them.
    fn align(&self, cells: &[Nodes], first: usize, is_delimited: bool) -> Option<(usize, Cells)> {
        let (width, is_named) = (self.columns.len(), self.names_arguments());
        let column_at =
            |at: usize| if is_delimited && at >= width { Word::Other } else { self.columns[at % width] };
        let next_argument = |from: usize| (from..from + width).find(|&at| column_at(at).argument().is_some());
        // Cells are counted from the `first` list, so that a column of row numbers needs no heading.
        let start = match is_delimited {
            true if cells.len() == width || !is_named => first,
            true => next_argument(0)?,
            false if first_list(cells[first]).is_some() => next_argument(self.position)? % width,
            false => self.position % width,
        };
        let (mut found, mut position) = (Vec::new(), start.saturating_sub(first));
        for (index, cell) in cells.iter().enumerate().skip(first.saturating_sub(start)) {
            let lists: Vec<_> =
                cell.iter().filter_map(|node| node.list.as_ref()).filter(|_| is_named).collect();
            position = if is_delimited || lists.is_empty() { position } else { next_argument(position)? };
            let (column, has_number) = (column_at(position), cell.iter().any(|node| node.kind == Number));
            // A sentence with commas can pass for a header, but CSV has no spaces after them.
            let is_note = || {
                column == Word::Other
                    && index > first
                    && position < width
                    && !(self.delimiter == "," && cell[0].is_spaced)
            };
            // Between spaces, a note may have several words.
            let is_more_of_note = || !is_delimited && cell[0].kind == Name && index + 1 < cells.len();
            found.extend(match (column.argument(), &lists[..]) {
                (Some(named), [list]) if list.fits(named) && !has_number => {
                    Some((list.at, Cell::Argument(named)))
                }
                (_, [] | [_])
                    if is_named
                        && let Some(at) = first_list(cell)
                        && is_note() =>
                {
                    Some((at, Cell::Note))
                }
                (_, [_, ..]) => return None,
                _ if !self.states(column) || (!is_named && first_list(cell).is_some()) => None,
                _ if is_more_of_note() => continue,
                _ => Stated::in_cell(cell).map(|stated| (stated.at, Cell::Result(stated))),
            });
            position += 1;
        }
        // Beside a number, a column such as `result` may say PASS.
        if found.iter().any(|(_, cell)| matches!(cell, Cell::Result(Stated { value: Ok(_), .. }))) {
            found.retain(|(_, cell)| !matches!(cell, Cell::Result(stated) if stated.is_word()));
        }
        Some((if is_delimited { width } else { position }, found))
    }

    /// Whether a column states the result. Beside the right answer, the output is a program's own.
    fn states(&self, column: Word) -> bool {
        let is_answer = |word: &Word| matches!(word, Word::Expected | Word::Answer | Word::Return);
        column.is_result() && !(column == Word::Output && self.columns.iter().any(is_answer))
    }

    /// Whether the line has the delimiter, and not only at its end, as one line of a tuple has.
    fn is_delimited(&self, line: Nodes) -> bool {
        let start = line.iter().take_while(|node| node.is("\t")).count();
        has(line.get(start..line.len() - 1).unwrap_or_default(), self.delimiter)
    }

    /// Splits at the delimiter, or else at white space. A `#` or a stray bracket in a note doesn't hide what
    /// follows.
    fn cells<'a>(&self, line: Nodes<'a>) -> Vec<Nodes<'a>> {
        if !self.is_delimited(line) {
            let is_one = |last: &Node, next: &Node| !next.is_spaced && last.kind != Literal;
            return line.split(|node| node.is("|\t;,*")).flat_map(|run| run.chunk_by(is_one)).collect();
        }
        let split = |nodes: Nodes<'a>| nodes.split(|node| node.is(self.delimiter));
        let hidden = line.last().filter(|last| {
            (last.kind == Comment || last.fault.is_some()) && first_list(&last.children).is_none()
        });
        let cells = split(line).chain(hidden.into_iter().flat_map(|last| split(&last.children).skip(1)));
        let undecorated = |cell: Nodes<'a>| &cell[cell.iter().take_while(|node| node.is("*\t)]}")).count()..];
        let mut cells: Vec<Nodes> =
            cells.map(undecorated).filter(|cell| !self.is_padded || !cell.is_empty()).collect();
        while cells.len() > self.columns.len() && cells.pop_if(|last| last.is_empty()).is_some() {}
        cells
    }
}

/// What a heading says of its column.
fn meaning(cell: Nodes) -> Word {
    let words = || unfolded(cell).take(if cell.len() == 1 { 16 } else { cell.len() }).map(|node| node.word);
    // `A` alone names a start, unlike in a phrase.
    let named = words().find_map(if words().count() <= 2 { Word::named } else { Word::argument });
    let qualifier = || words().find(|word| matches!(word, Word::Actual | Word::Expected));
    named.map(Word::Argument).or_else(qualifier).or(words().find(|word| word.is_result())).unwrap_or_default()
}
