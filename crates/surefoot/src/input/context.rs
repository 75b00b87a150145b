//! What stands around a line.

use super::node::{Kind::*, Node, Nodes, first_list, has};
use super::variables::Scope;
use super::words::Word;

#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// Whether lists here are a program's own unless they make a whole case, and whether it is inside a
    /// block.
    pub is_code: bool,
    pub is_internal: bool,
    /// How many scopes a line can't leave, since braces close them.
    pub depth: usize,
    /// Whether it is in a comment or a string, and whether it is beside objects that are cases.
    pub is_aside: bool,
    pub beside_objects: bool,
    /// Whether it is among a call's arguments or a list's items, and the end of the outermost bracket.
    pub in_brackets: bool,
    pub enclosure: usize,
    /// How many lists are passed to the function around, if that may change them, or 0 in a pattern that is assigned
    /// to. And whether that function only stores them.
    pub passed: Option<usize>,
    pub is_stored: bool,
    /// A result before this offset comes before the first list in its line or its brackets.
    pub first_list: usize,
    /// The only word on the line above.
    pub heading: Option<Word>,
}

impl Context {
    /// The context inside a comment or a string. A string of one line is part of the line around.
    pub(super) fn aside(self, node: &Node) -> Self {
        let (Self { enclosure, first_list, .. }, in_brackets) =
            (self, node.kind == Quoted && !node.text.contains('\n'));
        Self { is_aside: true, in_brackets, enclosure, first_list, ..Self::default() }
    }

    /// The context inside the brackets at `index`.
    pub(super) fn inside(self, line: Nodes, index: usize, scope: &Scope) -> Self {
        let (before, node) = (&line[index.saturating_sub(4)..index], &line[index]);
        let is_head = |last: &Node| last.is_identifier() || last.text.ends_with(')') || last.text == "=>";
        let is_block = node.is("{") && (before.last().is_some_and(is_head) || has(&node.children, ";"));
        let name = before.iter().rfind(|name| name.is_wording()).map(|name| name.word);
        let holds_cases = !is_block && name == Some(Word::Cases);
        let lists = || node.children.iter().filter(|name| scope.list(name.text).is_some()).count();
        let passed = match (node.kind, node.word) {
            // `[info[1], info[2]] = …`.
            (Sign('(' | '['), _) if has(line.get(index + 1), "=") => Some(0),
            (Sign('(' | '['), _) => self.passed,
            // `set` makes a set, and Go's `copy` writes to the first of two lists.
            (Call, Word::Other | Word::Cases | Word::Store) if line[index - 1].text != "set" => {
                Some(lists().max(1))
            }
            (Call, Word::Type) if has(&node.children, ",") => Some(1),
            _ => None,
        };
        Self {
            is_code: !holds_cases && (self.is_code || is_block || !node.is("([{")),
            is_internal: self.is_internal || is_block,
            in_brackets: !is_block,
            depth: scope.depth,
            enclosure: self.enclosure.max(node.end()),
            passed,
            is_stored: node.word == Word::Store,
            first_list: self.first_list.max(first_list(&node.children).unwrap_or(0)),
            ..self
        }
    }
}
