//! A table's header: the order of the arguments, and the columns that state the result.

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::list::List;
use super::node::{Kind, Node, holds};
use super::passage::Passage;
use super::source::Source;
use super::stated::Stated;
use super::words::Word;
use crate::PuzzleKind;

/// A line with more other words than this, and only spaces between them, is a sentence.
const MOST_OTHER_WORDS: usize = 4;
/// What may stand between columns, likeliest first. Failing these, it is spaces.
const DELIMITERS: [&str; 4] = ["|", "\t", ";", ","];

pub(super) struct Header {
    /// What each column means: an argument, a word for a result, `Actual` for a program's own, or `Other`.
    columns: Vec<Word>,
    /// The arguments from left to right, if they are those of one puzzle.
    order: Vec<Argument>,
    delimiter: Option<&'static str>,
    /// Whether empty cells only line the columns up.
    is_padded: bool,
    /// Whether each cell has a line of its own.
    pub is_vertical: bool,
}

impl Header {
    /// The header that a line is, if it names a puzzle's arguments or ends in a column of results.
    /// Only the first kind `has_row` on its own line.
    pub(super) fn of(source: Source, line: &[Node], has_row: bool) -> Option<Self> {
        let is_argument = |node: &Node| matches!(meaning(source, &[node]), Word::Argument(_));
        let is_known = |node: &Node| is_argument(node) || meaning(source, &[node]).is_result();
        if line.len() < 2 || is_code(line) || !line.iter().any(is_known) {
            return None;
        }
        let (first, last) = (line.iter().position(is_argument), line.iter().rposition(is_argument));
        let between = first.zip(last).map_or(line, |(first, last)| &line[first..=last]);
        let delimiter = DELIMITERS.into_iter().find(|sign| between.iter().any(|node| node.is(sign)));
        let comment = comment(source, line)
            .filter(|_| !line[line.len() - 1].is_spaced || line[line.len() - 2].is(delimiter.unwrap_or("")));
        let mut cells =
            cells(line.iter().chain(comment.iter().flat_map(|passage| &passage.nodes)), delimiter);
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        let is_padded =
            delimiter == Some("\t") && cells.iter().skip_while(|cell| cell.is_empty()).any(Vec::is_empty);
        cells.retain(|cell| !is_padded || !cell.is_empty());
        let header =
            Self::with(cells.iter().map(|cell| meaning(source, cell)).collect(), delimiter, is_padded);
        let is_table = if header.order.is_empty() {
            !has_row
                && delimiter.is_some()
                && cells.iter().filter(|cell| !cell.is_empty()).count() > 1
                && header.columns.iter().rfind(|word| **word != Word::Actual)?.is_result()
                && !line.iter().any(Node::is_number)
        } else {
            delimiter.is_some()
                || header.columns.iter().filter(|word| **word == Word::Other).count() <= MOST_OTHER_WORDS
        };
        is_table.then_some(header)
    }

    /// The header that lines of one word make, as when a table is copied from a narrow page.
    pub(super) fn stacked(words: &[Word]) -> Option<Self> {
        Some(Self { is_vertical: true, ..Self::with(words.to_vec(), None, false) })
            .filter(|header| !header.order.is_empty())
    }

    fn with(mut columns: Vec<Word>, delimiter: Option<&'static str>, is_padded: bool) -> Self {
        // Beside the right answer, the output is a program's own.
        if columns.iter().any(|word| matches!(word, Word::Expected | Word::Answer | Word::Return)) {
            columns.iter_mut().filter(|word| **word == Word::Output).for_each(|word| *word = Word::Actual);
        }
        let mut order: Vec<Argument> = columns.iter().filter_map(|word| word.argument()).collect();
        let is_whole = |all: &[Argument]| {
            all.len() == order.len() && all.iter().all(|argument| order.contains(argument))
        };
        let is_mixed = order.len() > 3;
        if !is_whole(Argument::all_of(PuzzleKind::Platforms))
            && !is_whole(Argument::all_of(PuzzleKind::Sheep))
        {
            order.clear();
        }
        Self { columns, order, delimiter, is_padded: is_padded || is_mixed, is_vertical: false }
    }

    pub(super) fn has_result(&self) -> bool {
        self.columns.iter().any(|word| word.is_result())
    }

    /// The arguments of a row that starts with `first`. A row of the other puzzle has the usual order.
    pub(super) fn order(&self, first: &List) -> &[Argument] {
        let usual =
            Argument::all_of(if first.is_nested() { PuzzleKind::Platforms } else { PuzzleKind::Sheep });
        let is_usual =
            self.order.first().is_none_or(|argument| self.order == Argument::all_of(argument.puzzle()));
        if is_usual && (self.order.is_empty() || !first.is_empty()) { usual } else { &self.order }
    }

    /// Whether a list that follows a row's arguments, at this node, is in a column of notes.
    pub(super) fn takes_note(&self, list: &Node) -> bool {
        let last = self.columns.iter().rfind(|word| !word.is_result());
        let has_notes = !self.order.is_empty() && last.is_some_and(|word| word.argument().is_none());
        // A sentence with commas can pass for a header, but real CSV quotes its lists.
        has_notes && self.delimiter.is_some_and(|sign| sign != "," || list.is_string())
    }

    /// The results in the cells that follow a row's first `lists` lists, of `all` that it has.
    pub(super) fn results(&self, source: Source, gap: &[Node], lists: usize, all: usize) -> Vec<Stated> {
        // A `#` or a stray bracket in a note doesn't hide the cells after it.
        let (comment, stray) = (comment(source, gap), gap.last().filter(|last| last.unclosed().is_some()));
        let hidden = comment.as_ref().map_or(stray.map_or(&[][..], Node::children), |passage| &passage.nodes);
        let gap: Vec<&Node> = gap.iter().chain(hidden).collect();
        let is_read = |word: &Word| word.is_result() || *word == Word::Actual;
        let columns = match self.order.len() == all {
            true => self.columns.split(|word| word.argument().is_some()).nth(lists),
            // It isn't known which columns hold the lists, so the results are the last ones.
            false => self.columns.rsplit(|word| !is_read(word)).next().filter(|_| lists == all),
        };
        let mut columns = columns.unwrap_or_default().to_vec();
        let delimiter = self.delimiter.filter(|sign| gap.iter().any(|node| node.is(sign)));
        let mut cells = cells(gap.iter().copied(), delimiter);
        // Cells are counted from the nearest list, so that a column of row numbers needs no heading.
        if lists == 0 {
            cells.reverse();
            columns.reverse();
        }
        let skips_empty = self.is_padded || (lists == all && columns.len() == 1);
        cells.drain(..usize::from(delimiter.is_some()));
        cells.retain(|cell| !skips_empty || !cell.is_empty());
        // Without delimiters, a note of several words can only be counted round from the right.
        if let (None, [Word::Other, .., last]) = (delimiter, &columns[..])
            && lists == all
            && last.is_result()
        {
            cells.drain(..cells.len().saturating_sub(columns.len()));
        }
        let stated = columns.iter().zip(&cells).filter(|(column, _)| column.is_result());
        let mut results: Vec<Stated> =
            stated.filter_map(|(_, cell)| Stated::in_cell(source, cell.first()?, cell.last()?)).collect();
        // Beside a number, a column such as `result` may say PASS.
        if results.iter().any(|stated| stated.value.is_ok()) {
            results.retain(|stated| !matches!(stated.value, Err(Fault { cause: Cause::BadResult(_), .. })));
        }
        results
    }

    /// What is wrong with a line that has no list, if it is a row whose lists have lost their brackets. Or, if it
    /// `follows_row`, one that has kept only its result, unlike `Total,,9`.
    pub(super) fn lost_row(&self, source: Source, line: &[Node], follows_row: bool) -> Option<Fault> {
        let cells = cells(line.iter(), Some(self.delimiter?));
        let filled = || {
            cells.iter().enumerate().filter_map(|(index, cell)| {
                Some((index, cell.first()?.at, source.slice(cell[0].at, cell.last()?.end)))
            })
        };
        let numbers = |text: &str| {
            text.split(|next: char| !next.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
        };
        let mut lists =
            filled().filter(|(_, _, text)| numbers(text) > 1 && !text.contains(char::is_alphabetic));
        if let (Some((_, at, _)), Some(_)) = (lists.next(), lists.next()) {
            return Some(Cause::Shape(*self.order.first()?).at(at));
        }
        let (index, _, last) = filled().next_back()?;
        let is_total = filled().nth(1).is_some_and(|second| second.0 >= self.order.len())
            && filled().next()?.2.chars().all(|next| next.is_alphabetic() || " \"".contains(next));
        let is_result = last.trim_matches('"').parse::<f64>().is_ok()
            && self.columns.last()?.is_result()
            && index >= self.order.len();
        (follows_row && is_result && !is_total && !self.order.is_empty())
            .then(|| Cause::NoLists.at(line[0].at))
    }
}

fn is_code(line: &[Node]) -> bool {
    // `solution(info)` and `info.pop()`, unlike `time(ms)`.
    let is_call = |nodes: &[Node]| match nodes {
        [name, call, _] if name.word() == Some(Word::Solution) => call.is_brackets(),
        [dot, name, call] => dot.is(".") && !name.is_spaced && call.is_brackets(),
        _ => false,
    };
    let is_statement = line[0].kind == Kind::Word(Word::Return) || line.iter().any(Node::is_code);
    is_statement || line.windows(3).any(is_call) || holds(line, Node::is_plain_list)
}

/// The comment that ends these nodes.
fn comment(source: Source, nodes: &[Node]) -> Option<Passage> {
    Passage::of(source, nodes.last().filter(|last| last.is_comment())?).ok()
}

/// Splits at a delimiter, or else at white space. Decoration is left out.
fn cells<'a>(nodes: impl Iterator<Item = &'a Node>, delimiter: Option<&str>) -> Vec<Vec<&'a Node>> {
    let mut cells = vec![Vec::new()];
    for node in nodes {
        let is_delimiter = node.is(delimiter.unwrap_or("|\t;,"));
        if is_delimiter || (delimiter.is_none() && node.is_spaced) {
            cells.push(Vec::new());
        }
        if !is_delimiter
            && !node.is("*\t\n")
            && !matches!(node.kind, Kind::Close(_))
            && let Some(cell) = cells.last_mut()
        {
            cell.push(node);
        }
    }
    cells.retain(|cell| delimiter.is_some() || !cell.is_empty());
    cells
}

/// What a heading says of its column.
fn meaning(source: Source, cell: &[&Node]) -> Word {
    let texts = cell.iter().filter(|node| node.word().is_some()).map(|node| node.text(source));
    let words = texts
        .flat_map(|text| text.split(|next: char| !next.is_alphanumeric() && next != '_').take(16))
        .map(Word::of);
    let rank = |word: &Word| match word {
        Word::Argument(_) => 0,
        Word::Player(_) if cell.len() <= 2 && !cell[0].is_string() || cell[0].word() == Some(*word) => 1,
        Word::Actual => 2,
        Word::Expected => 3,
        _ => 5 - usize::from(word.is_result()),
    };
    match words.filter(|word| rank(word) < 5).min_by_key(rank) {
        Some(Word::Player(argument)) => Word::Argument(argument),
        word => word.unwrap_or(Word::Other),
    }
}
