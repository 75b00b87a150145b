//! Tokens to a tree of brackets. Any text makes a tree, unless it is past a limit.

use std::rc::Rc;

use bumpalo::Bump;

use super::error::{Cause, Fault, MAX_DEPTH};
use super::lexer::Lexer;
use super::list::List;
use super::node::{Kind::*, Node, Nodes};
use super::source::Source;
use super::words::Word;
use super::{fold, passage};

/// The bytes that a token takes, with what the later stages make of it. The same for a plain list, and for a
/// byte of a map.
const TOKEN_BYTES: usize = 160;
const LIST_BYTES: usize = 4 * TOKEN_BYTES;
const MAP_BYTES: usize = 32;
/// The most that one statement may take, in tokens.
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
    bytes: usize,
}

impl<'s, 'a> Parser<'s, 'a> {
    pub(super) fn new(source: &'s Source<'a>, lexer: Lexer, arena: &'a Bump) -> Self {
        Self { source, lexer, arena, closers: String::new(), asides: 0, bytes: 0 }
    }

    /// The next line with all that its brackets hold, or no nodes at the text's end.
    pub(super) fn statement(&mut self) -> Result<Vec<Node<'a>>, Fault> {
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
            let is_callee = |name: &Node| name.is(">") || (name.is_identifier() && name.word != Word::Maker);
            let is_call = node.is("(") && siblings.last().is_some_and(is_callee);
            self.enclose(&mut node, [')', ']', '}'][closer], is_call)?;
        }
        if self.asides < MOST_ASIDES
            && let Some((content, has_maps)) = passage::of(self.source, &node, siblings)
        {
            self.read_inside(&mut node, &content, has_maps);
        }
        self.bytes = self.bytes.saturating_add(match node.kind {
            Map => node.text.len().saturating_mul(MAP_BYTES),
            _ if node.list.is_some() => LIST_BYTES,
            _ => TOKEN_BYTES,
        });
        if self.bytes > self.source.room {
            return Err(Cause::OutOfMemory.at(node.at));
        } else if self.bytes / TOKEN_BYTES >= MOST_TOKENS {
            return Err(Cause::Sprawling.at(node.at));
        }
        fold::push(node, siblings);
        Ok(())
    }

    /// Reads the `content` of a comment or a string as its children.
    fn read_inside(&mut self, node: &mut Node<'a>, content: &str, has_maps: bool) {
        let source = Source::whole(self.arena.alloc_str(content), node.at, self.source.room);
        let lexer = Lexer::new(node.at, if has_maps { 0 } else { usize::MAX });
        let mut parser =
            Parser { asides: self.asides + 1, bytes: self.bytes, ..Parser::new(&source, lexer, self.arena) };
        match parser.statement() {
            Ok(children) => (node.children, self.bytes) = (children, parser.bytes),
            Err(fault) => node.fault = Some(fault),
        }
    }

    /// Reads up to the `closer` of the bracket that `node` is, or to where it is plainly missing.
    fn enclose(&mut self, node: &mut Node<'a>, closer: char, is_call: bool) -> Result<(), Fault> {
        if self.closers.len() == MAX_DEPTH {
            return Err(Cause::TooDeep.at(node.at));
        } else if (!is_call && self.closers.len() + 2 <= MAX_DEPTH)
            && let Some((list, length)) = List::plain(self.source, node.at)
        {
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
        loop {
            let here = (node.children.len(), self.lexer);
            let Some(token) = self.lexer.next(self.source) else {
                return Ok(Some(Cause::CutOff.at(self.lexer.at)));
            };
            let start = line_end.take_if(|_| !token.is_trivia());
            let fault = match start {
                _ if token.kind == Sign(closer) => return Ok(None),
                _ if token.is(&self.closers) => Some(token.unexpected()),
                Some((count, _)) => interruption(node, &node.children[..count], &token),
                None => None,
            };
            if fault.is_some() {
                node.children.truncate(start.unwrap_or(here).0);
                self.lexer = start.unwrap_or(here).1;
                return Ok(fault);
            }
            line_end = line_end.or(token.is("\n").then_some(here));
            self.push(token, &mut node.children)?;
        }
    }
}

/// What is wrong if the line that `next` starts begins afresh: after a whole item with no comma, and with no
/// more indentation than the line of `open`. Prose and typos leave brackets open like that.
fn interruption(open: &Node, items: Nodes, next: &Node) -> Option<Fault> {
    let recent = || items.iter().rev().take(32).filter(|node| !node.is_trivia());
    let is_row = |node: &Node| node.is(",") || node.list.as_ref().is_some_and(|list| !list.is_nested());
    match next.kind {
        _ if next.indent > open.indent || recent().next()?.is(",;:=+*") => None,
        Sign('(' | '[' | '{') if !recent().all(is_row) => Some(Cause::Unclosed.at(open.at)),
        Name | Quoted | Map => Some(next.unexpected()),
        _ => None,
    }
}
