//! A source as tokens, and the few shapes of expression that can be told without a grammar.

use std::ops::Range;

use crate::languages::dialect::Dialect;

/// Indices of tokens.
pub(crate) type Span = Range<usize>;

const MARKS: [&str; 31] = [
    "===", "!==", "<<=", ">>=", ">>>", "...", "//=", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=",
    "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<", ">>", "->", "=>", "::", "//", "**", "?.",
];

pub(crate) const ASSIGNMENTS: [&str; 12] =
    ["=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>=", "//="];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    /// With its type arguments, or with `this.` or `self.` before it.
    Name,
    Keyword,
    /// With its sign.
    Number,
    Literal,
    Mark,
}

struct Token {
    bytes: Range<usize>,
    class: Class,
    line: usize,
    starts_line: bool,
    /// The other bracket of its pair, or itself.
    partner: usize,
}

/// An index past the end, or wrapped round below 0, reads as an empty mark.
pub(crate) struct Tokens<'a> {
    pub source: &'a str,
    list: Vec<Token>,
}

impl<'a> Tokens<'a> {
    /// `hidden` are the comments and literals, in order.
    pub(crate) fn new(source: &'a str, hidden: &[Range<usize>], dialect: &Dialect) -> Self {
        let mut tokens = Self { source, list: Vec::new() };
        let mut hidden = hidden.iter().peekable();
        let (mut at, mut line, mut starts_line, mut open) = (0, 1, true, Vec::new());
        while let Some(first) = source[at..].chars().next() {
            let rest = &source[at..];
            while hidden.next_if(|span| span.end <= at).is_some() {}
            // Letters before a quote are part of the literal.
            let prefix = rest.bytes().take(3).take_while(|byte| b"fFrRbu".contains(byte)).count();
            let is_prefixed = rest[prefix..].starts_with(['"', '\'']);
            let (length, class) =
                match hidden.next_if(|span| span.start <= at + prefix * usize::from(is_prefixed)) {
                    Some(span) if first == '#' || rest.starts_with("//") || rest.starts_with("/*") => {
                        (span.end - at, None)
                    }
                    Some(span) => (span.end - at, Some(Class::Literal)),
                    None if rest.starts_with("\\\n") => (2, None),
                    None if first.is_whitespace() => (first.len_utf8(), None),
                    None => {
                        let (length, class) = tokens.plain(rest, dialect);
                        (length, Some(class))
                    }
                };
            let text = &rest[..length];
            if let Some(class) = class {
                let index = tokens.len();
                let partner =
                    if matches!(text, ")" | "]" | "}") { open.pop().unwrap_or(index) } else { index };
                open.extend(matches!(text, "(" | "[" | "{").then_some(index));
                tokens.list.push(Token { bytes: at..at + length, class, line, starts_line, partner });
                tokens.list[partner].partner = index;
            }
            starts_line = class.is_none() && (starts_line || first != '\\' && text.contains('\n'));
            line += text.matches('\n').count();
            at += length;
        }
        tokens
    }

    /// The length and class of the token that `rest` starts with.
    fn plain(&self, rest: &str, dialect: &Dialect) -> (usize, Class) {
        let is_signed = rest.starts_with('-') && !self.ends_operand(self.len().wrapping_sub(1));
        let unsigned = &rest[usize::from(is_signed)..];
        if unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            let length = unsigned.find(|c: char| !is_in_word(c) && c != '.').unwrap_or(unsigned.len());
            return (usize::from(is_signed) + length, Class::Number);
        }
        let owner = if rest.starts_with("this.") || rest.starts_with("self.") { 5 } else { 0 };
        match owner + rest[owner..].find(|c| !is_in_word(c)).unwrap_or(rest.len() - owner) {
            0 => {
                let mark = MARKS.iter().find(|mark| rest.starts_with(**mark));
                (mark.map_or(rest.ceil_char_boundary(1), |mark| mark.len()), Class::Mark)
            }
            word if dialect.is_keyword(&rest[..word]) && self.at(self.len().wrapping_sub(1)) != "." => {
                (word, Class::Keyword)
            }
            word if dialect.is_typed => (word + type_arguments(&rest[word..]), Class::Name),
            word => (word, Class::Name),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    pub(crate) fn at(&self, index: usize) -> &'a str {
        self.list.get(index).map_or("", |token| &self.source[token.bytes.clone()])
    }

    pub(crate) fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub(crate) fn class(&self, index: usize) -> Class {
        self.list.get(index).map_or(Class::Mark, |token| token.class)
    }

    pub(crate) fn line(&self, index: usize) -> usize {
        self.list.get(index).or(self.list.last()).map_or(1, |token| token.line)
    }

    pub(crate) fn starts_line(&self, index: usize) -> bool {
        self.list.get(index).is_none_or(|token| token.starts_line)
    }

    pub(crate) fn partner(&self, index: usize) -> usize {
        self.list.get(index).map_or(index, |token| token.partner)
    }

    /// The next token, or the next after all that a bracket holds.
    pub(crate) fn past(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    pub(crate) fn inside(&self, open: usize) -> Span {
        open + 1..self.partner(open).max(open + 1)
    }

    pub(crate) fn bytes(&self, span: &Span) -> Range<usize> {
        let start = self.list.get(span.start).map_or(self.source.len(), |token| token.bytes.start);
        let last = self.list.get(span.end.wrapping_sub(1));
        start..last.map_or(start, |token| token.bytes.end.max(start))
    }

    pub(crate) fn text(&self, span: &Span) -> &'a str {
        &self.source[self.bytes(span)]
    }

    /// The white space that the token's line starts with.
    pub(crate) fn indent(&self, index: usize) -> &'a str {
        let start = self.bytes(&(index..index)).start;
        let line = &self.source[self.source[..start].rfind('\n').map_or(0, |at| at + 1)..start];
        &line[..line.len() - line.trim_start().len()]
    }

    /// The offset at which the token's line ends, after any comment.
    pub(crate) fn line_end(&self, index: usize) -> usize {
        let end = self.bytes(&(index..index + 1)).end;
        self.source[end..].find('\n').map_or(self.source.len(), |length| end + length)
    }

    /// The tokens of `span` that are in none of its brackets, and the opening brackets.
    pub(crate) fn outermost(&self, span: &Span) -> impl Iterator<Item = usize> + use<'_, 'a> {
        let end = span.end;
        std::iter::successors(Some(span.start), |&index| Some(self.past(index)))
            .take_while(move |&index| index < end)
    }

    pub(crate) fn find(&self, span: &Span, words: &[&str]) -> Option<usize> {
        self.outermost(span).find(|&index| words.contains(&self.at(index)))
    }

    /// The parts between the outermost `separators`. None is empty.
    pub(crate) fn split(&self, span: &Span, separators: &[&str]) -> Vec<Span> {
        let cuts = self.outermost(span).filter(|&index| separators.contains(&self.at(index)));
        let mut start = span.start;
        let parts = cuts.chain([span.end]).map(|cut| std::mem::replace(&mut start, cut + 1)..cut);
        parts.filter(|part| !part.is_empty()).collect()
    }

    pub(crate) fn ends_operand(&self, index: usize) -> bool {
        matches!(self.class(index), Class::Name | Class::Number | Class::Literal)
            || matches!(self.at(index), ")" | "]" | "++" | "--")
    }

    pub(crate) fn is_member(&self, index: usize) -> bool {
        matches!(self.before(index), "." | "?." | "::")
            || self.before(index) == "->" && self.class(index.wrapping_sub(2)) == Class::Name
    }

    /// Where the operand at `start` may end: after its first part, and after each call, subscript or member.
    pub(crate) fn operand_ends(&self, start: usize) -> Vec<usize> {
        let is_start = match self.class(start) {
            Class::Keyword => false,
            Class::Mark => {
                matches!(self.at(start), "(" | "[")
                    && (self.starts_line(start) || !self.ends_operand(start.wrapping_sub(1)))
            }
            _ => !self.is_member(start),
        };
        let next = |&end: &usize| match self.at(end) {
            "(" | "[" if !self.starts_line(end) => Some(self.past(end)),
            _ if self.is_member(end + 1) && self.class(end + 1) == Class::Name => Some(end + 2),
            _ => None,
        };
        std::iter::successors(is_start.then(|| self.past(start)), next).collect()
    }
}

pub(crate) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// The length of the `<…>` that `rest` starts with, or 0 if that is a comparison.
fn type_arguments(rest: &str) -> usize {
    if !rest.trim_start_matches(' ').starts_with('<') || rest.trim_start().starts_with("<<") {
        return 0;
    }
    let (mut angles, mut brackets) = (0, 0);
    for (at, c) in rest.char_indices() {
        match c {
            '<' if !rest[at + 1..].starts_with('<') && !rest[..at].ends_with('<') => angles += 1,
            '>' if angles == 1 => return if rest[at + 1..].starts_with(['>', '=']) { 0 } else { at + 1 },
            '>' => angles -= 1,
            '(' | '[' => brackets += 1,
            ')' | ']' if brackets > 0 => brackets -= 1,
            '&' if !rest[at + 1..].starts_with('&') => {}
            ':' | ',' | '.' | '*' | ' ' | '<' => {}
            _ if is_in_word(c) => {}
            _ => return 0,
        }
    }
    0
}
