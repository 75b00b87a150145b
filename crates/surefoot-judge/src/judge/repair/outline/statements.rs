//! A source's statements and blocks. It has compiled, so nothing here checks it.

use super::tokens::{Class, Span, Tokens};
use crate::languages::dialect::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Simple,
    If,
    /// Goes on from the statement before it: `else`, `else if`, `catch` and their like.
    Else,
    Loop,
    Function,
    /// A class or its like, or the whole file.
    Type,
    Import,
    Other,
}

pub(crate) struct Statement {
    /// With its body and its semicolon.
    pub span: Span,
    /// Without them.
    pub head: Span,
    pub role: Role,
    pub condition: Option<Span>,
    pub block: usize,
    /// Its body, and those of any functions in its expressions.
    pub bodies: Vec<usize>,
}

pub(crate) struct Block {
    pub statements: Vec<usize>,
    /// What it holds. The token before is its brace or colon, or the last of its header.
    pub span: Span,
    pub role: Role,
    pub owner: Option<usize>,
    /// One statement with no braces round it.
    pub is_bare: bool,
    /// Empty unless it is a function's.
    pub parameters: Span,
}

/// The statements in the order in which they start, and the blocks, the whole file's first.
pub(super) fn parse(tokens: &Tokens, dialect: &Dialect) -> (Vec<Statement>, Vec<Block>) {
    let mut parser = Parser { tokens, dialect, statements: Vec::new(), blocks: Vec::new() };
    let file = parser.open(None, Role::Type, 0);
    parser.fill(file, tokens.len());
    (parser.statements, parser.blocks)
}

struct Parser<'a> {
    tokens: &'a Tokens<'a>,
    dialect: &'a Dialect,
    statements: Vec<Statement>,
    blocks: Vec<Block>,
}

impl Parser<'_> {
    fn open(&mut self, owner: Option<usize>, role: Role, start: usize) -> usize {
        let span = start..start;
        self.blocks.push(Block {
            statements: Vec::new(),
            span,
            role,
            owner,
            is_bare: false,
            parameters: 0..0,
        });
        let block = self.blocks.len() - 1;
        if let Some(owner) = owner {
            self.statements[owner].bodies.push(block);
        }
        block
    }

    fn fill(&mut self, block: usize, limit: usize) {
        while self.blocks[block].span.end < limit {
            self.statement(block, limit);
        }
    }

    /// Adds the next statement to `block`.
    fn statement(&mut self, block: usize, limit: usize) {
        let (start, id) = (self.blocks[block].span.end, self.statements.len());
        let (span, head) = (start..start, start..start);
        self.statements.push(Statement {
            span,
            head,
            role: Role::Simple,
            condition: None,
            block,
            bodies: Vec::new(),
        });
        let rest = start..limit;
        let end = if self.dialect.indents { self.indented(id, &rest) } else { self.braced(id, &rest) };
        let end = end.min(limit).max(start + 1);
        self.statements[id].span.end = end;
        self.blocks[block].statements.push(id);
        self.blocks[block].span.end = end;
    }

    fn describe(&mut self, id: usize, role: Role, head_end: usize, condition: Option<Span>) {
        let statement = &mut self.statements[id];
        (statement.role, statement.head.end, statement.condition) = (role, head_end, condition);
    }

    fn indented(&mut self, id: usize, rest: &Span) -> usize {
        let (tokens, start) = (self.tokens, rest.start);
        let mut later_lines = tokens.outermost(rest).skip(1).filter(|&index| tokens.starts_line(index));
        let line = start
            ..tokens.outermost(rest).skip(1).find(|&index| tokens.starts_line(index)).unwrap_or(rest.end);
        let role = match tokens.at(start) {
            "if" => Role::If,
            "elif" | "else" | "except" | "finally" => Role::Else,
            "for" | "while" => Role::Loop,
            "def" => Role::Function,
            "class" => Role::Type,
            "try" | "with" | "@" => Role::Other,
            "import" | "from" => Role::Import,
            _ if tokens.before(line.end) == ":" => Role::Other,
            _ => Role::Simple,
        };
        let Some(colon) = tokens.find(&line, &[":"]).filter(|_| role != Role::Simple) else {
            let semicolon = tokens.find(&line, &[";"]);
            self.describe(id, role, semicolon.unwrap_or(line.end), None);
            return semicolon.map_or(line.end, |semicolon| semicolon + 1);
        };
        let has_condition = matches!(tokens.at(start), "if" | "elif" | "while");
        self.describe(id, role, colon, has_condition.then_some(start + 1..colon));
        let depth = tokens.indent(start).len();
        let end = later_lines.find(|&index| tokens.indent(index).len() <= depth).unwrap_or(rest.end);
        let body = self.open(Some(id), role, colon + 1);
        if role == Role::Function {
            self.blocks[body].parameters = tokens.inside(start + 2);
        }
        self.fill(body, end);
        end
    }

    fn braced(&mut self, id: usize, rest: &Span) -> usize {
        let (tokens, start) = (self.tokens, rest.start);
        let word = start + usize::from(tokens.at(start) == "else" && tokens.at(start + 1) == "if");
        let role = match tokens.at(start) {
            "if" => Role::If,
            "else" | "catch" | "finally" => Role::Else,
            "for" | "while" | "do" => Role::Loop,
            "try" | "switch" | "{" => Role::Other,
            "#" => {
                let end = (start + 1..rest.end).find(|&index| tokens.starts_line(index)).unwrap_or(rest.end);
                self.describe(
                    id,
                    if tokens.at(start + 1) == "include" { Role::Import } else { Role::Other },
                    end,
                    None,
                );
                return end;
            }
            first
                if matches!(first, "case" | "default")
                    || tokens.at(start + 1) == ":" && tokens.class(start) != Class::Mark =>
            {
                let end = tokens.find(rest, &[":", "->"]).map_or(start + 1, |colon| colon + 1);
                self.describe(id, Role::Other, end, None);
                return end;
            }
            _ => return self.unheaded(id, rest),
        };
        let has_brackets = tokens.at(word + 1) == "(" && !matches!(tokens.at(word), "else" | "do" | "{");
        let head_end =
            if has_brackets { tokens.past(word + 1) } else { word + usize::from(tokens.at(word) != "{") };
        let inside = tokens.inside(word + 1);
        let condition = match tokens.at(word) {
            "if" | "while" if has_brackets => Some(inside),
            "for" => tokens
                .split(&inside, &[";"])
                .into_iter()
                .find(|part| tokens.before(part.start) == ";" && tokens.at(part.end) == ";"),
            _ => None,
        };
        self.describe(id, role, head_end, condition);
        let end = self.body(id, role, &(head_end..rest.end));
        if tokens.at(start) == "do" {
            let end = tokens.past(end + 1);
            return end + usize::from(tokens.at(end) == ";");
        }
        end
    }

    fn body(&mut self, owner: usize, role: Role, rest: &Span) -> usize {
        let tokens = self.tokens;
        if tokens.at(rest.start) == "{" {
            let body = self.open(Some(owner), role, rest.start + 1);
            self.fill(body, tokens.partner(rest.start));
            return tokens.past(rest.start);
        }
        let body = self.open(Some(owner), role, rest.start);
        self.blocks[body].is_bare = true;
        self.statement(body, rest.end);
        while tokens.at(rest.start) == "if"
            && tokens.at(self.blocks[body].span.end) == "else"
            && self.blocks[body]
                .statements
                .last()
                .is_some_and(|&last| self.statements[last].condition.is_some())
        {
            self.statement(body, rest.end);
        }
        self.blocks[body].span.end
    }

    /// A statement that starts with no word of control: a definition, a declaration or an expression.
    fn unheaded(&mut self, id: usize, rest: &Span) -> usize {
        let (tokens, start) = (self.tokens, rest.start);
        let is_end = |&index: &usize| tokens.at(index) == ";" || index > start && self.starts_anew(index);
        let end = tokens.outermost(rest).find(is_end).unwrap_or(rest.end);
        if let Some(brace) =
            tokens.find(&(start..end), &["{", "=", "return", "=>"]).filter(|&at| tokens.at(at) == "{")
        {
            let head = start..brace;
            let is_type =
                tokens.find(&head, &["class", "struct", "interface", "namespace", "record"]).is_some();
            let parameters =
                tokens.find(&head, &["("]).filter(|_| !is_type && tokens.find(&head, &["new"]).is_none());
            if is_type || parameters.is_some() {
                let role = if is_type { Role::Type } else { Role::Function };
                self.describe(id, role, brace, None);
                let end = self.body(id, role, &(brace..rest.end));
                let body = self.statements[id].bodies[0];
                self.blocks[body].parameters = parameters.map_or(0..0, |open| tokens.inside(open));
                return end + usize::from(tokens.at(end) == ";");
            }
        }
        let role = match tokens.at(start) {
            "import" | "package" => Role::Import,
            "using" | "typedef" | "enum" | ";" => Role::Other,
            _ => Role::Simple,
        };
        self.describe(id, role, end, None);
        let mut at = start;
        while at < end {
            let Some(parameters) = self.parameters_before(at) else {
                at += 1;
                continue;
            };
            let body = self.blocks.len();
            at = self.body(id, Role::Function, &(at..end));
            self.blocks[body].parameters = parameters;
        }
        end + usize::from(tokens.at(end) == ";")
    }

    /// Whether a statement with no semicolon ends before this token.
    fn starts_anew(&self, index: usize) -> bool {
        let tokens = self.tokens;
        let may_end = tokens.ends_operand(index - 1)
            || matches!(tokens.before(index), "}" | "return" | "break" | "continue");
        let may_start = tokens.class(index) != Class::Mark || matches!(tokens.at(index), "++" | "--" | "!");
        self.dialect.ends_at_line && tokens.starts_line(index) && may_end && may_start
    }

    /// If this token opens the body of a function within an expression, its parameters.
    fn parameters_before(&self, brace: usize) -> Option<Span> {
        let tokens = self.tokens;
        if tokens.at(brace) != "{" {
            return None;
        }
        let arrow = (brace.saturating_sub(2)..brace).find(|&index| matches!(tokens.at(index), "=>" | "->"));
        let last = arrow.filter(|_| tokens.before(brace) != "(").unwrap_or(brace).checked_sub(1)?;
        match tokens.at(last) {
            ")" => Some(tokens.inside(tokens.partner(last))),
            _ => (last + 1 < brace).then_some(last..last + 1),
        }
    }
}
