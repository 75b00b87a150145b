//! A result that the text states: under a key, in a column or after a label.

use super::context::Context;
use super::error::{Cause, Fault, shortened};
use super::lexer::number_length;
use super::node::{Kind::*, Node, Nodes, has, last_few, spelling, trim};
use super::words::Word;
use super::{literal, quotes};

#[derive(Clone)]
pub(super) struct Stated {
    pub value: Result<u32, Fault>,
    pub at: usize,
    /// Whether its label is one that programs use for their own, such as `result`.
    pub is_doubtful: bool,
    /// Whether it is an assignment in a comment, and whether it comes before its case.
    pub is_commented_out: bool,
    pub leads: bool,
}

impl Stated {
    pub(super) fn new(value: Result<u32, Fault>, at: usize) -> Self {
        Self { value, at, is_doubtful: false, is_commented_out: false, leads: false }
    }

    pub(super) fn leading(self) -> Self {
        Self { leads: true, ..self }
    }

    /// Whether it is no number at all.
    pub(super) fn is_word(&self) -> bool {
        matches!(self.value, Err(Fault { cause: Cause::BadResult(_), .. }))
    }

    /// What a cell or a key's value states. Words may follow the number, as in `2 moves`.
    pub(super) fn in_cell(cell: Nodes) -> Option<Self> {
        let first = cell.first().filter(|first| first.kind != Comment)?;
        let content = if first.kind == Quoted { quotes::unquote(first.text) } else { spelling(cell) };
        let (text, at) = (content.trim(), first.at + content.len() - content.trim_start().len());
        let (number, rest) = text.split_at(number_length(text));
        // `1,002` and `1 002` may as well be two numbers.
        let digits = number_length(rest.get(1..).unwrap_or(""));
        let goes_on = if rest.starts_with([' ', '(']) { digits == 3 } else { digits > 0 };
        if !number.is_empty() && !goes_on && !rest.trim_start().starts_with(['+', '*']) {
            return Some(Self::new(literal::number(number, at), at));
        }
        let is_blank = ["", "-", "?", "null", "none", "nan", "n/a", "na"].contains(&&*text.to_lowercase());
        (!is_blank).then(|| Self::new(Err(Cause::BadResult(shortened(text)).at(at)), at))
    }

    /// What the number at `index` states, if a label comes before it or above it.
    pub(super) fn labelled(line: Nodes, index: usize, context: Context) -> Option<Self> {
        let (before, number, rest) = (last_few(&line[..index]), &line[index], &line[index + 1..]);
        let (label, signs) = (number_length(quotes::bare(number.text)) > 0).then(|| split_label(before))?;
        let heading = || context.heading.filter(|_| rest.iter().all(|next| next.is(",") || next.is_trivia()));
        let word = label.last().map(|last| last.word).or_else(heading);
        let word = word.filter(|word| word.is_result() && *word != Word::Output)?;
        let previous = label.iter().nth_back(1).map_or(Word::Other, |node| node.word);
        let is_doubtful = !matches!(word, Word::Expected | Word::Return) && previous != Word::Expected;
        let is_declared = previous == Word::Type || signs.iter().any(Node::is_type);
        let is_counter = word == Word::Answer || (number.text == "0" && (is_declared || context.is_internal));
        // `my code's result`.
        let mut phrase = label.iter().rev().take(4).take_while(|node| node.kind == Name);
        let is_own = match signs.last() {
            _ if previous == Word::Actual
                || (is_doubtful && phrase.any(|node| node.word == Word::Actual)) =>
            {
                true
            }
            Some(sign) if sign.is("=") => (is_doubtful && is_counter) || has(rest.first(), "+-*/<"),
            // In `Result 〉 Output value 1`, the number belongs to the sentence.
            Some(last) if has(signs, ":|,;>") => last.is_wording(),
            _ => word == Word::Return && !label.is_empty(),
        };
        // Among the cells of CSV, a comma ends a number.
        let has_cells =
            last_few(&line[..=index]).windows(2).any(|pair| pair[0].is(",") && !pair[1].is_spaced);
        let more = rest.iter().take(8).take_while(|next| !has_cells && (next.is(",") || next.kind == Number));
        let stated = Self::in_cell(&line[index..=index + more.count()]).filter(|_| !is_own)?;
        Some(Self { is_doubtful, is_commented_out: context.is_aside && context.is_code, ..stated })
    }

    /// Adds this to what one case states. A second result must agree, but live code wins over a comment.
    pub(super) fn join(self, stated: &mut Option<Self>) {
        match stated {
            Some(first) if first.is_commented_out == self.is_commented_out => {
                first.value = match (&first.value, self.value) {
                    (&Ok(one), Ok(other)) if one != other => Err(Cause::TwoResults(one, other).at(self.at)),
                    (earlier, value) => earlier.clone().and(value),
                };
            }
            Some(_) if self.is_commented_out => {}
            _ => *stated = Some(self),
        }
    }
}

/// Splits what stands before a number into words, and the signs and fillers after them.
fn split_label(nodes: Nodes) -> (Nodes, Nodes) {
    let is_filler =
        |it: &&Node| matches!(it.word, Word::Output | Word::Value | Word::Type) || it.is(":=|\t*\"");
    // A row of a name and a value.
    let is_pair = matches!(trim(nodes), [_, sign] if sign.is(",;>"));
    nodes.split_at(nodes.len() - if is_pair { 1 } else { nodes.iter().rev().take_while(is_filler).count() })
}
