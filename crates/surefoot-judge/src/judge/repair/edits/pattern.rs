//! Patterns of tokens. One that starts with `^` is a whole statement.
//!
//! | hole | matches |
//! | --- | --- |
//! | `$a`, `$b` | an operand: a name, literal or bracket, with the calls, subscripts and members after it |
//! | `$N`, `$F`, `$C` | one that is a number, a flag, a list |
//! | `$K`, `$I` | a number that is a count or a value, any other |
//! | `$A`, `$G`, `$L`, `$S` | a list that is declared as an array, a generic type, a `List`, a `Set` |
//! | `$M` | a variable that may be a list of lists |
//! | `$v`, `$T` | a variable, a type |
//! | `$x`, `$y` | an expression |
//!
//! A replacement may repeat these, and may have the holes of [`vocabulary`](super::vocabulary) too.

use itertools::Itertools;

use crate::judge::repair::names::{Kind, Names, Sense};
use crate::judge::repair::outline::{Outline, Role, Span, Tokens};
use crate::languages::dialect::{Dialect, Rule};

pub(super) struct Rewrite {
    pub cost: u32,
    pub is_statement: bool,
    pattern: Vec<String>,
    pub replacements: Vec<String>,
}

pub(super) struct Match<'a> {
    pub span: Span,
    holes: Vec<(&'a str, &'a str)>,
}

impl Match<'_> {
    pub(super) fn fill(&self, template: &str) -> String {
        let mut pieces = template.split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match self.holes.iter().find(|(hole, _)| piece.starts_with(&hole[1..])) {
                Some((_, value)) => text.extend([value, &piece[1..]]),
                None => text.extend(["$", piece]),
            }
        }
        text
    }
}

impl Rewrite {
    /// The rules that all languages share, and then the dialect's own.
    pub(super) fn all(shared: &[Rule], own: &[Rule], dialect: &Dialect) -> Vec<Self> {
        let new = |&(cost, pattern, replacements): &Rule| {
            let spelt =
                dialect.spell(pattern.strip_prefix('^').filter(|rest| rest.len() > 1).unwrap_or(pattern));
            let tokens = Tokens::new(&spelt, &[], dialect);
            Self {
                cost,
                is_statement: pattern.starts_with('^') && pattern.len() > 2,
                pattern: (0..tokens.len()).map(|index| tokens.at(index).to_owned()).collect(),
                replacements: replacements.iter().map(|text| dialect.spell(text)).collect(),
            }
        };
        shared.iter().chain(own).map(new).collect()
    }

    /// Matches from the token `start` to the end of its statement's head.
    pub(super) fn match_whole<'a>(
        &'a self,
        outline: &'a Outline,
        names: &Names,
        start: usize,
    ) -> Option<Match<'a>> {
        let head = &outline.statements[outline.holder(start)].head;
        Matcher { tokens: &outline.tokens, names, limit: head.end, is_whole: true }.run(&self.pattern, start)
    }

    pub(super) fn match_at<'a>(
        &'a self,
        outline: &'a Outline,
        names: &Names,
        start: usize,
    ) -> Option<Match<'a>> {
        let (tokens, head) = (&outline.tokens, &outline.statements[outline.holder(start)].head);
        // Of a function's header, only how it takes its parameters is edited.
        let is_header = outline.statements[outline.holder(start)].role == Role::Function;
        let is_global = outline.function(outline.statements[outline.holder(start)].block).is_none();
        if is_header && self.pattern[0] != "$T" || self.is_statement && (is_header || is_global) {
            return None;
        }
        if self.is_statement {
            return (start == head.start).then(|| self.match_whole(outline, names, start))?;
        }
        let found = Matcher { tokens, names, limit: head.end, is_whole: false }.run(&self.pattern, start)?;
        let is_wanted = match &*self.pattern[0] {
            "+" | "-" | "*" | "&" if self.pattern.len() == 1 => {
                tokens.ends_operand(start.wrapping_sub(1)) && !names.is_type(start - 1)
            }
            // A list is copied or extended where it is handed on.
            "$C" | "$G" | "$A" | "$L" | "$S" if self.pattern.len() == 1 => {
                matches!(tokens.before(start), "(" | "," | "[" | "in" | "of" | ":" | "=")
                    && !matches!(tokens.at(start.wrapping_sub(2)), "len")
                    && !names.is_target(&found.span)
            }
            "$a" | "$N" | "$K" | "$I" | "$F" => {
                let is_whole_statement = found.span == *head;
                !names.is_target(&found.span) && !names.is_type(start) && !is_whole_statement
            }
            _ => true,
        };
        is_wanted.then_some(found)
    }
}

struct Matcher<'a, 'b> {
    tokens: &'a Tokens<'a>,
    names: &'b Names<'b>,
    limit: usize,
    is_whole: bool,
}

impl<'a> Matcher<'a, '_> {
    fn run(&self, pattern: &'a [String], start: usize) -> Option<Match<'a>> {
        let mut holes = Vec::new();
        let end = self.step(pattern, start, &mut holes)?;
        Some(Match { span: start..end, holes })
    }

    fn step(&self, pattern: &'a [String], at: usize, holes: &mut Vec<(&'a str, &'a str)>) -> Option<usize> {
        let Some((word, rest)) = pattern.split_first() else {
            return (!self.is_whole || at == self.limit).then_some(at);
        };
        if at >= self.limit {
            return None;
        }
        if !word.starts_with('$') {
            let loosely = |word: &'a str| if matches!(word, "===" | "!==") { &word[..2] } else { word };
            return (loosely(self.tokens.at(at)) == loosely(word)).then(|| self.step(rest, at + 1, holes))?;
        }
        self.ends(word, at, rest.first()).into_iter().filter(|&end| end <= self.limit).find_map(|end| {
            let text = self.tokens.text(&(at..end));
            if holes.iter().any(|&(hole, value)| hole == word && value != text) {
                return None;
            }
            holes.push((word, text));
            self.step(rest, end, holes).or_else(|| holes.pop().and(None))
        })
    }

    /// Where a hole that starts at `start` may end.
    fn ends(&self, hole: &str, start: usize, next: Option<&String>) -> Vec<usize> {
        let (tokens, names) = (self.tokens, self.names);
        let mut ends = match hole {
            "$v" => return names.variable(start).map(|_| start + 1).into_iter().collect(),
            "$T" => return names.is_type(start).then_some(start + 1).into_iter().collect(),
            "$x" | "$y" => {
                let parts = tokens.outermost(&(start..self.limit));
                let parts = parts.take_while(|&at| !matches!(tokens.at(at), "," | ";" | ")" | "]" | "}"));
                parts.map(|at| tokens.past(at)).collect_vec()
            }
            _ => tokens.operand_ends(start),
        };
        let may_stop_short =
            next.is_some_and(|next| matches!(hole, "$x" | "$y") || matches!(&**next, "." | "["));
        if !may_stop_short {
            ends.drain(..ends.len().saturating_sub(1));
        }
        ends.retain(|&end| end == start + 1 || !names.declares(start));
        let declared = names.variable(start).map_or("", |variable| &variable.type_name);
        let is_index = |end| {
            names.measures.contains(&(start..end))
                || names
                    .usage(start)
                    .is_some_and(|(span, used)| span.end == end && used.sense != Sense::Count)
        };
        ends.retain(|&end| match (hole, names.kind_of(&(start..end))) {
            ("$N", kind) => kind == Kind::Number,
            ("$K" | "$I", kind) => kind == Kind::Number && is_index(end) == (hole == "$I"),
            ("$F", kind) => kind == Kind::Flag,
            ("$C", kind) => kind == Kind::List,
            ("$A", kind) => {
                kind == Kind::List && declared.ends_with(']') && !declared.contains('<') && end == start + 1
            }
            ("$G", kind) => kind == Kind::List && declared.ends_with('>') && end == start + 1,
            ("$L", kind) => {
                kind == Kind::List
                    && declared.contains("List<")
                    && declared.ends_with('>')
                    && end == start + 1
            }
            ("$S", kind) => {
                kind == Kind::List && declared.contains("Set<") && declared.ends_with('>') && end == start + 1
            }
            ("$M", kind) => {
                let is_nested = declared.is_empty()
                    || declared.ends_with("[][]")
                    || declared.matches("vector").count() > 1;
                kind == Kind::List && is_nested && end == start + 1
            }
            _ => true,
        });
        ends
    }
}
