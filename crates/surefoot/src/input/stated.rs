//! A result that the text states: under a key, in a column or after a label.

use super::error::{Cause, Fault};
use super::node::{Kind, Node};
use super::source::Source;
use super::words::Word;
use super::{lexer, literal, quotes};

pub(super) struct Stated {
    pub value: Result<u32, Fault>,
    pub at: usize,
    /// Whether its label leaves no doubt, unlike `result`, which programs use for their own.
    pub is_sure: bool,
    /// Whether it is an assignment in a comment.
    pub is_commented_out: bool,
    /// Whether it came before its case.
    pub leads: bool,
}

impl Stated {
    pub(super) fn sure(value: Result<u32, Fault>, at: usize) -> Self {
        Self { value, at, is_sure: true, is_commented_out: false, leads: false }
    }

    /// What a cell or a key's value states, from its `first` node to its `last`. Words may follow the number, as in `2 moves`.
    pub(super) fn in_cell(source: Source, first: &Node, last: &Node) -> Option<Self> {
        (!first.is_comment()).then_some(())?;
        let content = if first.is_string() {
            quotes::unquote(first.text(source))
        } else {
            source.slice(first.at, last.end).to_owned()
        };
        let (text, at) = (content.trim(), first.at + content.len() - content.trim_start().len());
        let goes_on = |rest: &str| match rest.trim_start().strip_prefix(['+', '*', '/']) {
            Some(operand) => operand.trim_start().starts_with(|next: char| next.is_ascii_digit()),
            None => rest.chars().nth(1).is_some_and(|next| next.is_ascii_digit()) && !rest.starts_with('('),
        };
        let value = match lexer::leading_number(text) {
            Some((value, length)) if !goes_on(&text[length..]) => {
                literal::number(source, at, at + length, value)
            }
            _ if matches!(&*text.to_lowercase(), "" | "-" | "?" | "null" | "none" | "nan" | "n/a" | "na") => {
                return None;
            }
            _ => Err(Cause::BadResult(source.quote(at, at + text.len())).at(at)),
        };
        Some(Self::sure(value, at))
    }

    /// What the number at `index` states, if a label comes before it. A `heading` is a line above with one word.
    pub(super) fn labelled(
        source: Source,
        line: &[Node],
        index: usize,
        heading: Option<Word>,
        is_indented: bool,
    ) -> Option<Self> {
        let (before, number) =
            (&line[..index], Some(&line[index]).filter(|node| node.is_number() || node.is_string())?);
        let (word, sign, is_declared) = label(before).or_else(|| {
            let is_alone =
                line.iter().all(|node| node.at == number.at || node.is("\t*,") || node.is_comment());
            heading
                .filter(|word| is_alone && word.is_result() && *word != Word::Output)
                .map(|word| (word, Some(':'), false))
        })?;
        let is_sure = matches!(word, Word::Expected | Word::Return);
        let mut stated = Self { is_sure, ..Self::in_cell(source, number, number)? };
        let is_computed = line.get(index + 1).is_some_and(|next| next.is("+-*/<") || next.is_number());
        let is_counter = !is_sure && (is_declared || is_indented) && matches!(stated.value, Ok(0));
        let is_text = number.is_string() && !number.text(source).chars().nth(1)?.is_ascii_digit();
        if is_text
            || (sign == Some('=') && (is_computed || is_counter || word == Word::Answer))
            || (sign.is_none() && word == Word::Return)
        {
            return None;
        }
        // `1,002` may as well be two numbers, and among cells of CSV it is.
        let has_cells =
            line[..=index].windows(2).rev().take(64).any(|pair| pair[0].is(",") && !pair[1].is_spaced);
        let is_group = |group: &&[u8]| {
            matches!(group, [b',' | b'\'', _, _, _] | [b' ', b'0', _, _])
                && group[1..].iter().all(u8::is_ascii_digit)
        };
        let rest = source.rest(number.end).as_bytes();
        let groups = 4 * rest.chunks(4).take_while(is_group).count();
        if groups > 0
            && !has_cells
            && number.end - number.at <= 3
            && !rest.get(groups).is_some_and(u8::is_ascii_digit)
        {
            stated.value = Err(Cause::BadResult(source.quote(number.at, number.end + groups)).at(number.at));
        }
        Some(stated)
    }

    /// Adds `next` to what one case states. A second result must agree, but live code wins over a comment.
    pub(super) fn merge(stated: &mut Option<Self>, next: Self) {
        match stated {
            Some(first) if first.is_commented_out == next.is_commented_out => {
                match (&first.value, next.value) {
                    (&Ok(one), Ok(other)) if one != other => {
                        first.value = Err(Cause::TwoResults(one, other).at(next.at))
                    }
                    (Ok(_), Err(fault)) => first.value = Err(fault),
                    _ => {}
                }
            }
            Some(_) if next.is_commented_out => {}
            _ => *stated = Some(next),
        }
    }
}

/// The word of the label that these nodes end in, its sign, and whether it declares a variable.
fn label(before: &[Node]) -> Option<(Word, Option<char>, bool)> {
    let (mut sign, mut is_typed, mut has_filler) = (None, false, false);
    for (index, node) in before.iter().enumerate().rev() {
        let previous = before[..index].last().and_then(Node::word);
        match node.kind {
            Kind::Word(Word::Output | Word::Value) => has_filler |= sign.is_none(),
            Kind::Word(Word::Type) if sign == Some('=') => is_typed = true,
            Kind::Word(word) | Kind::String(word)
                if word.is_result() && word != Word::Output && previous != Some(Word::Actual) =>
            {
                let word = if previous == Some(Word::Expected) { Word::Expected } else { word };
                return Some((word, sign, is_typed || previous == Some(Word::Type)));
            }
            Kind::Sign(found @ (':' | '=' | '|')) if !has_filler => sign = sign.or(Some(found)),
            // A row of a name and a value.
            Kind::Sign(',' | ';' | '>') if index == 1 => sign = Some(':'),
            Kind::Sign('\t' | '*' | '"') => {}
            _ => break,
        }
    }
    None
}
