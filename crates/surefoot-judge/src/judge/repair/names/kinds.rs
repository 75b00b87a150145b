//! Whether a variable is a number, a flag or a list: by its type, or else by what is done with it.

use itertools::Itertools;

use super::{Cell, Kind, NUMBER_TYPES, Names, Variable};
use crate::judge::repair::outline::{Class, Role, Span};

const TRUTHS: [&str; 4] = ["true", "false", "True", "False"];

impl Names<'_> {
    /// The tokens that name a variable. Where types aren't written, those of its namesakes tell of it too.
    fn mentions(&self, variable: usize) -> impl Iterator<Item = usize> {
        let name = self.variables[variable].name;
        (0..self.named.len()).filter(move |&token| {
            self.named[token].is_some_and(|other| {
                other == variable || !self.outline.dialect.is_typed && self.variables[other].name == name
            })
        })
    }

    pub(super) fn cell_of(&self, variable: usize) -> Option<Cell> {
        let tokens = &self.outline.tokens;
        let uses = self.mentions(variable).filter(|&token| !self.declares(token));
        let deepest = uses.max_by_key(|&token| self.subscripts(token).0)?;
        let indices = self.subscripts(deepest).0;
        let is_method = tokens.at(deepest + 1) == ".";
        (1..=2).contains(&indices).then(|| Cell {
            variable,
            indices,
            is_method,
            kind: self.kind_after(variable, indices),
        })
    }

    /// What a variable gives after so many subscripts.
    pub(super) fn kind_after(&self, variable: usize, indices: usize) -> Kind {
        let type_name = &*self.variables[variable].type_name;
        if !matches!(type_name, "" | "auto" | "var") {
            let element = type_name
                .trim_end_matches(['>', '[', ']', '*'])
                .rsplit(['<', ','])
                .next()
                .unwrap_or_default();
            let depth = type_name.matches(['<', '[', '*']).count() - type_name.matches("pair<").count();
            return match element {
                _ if type_name.starts_with("function") => Kind::Other,
                _ if depth > indices => Kind::List,
                _ if type_name.contains("pair<") => Kind::Other,
                "bool" | "boolean" | "Boolean" => Kind::Flag,
                _ if NUMBER_TYPES.contains(&element) || type_name.starts_with("bitset") => Kind::Number,
                _ => Kind::Other,
            };
        }
        let signs = self.mentions(variable).filter_map(|token| self.sign(token, indices)).collect_vec();
        [Kind::List, Kind::Other, Kind::Flag]
            .into_iter()
            .find(|kind| signs.contains(kind))
            .unwrap_or(Kind::Number)
    }

    /// What this use of a variable suggests that it gives after so many subscripts.
    fn sign(&self, token: usize, indices: usize) -> Option<Kind> {
        let tokens = &self.outline.tokens;
        let (found, end) = self.subscripts(token);
        let head = &self.outline.statements[self.outline.holder(token)].head;
        let value = self.value(&(token..end), head).unwrap_or(0..0);
        let has_truth =
            value.clone().any(|at| TRUTHS.contains(&tokens.at(at))) && !self.calls_function(&value);
        if found != indices {
            return if found > indices { Some(Kind::List) } else { has_truth.then_some(Kind::Flag) };
        }
        let makes_list =
            matches!(tokens.at(value.start), "[" | "{" | "set" | "list" | "deque" | "Array" | "new")
                || value.clone().any(|at| {
                    matches!(tokens.at(at), "copy" | "deepcopy" | "slice" | "filter" | "concat" | "map")
                });
        let is_unpacked = matches!(tokens.before(token), "in" | "of" | "...")
            || tokens.before(token) == "("
                && matches!(
                    tokens.before(token - 1),
                    "len" | "extend" | "set" | "list" | "enumerate" | "concat" | "tuple"
                );
        let is_tested = matches!(tokens.before(token), "not" | "!" | "if" | "elif")
            && matches!(tokens.at(end), ":" | ")" | "and" | "or" | "&&" | "||" | "else");
        match (tokens.at(end), tokens.at(end + 1), tokens.at(end + 2)) {
            ("[", ..) | (".", "length" | "size", _) | (".", _, "(") => Some(Kind::List),
            (".", ..) => Some(Kind::Other),
            _ if is_unpacked || !value.is_empty() && makes_list => Some(Kind::List),
            _ if has_truth && value.len() == 1
                || is_tested && indices == 0
                || tokens.at(end) == "?"
                    && indices == 0
                    && !tokens.before(token).ends_with(['=', '<', '>']) =>
            {
                Some(Kind::Flag)
            }
            _ => None,
        }
    }

    /// What the statement `head` assigns to its operand `target`.
    pub(crate) fn value(&self, target: &Span, head: &Span) -> Option<Span> {
        let tokens = &self.outline.tokens;
        if !self.outline.dialect.indents {
            let rest = Some(target.end + 1..head.end).filter(|_| tokens.at(target.end) == "=")?;
            return tokens.split(&rest, &[",", ";"]).first().cloned();
        }
        let sides = tokens.split(head, &["="]);
        let (values, sides) = sides.split_last()?;
        let place = sides
            .iter()
            .find_map(|side| tokens.split(side, &[","]).iter().position(|item| item == target))?;
        tokens.split(values, &[","]).get(place).cloned()
    }

    /// Where types aren't written, a list is also known by where it is handed, and by being unpacked.
    pub(super) fn spread_lists(&mut self) {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        let alone = |span: &Span| self.named.get(span.start).copied().flatten().filter(|_| span.len() == 1);
        let (mut links, mut lists) = (Vec::new(), Vec::new());
        lists.extend(self.variables.iter().positions(|variable| self.is_input(variable)));
        for (argument, parameter) in self.arguments() {
            links.extend(alone(&argument).map(|argument| (argument, parameter)));
            lists.extend((tokens.at(argument.start) == "[").then_some(parameter));
        }
        for statement in outline.statements.iter().filter(|statement| statement.role == Role::Simple) {
            let [left, right] = &tokens.split(&statement.head, &["="])[..] else { continue };
            match tokens.find(left, &[","]).is_some()
                || tokens.at(left.start + 1) == "[" && self.named[left.start].is_none()
            {
                true => lists.extend(alone(right)),
                false => links.extend(alone(&(left.end - 1..left.end)).zip(alone(right))),
            }
        }
        lists.into_iter().for_each(|list: usize| self.variables[list].kind = Kind::List);
        for &(one, other) in links.iter().chain(&links) {
            if [one, other].iter().any(|&variable| self.variables[variable].kind == Kind::List) {
                (self.variables[one].kind, self.variables[other].kind) = (Kind::List, Kind::List);
            }
        }
    }

    /// Adds `edge[0]` or `next.count`, if that is what starts here.
    pub(super) fn declare_part(&mut self, token: usize) {
        let tokens = &self.outline.tokens;
        let Some((used, whole)) = self.usage(token).filter(|_| !self.declares(token)) else { return };
        let [_, end] = tokens.operand_ends(token)[..] else { return };
        let (name, last) = (tokens.text(&(token..end)), tokens.at(token + 2));
        let is_fixed = match tokens.at(token + 1) {
            "[" => {
                end == token + 4
                    && tokens.class(token + 2) == Class::Number
                    && self.kind_of(&(token..end)) != Kind::List
            }
            "(" => false,
            _ => !matches!(last, "length" | "size"),
        };
        if used.len() == 1 && is_fixed {
            let field = self.variables.iter().find(|field| field.name.rsplit('.').next() == Some(last));
            let is_tested = matches!(tokens.before(token), "!" | "not")
                || whole.type_name.starts_with("pair<bool") && last == "first";
            let kind = field.map_or_else(
                || match self.kind_of(&(token..end)) {
                    kind if kind == Kind::Flag || is_tested => Kind::Flag,
                    _ => Kind::Number,
                },
                |field| field.kind,
            );
            let type_name = field.map(|field| field.type_name.clone()).unwrap_or_default();
            self.variables.push(Variable {
                name,
                kind,
                type_name,
                is_part: true,
                shadows: false,
                ..whole.clone()
            });
        }
    }
}
