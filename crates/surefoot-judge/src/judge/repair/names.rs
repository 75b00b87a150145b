//! A source's variables: where each can be used, and roughly what it holds. A wrong guess only wastes edits.

use itertools::Itertools;

use super::outline::{ASSIGNMENTS, Class, Outline, Role, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Number,
    Flag,
    /// An array or a collection.
    List,
    Other,
}

#[derive(Clone)]
pub(crate) struct Variable<'a> {
    /// A fixed part of another, such as `edge[0]` or `next.count`, is a variable too.
    pub name: &'a str,
    pub kind: Kind,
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
    /// For each token, the variable that it names.
    named: Vec<Option<usize>>,
}

const NUMBER_TYPES: [&str; 9] =
    ["int", "long", "short", "unsigned", "size_t", "ll", "Integer", "byte", "double"];
const TRUTHS: [&str; 4] = ["true", "false", "True", "False"];

impl<'a> Names<'a> {
    pub(crate) fn new(outline: &'a Outline<'a>) -> Self {
        let tokens = &outline.tokens;
        let bodies = 0..outline.blocks.len();
        let functions =
            bodies.filter_map(|body| Some((tokens.at(outline.function_name(body)?), body))).collect();
        let named = vec![None; tokens.len()];
        let mut names = Self { outline, variables: Vec::new(), cells: Vec::new(), functions, named };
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
            true => home > 0 && outline.blocks[home].role == Role::Type,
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
            None if self.is_function(tokens.at(span.start)) && span.len() > 1 => Kind::Number,
            None => Kind::Other,
        }
    }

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

    fn follows_type(&self, token: usize) -> bool {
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

    fn look_up(&self, token: usize) -> Option<usize> {
        let name = self.outline.tokens.at(token);
        let name = name.strip_prefix("this.").filter(|_| self.outline.dialect.is_typed).unwrap_or(name);
        self.variables
            .iter()
            .rposition(|variable| variable.name == name && self.reaches_token(variable, token))
    }

    /// Adds a variable, if this token introduces one.
    fn declare(&mut self, token: usize) {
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

    /// The tokens that name a variable. Where types aren't written, those of its namesakes tell of it too.
    fn mentions(&self, variable: usize) -> impl Iterator<Item = usize> {
        let name = self.variables[variable].name;
        (0..self.named.len()).filter(move |&token| {
            self.named[token].is_some_and(|other| {
                other == variable || !self.outline.dialect.is_typed && self.variables[other].name == name
            })
        })
    }

    fn cell_of(&self, variable: usize) -> Option<Cell> {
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
    fn kind_after(&self, variable: usize, indices: usize) -> Kind {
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
    fn value(&self, target: &Span, head: &Span) -> Option<Span> {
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
    fn spread_lists(&mut self) {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        let alone = |span: &Span| self.named.get(span.start).copied().flatten().filter(|_| span.len() == 1);
        let (mut links, mut lists) = (Vec::new(), Vec::new());
        for &(name, body) in &self.functions {
            let parameters = tokens.split(&outline.blocks[body].parameters, &[","]);
            let parameters = parameters.iter().map(|part| self.named[part.start]).collect_vec();
            lists.extend(parameters.iter().flatten().filter(|_| name == "solution"));
            for call in (0..tokens.len()).filter(|&at| tokens.at(at) == name && tokens.at(at + 1) == "(") {
                let arguments = tokens.split(&tokens.inside(call + 1), &[","]);
                for (argument, &parameter) in
                    arguments.iter().zip(&parameters).filter(|_| arguments.len() == parameters.len())
                {
                    links.extend(alone(argument).zip(parameter));
                    lists.extend(parameter.filter(|_| tokens.at(argument.start) == "["));
                }
            }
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
    fn declare_part(&mut self, token: usize) {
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
