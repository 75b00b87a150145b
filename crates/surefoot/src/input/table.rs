//! A table's header: the order of the arguments, and the column that states the result.

use super::argument::Argument;
use super::error::{Cause, Fault};
use super::lexer::Lexer;
use super::token::{Kind, Token};
use super::words::Word;
use crate::PuzzleKind;

/// A line with more other words than this, and only spaces between them, is a sentence.
const MOST_OTHER_WORDS: usize = 4;
/// What may stand between columns, likeliest first. Failing these, it is spaces.
const DELIMITERS: [Kind; 5] = [Kind::Bar, Kind::Tab, Kind::Semicolon, Kind::Comma, Kind::Newline];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Argument(Argument),
    Result,
    Other,
}

/// Where the result stands, counted in cells from the nearest list.
#[derive(Clone, Copy)]
struct Place {
    /// The number of lists before it in the row, or nothing for all of them.
    lists: Option<usize>,
    /// The cells from the list before it, or to the first list if there is none before.
    cells: usize,
    is_last: bool,
}

pub(super) struct Header {
    /// The arguments from left to right, if that isn't the order of the call.
    pub order: Option<Vec<Argument>>,
    first: Option<Argument>,
    delimiter: Option<Kind>,
    /// Whether delimiters are repeated to line the columns up.
    is_padded: bool,
    result: Option<Place>,
    /// Whether a column that means nothing to the reader follows the arguments.
    has_notes: bool,
}

impl Header {
    /// The header that these tokens make, if they name a puzzle's arguments or end in a result column.
    pub(super) fn of(line: &[Token]) -> Option<Self> {
        let words = || line.iter().filter_map(Token::word);
        if !words().any(|word| matches!(word, Word::Argument(_)) || word.is_result()) || is_code(line) {
            return None;
        }
        let is_argument = |token: &Token| matches!(token.word(), Some(Word::Argument(_)));
        let from = line.iter().position(is_argument).unwrap_or(0);
        let between = &line[from..line.iter().rposition(is_argument).map_or(line.len(), |last| last + 1)];
        let delimiter = DELIMITERS.into_iter().find(|&kind| between.iter().any(|token| token.kind == kind));
        let cells = cells(line, delimiter);
        let filled = || cells.iter().filter(|cell| !cell.is_empty());
        let columns: Vec<Column> = filled().map(|cell| column(cell)).collect();
        let others = columns.iter().filter(|&&column| column == Column::Other).count();
        let arguments: Vec<Argument> = columns
            .iter()
            .filter_map(|column| if let Column::Argument(argument) = column { Some(*argument) } else { None })
            .collect();
        let is_whole = |puzzle| Argument::all_of(puzzle).iter().all(|argument| arguments.contains(argument));
        let only = [PuzzleKind::Platforms, PuzzleKind::Sheep]
            .into_iter()
            .find(|&puzzle| is_whole(puzzle) && arguments.len() == Argument::all_of(puzzle).len());
        let is_last = columns.last() == Some(&Column::Result);
        let has_numbers = line.iter().any(|token| matches!(token.kind, Kind::Number(_)));
        let is_table = match only {
            Some(_) => delimiter.is_some() || others <= MOST_OTHER_WORDS,
            None => {
                delimiter.is_some_and(|kind| kind != Kind::Newline)
                    && is_last
                    && columns.len() > 1
                    && !has_numbers
            }
        };
        let first = cells.iter().position(|cell| !cell.is_empty())?;
        let last = cells.iter().rposition(|cell| !cell.is_empty())?;
        is_table.then(|| Self {
            result: if only.is_some() {
                place(&columns)
            } else {
                Some(Place { lists: None, cells: 1, is_last })
            },
            order: only.filter(|&puzzle| arguments != Argument::all_of(puzzle)).map(|_| arguments.clone()),
            first: arguments.first().copied(),
            is_padded: last - first >= columns.len(),
            has_notes: only.is_some()
                && delimiter.is_some()
                && columns.iter().rfind(|&&column| column != Column::Result) == Some(&Column::Other),
            delimiter,
        })
    }

    /// Whether each cell has a line of its own, as when a table is copied from a narrow page.
    pub(super) fn is_vertical(&self) -> bool {
        self.delimiter == Some(Kind::Newline)
    }

    /// Whether a list that follows a row's arguments, and comes just after `before`, is in a column of notes.
    pub(super) fn takes_note(&self, before: Option<Kind>) -> bool {
        // A sentence with commas can pass for a header, but real CSV quotes its lists.
        self.has_notes && (self.delimiter != Some(Kind::Comma) || before != Some(Kind::Comma))
    }

    pub(super) fn delimiter(&self) -> Option<Kind> {
        self.delimiter
    }

    pub(super) fn has_result(&self) -> bool {
        self.result.is_some()
    }

    /// What is wrong with a line that has no list, if it is a row whose lists have lost their brackets.
    pub(super) fn bare_row(&self, line: &[Token]) -> Option<Fault> {
        let is_number = |token: &&Token| matches!(token.kind, Kind::Number(_));
        let is_list = |cell: &&Vec<Token>| {
            cell.iter().filter(is_number).count() > 1 && cell.iter().all(|token| token.word().is_none())
        };
        let cells = cells(line, Some(self.delimiter?));
        let mut lists = cells.iter().filter(is_list);
        let (first, _) = lists.next().zip(lists.next())?;
        Some(Cause::Shape(self.first?).at(first[0].at))
    }

    /// What is wrong with a line that has no list, if it is a row that has kept its result, unlike `Total,,9`.
    pub(super) fn emptied_row(&self, line: &[Token]) -> Option<Fault> {
        let place = self.result.filter(|place| place.is_last)?;
        let cells = cells(line, Some(self.delimiter?));
        let (index, last) = cells.iter().enumerate().rfind(|(_, cell)| !cell.is_empty())?;
        let is_result = matches!(last[..], [Token { kind: Kind::Number(_), .. }]);
        let mut filled = cells[..index].iter().filter(|cell| !cell.is_empty());
        let is_total = filled.next().is_some_and(|label| label.iter().all(|token| token.word().is_some()))
            && filled.next().is_none();
        (is_result && !is_total && index >= place.lists?).then(|| Cause::NoLists.at(line[0].at))
    }

    /// The result among the `tokens` that follow a row's first `lists` lists, if it belongs there.
    pub(super) fn result(
        &self,
        lexer: &Lexer,
        tokens: &[Token],
        lists: usize,
        is_complete: bool,
    ) -> Option<Result<u32, Fault>> {
        let place = self.result.filter(|place| place.lists.map_or(is_complete, |wanted| wanted == lists))?;
        // The quote that closes or opens the list's own cell would pair with the wrong one.
        let is_quote = |token: Option<&Token>| {
            usize::from(token.is_some_and(|token| matches!(token.kind, Kind::Quote(_))))
        };
        let tokens = if lists == 0 {
            &tokens[..tokens.len() - is_quote(tokens.last())]
        } else {
            &tokens[is_quote(tokens.first())..]
        };
        let delimiter = self.delimiter.filter(|&kind| tokens.iter().any(|token| token.kind == kind));
        let mut cells = cells(tokens, delimiter);
        if lists == 0 {
            cells.reverse();
        }
        let own = usize::from(delimiter.is_some());
        let skips_empty = self.is_padded || (place.is_last && place.cells == 1);
        let mut cells = cells.into_iter().skip(own).filter(|cell| !(skips_empty && cell.is_empty()));
        // Without delimiters, a cell of several words can only be counted round from the right.
        let cell = if delimiter.is_none() && place.is_last && place.cells > 1 {
            cells.skip(place.cells - 1).last()
        } else {
            cells.nth(place.cells - 1)
        };
        value(lexer, &cell?)
    }
}

fn is_code(line: &[Token]) -> bool {
    let mut depth = 0usize;
    line.iter().enumerate().any(|(index, token)| match token.kind {
        Kind::Open(_) => {
            // Names in quotes are a header even inside brackets, as in a list of rows.
            let is_quoted = line.get(index + 1).is_some_and(|next| matches!(next.kind, Kind::Quote(_)));
            depth += usize::from(!is_quoted);
            false
        }
        Kind::Close(_) => {
            depth = depth.saturating_sub(1);
            false
        }
        Kind::Word(Word::Argument(_)) => depth > 0,
        Kind::Word(Word::Return) => index == 0,
        Kind::Word(Word::Keyword | Word::Definer) | Kind::Operator | Kind::Equals => true,
        _ => false,
    })
}

/// Splits at a delimiter outside quotes, or at white space. Decoration is left out.
fn cells(tokens: &[Token], delimiter: Option<Kind>) -> Vec<Vec<Token>> {
    let mut cells = vec![Vec::new()];
    let quotes = if delimiter == Some(Kind::Bar) { Vec::new() } else { cell_quotes(tokens) };
    let mut quoted = false;
    for &token in tokens {
        quoted ^= quotes.contains(&token.at);
        let is_delimiter = match delimiter {
            Some(kind) => token.kind == kind && !quoted,
            None => DELIMITERS.contains(&token.kind),
        };
        if is_delimiter || (delimiter.is_none() && token.spaced) {
            cells.push(Vec::new());
        }
        if !is_delimiter
            && !token.is_decoration()
            && let Some(cell) = cells.last_mut()
        {
            cell.push(token);
        }
    }
    cells.retain(|cell| delimiter.is_some() || !cell.is_empty());
    cells
}

/// The offsets of the quotes around cells, if they pair up. Between plain quotes a typographic one is only text,
/// unless every pair then ends a cell, as when an editor has curled some of them.
fn cell_quotes(tokens: &[Token]) -> Vec<usize> {
    let is_quote = |token: &Token| token.kind == Kind::Quote(b'"');
    let all = || tokens.iter().filter(|token| is_quote(token));
    let mut after_pairs = tokens.split(is_quote).step_by(2).skip(1);
    let is_curled = all().count() % 2 == 0
        && after_pairs.all(|after| after.first().is_none_or(|next| DELIMITERS.contains(&next.kind)));
    let mut is_between = false;
    let is_around_cell = |quote: &&Token| {
        is_between ^= quote.is_plain_quote();
        is_curled || quote.is_plain_quote() || !is_between
    };
    let mut quotes: Vec<&Token> = all().filter(is_around_cell).collect();
    if is_between || quotes.len() % 2 == 1 {
        quotes = all().collect();
    }
    if quotes.len().is_multiple_of(2) { quotes.iter().map(|quote| quote.at).collect() } else { Vec::new() }
}

fn column(cell: &[Token]) -> Column {
    let words = || cell.iter().filter_map(Token::word);
    let named = words().find_map(|word| match word {
        Word::Argument(argument) | Word::Player(argument) => Some(Column::Argument(argument)),
        _ => None,
    });
    let is_result = words().any(Word::is_result) && !words().any(|word| word == Word::Actual);
    named.unwrap_or(if is_result { Column::Result } else { Column::Other })
}

fn place(columns: &[Column]) -> Option<Place> {
    let index = columns.iter().position(|&column| column == Column::Result)?;
    let is_list = |column: &Column| matches!(column, Column::Argument(_));
    let cells = match columns[..index].iter().rposition(is_list) {
        Some(previous) => index - previous,
        None => columns.iter().position(is_list)? - index,
    };
    let lists = columns[..index].iter().filter(|column| is_list(column)).count();
    Some(Place { lists: Some(lists), cells, is_last: index + 1 == columns.len() })
}

fn value(lexer: &Lexer, cell: &[Token]) -> Option<Result<u32, Fault>> {
    let first = *cell.first()?;
    let goes_on = matches!(cell, [_, sign, next, ..] if !sign.spaced && matches!(next.kind, Kind::Number(_)) && !next.spaced)
        || matches!(cell, [_, next, ..] if !next.spaced && matches!(next.kind, Kind::Number(_)));
    let text = lexer.quote(Token { end: cell.last()?.end, ..first });
    match first.kind {
        Kind::Number(Ok(result)) if !goes_on => Some(Ok(result)),
        Kind::Number(Err(flaw)) => Some(Err(lexer.flawed(first, flaw))),
        Kind::Comment(_) | Kind::BlockClose | Kind::Close(_) => None,
        _ if matches!(text.to_lowercase().as_str(), "-" | "?" | "null" | "none" | "nan" | "n/a" | "na") => {
            None
        }
        _ => Some(Err(Cause::BadResult(text).at(first.at))),
    }
}
