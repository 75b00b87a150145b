//! Which tokens introduce a variable.

use itertools::Itertools;

use super::{Kind, NUMBER_TYPES, Names, Sense, Variable};
use crate::judge::repair::outline::{Class, Role};

impl Names<'_> {
    pub(crate) fn is_type(&self, token: usize) -> bool {
        let tokens = &self.outline.tokens;
        let is_name = tokens.class(token) == Class::Name && self.look_up(token).is_none();
        let name = tokens.at(token);
        let next = (token + 1..).find(|&next| {
            !matches!(tokens.at(next), "&" | "*" | "&&" | "const" | "]") && !self.is_empty_bracket(next)
        });
        let is_known = NUMBER_TYPES.contains(&name)
            || name.ends_with('>')
            || name == "auto"
            || tokens.before(token) == "new";
        let precedes_name = next.is_some_and(|next| tokens.class(next) == Class::Name)
            && !matches!(tokens.before(token), "." | "->" | "#")
            && tokens.at(token + 1) != "]";
        self.outline.dialect.is_typed && is_name && (is_known || precedes_name)
    }

    fn is_empty_bracket(&self, token: usize) -> bool {
        self.outline.tokens.at(token) == "[" && self.outline.tokens.at(token + 1) == "]"
    }

    pub(super) fn follows_type(&self, token: usize) -> bool {
        let tokens = &self.outline.tokens;
        matches!(tokens.before(token), "let" | "const" | "var") && !self.outline.dialect.indents
            || tokens.class(token) == Class::Name && self.type_before(token).is_some()
    }

    fn type_before(&self, token: usize) -> Option<usize> {
        let (tokens, start) =
            (&self.outline.tokens, self.outline.statements[self.outline.holder(token)].span.start);
        let is_filler = |at: usize| {
            matches!(tokens.at(at), "&" | "*" | "const")
                || self.is_empty_bracket(at)
                || self.is_empty_bracket(at.wrapping_sub(1))
        };
        (start..token).rev().find(|&at| !is_filler(at)).filter(|&at| self.is_type(at))
    }

    /// Adds a variable, if this token introduces one.
    pub(super) fn declare(&mut self, token: usize) {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        let statement = &outline.statements[outline.holder(token)];
        let function =
            statement.bodies.iter().copied().find(|&body| outline.blocks[body].parameters.contains(&token));
        let is_given = function.is_some() || statement.role == Role::Loop;
        let shadows = self.look_up(token).is_some();
        let mut home =
            if is_given { function.or(statement.bodies.first().copied()) } else { Some(statement.block) };
        let mut type_name = String::new();
        if outline.dialect.is_typed {
            let Some(found) = self.declared_type(token).filter(|_| !self.is_type(token)) else { return };
            type_name = found;
            // A parameter of a prototype.
            let is_inner =
                !is_given && type_name != "auto" && !tokens.outermost(&statement.head).contains(&token);
            home = home.filter(|_| !is_inner);
        } else {
            let (is_plain, is_declared) = (tokens.operand_ends(token).len() == 1, self.is_declared(token));
            let is_local = self.is_bound_in_expression(token);
            let is_parameter = function.is_some() && !matches!(tokens.before(token), ":" | "=");
            if !(is_plain && (is_parameter || is_local || is_declared || !shadows && self.is_assigned(token)))
            {
                return;
            }
            if is_local && function.is_none() {
                home = None;
            } else if tokens.at(statement.span.start) == "global" || tokens.at(token).contains('.') {
                home = Some(0);
            } else if !is_given && !is_declared {
                home = outline.function(statement.block).or(home);
            }
        }
        let (name, kind) = (tokens.at(token), Kind::Other);
        self.variables.push(Variable {
            name,
            kind,
            sense: Sense::Count,
            type_name,
            token,
            home,
            is_given,
            is_part: false,
            shadows,
        });
    }

    /// The type of the variable that this token declares, with a `[]` for each dimension.
    fn declared_type(&self, token: usize) -> Option<String> {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        let head = &outline.statements[outline.holder(token)].head;
        let open = (head.start..token).rev().find(|&open| tokens.partner(open) > token);
        let list = open.map_or(head.start, |open| open + 1)..token;
        let is_binding = open.is_some_and(|open| {
            tokens.at(open) == "[" && tokens.text(&(open.saturating_sub(2)..open)).contains("auto")
        });
        if is_binding {
            return Some("auto".to_owned());
        }
        // In `int a = 1, b`, the type is the first name's.
        let is_later = tokens.before(token) == ","
            && !matches!(tokens.at(token + 1), "::" | ".")
            && tokens.find(&list, &[";"]).is_none();
        let first = if is_later {
            tokens.outermost(&list).find(|&first| self.variables.iter().any(|known| known.token == first))?
        } else {
            token
        };
        let written =
            tokens.text(&(self.type_before(first)?..first)).replace("const", "").replace([' ', '&'], "");
        let dimensions =
            tokens.outermost(&(token + 1..head.end)).take_while(|&at| tokens.at(at) == "[").count();
        Some(written + &"[]".repeat(dimensions))
    }

    /// Whether the token is a target of `let` or its like, or of a `for` statement.
    fn is_declared(&self, token: usize) -> bool {
        let (tokens, head) =
            (&self.outline.tokens, &self.outline.statements[self.outline.holder(token)].head);
        let words: &[&str] = if self.outline.dialect.indents { &["for"] } else { &["let", "const", "var"] };
        let start = (head.start..head.start + 3).rfind(|&at| at < token && words.contains(&tokens.at(at)));
        start.is_some_and(|start| {
            let before = start + 1..token;
            let last = tokens.outermost(&before).filter(|&at| matches!(tokens.at(at), "=" | ",")).last();
            tokens.find(&before, &["in", "of", ";"]).is_none()
                && last.is_none_or(|last| tokens.at(last) == ",")
                && tokens.at(token + 1) != if self.outline.dialect.indents { "" } else { ":" }
        })
    }

    fn is_assigned(&self, token: usize) -> bool {
        let (tokens, statement) =
            (&self.outline.tokens, &self.outline.statements[self.outline.holder(token)]);
        let (start, next) = (statement.head.start, tokens.at(token + 1));
        if statement.role != Role::Simple {
            return next == "=" || matches!(next, "of" | "in") && statement.role == Role::Loop;
        }
        // Not an argument, a subscript or an annotation.
        let is_outermost = tokens
            .outermost(&(start..token + 1))
            .any(|at| at == token || at == start && tokens.partner(at) > token);
        let is_annotation = token > start && tokens.before(token) == ":";
        let is_target =
            next == "=" || tokens.find(&statement.head, &["="]).is_some_and(|equals| token < equals);
        is_outermost && is_target && !is_annotation || tokens.at(start) == "global"
    }

    /// Whether it is the variable of a comprehension, or a parameter of a function that is one expression.
    fn is_bound_in_expression(&self, token: usize) -> bool {
        let (tokens, start) =
            (&self.outline.tokens, self.outline.statements[self.outline.holder(token)].span.start);
        let is_target = |at: usize| {
            tokens.class(at) == Class::Name || matches!(tokens.at(at), "," | "(" | ")" | "[" | "]")
        };
        let word = (start + 1..token).rev().find(|&at| !is_target(at));
        let is_parameter = |open: usize| {
            tokens.at(open) == "(" && tokens.partner(open) > token && tokens.at(tokens.past(open)) == "=>"
        };
        word.is_some_and(|word| matches!(tokens.at(word), "for" | "lambda"))
            || tokens.at(token + 1) == "=>"
            || (start..token).any(is_parameter)
    }
}
