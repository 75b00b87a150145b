//! Tokens to a tree of brackets. Any text makes a tree, unless it is past a limit.

use std::collections::VecDeque;
use std::rc::Rc;

use super::error::{Cause, Fault, MAX_DEPTH};
use super::json;
use super::lexer::Lexer;
use super::list::List;
use super::node::{Inside, Kind, Node};
use super::text::Text;
use super::words::Word;

/// The bytes that a token takes, with what the later stages make of it.
pub(super) const TOKEN_BYTES: usize = 128;
/// The most tokens in one statement. A plain list or a case of JSON counts as one.
const MOST_TOKENS: usize = 1 << 25;
/// How many tokens are kept at each end of a long run with no brackets. Labels and cells are near a list.
const KEPT: usize = 256;

#[derive(Default)]
pub(super) struct Parser {
    lexer: Lexer,
    /// Tokens that were looked at and not yet taken.
    ahead: VecDeque<Node>,
    open: Vec<char>,
    indent: usize,
    tokens: usize,
    /// The layout before this offset is inside an assignment that goes on, and is left out.
    joined_until: usize,
    /// Whether the last statement was an object of JSON, and whether an array of them is open.
    follows_object: bool,
    pub in_array: bool,
}

impl Parser {
    /// Starts at `at`, and takes no line before `maps_from` for a map.
    pub(super) fn new(at: usize, maps_from: usize) -> Self {
        let mut parser = Self::default();
        (parser.lexer.at, parser.lexer.maps_from) = (at, maps_from);
        parser
    }

    /// The offset of the first thing that isn't yet in a statement.
    pub(super) fn position(&self) -> usize {
        self.ahead.front().map_or(self.lexer.at, |token| token.at)
    }

    /// The next object of JSON, or else the next line with all that its brackets hold.
    pub(super) fn statement(&mut self, text: &mut Text) -> Result<Option<Vec<Node>>, Fault> {
        let object = self.object(text);
        self.follows_object = object.is_some();
        if object.is_some() {
            return Ok(object);
        }
        let (mut nodes, mut run) = (Vec::new(), 0);
        self.tokens = 0;
        while let Some(token) = self.next(text)? {
            if !token.is("\t") && nodes.iter().take(KEPT).all(|node: &Node| node.is("\t")) {
                self.indent = text.source().indent(token.at);
            }
            self.in_array &= token.kind != Kind::Close('[');
            run = if matches!(token.kind, Kind::Open(_) | Kind::String(_)) { 0 } else { run + 1 };
            if run == 3 * KEPT {
                nodes.drain(nodes.len() - 2 * KEPT..nodes.len() - KEPT);
                (run, self.tokens) = (run - KEPT, self.tokens.saturating_sub(KEPT));
            }
            self.push(text, token, &mut nodes)?;
            if nodes.last().is_some_and(|last| last.is("\n")) {
                break;
            }
        }
        Ok((!nodes.is_empty()).then_some(nodes))
    }

    /// Reads a case of JSON without waiting for its line's end, or for the end of an array that it starts.
    fn object(&mut self, text: &mut Text) -> Option<Vec<Node>> {
        self.ahead.is_empty().then_some(())?;
        let start = text.skip(self.lexer.at, if self.follows_object { b" \t\n," } else { b" \t" });
        let opens_array = !self.in_array && text.byte(start) == b'[';
        let at = if opens_array { text.skip(start + 1, b" \t\n") } else { start };
        let (case, end) = json::object(text, at, 1)?;
        (self.lexer.at, self.in_array) = (end, self.in_array || opens_array);
        let opening = opens_array.then(|| Node::new(Kind::Sign('['), start, start + 1, Inside::Nothing));
        Some(opening.into_iter().chain([Node::new(Kind::Open('{'), at, end, case.into())]).collect())
    }

    fn next(&mut self, text: &mut Text) -> Result<Option<Node>, Fault> {
        self.ahead.pop_front().map_or_else(|| self.lex(text), |token| Ok(Some(token)))
    }

    fn lex(&mut self, text: &mut Text) -> Result<Option<Node>, Fault> {
        self.tokens += 1;
        match self.tokens {
            MOST_TOKENS.. => Err(Cause::Sprawling.at(self.lexer.at)),
            tokens if tokens * TOKEN_BYTES > text.source().room => Err(Cause::OutOfMemory.at(self.lexer.at)),
            _ => Ok(self.lexer.next(text)),
        }
    }

    /// Adds a token to its `siblings`, with all that it opens.
    fn push(&mut self, text: &mut Text, mut node: Node, siblings: &mut Vec<Node>) -> Result<(), Fault> {
        if node.at >= self.joined_until
            && let Some(end) = continuation(text, siblings, &node)
        {
            self.joined_until = end;
        }
        match node.kind {
            // A comment with a number in it may state a result.
            _ if node.at < self.joined_until
                && node.is_trivia()
                && !node.text(text.source()).contains(char::is_numeric) =>
            {
                return Ok(());
            }
            Kind::Open(bracket) => {
                let takes_arguments =
                    |callee: &Node| callee.is_identifier() && callee.word() != Some(Word::Maker);
                let is_call = bracket == '(' && siblings.last().is_some_and(takes_arguments);
                (node.inside, node.end) = self.brackets(text, &node, bracket, is_call)?;
                if siblings.last().is_some_and(|previous| is_subscript(previous, &node)) {
                    node.kind = Kind::Size;
                }
            }
            Kind::Sign('\n') if siblings.last().is_some_and(|last| last.is("=") && last.is_spaced) => {
                return Ok(());
            }
            // Go puts sizes before the type.
            Kind::Word(Word::Type) if !node.is_spaced => {
                let is_size =
                    |last: &&mut Node| last.kind == Kind::Open('[') && last.end - last.at <= "[...]".len();
                siblings.iter_mut().rev().take(2).take_while(is_size).for_each(|size| size.kind = Kind::Size);
            }
            _ => {}
        }
        siblings.push(node);
        Ok(())
    }

    /// What the brackets that `open` starts hold, and their end.
    fn brackets(
        &mut self,
        text: &mut Text,
        open: &Node,
        bracket: char,
        is_call: bool,
    ) -> Result<(Inside, usize), Fault> {
        let (depth, indent) = (self.open.len(), self.indent);
        let object = json::object(text, open.at, depth).map(|(case, end)| (case.into(), end));
        let list = || List::plain(text, open.at).map(|(list, end)| (Inside::List(Rc::new(list)), end));
        if !is_call
            && depth + 2 <= MAX_DEPTH
            && let Some((inside, end)) = object.or_else(list)
        {
            self.lexer.at = end;
            return Ok((inside, end));
        } else if depth == MAX_DEPTH {
            return Err(Cause::TooDeep.at(open.at));
        }
        self.open.push(bracket);
        let mut children = Vec::new();
        let (end, unclosed) = loop {
            let Some(token) = self.next(text)? else {
                break (self.lexer.at, Some(Cause::CutOff.at(self.lexer.at)));
            };
            let unclosed = match token.kind {
                Kind::Close(closed) if closed == bracket => break (token.end, None),
                Kind::Close(closed) if self.open.contains(&closed) => Some(token.unexpected(text.source())),
                Kind::Sign('\n') => self.interruption(text, open, indent, &children)?,
                _ => None,
            };
            if unclosed.is_some() {
                let end = token.at;
                self.ahead.push_front(token);
                break (end, unclosed);
            }
            self.push(text, token, &mut children)?;
        };
        self.open.pop();
        Ok((Inside::Nodes(Box::new((children, unclosed))), end))
    }

    /// At a line's end, what is wrong if the next line starts afresh: after a whole item with no comma, and with
    /// no more indentation than the line of `open`. Prose and typos leave brackets open like that.
    fn interruption(
        &mut self,
        text: &mut Text,
        open: &Node,
        indent: usize,
        children: &[Node],
    ) -> Result<Option<Fault>, Fault> {
        while self.ahead.back().is_none_or(Node::is_trivia) {
            let Some(token) = self.lex(text)? else { return Ok(None) };
            self.ahead.push_back(token);
        }
        let Some(next) = self.ahead.back() else { return Ok(None) };
        self.indent = text.source().indent(next.at);
        let recent = || children.iter().rev().take(32).filter(|child| !child.is_trivia());
        let is_row = |child: &Node| child.is(",") || child.plain_list().is_some_and(|list| !list.is_nested());
        let has_ended = self.indent <= indent && recent().next().is_some_and(|last| !last.is(",;:=+*"));
        Ok(match next.kind {
            Kind::Open(_) if has_ended && !recent().all(is_row) => Some(Cause::Unclosed.at(open.at)),
            Kind::Word(_) | Kind::String(_) | Kind::Map if has_ended => Some(next.unexpected(text.source())),
            _ => None,
        })
    }
}

/// Where an assignment goes on after `node`, if that ends its line: at `.concat(…)`, or after Python's backslash.
fn continuation(text: &mut Text, siblings: &[Node], node: &Node) -> Option<usize> {
    let last = siblings.last().filter(|_| node.is("\n") || node.is_comment())?;
    let is_escaped = last.is(",") && text.source().before(node.at).ends_with('\\');
    let mut line = siblings.iter().rev().take(KEPT).take_while(|earlier| !earlier.is("\n"));
    ((is_escaped || last.is_brackets()) && line.any(|earlier| earlier.is("="))).then_some(())?;
    let start = text.skip(node.end, b" \t\n");
    let is_method = |line: &str| {
        let name = line.strip_prefix('.').and_then(|rest| rest.split_once(['(', '{']));
        name.is_some_and(|(name, _)| name.len() > 1 && name.trim_end().chars().all(char::is_alphanumeric))
    };
    (is_escaped || (text.byte(start) == b'.' && is_method(text.line_at(start)))).then_some(start)
}

fn is_subscript(previous: &Node, node: &Node) -> bool {
    let (is_single, is_flat) = match (node.plain_list(), node.children()) {
        (Some(list), _) => (!list.is_nested() && list.numbers.len() <= 1, !list.is_nested()),
        (None, children) => (
            !children.iter().any(|child| child.is(",")) && !children.first().is_some_and(Node::is_brackets),
            children.iter().all(|child| child.is(",")),
        ),
    };
    node.kind == Kind::Open('[')
        && match previous.kind {
            Kind::Word(Word::Type) => is_single || (is_flat && !node.is_spaced),
            Kind::Word(Word::Foreign | Word::Solution | Word::Return | Word::Input) => false,
            Kind::Word(_) | Kind::Size => is_single && !node.is_spaced,
            _ => false,
        }
}
