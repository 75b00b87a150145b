//! A table: its header gives the order of the arguments, and the columns that state the result.

use super::node::{Kind::*, Node, Nodes, first_list, has, unfolded};
use super::{error::Cause, error::Fault, stated::Stated, words::Argument, words::Word};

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
    /// The column after the last cell. Without delimiters, a row may take several lines, or a line several.
    pub position: usize,
}

/// What a table says of a cell.
pub(super) enum Cell {
    Argument(Argument),
    Note,
    Result(Stated),
}

impl Table {
    /// The table whose header the line starts with, or the `headings` above are, and the rest of the line. A
    /// header names a puzzle's arguments, or has a line to itself and a column of results.
    pub fn starting<'a>(line: Nodes<'a>, headings: &[Word]) -> Option<(Self, Nodes<'a>)> {
        let (words, rest) = line.split_at(line.iter().take_while(|node| node.kind != Literal).count());
        let mut table = Self { columns: headings.to_vec(), ..Self::default() };
        if table.names_arguments() && !rest.is_empty() {
            return Some((table, rest));
        }
        let is_code = |it: &Node| (it.is_code() && it.word != Word::Return) || it.word == Word::Solution;
        let is_header = !has(words, "{") && first_list(words).is_none() && !words.iter().any(is_code);
        unfolded(words).find(|node| is_header && node.word.is_label())?;
        let is_data = |node: &Node| matches!(node.kind, Number | Literal | Call);
        let is_argument = |node: &Node| meaning(std::slice::from_ref(node)).argument().is_some();
        let span = words.iter().position(is_argument).zip(words.iter().rposition(is_argument));
        let between = span.filter(|it| it.0 < it.1).map_or(words, |(first, last)| &words[first..=last]);
        table.delimiter = DELIMITERS.into_iter().find(|sign| has(between, sign)).unwrap_or("");
        table.is_padded = between.windows(2).any(|pair| pair.iter().all(|it| it.is("\t|") && !it.is_spaced));
        table.columns = table.cells(words).into_iter().map(meaning).collect();
        let is_phrase = table.delimiter.is_empty() && table.notes() > MOST_OTHER_WORDS;
        let has_results = table.columns.iter().skip(1).any(|word| word.is_result()) && !words[0].is_code();
        let is_listing = table.is_delimited(words) && !line.iter().any(is_data);
        ((has_results && is_listing) || (table.names_arguments() && !is_phrase)).then_some((table, rest))
    }

    fn names_arguments(&self) -> bool {
        let is_named = |&wanted: &Argument| self.columns.contains(&Word::Argument(wanted));
        let first = self.columns.iter().find_map(|word| word.argument());
        first.is_some_and(|first| first.fellows().iter().all(is_named))
    }

    fn notes(&self) -> usize {
        self.columns.iter().filter(|word| !word.is_label()).count()
    }

    /// The cells of a line that mean something, by their offsets, if it is a row or a part of one.
    pub fn row(&mut self, line: Nodes) -> Result<Vec<(usize, Cell)>, Fault> {
        let (cells, is_delimited) = (self.cells(line), self.is_delimited(line));
        let lists = line.iter().filter(|node| node.kind == Literal).count();
        let words = line.iter().filter(|node| matches!(node.kind, Name | Prose)).count();
        let most_words = 1 + MOST_OTHER_WORDS * (self.notes() + usize::from(line[0].kind == Literal));
        let is_bare = words == 0 || (lists > 1 && words <= most_words);
        let is_cells = is_bare && (lists > 0 || matches!(cells[..], [[Node { kind: Number, .. }]]));
        let is_named = line.windows(2).any(|pair| pair[1].kind == Literal && pair[0].is("=:"));
        if is_named || !(is_delimited || is_cells) {
            return Ok(Vec::new());
        } else if let Some(found) = self.align(&cells, is_delimited).filter(|_| self.names_arguments()) {
            return Ok(found);
        }
        // Where the lists aren't in columns of their own, cells are counted from the right.
        let from_right = cells.iter().rev().zip(self.columns.iter().rev()).filter(|_| is_delimited);
        let results = Vec::from_iter(from_right.rev().filter_map(|(cell, &it)| self.result(cell, it)));
        let has_result = results.iter().any(|(_, cell)| !is_word(cell));
        if first_list(line).is_none() {
            // A row that has kept only its result, unlike `Total,,9`.
            let is_total = matches!(cells[..], [[title], [], ..] if title.is_wording());
            let is_lost = has_result && cells.len() == self.columns.len() && self.names_arguments();
            return if is_lost && !is_total { Err(Cause::NoLists.at(line[0].at)) } else { Ok(Vec::new()) };
        }
        let lacks_result = !has_result && self.columns.iter().any(|word| word.is_result());
        let stray = line.iter().rfind(|it| it.kind == Number && lacks_result && self.names_arguments());
        stray.map_or(Ok(results), |number| Err(number.unexpected()))
    }

    /// Puts the cells under their columns, if their lists fit those. They are counted from the first list, so
    /// that a column of row numbers needs no heading.
    fn align(&mut self, cells: &[Nodes], is_delimited: bool) -> Option<Vec<(usize, Cell)>> {
        let (width, first) = (self.columns.len(), cells.iter().position(|cell| first_list(cell).is_some()));
        let from = if is_delimited { 0 } else { self.position % width };
        let is_argument = |place: &usize| self.columns[*place].argument().is_some();
        let (first, start) = match first {
            Some(first) if is_delimited && cells.len() == width => (first, first),
            Some(first) => (first, (from..width).chain(0..from).find(is_argument)?),
            None => (!is_delimited).then_some((0, from))?,
        };
        let last = cells.iter().rposition(|cell| first_list(cell).is_some()).unwrap_or(0);
        let end = if is_delimited { width } else { (start + last - first + 1).next_multiple_of(width) };
        let mut found = Vec::new();
        for (cell, place) in cells[first.saturating_sub(start)..].iter().zip(start.saturating_sub(first)..) {
            let column = Some(self.columns[place % width]).filter(|_| place < end);
            let mut data = cell.iter().filter(|node| matches!(node.kind, Literal | Number));
            let only = data.next().filter(|_| data.next().is_none()).and_then(|node| node.list.as_ref());
            found.extend(match (first_list(cell), column.and_then(Word::argument).zip(only)) {
                (None, _) => self.result(cell, column.unwrap_or_default()),
                (Some(at), Some((named, list))) if list.fits(named) => Some((at, Cell::Argument(named))),
                (Some(at), _) if column == Some(Word::Other) && place > start => Some((at, Cell::Note)),
                _ => return None,
            });
        }
        // Beside a number, a column such as `result` may say PASS.
        let has_number = found.iter().any(|(_, cell)| matches!(cell, Cell::Result(_)) && !is_word(cell));
        self.position = end.min(start + cells.len() - first);
        Some(found.into_iter().filter(|(_, cell)| !(has_number && is_word(cell))).collect())
    }

    /// What a cell states in this column. Beside the right answer, the output is a program's own.
    fn result(&self, cell: Nodes, column: Word) -> Option<(usize, Cell)> {
        let is_answer = |word: &Word| matches!(word, Word::Expected | Word::Answer | Word::Return);
        let states = column.is_result() && !(column == Word::Output && self.columns.iter().any(is_answer));
        let it =
            (states && first_list(cell).is_none() && !has(cell, "=")).then(|| Stated::in_cell(cell))??;
        Some((it.at, Cell::Result(it)))
    }

    /// Whether the line has the delimiter, and not only at its end, as one line of a tuple has.
    fn is_delimited(&self, line: Nodes) -> bool {
        has(line[..line.len() - 1].iter().skip_while(|node| node.is("\t")), self.delimiter)
    }

    /// Splits at the delimiter, or else at the spaces that aren't between the words of a note.
    fn cells<'a>(&self, line: Nodes<'a>) -> Vec<Nodes<'a>> {
        if !self.is_delimited(line) {
            let is_note = |it: &Node| it.is_wording() && !it.word.is_label() && !self.columns.is_empty();
            let is_near = |last: &Node, next: &Node| next.at <= last.at + last.text.len() + 1;
            let is_wide = line.windows(2).any(|pair| !is_near(&pair[0], &pair[1]));
            let is_one = |last: &Node, next: &Node| match next.kind {
                Number if is_note(last) && is_wide => is_near(last, next),
                Sign('(') => true,
                _ => !next.is_spaced || next.text == "ms" || (is_note(last) && is_note(next)),
            };
            let runs = line.split(|node| node.is_trivia() || node.is("|;,*"));
            return runs.flat_map(|run| run.chunk_by(is_one)).collect();
        }
        // A `#` or a stray bracket in a note doesn't hide what follows.
        let split = |nodes: Nodes<'a>| nodes.split(|node| node.is(self.delimiter));
        let hidden = line.last().filter(|it| it.kind == Comment || it.fault.is_some());
        let cells = split(line).chain(hidden.into_iter().flat_map(|last| split(&last.children).skip(1)));
        let undecorated = |cell: Nodes<'a>| &cell[cell.iter().take_while(|node| node.is("*\t)]}")).count()..];
        let mut cells = Vec::from_iter(cells.map(undecorated).filter(|it| !self.is_padded || !it.is_empty()));
        while cells.len() > self.columns.len() && cells.pop_if(|last| last.is_empty()).is_some() {}
        cells
    }
}

fn is_word(cell: &Cell) -> bool {
    matches!(cell, Cell::Result(Stated { value: Err(Fault { cause: Cause::BadResult(_), .. }), .. }))
}

/// What a heading says of its column.
fn meaning(cell: Nodes) -> Word {
    let words = || unfolded(cell).take(if cell.len() == 1 { 16 } else { cell.len() }).map(|node| node.word);
    // `A` alone names a start, unlike in a phrase.
    let named = words().find_map(if words().count() <= 2 { Word::named } else { Word::argument });
    let qualifier = || words().find(|word| matches!(word, Word::Actual | Word::Expected));
    named.map(Word::Argument).or_else(qualifier).or(words().find(|word| word.is_result())).unwrap_or_default()
}
