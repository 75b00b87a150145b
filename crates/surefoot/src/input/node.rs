//! A token, with all that it holds if it is a pair of brackets, a comment or a string.

use std::rc::Rc;

use super::error::{Cause, Fault, shortened};
use super::list::List;
use super::words::Word;
use Kind::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// A line end, a tab or any other character. An opening bracket stands for the pair. Arrows and the
    /// site's `〉` are `:`, comparisons are `≠`, and `+=`, `++` and the like are `±`.
    Sign(char),
    Number,
    #[default]
    Name,
    Quoted,
    Comment,
    Map,
    /// A list, with any type or constructor.
    Literal,
    /// The brackets of `f(x)`, and those of `aloc[0]` or `int[3]`.
    Call,
    Subscript,
}

#[derive(Default)]
pub(super) struct Node<'a> {
    pub kind: Kind,
    /// The meaning of a word, with or without quotes, or of the function in a call.
    pub word: Word,
    pub text: &'a str,
    pub at: usize,
    /// Whether a space comes before it, and the width of its line's margin.
    pub is_spaced: bool,
    pub indent: usize,
    pub children: Vec<Node<'a>>,
    pub list: Option<Rc<List>>,
    /// Why it doesn't end as it should. That only matters if it turns out to be data.
    pub fault: Option<Fault>,
}

pub(super) type Nodes<'a> = &'a [Node<'a>];

/// How many nodes or names are looked at around one, so that a long line takes linear time.
pub(super) const FEW: usize = 64;

impl Node<'_> {
    pub(super) fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub(super) fn is(&self, signs: &str) -> bool {
        matches!(self.kind, Sign(sign) if signs.chars().any(|wanted| wanted == sign))
    }

    pub(super) fn is_trivia(&self) -> bool {
        matches!(self.kind, Sign('\n' | '\t') | Comment)
    }

    pub(super) fn is_wording(&self) -> bool {
        matches!(self.kind, Name | Quoted)
    }

    /// Whether it is a word that a program could use.
    pub(super) fn is_identifier(&self) -> bool {
        self.kind == Name && self.text.is_ascii()
    }

    /// Whether it belongs to a type or a constructor, and so names nothing.
    pub(super) fn is_type(&self) -> bool {
        self.kind == Name && matches!(self.word, Word::Type | Word::Maker | Word::Wrapper)
    }

    /// Whether it could be the name of a list.
    pub(super) fn may_name(&self) -> bool {
        self.is_wording() && !self.is_type()
    }

    /// Whether it shows that its line is code.
    pub(super) fn is_code(&self) -> bool {
        self.is("=≠±") || self.text == "return" || (self.kind, self.word) == (Name, Word::Keyword)
    }

    pub(super) fn unexpected(&self) -> Fault {
        Cause::Unexpected(shortened(self.text)).at(self.at)
    }
}

/// Whether any of these nodes is one of the `signs`.
pub(super) fn has<'a>(nodes: impl IntoIterator<Item = &'a Node<'a>>, signs: &str) -> bool {
    nodes.into_iter().any(|node| node.is(signs))
}

pub(super) fn last_few(nodes: Nodes) -> Nodes {
    &nodes[nodes.len().saturating_sub(FEW)..]
}

/// The nodes without the layout and comments at their ends.
pub(super) fn trim(nodes: Nodes) -> Nodes {
    let start = nodes.iter().position(|node| !node.is_trivia()).unwrap_or(nodes.len());
    &nodes[start..nodes.iter().rposition(|node| !node.is_trivia()).map_or(start, |last| last + 1)]
}

/// The first of these nodes that is `wanted`, at any depth.
pub(super) fn find<'a>(nodes: Nodes<'a>, wanted: fn(&Node) -> bool) -> Option<&'a Node<'a>> {
    nodes.iter().find_map(|node| if wanted(node) { Some(node) } else { find(&node.children, wanted) })
}

pub(super) fn first_list(nodes: Nodes) -> Option<usize> {
    Some(find(nodes, |node| node.kind == Literal)?.at)
}

/// The nodes, each followed by its children.
pub(super) fn unfolded<'a>(nodes: Nodes<'a>) -> impl Iterator<Item = &'a Node<'a>> {
    nodes.iter().flat_map(|node| std::iter::once(node).chain(&node.children))
}

/// The text of these nodes, as an error quotes it.
pub(super) fn spelling(nodes: Nodes) -> String {
    let parts = nodes.iter().take(32).flat_map(|node| [if node.is_spaced { " " } else { "" }, node.text]);
    shortened(&parts.skip(1).collect::<String>())
}
