//! Tokens to a tree of brackets. Any text makes a tree, unless it is past a limit.

use std::rc::Rc;

use bumpalo::Bump;

use super::error::{Cause, Fault, MAX_DEPTH};
use super::node::{FEW, Kind::*, Node, Nodes};
use super::{lexer::Lexer, list::List, literal, quotes, text::Source, words::Word};

/// The bytes that a token takes, with what the later stages make of it, and the most tokens in a statement.
const TOKEN_BYTES: usize = 160;
const MOST_TOKENS: usize = 1 << 25;
/// How deep comments and strings are read inside each other.
const MOST_ASIDES: usize = 4;

pub(super) struct Parser<'s, 'a> {
    source: &'s Source<'a>,
    pub lexer: Lexer,
    /// Holds the content of comments and strings.
    arena: &'a Bump,
    /// The closing brackets that are awaited.
    closers: String,
    asides: usize,
    tokens: usize,
}

impl<'s, 'a> Parser<'s, 'a> {
    pub fn new(source: &'s Source<'a>, lexer: Lexer, arena: &'a Bump) -> Self {
        Self { source, lexer, arena, closers: String::new(), asides: 0, tokens: 0 }
    }

    /// The next line with all that its brackets hold, or no nodes at the text's end.
    pub fn statement(&mut self) -> Result<Vec<Node<'a>>, Fault> {
        let mut nodes: Vec<Node> = Vec::new();
        while (self.asides > 0 || nodes.last().is_none_or(|last| !last.is("\n")))
            && let Some(token) = self.lexer.next(self.source)
        {
            self.push(token, &mut nodes)?;
        }
        Ok(nodes)
    }

    /// Adds a token to its `siblings`, with all that it holds.
    fn push(&mut self, mut node: Node<'a>, siblings: &mut Vec<Node<'a>>) -> Result<(), Fault> {
        if let Some(closer) = ["(", "[", "{"].iter().position(|opener| node.is(opener)) {
            let callee = callee(siblings, &node, self.source.rest(node.at));
            (node.kind, node.word) = callee.map_or((node.kind, node.word), |word| (Call, word));
            self.enclose(&mut node, [')', ']', '}'][closer])?;
        }
        if self.asides < MOST_ASIDES
            && let Some((content, has_maps)) = quotes::content(self.source, &node, siblings)
        {
            let source = Source::whole(self.arena.alloc_str(&content), node.at, self.source.room);
            let mut inner = Parser::new(&source, Lexer::new(node.at, has_maps), self.arena);
            (inner.asides, inner.tokens) = (self.asides + 1, self.tokens);
            match inner.statement() {
                Ok(children) => (node.children, self.tokens) = (children, inner.tokens),
                Err(fault) => node.fault = Some(fault),
            }
        }
        // A plain list takes as much as four tokens, and so do 20 bytes of a map.
        self.tokens += if node.kind == Map { node.text.len() / 5 } else { 1 + 3 * node.list.iter().len() };
        let cause = if self.tokens < MOST_TOKENS { Cause::OutOfMemory } else { Cause::Sprawling };
        if self.tokens >= MOST_TOKENS.min(self.source.room / TOKEN_BYTES) {
            return Err(cause.at(node.at));
        }
        literal::fold(node, siblings);
        Ok(())
    }

    /// Reads up to the `closer` of the bracket that `node` is, or to where it is plainly missing.
    fn enclose(&mut self, node: &mut Node<'a>, closer: char) -> Result<(), Fault> {
        let levels = MAX_DEPTH.checked_sub(self.closers.len() + 1).ok_or(Cause::TooDeep.at(node.at))?;
        let may_be_plain = levels > 0 && (node.kind != Call || node.word == Word::Maker);
        if may_be_plain && let Some((list, length)) = List::plain(self.source, node.at) {
            (node.list, self.lexer.at) = (Some(Rc::new(list)), node.at + length);
        } else {
            self.closers.push(closer);
            node.fault = self.contents(node, closer)?;
            self.closers.pop();
        }
        node.text = &self.source.rest(node.at)[..self.lexer.at - node.at];
        Ok(())
    }

    /// Reads the children of `node`, and returns why it isn't closed.
    fn contents(&mut self, node: &mut Node<'a>, closer: char) -> Result<Option<Fault>, Fault> {
        let mut line_end = None;
        while let (here, Some(token)) = ((node.children.len(), self.lexer), self.lexer.next(self.source)) {
            let start = line_end.take_if(|_| !token.is_trivia());
            let fault = match start {
                _ if token.kind == Sign(closer) => return Ok(None),
                _ if token.is(&self.closers) => Some(token.unexpected()),
                _ => start.and_then(|(count, _)| interruption(node, &node.children[..count], &token)),
            };
            if fault.is_some() {
                node.children.truncate(start.unwrap_or(here).0);
                self.lexer = start.unwrap_or(here).1;
                return Ok(fault);
            }
            line_end = line_end.or(token.is("\n").then_some(here));
            self.push(token, &mut node.children)?;
        }
        Ok(Some(Cause::CutOff.at(self.lexer.at)))
    }
}

/// What is called, if `text` starts with the bracket of a call. `vector<int> bloc({1, 2})` is a declaration.
fn callee(before: Nodes, bracket: &Node, text: &str) -> Option<Word> {
    let name = before.last().filter(|name| matches!(name.kind, Name | Type) && name.text != "return")?;
    let has_type = name.word.is_label() || before.iter().nth_back(1).is_some_and(|it| it.text.ends_with('>'));
    let is_attached = bracket.is("(") && (!bracket.is_spaced || name.word == Word::Solution);
    (is_attached && !(has_type && text.starts_with("({"))).then_some(name.word)
}

/// What is wrong if the line that `next` starts begins afresh: after a whole item with no comma, and with no
/// more indentation than the line of `open`. Prose and typos leave brackets open like that.
fn interruption(open: &Node, items: Nodes, next: &Node) -> Option<Fault> {
    let recent = || items.iter().rev().take(FEW).filter(|node| !node.is_trivia());
    let is_row = |node: &Node| node.is(",") || node.list.as_ref().is_some_and(|list| list.rows == 0);
    match next.kind {
        _ if next.indent > open.indent || recent().next()?.is(",;:=+*") => None,
        Sign('(' | '[' | '{') if !recent().all(is_row) => Some(Cause::Unclosed.at(open.at)),
        Name | Prose | Type | Quoted | Map => Some(next.unexpected()),
        _ => None,
    }
}
