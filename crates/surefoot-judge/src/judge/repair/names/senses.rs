//! Whether a number is an index, a count or a length, so that edits needn't mix them.

use itertools::Itertools;
use surefoot::PuzzleKind;

use super::{Kind, Names, Sense};
use crate::judge::repair::outline::{Role, Span};

impl Names<'_> {
    pub(super) fn guess_senses(&mut self) {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        let operands = (0..tokens.len()).filter_map(|token| Some(token..*tokens.operand_ends(token).last()?));
        let is_measure = |span: &Span| {
            let last = if tokens.before(span.end) == ")" { tokens.partner(span.end - 1) } else { span.end };
            span.len() > 2 && matches!(tokens.before(last), "len" | "length" | "size")
        };
        self.measures = operands.filter(is_measure).collect();

        let is_on_board = outline.puzzle == Some(PuzzleKind::Platforms);
        let (mut senses, mut links) = (vec![None; self.variables.len()], Vec::new());
        for token in 0..tokens.len() {
            let Some((span, number)) = self.number_at(token) else { continue };
            let head = &outline.statements[outline.holder(token)].head;
            match self.value(&span, head) {
                Some(value)
                    if self
                        .measures
                        .iter()
                        .any(|measure| measure.end == value.end && measure.start <= value.start + 3) =>
                {
                    senses[number] = Some(Sense::Length);
                }
                Some(value) => {
                    let source = self.number_at(value.start);
                    let source = source
                        .filter(|(used, _)| *used == value || is_on_board && tokens.at(used.end) == "+");
                    links.extend(source.map(|(_, source)| (number, source)));
                }
                None if matches!(tokens.at(span.end), "&" | "|" | ">>" | "|=")
                    && tokens.before(token) != ">>"
                    && tokens.before(token) != "<<" =>
                {
                    senses[number] = Some(Sense::Count);
                }
                None if self.is_index(&span, is_on_board) => drop(senses[number].get_or_insert(Sense::Index)),
                None => {}
            }
        }
        for (argument, parameter) in self.arguments() {
            let source = self.number_at(argument.start).filter(|(used, _)| *used == argument);
            links.extend(source.map(|(_, source)| (parameter, source)));
        }
        for _ in 0..3 {
            for &(one, other) in &links {
                (senses[one], senses[other]) = (senses[one].or(senses[other]), senses[other].or(senses[one]));
            }
        }
        for (index, sense) in senses.into_iter().enumerate() {
            let variable = &self.variables[index];
            let is_loops =
                variable.is_given && outline.statements[outline.holder(variable.token)].role == Role::Loop;
            let is_step = is_on_board && is_loops && self.value_is_added(variable.name);
            self.variables[index].sense =
                sense.unwrap_or(match (is_step, is_loops && !is_on_board || self.is_input(variable)) {
                    (true, _) => Sense::Step,
                    (_, true) => Sense::Index,
                    _ => Sense::Count,
                });
        }
    }

    /// The number, or fixed part of a variable, that is named from `token` on.
    fn number_at(&self, token: usize) -> Option<(Span, usize)> {
        let (span, used) = self.usage(token).filter(|(_, used)| used.kind == Kind::Number)?;
        Some((span, self.variables.iter().position(|variable| std::ptr::eq(variable, used))?))
    }

    fn is_index(&self, span: &Span, is_on_board: bool) -> bool {
        let tokens = &self.outline.tokens;
        let owner = span.start.wrapping_sub(2);
        let is_table = self.variable(owner).is_some_and(|table| !self.is_constant(table));
        match (tokens.before(span.start), tokens.at(span.end)) {
            // A memo for a tree may be indexed by the node and then by the counts.
            ("[", "]") => is_table || is_on_board && tokens.at(owner) == "]",
            ("(", ")") => tokens.at(owner) == "get",
            ("<<" | ">>", _) => !is_on_board,
            _ => false,
        }
    }

    /// Whether `name` is added to something, itself or as a subscript, as a step is to a coordinate.
    fn value_is_added(&self, name: &str) -> bool {
        let tokens = &self.outline.tokens;
        let mut mentions = (0..tokens.len()).filter(|&token| tokens.at(token) == name);
        mentions.any(|token| [token, token.wrapping_sub(2)].map(|at| tokens.before(at)).iter().contains(&"+"))
    }
}
