//! As much of a source's structure as small edits need.

mod statements;
mod tokens;

pub(crate) use statements::{Block, Role, Statement};
pub(crate) use tokens::{ASSIGNMENTS, Class, Span, Tokens, is_in_word};

use itertools::Itertools;
use surefoot::PuzzleKind;

use crate::languages::code::Code;
use crate::languages::dialect::Dialect;

/// Far more than any solution has. The edits of a longer source would take too long even to list.
const MOST_TOKENS: usize = 6_000;

/// The place before a block's statement number `index`, or after its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Gap {
    pub block: usize,
    pub index: usize,
}

pub(crate) struct Outline<'a> {
    pub dialect: &'static Dialect,
    pub puzzle: Option<PuzzleKind>,
    pub tokens: Tokens<'a>,
    pub statements: Vec<Statement>,
    pub blocks: Vec<Block>,
    /// For each token, the innermost statement that holds it.
    holders: Vec<usize>,
}

impl<'a> Outline<'a> {
    /// `None` if the source is too long.
    pub(crate) fn new(code: &'a Code, dialect: &'static Dialect) -> Option<Self> {
        let tokens = Tokens::new(&code.text, &code.syntax.hidden(&code.text), dialect);
        if tokens.len() > MOST_TOKENS {
            return None;
        }
        let (statements, blocks) = statements::parse(&tokens, dialect);
        let mut holders = vec![0; tokens.len()];
        for (id, statement) in statements.iter().enumerate() {
            holders
                .iter_mut()
                .take(statement.span.end)
                .skip(statement.span.start)
                .for_each(|holder| *holder = id);
        }
        Some(Self { dialect, puzzle: code.puzzle, tokens, statements, blocks, holders })
    }

    pub(crate) fn holder(&self, token: usize) -> usize {
        self.holders[token]
    }

    /// The tokens of a statement's head, but for the bodies of functions in it.
    pub(crate) fn own_tokens(&self, id: usize) -> impl Iterator<Item = usize> {
        self.statements[id].head.clone().filter(move |&token| self.holders.get(token) == Some(&id))
    }

    pub(crate) fn first_word(&self, id: usize) -> &'a str {
        self.tokens.at(self.statements[id].span.start)
    }

    /// `block` and those round it, from the inside out.
    pub(crate) fn enclosing(&self, block: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(block), |&block| Some(self.statements[self.blocks[block].owner?].block))
    }

    /// The body of the innermost function round `block`.
    pub(crate) fn function(&self, block: usize) -> Option<usize> {
        self.enclosing(block).find(|&block| self.blocks[block].role == Role::Function)
    }

    pub(crate) fn is_in_loop(&self, block: usize) -> bool {
        let roles = self.enclosing(block).map(|block| self.blocks[block].role);
        roles.take_while(|&role| role != Role::Function).any(|role| role == Role::Loop)
    }

    /// The token that names the function whose body is `block`.
    pub(crate) fn function_name(&self, block: usize) -> Option<usize> {
        let Block { owner, role: Role::Function, parameters, .. } = &self.blocks[block] else { return None };
        let owner = &self.statements[(*owner)?];
        let next = match owner.role {
            Role::Function => parameters.start - 1,
            _ => self.tokens.find(&owner.head, &["="]).filter(|&equals| {
                self.tokens
                    .outermost(&(equals..owner.head.end))
                    .any(|open| open + 1 == self.blocks[block].span.start)
            })?,
        };
        next.checked_sub(1)
    }

    pub(crate) fn entry_body(&self) -> Option<usize> {
        let is_entry =
            |&block: &usize| self.function_name(block).is_some_and(|name| self.tokens.at(name) == "solution");
        (0..self.blocks.len()).find(is_entry)
    }

    /// The statements on each side of a gap.
    pub(crate) fn sides(&self, gap: Gap) -> [Option<usize>; 2] {
        [gap.index.wrapping_sub(1), gap.index]
            .map(|index| self.blocks[gap.block].statements.get(index).copied())
    }

    /// The token after a gap.
    pub(crate) fn position(&self, gap: Gap) -> usize {
        self.sides(gap)[0]
            .map_or(self.blocks[gap.block].span.start, |before| self.statements[before].span.end)
    }

    pub(crate) fn gap_before(&self, id: usize) -> Gap {
        let block = self.statements[id].block;
        Gap { block, index: self.blocks[block].statements.partition_point(|&other| other < id) }
    }

    /// The places in `block` where a statement could stand and be reached.
    pub(crate) fn gaps(&self, block: usize) -> impl Iterator<Item = Gap> {
        (0..=self.blocks[block].statements.len()).map(move |index| Gap { block, index }).filter(|&gap| {
            let [before, after] = self.sides(gap);
            let must_follow = |id: usize| {
                self.statements[id].role == Role::Else
                    || matches!(self.first_word(id), "case" | "default" | "super" | "this")
                    || matches!(self.tokens.before(self.statements[id].span.start), "@")
            };
            !before.is_some_and(|before| self.always_leaves(before)) && !after.is_some_and(must_follow)
        })
    }

    pub(crate) fn is_jump(&self, id: usize) -> bool {
        matches!(self.first_word(id), "return" | "break" | "continue" | "throw" | "raise")
    }

    fn always_leaves(&self, id: usize) -> bool {
        let statement = &self.statements[id];
        let body_leaves = |id: usize| {
            let last =
                self.statements[id].bodies.first().and_then(|&body| self.blocks[body].statements.last());
            last.is_some_and(|&last| self.always_leaves(last))
        };
        let is_last_branch = statement.role == Role::Else && statement.condition.is_none();
        self.is_jump(id)
            || is_last_branch
                && body_leaves(id)
                && self.sides(self.gap_before(id))[0].is_some_and(body_leaves)
    }

    /// The text of whole statements, with the later lines indented from the first.
    pub(crate) fn dedented(&self, span: &Span) -> String {
        let indent = self.tokens.indent(span.start);
        self.tokens.text(span).lines().map(|line| line.strip_prefix(indent).unwrap_or(line)).join("\n")
    }

    /// A statement with the branches that go on from it.
    pub(crate) fn with_branches(&self, id: usize) -> Span {
        let Gap { block, index } = self.gap_before(id);
        let later = self.blocks[block].statements[index + 1..].iter().map(|&later| &self.statements[later]);
        let last = later.take_while(|later| later.role == Role::Else).last().unwrap_or(&self.statements[id]);
        self.statements[id].span.start..last.span.end
    }
}
