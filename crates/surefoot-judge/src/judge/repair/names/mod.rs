//! A source's variables: where each can be used, and roughly what it holds. A wrong guess only wastes edits.

mod declarations;
mod kinds;
mod senses;

use itertools::Itertools;
use surefoot::PuzzleKind;

use super::outline::{ASSIGNMENTS, Class, Outline, Role, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Number,
    Flag,
    /// An array or a collection.
    List,
    Other,
}

/// What a number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sense {
    /// A node or a coordinate.
    Index,
    /// A count, a value or a mask.
    Count,
    Length,
    /// A direction, or a step in one.
    Step,
}

#[derive(Clone)]
pub(crate) struct Variable<'a> {
    /// A fixed part of another, such as `edge[0]` or `next.count`, is a variable too.
    pub name: &'a str,
    pub kind: Kind,
    pub sense: Sense,
    /// Without spaces. Empty where types aren't written.
    pub type_name: String,
    /// The token that declares it.
    pub token: usize,
    /// The block in which it can be used, unless it is known only to its own statement.
    pub home: Option<usize>,
    /// A parameter, or a loop's own.
    pub is_given: bool,
    pub is_part: bool,
    pub shadows: bool,
}

/// How a variable is indexed, such as `board[…][…]` or `tree.get(…)`.
pub(crate) struct Cell {
    pub variable: usize,
    pub indices: usize,
    pub is_method: bool,
    pub kind: Kind,
}

pub(crate) struct Names<'a> {
    outline: &'a Outline<'a>,
    pub variables: Vec<Variable<'a>>,
    pub cells: Vec<Cell>,
    /// The functions that the source defines, and their bodies.
    pub functions: Vec<(&'a str, usize)>,
    /// The operands that take a length, such as `len(board[0])`.
    pub measures: Vec<Span>,
    /// For each token, the variable that it names.
    named: Vec<Option<usize>>,
}

const NUMBER_TYPES: [&str; 9] =
    ["int", "long", "short", "unsigned", "size_t", "ll", "Integer", "byte", "double"];

impl<'a> Names<'a> {
    pub(crate) fn new(outline: &'a Outline<'a>) -> Self {
        let tokens = &outline.tokens;
        let bodies = 0..outline.blocks.len();
        let functions =
            bodies.filter_map(|body| Some((tokens.at(outline.function_name(body)?), body))).collect();
        let named = vec![None; tokens.len()];
        let mut names = Self {
            outline,
            variables: Vec::new(),
            cells: Vec::new(),
            measures: Vec::new(),
            functions,
            named,
        };
        // A function may use what is declared further down, outside it.
        let nesting = |&token: &usize| {
            let blocks = outline.enclosing(outline.statements[outline.holder(token)].block);
            blocks.filter(|&block| outline.blocks[block].role == Role::Function).count()
        };
        let is_name = |&token: &usize| {
            tokens.class(token) == Class::Name
                && !tokens.is_member(token)
                && !names.is_function(tokens.at(token))
        };
        let in_order = (0..tokens.len()).filter(is_name).sorted_by_cached_key(nesting).collect_vec();
        in_order.iter().for_each(|&token| names.declare(token));
        for token in in_order {
            names.named[token] = names.look_up(token);
        }
        for index in 0..names.variables.len() {
            names.variables[index].kind = names.kind_after(index, 0);
            names.cells.extend(names.cell_of(index));
        }
        if !outline.dialect.is_typed {
            names.spread_lists();
        }
        (0..tokens.len()).for_each(|token| names.declare_part(token));
        names.guess_senses();
        names
    }

    pub(crate) fn is_function(&self, name: &str) -> bool {
        self.functions.iter().any(|&(function, _)| function == name)
    }

    pub(crate) fn calls_function(&self, span: &Span) -> bool {
        let tokens = &self.outline.tokens;
        span.clone().any(|token| tokens.at(token + 1) == "(" && self.is_function(tokens.at(token)))
    }

    pub(crate) fn variable(&self, token: usize) -> Option<&Variable<'a>> {
        Some(&self.variables[(*self.named.get(token)?)?])
    }

    pub(crate) fn declares(&self, token: usize) -> bool {
        self.variable(token).is_some_and(|variable| variable.token == token)
    }

    pub(crate) fn is_declaration(&self, id: usize) -> bool {
        let tokens = &self.outline.tokens;
        tokens.outermost(&self.outline.statements[id].head).any(|token| {
            self.declares(token)
                || tokens.at(token) == "[" && self.declares(token + 1)
                || self.follows_type(token)
        })
    }

    /// The variable that a token names, or the fixed part of it that follows.
    pub(crate) fn usage(&self, token: usize) -> Option<(Span, &Variable<'a>)> {
        let (whole, tokens) = (self.variable(token)?, &self.outline.tokens);
        let part = tokens.operand_ends(token).get(1).and_then(|&end| {
            let is_it =
                |part: &&Variable| part.token == whole.token && part.name == tokens.text(&(token..end));
            Some((token..end, self.variables.iter().find(is_it)?))
        });
        part.or(Some((token..token + 1, whole)))
    }

    /// Whether `variable` can be used in `block`, before the token `position`.
    pub(crate) fn reaches(&self, variable: &Variable, block: usize, position: usize) -> bool {
        let outline = self.outline;
        let Some(home) = variable.home.filter(|&home| outline.enclosing(block).contains(&home)) else {
            return false;
        };
        let is_hoisted = match outline.dialect.is_typed {
            true => home > 0 && outline.blocks[home].role == Role::Type && outline.function(block).is_some(),
            false => outline.function(home) != outline.function(block),
        };
        let declaration = &outline.statements[outline.holder(variable.token)];
        variable.is_given || is_hoisted || declaration.head.end <= position
    }

    pub(crate) fn reaches_token(&self, variable: &Variable, token: usize) -> bool {
        let outline = self.outline;
        let id = outline.holder(token);
        let is_own =
            outline.holder(variable.token) == id && (variable.token <= token || variable.home.is_none());
        is_own || self.reaches(variable, outline.statements[id].block, token)
    }

    /// What the operand `span` is, as far as can be told.
    pub(crate) fn kind_of(&self, span: &Span) -> Kind {
        let tokens = &self.outline.tokens;
        let is_call = tokens.before(span.end) == ")";
        let last_name =
            if is_call { tokens.before(tokens.partner(span.end - 1)) } else { tokens.before(span.end) };
        match self.usage(span.start) {
            Some((used, variable)) if used == *span => variable.kind,
            _ if matches!(last_name, "len" | "size" | "length" | "min" | "max") => Kind::Number,
            _ if matches!(last_name, "contains" | "has" | "includes" | "isEmpty" | "empty") => Kind::Flag,
            Some(_) => match self.subscripts(span.start) {
                (indices, end) if end == span.end => self.named[span.start].map_or(Kind::Other, |variable| {
                    let cell =
                        self.cells.iter().find(|cell| cell.variable == variable && cell.indices == indices);
                    cell.map_or(Kind::List, |cell| cell.kind)
                }),
                _ => Kind::Other,
            },
            None if self.is_function(tokens.at(span.start)) && span.end == tokens.past(span.start + 1) => {
                let body = self.functions.iter().find(|(name, _)| *name == tokens.at(span.start));
                match body
                    .and_then(|&(_, body)| self.outline.function_name(body))
                    .map(|name| tokens.before(name))
                {
                    Some("bool" | "boolean") => Kind::Flag,
                    Some(written) if self.outline.dialect.is_typed && !NUMBER_TYPES.contains(&written) => {
                        Kind::Other
                    }
                    _ => Kind::Number,
                }
            }
            None => Kind::Other,
        }
    }

    fn look_up(&self, token: usize) -> Option<usize> {
        let name = self.outline.tokens.at(token);
        let name = name.strip_prefix("this.").filter(|_| self.outline.dialect.is_typed).unwrap_or(name);
        self.variables
            .iter()
            .rposition(|variable| variable.name == name && self.reaches_token(variable, token))
    }

    /// How many subscripts follow a token, and where they end.
    fn subscripts(&self, token: usize) -> (usize, usize) {
        let tokens = &self.outline.tokens;
        let next = |&end: &usize| match (tokens.at(end), tokens.at(end + 1)) {
            ("[", _) if !tokens.starts_line(end) && tokens.find(&tokens.inside(end), &[":"]).is_none() => {
                Some(tokens.past(end))
            }
            (".", "get") => Some(tokens.past(end + 2)),
            _ => None,
        };
        std::iter::successors(Some(token + 1), next).enumerate().last().unwrap_or_default()
    }

    pub(crate) fn is_input(&self, variable: &Variable) -> bool {
        let (outline, name) = (self.outline, self.outline.tokens.at(variable.token));
        let mut parameters =
            outline.entry_body().map_or(0..0, |body| outline.blocks[body].parameters.clone());
        parameters.any(|token| outline.tokens.at(token) == name)
    }

    /// Whether it is a table of directions.
    pub(crate) fn is_constant(&self, variable: &Variable) -> bool {
        let head = &self.outline.statements[self.outline.holder(variable.token)].head;
        let digits = head.clone().filter(|&token| matches!(self.outline.tokens.at(token), "0" | "1" | "-1"));
        !variable.is_given
            && self.outline.puzzle == Some(PuzzleKind::Platforms)
            && digits.count() >= 4
            && !self.calls_function(head)
    }

    /// The arguments of each call of the source's own functions, with the variables that receive them.
    fn arguments(&self) -> Vec<(Span, usize)> {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        let mut handed = Vec::new();
        for &(name, body) in &self.functions {
            let declared = outline.blocks[body]
                .parameters
                .clone()
                .filter(|&token| self.declares(token) && tokens.at(token) != "self");
            let parameters = declared.filter_map(|token| self.named[token]).collect_vec();
            for call in (0..tokens.len()).filter(|&at| tokens.at(at) == name && tokens.at(at + 1) == "(") {
                let arguments = tokens.split(&tokens.inside(call + 1), &[","]);
                if arguments.len() == parameters.len() {
                    handed.extend(arguments.into_iter().zip(parameters.iter().copied()));
                }
            }
        }
        handed
    }

    /// Whether the operand `span` is assigned to or declared.
    pub(crate) fn is_target(&self, span: &Span) -> bool {
        let tokens = &self.outline.tokens;
        let steps = |word| matches!(word, "++" | "--");
        ASSIGNMENTS.contains(&tokens.at(span.end))
            || steps(tokens.at(span.end))
            || steps(tokens.before(span.start))
            || self.declares(span.start)
    }
}
