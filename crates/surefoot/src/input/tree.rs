//! Tokens to a tree of brackets, in which a list is one node. Any text within the limits makes a tree.

use std::rc::Rc;

use elsa::FrozenVec;
use lazy_regex::regex_is_match;

use super::node::{FEW, Kind::*, Node, Nodes, has, trim};
use super::{error::Cause, error::Fault, error::MAX_DEPTH, lexer::Lexer};
use super::{list::List, list::number, list::numeral, quotes, quotes::bare, text::Source, words::Word};

/// The bytes that a token takes, with what the later stages make of it, and the most tokens in a statement.
const TOKEN_BYTES: usize = 160;
const MOST_TOKENS: usize = 1 << 25;
/// How deep comments and strings are read inside each other.
const MOST_ASIDES: usize = 4;

pub(super) struct Parser<'s, 'a> {
    source: &'s Source<'a>,
    pub lexer: Lexer,
    /// Holds the content of comments and strings.
    arena: &'a FrozenVec<String>,
    /// The closing brackets that are awaited.
    closers: String,
    asides: usize,
    tokens: usize,
}

impl<'s, 'a> Parser<'s, 'a> {
    pub fn new(source: &'s Source<'a>, lexer: Lexer, arena: &'a FrozenVec<String>) -> Self {
        Self { source, lexer, arena, closers: String::new(), asides: 0, tokens: 0 }
    }

    /// The next line with all that its brackets hold, or all of a comment or a string. It is empty at the end.
    pub fn statement(&mut self) -> Result<Vec<Node<'a>>, Fault> {
        let (mut nodes, end) = (Vec::new(), if self.asides > 0 { "" } else { "\n" });
        while let Some(token) = if has(nodes.last(), end) { None } else { self.lexer.next(self.source) } {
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
        let room = self.source.room.saturating_sub(node.text.len());
        let is_read = self.asides < MOST_ASIDES && room > 0 && !self.source.ran_out.get();
        if is_read && let Some((content, has_maps)) = quotes::content(self.source, &node, siblings) {
            let source = Source::whole(self.arena.push_get(content), node.at, room);
            let mut inner = Parser::new(&source, Lexer::new(node.at, has_maps), self.arena);
            (inner.asides, inner.tokens) = (self.asides + 1, self.tokens);
            match inner.statement() {
                Ok(children) => (node.children, self.tokens) = (children, inner.tokens),
                Err(fault) => (node.fault, self.tokens) = (Some(fault), inner.tokens),
            }
        }
        // A plain list takes as much as four tokens, and so do 20 bytes of a map. Content is a copy.
        self.tokens += if matches!(node.kind, Quoted | Comment) { node.text.len() / TOKEN_BYTES } else { 0 };
        self.tokens += if node.kind == Map { node.text.len() / 5 } else { 1 + 3 * node.list.iter().len() };
        let cause = if self.tokens < MOST_TOKENS { Cause::OutOfMemory } else { Cause::Sprawling };
        if self.tokens >= MOST_TOKENS.min(self.source.room / TOKEN_BYTES) {
            return Err(cause.at(node.at));
        }
        fold(node, siblings);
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

/// Adds a node to its `siblings`. A list takes the place of its type and its quotes: `new int[]{0}`, `"[0]"`.
fn fold<'a>(mut node: Node<'a>, siblings: &mut Vec<Node<'a>>) {
    let is_single = node.list.as_ref().is_none_or(|list| list.rows == 0 && list.len() <= 1);
    let is_index = || node.is("[") && !node.is_spaced && is_single && !has(&node.children, ",");
    match siblings.last().map(|last| (last.kind, last.text)) {
        // C#'s `new List<int>() {`, and a callback with no parameters.
        Some((Literal, "()")) if node.is("{") || node.text == "=>" => drop(siblings.pop()),
        Some((Name | Call | Subscript | Sign('['), _)) if is_index() => node.kind = Subscript,
        _ => {}
    }
    node.list.take_if(|_| node.kind == Subscript);
    if matches!(node.kind, Sign('(' | '[' | '{') | Call | Quoted | Literal) {
        let mut start = siblings.len() - if node.kind == Quoted { 0 } else { type_length(siblings) };
        let maker = siblings[start..].iter().rfind(|name| matches!(name.kind, Name | Type));
        if let Some(inner) = handed_on(&node, maker) {
            start = start.min(siblings.len() - usize::from(node.kind == Call));
            node = Node { is_spaced: node.is_spaced, ..node.children.swap_remove(inner) };
        } else if node.list.is_none() && node.kind != Quoted && (node.kind != Call || maker.is_some()) {
            node.list = list(&node, maker).map(Rc::new);
        }
        node.kind = if node.list.is_some() { Literal } else { node.kind };
        if matches!(node.kind, Literal | Name) {
            node.is_spaced = siblings.drain(start..).next().map_or(node.is_spaced, |first| first.is_spaced);
        }
    }
    siblings.push(node);
}

/// How many of the last nodes are a type or a constructor, as in `new int[]`, `&vec!` and `np.array`.
fn type_length(nodes: Nodes) -> usize {
    let is_part = |&index: &usize| match nodes[index].kind {
        Name => matches!(nodes[index].word, Word::Maker | Word::Wrapper) || has(nodes.get(index + 1), "."),
        Sign('.') => index + 1 < nodes.len(),
        kind => matches!(kind, Type | Sign('!' | '&' | '@')),
    };
    (0..nodes.len()).rev().take(16).take_while(is_part).count()
}

/// The index of the child that a node only hands on: `"[0]"`, `([0])`, `np.array([0], dtype=int)`, `list(x)`.
fn handed_on(node: &Node, maker: Option<&Node>) -> Option<usize> {
    let items = trim(&node.children);
    let inner = items.first().filter(|_| items.len() == 1 || (maker.is_some() && has(items.get(3), "=")))?;
    let hands_on = match (node.kind, inner.kind, maker) {
        (Quoted | Sign('('), Literal, None) => true,
        // A helper that parses a list from a string.
        (Call, Literal, None) => node.word == Word::Other && regex_is_match!(r#"^\( *["'“‘]"#, node.text),
        // PHP's `array` makes a list, and NumPy's takes one.
        (Call, Literal | Name, Some(maker)) if maker.text == "array" => inner.word != Word::Maker,
        (Call | Sign('('), Literal, Some(maker)) => maker.word != Word::Maker,
        (Call, Name, Some(maker)) => maker.word == Word::Wrapper,
        _ => false,
    };
    node.children.iter().position(|child| child.at == inner.at).filter(|_| hands_on && node.fault.is_none())
}

/// The list in these brackets, which may follow the name of a type or a constructor.
fn list(brackets: &Node, maker: Option<&Node>) -> Option<List> {
    let bracket = if let Sign(bracket) = brackets.kind { bracket } else { '(' };
    let (mut list, mut follows_item) = (List { at: brackets.at, bracket, ..List::default() }, false);
    for item in brackets.children.iter().filter(|item| !item.is_trivia()) {
        // A spreadsheet may have saved a number in quotes.
        let is_number = matches!(item.kind, Number | Quoted) && numeral(bare(item.text)) == bare(item.text);
        match &item.list {
            // `([0], [])` is a tree of one node.
            Some(row) if row.is_empty() && list.numbers.len() == 1 => return None,
            Some(row) if row.rows == 0 && list.rows == list.len() => list.push_row(row),
            None if is_number && list.rows == 0 => {
                list.runs.push((list.numbers.len(), item.at));
                list.numbers.push(number(bare(item.text), item.at).map_err(|it| list.spoil(it)).unwrap_or(0));
            }
            None if item.is(",") && follows_item => {}
            _ => return junk(brackets, &list, item).map(|fault| list.spoil(fault)).and(Some(list)),
        }
        follows_item = !item.is(",");
    }
    let is_filled = maker.is_some_and(|it| it.word != Word::Maker) && list.rows == 0 && !list.is_empty();
    match &brackets.fault {
        Some(_) if list.numbers.is_empty() => return None,
        Some(fault) => list.spoil(fault.clone()),
        // Round brackets around one item only group it, and `vector<int>(3, 1)` fills a list.
        None if bracket == '(' && maker.is_none() && list.len() == 1 && follows_item => return None,
        None if bracket == '(' && is_filled => list.spoil(Cause::Computed.at(brackets.at)),
        None => {}
    }
    Some(list)
}

/// What is wrong with a list that `item` follows, unless that shows it to be a block or a call's arguments.
/// Those can start like a list, but not go on like one.
fn junk(brackets: &Node, list: &List, item: &Node) -> Option<Fault> {
    let is_list = match list.len() {
        0 => list.bracket == '[' && matches!(item.text, "O" | "o" | "l" | "I"),
        // `(3, [0, 0], …)` numbers a case, but `[0,` at the end of a line was cut off.
        1 if item.kind == Literal => brackets.fault.is_some(),
        length => length > 1 || list.bracket == '[',
    };
    is_list.then(|| match item.text {
        "for" | "*" | "+" | ";" => Cause::Computed.at(item.at),
        text if text.starts_with(['[', '{', '(']) => Cause::Unclosed.at(brackets.at),
        _ => item.children.first().unwrap_or(item).unexpected(),
    })
}
