//! A result that the text states: under a key, in a column or after a label.

use super::error::{Cause, Fault, shortened};
use super::node::{FEW, Kind::*, Node, Nodes, around, has, spelling, trim};
use super::{label::Context, list::number, list::numeral, quotes::bare, quotes::unquote, words::Word};

#[derive(Clone)]
pub(super) struct Stated {
    pub value: Result<u32, Fault>,
    pub at: usize,
    /// Whether its label is one that programs use for their own, such as `result`.
    pub is_doubtful: bool,
    /// Whether it is part of code in a comment, and whether it comes before its case.
    pub is_commented_out: bool,
    pub leads: bool,
}

impl Stated {
    pub fn new(value: Result<u32, Fault>, at: usize) -> Self {
        Self { value, at, is_doubtful: false, is_commented_out: false, leads: false }
    }

    /// The same, where a list starts at `at`.
    pub fn before(self, at: usize) -> Self {
        Self { leads: self.at < at, ..self }
    }

    /// What a cell or a key's value states. Words may follow the number, as in `2 moves`.
    pub fn in_cell(cell: Nodes) -> Option<Self> {
        let first = cell.first().filter(|first| first.kind != Comment)?;
        let content = if first.kind == Quoted { unquote(first.text) } else { spelling(cell) };
        let (text, at) = (content.trim(), first.at + content.len() - content.trim_start().len());
        let (digits, rest) = text.split_at(numeral(text).len());
        // `1,002` and `1 002` may as well be two numbers.
        let more = numeral(rest.get(1..).unwrap_or("")).len();
        let goes_on = if rest.starts_with([' ', '(']) { more == 3 } else { more > 0 };
        if !digits.is_empty() && !goes_on && !rest.trim_start().starts_with(['+', '*']) {
            return Some(Self::new(number(digits, at), at));
        }
        let is_blank = ["", "-", "?", "null", "none", "nan", "n/a", "na"].contains(&&*text.to_lowercase());
        (!is_blank).then(|| Self::new(Err(Cause::BadResult(shortened(text)).at(at)), at))
    }

    /// What the number at `index` states, if a label comes before it or above it.
    pub fn labelled(line: Nodes, index: usize, context: Context) -> Option<Self> {
        let (before, number, rest) = around(line, index);
        let is_number = matches!(number.kind, Number | Quoted) && !numeral(bare(number.text)).is_empty();
        let (label, signs) = (is_number && !has(rest.first(), ":")).then(|| split_label(before))?;
        let heading = context.heading.filter(|_| rest.iter().all(|next| next.is(",") || next.is_trivia()));
        let word = label.last().map(|last| last.word).or(heading)?;
        // `my code's result`.
        let phrase = || label.iter().rev().take_while(|it| it.is_wording()).map(|it| it.word);
        let is_doubtful = word != Word::Return && phrase().take(2).all(|word| word != Word::Expected);
        let is_variable = context.is_internal || before.iter().any(|it| it.kind == Type);
        let is_counter = is_doubtful && (word == Word::Answer || (number.text == "0" && is_variable));
        let is_own = match signs.last() {
            _ if !word.is_result() || word == Word::Output => return None,
            _ if phrase().take(if is_doubtful { 4 } else { 2 }).any(|word| word == Word::Actual) => true,
            // A score, or what a program's result has turned out as.
            _ if rest.first().is_some_and(|it| it.text.starts_with(['점', '개', '로', '으'])) => true,
            Some(sign) if sign.is("=") => is_counter || has(rest.first(), "+-*/<"),
            // In `Result 〉 Output value 1`, the number belongs to the sentence.
            Some(last) if has(signs, ":|,;>") => last.is_wording(),
            _ => word == Word::Return && !label.is_empty(),
        };
        // Among the cells of CSV, a comma ends a number.
        let in_csv = line[..=index].windows(2).rev().take(FEW).any(|it| it[0].is(",") && !it[1].is_spaced);
        let more = rest.iter().take_while(|next| !in_csv && (next.is(",") || next.kind == Number));
        let stated = Self::in_cell(&line[index..=index + more.count()]).filter(|_| !is_own)?;
        let is_commented_out = context.is_commented_out || (context.is_aside && context.is_code);
        Some(Self { is_doubtful, is_commented_out, ..stated.before(context.first_list) })
    }

    /// Adds this to what one case states. A second result must agree, but live code wins over a comment.
    pub fn join(self, stated: &mut Option<Self>) {
        stated.take_if(|first| first.is_commented_out && !self.is_commented_out);
        let first = stated.get_or_insert_with(|| self.clone());
        first.value = match (&first.value, self.value) {
            (earlier, _) if self.is_commented_out && !first.is_commented_out => earlier.clone(),
            (&Ok(one), Ok(other)) if one != other => Err(Cause::TwoResults(one, other).at(self.at)),
            (earlier, value) => earlier.clone().and(value),
        };
    }
}

/// Splits what stands before a number into words, and the signs and fillers after them.
fn split_label(nodes: Nodes) -> (Nodes, Nodes) {
    let is_word = |it: &Node| it.word == Word::Output || it.kind == Type || matches!(it.text, "value" | "값");
    // A row of a name and a value.
    let is_pair = matches!(trim(nodes), [first, signs @ ..] if first.is_wording() && signs.len() < 3);
    let is_filler = |it: &&Node| is_word(it) || it.is(":=|\t*\"") || (is_pair && it.is(",;>)-"));
    nodes.split_at(nodes.len() - nodes.iter().rev().take_while(is_filler).count())
}
