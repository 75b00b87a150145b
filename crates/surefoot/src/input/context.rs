//! What stands around a line.

use super::node::{Kind, Node, holds};
use super::source::Source;
use super::words::Word;
use super::{label, record};

/// How deep a statement stands: the blocks around it, then its indentation.
pub(super) type Level = (usize, usize);

#[derive(Clone, Copy, Default)]
pub(super) struct Context<'a> {
    /// Whether lists here are a program's own, unless they make a whole case.
    pub is_code: bool,
    /// Whether it is in a function's body or a statement, unlike a call at the margin.
    pub is_internal: bool,
    /// The innermost bracket, and the function that it calls.
    pub bracket: Option<char>,
    pub callee: Option<&'a str>,
    /// The arguments of the call around, if that may change them.
    pub passed: &'a [Node],
    /// The offset of the brackets whose case a result here must belong to, or 0.
    pub within: usize,
    /// How many comments and strings are around, and the indentation that all their lines have.
    pub asides: usize,
    pub margin: usize,
    /// Whether it is beside objects that are cases, where a string counts only if it holds a whole case.
    pub beside_objects: bool,
    pub level: Level,
}

impl<'a> Context<'a> {
    pub(super) fn is_aside(self) -> bool {
        self.asides > 0
    }

    pub(super) fn is_indented(self) -> bool {
        self.level.1 > self.margin
    }

    /// Whether statements stand here, and not a call's arguments or a list's items.
    pub(super) fn has_statements(self) -> bool {
        matches!(self.bracket, None | Some('{'))
    }

    /// The context inside the brackets at `index`.
    pub(super) fn inside(self, source: Source<'a>, line: &'a [Node], index: usize) -> Self {
        let (before, node, callee) = (&line[..index], &line[index], label::callee(source, line, index));
        let Kind::Open(bracket) = node.kind else {
            return Self { is_code: true, bracket: Some('['), passed: &[], ..self };
        };
        let is_head = |last: &Node| last.is_identifier() || last.kind == Kind::Open('(');
        let is_block = bracket == '{'
            && (before.last().is_some_and(is_head) || node.children().iter().any(|child| child.is(";")));
        let name = callee.or_else(|| Some(label::before(before, true)?.name));
        let holds_cases = !is_block && name.and_then(Node::word) == Some(Word::Cases);
        let unknown = callee.filter(|name| {
            !name.is_type() && !matches!(name.word(), Some(Word::Reader | Word::Keyword | Word::Solution))
        });
        let is_other_key = self.beside_objects
            && !holds(std::slice::from_ref(node), record::has_argument)
            && before.last().is_some_and(|last| last.is(":"));
        let is_pattern = line.get(index + 1).is_some_and(|next| next.is("="));
        // `(expected: 4)` is a remark on the case before, and prose leaves brackets open.
        let is_remark = bracket == '(' && !holds(node.children(), Node::is_brackets);
        let has_keys = node.children().iter().any(|child| child.is(":="));
        let is_prose = bracket == '(' || (bracket == '{' && !is_block && !has_keys && !self.is_code);
        let is_stray = is_prose && callee.is_none() && node.unclosed().is_some();
        Self {
            is_code: is_other_key || (!holds_cases && (self.is_code || is_block || callee.is_some())),
            bracket: if is_stray { self.bracket } else { Some(bracket) },
            callee: unknown.map(|name| name.text(source)),
            passed: match callee {
                _ if is_pattern || unknown.is_some() => node.children(),
                None if bracket != '{' => self.passed,
                _ => &[],
            },
            within: if is_remark || is_stray { self.within } else { node.at },
            level: (self.level.0 + usize::from(bracket == '{'), self.level.1),
            ..self
        }
    }
}
