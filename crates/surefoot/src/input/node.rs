//! A token, or a pair of brackets with all that is inside.

use std::cell::Cell;
use std::rc::Rc;

use super::error::{Cause, Fault};
use super::list::List;
use super::source::Source;
use super::words::Word;
use crate::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A bracket, by its opening character. In a tree it stands for the pair, and `Close` is a stray one.
    Open(char),
    Close(char),
    /// Brackets that are part of a type or a subscript, as in `int[3]`, `[]int` or `aloc[0]`.
    Size,
    /// Nothing for a number that is negative, fractional or too large.
    Number(Option<u32>),
    Word(Word),
    /// A string, and what it means as a key.
    String(Word),
    Comment,
    Map,
    /// `==`, `!=` and the like.
    Comparison,
    /// `+=`, `++` and the like.
    Update,
    /// Any other character, line ends and tabs among them. Arrows and the site's `〉` are `:`.
    Sign(char),
}

pub(super) enum Inside {
    Nothing,
    /// With what is wrong, if the brackets aren't closed.
    Nodes(Box<(Vec<Node>, Option<Fault>)>),
    /// Nothing but plainly written numbers, or rows of them.
    List(Rc<List>),
    /// An object of JSON that is a case, until that is taken.
    Case(Cell<Option<Box<Case>>>),
}

impl From<Case> for Inside {
    fn from(case: Case) -> Self {
        Self::Case(Cell::new(Some(Box::new(case))))
    }
}

pub(super) struct Node {
    pub kind: Kind,
    pub at: usize,
    pub end: usize,
    /// Whether a space comes before it.
    pub is_spaced: bool,
    pub inside: Inside,
}

impl Node {
    pub(super) fn new(kind: Kind, at: usize, end: usize, inside: Inside) -> Self {
        Self { kind, at, end, is_spaced: false, inside }
    }

    pub(super) fn children(&self) -> &[Self] {
        if let Inside::Nodes(inside) = &self.inside { &inside.0 } else { &[] }
    }

    pub(super) fn unclosed(&self) -> Option<Fault> {
        if let Inside::Nodes(inside) = &self.inside { inside.1.clone() } else { None }
    }

    pub(super) fn plain_list(&self) -> Option<&Rc<List>> {
        if let Inside::List(list) = &self.inside { Some(list) } else { None }
    }

    pub(super) fn is_plain_list(&self) -> bool {
        self.is_brackets() && self.plain_list().is_some_and(|list| !list.is_empty())
    }

    pub(super) fn is_comment(&self) -> bool {
        self.kind == Kind::Comment
    }

    pub(super) fn is(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }

    pub(super) fn is_brackets(&self) -> bool {
        matches!(self.kind, Kind::Open(_))
    }

    pub(super) fn is_string(&self) -> bool {
        matches!(self.kind, Kind::String(_))
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub(super) fn is_trivia(&self) -> bool {
        matches!(self.kind, Kind::Sign('\n' | '\t') | Kind::Comment)
    }

    /// Its meaning as a word, with or without quotes.
    pub(super) fn word(&self) -> Option<Word> {
        if let Kind::Word(word) | Kind::String(word) = self.kind { Some(word) } else { None }
    }

    /// Whether it is a word that a program could use.
    pub(super) fn is_identifier(&self) -> bool {
        matches!(self.kind, Kind::Word(word) if word != Word::Foreign)
    }

    pub(super) fn is_type(&self) -> bool {
        matches!(self.kind, Kind::Word(word) if word.is_type())
    }

    /// Whether it shows that its line is code.
    pub(super) fn is_code(&self) -> bool {
        matches!(
            self.kind,
            Kind::Sign('=') | Kind::Comparison | Kind::Update | Kind::Word(Word::Keyword | Word::Definer)
        )
    }

    pub(super) fn text<'a>(&self, source: Source<'a>) -> &'a str {
        source.slice(self.at, self.end)
    }

    pub(super) fn unexpected(&self, source: Source) -> Fault {
        Cause::Unexpected(source.quote(self.at, self.end)).at(self.at)
    }
}

/// The nodes without the layout and comments at their ends.
pub(super) fn trim(nodes: &[Node]) -> &[Node] {
    let start = nodes.iter().position(|node| !node.is_trivia()).unwrap_or(nodes.len());
    &nodes[start..nodes.iter().rposition(|node| !node.is_trivia()).map_or(start, |last| last + 1)]
}

/// Whether any of these nodes is `wanted`, at any depth.
pub(super) fn holds(nodes: &[Node], wanted: fn(&Node) -> bool) -> bool {
    nodes.iter().any(|node| wanted(node) || holds(node.children(), wanted))
}
