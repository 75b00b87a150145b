//! A token, with all that it holds if it is a pair of brackets, a comment or a string.

use super::{error::Cause, error::Fault, error::shortened, list::List, words::Word};
use Kind::*;

#[derive(Clone, Copy, Debug, Default, logos::Logos, PartialEq, Eq)]
#[logos(subpattern w = "[a-zA-Z0-9_]", subpattern tag = "( [-a-zA-Z :]+=[^<>\n]*)?[ /]*>")]
#[logos(subpattern item = r"[a-zA-Z0-9_ ,:*\[\]]", subpattern inner = "(?&item)|<((?&item)|<(?&item)*>)*>")]
#[logos(subpattern int = "u?int(32|64)?|Int(eger|Array)?|long|short|byte|bool(ean)?|number|struct|[iu](8|32|64|size)")]
pub(super) enum Kind {
    /// Any other character, or what stands for one. An opening bracket stands for the pair. Decoration is a space,
    /// and so is what only copies or converts a list. `¶` starts or ends a row of HTML.
    #[regex(r#" +|\*\*|[＼`$']|\x1b(\[[0-9;?]*[a-zA-Z])?|</?[a-zA-Z](?&w)*(?&tag)"#, |_| ' ')]
    #[regex(r"\[:\]|\.(clone|copy|slice|into|to_(vec|owned|a)|as_slice|(to|as)[A-Za-z]*([lL]ist|Array))\(\)", |_| ' ')]
    #[regex(r#"\\[nrt"'“”„＂‘’‚＇]?|as (const|(number|\[number, ?number\])(\[\])*)"#, |_| ' ')]
    #[regex("\n|[\u{85}\u{2028}\u{2029}]|</?(?i:p|div|br|li|pre|dt|dd|h[1-6])(?&tag)", |_| '\n', priority = 9)]
    #[regex("</?(?i:tr|table)(?&tag)", |_| '¶', priority = 9)]
    #[regex("<(?i:td|th)(?&tag)", |_| '|', priority = 9)]
    #[regex("&#?(?&w)+;", |_| '&')]
    #[regex("=?=>|--?>|://|[\u{3009}\u{232a}⟩›→⇒]|&(rang|rarr|#12297|#9002|#x3009);", |_| ':')]
    #[regex(":=|<-", |_| '=')]
    #[regex("[=!<]=", |_| '≠')]
    #[regex(r"[-+*/^|&%]=|//= |\+\+|--", |_| '±')]
    #[regex(r"-[-|:][-|:]+|====+", |_| '-')]
    #[token("::", |_| '.')]
    #[token("...", |_| '…')]
    Sign(char),
    #[regex(r"-?[0-9](?&w)*(\.[0-9](?&w)*)?")]
    Number,
    /// A word that a program could use, and one in another script. `board는` is two.
    #[default]
    #[regex(r"(self\.|this\.)?[a-zA-Z_](?&w)*(/\*)?|C#")]
    Name,
    #[regex("[À-ÖØ-öø-\u{1fff}\u{3040}-\u{d7ff}]+")]
    Prose,
    /// Part of a declaration, such as `const`, `int[3][]`, `[][]int` or `vector<vector<int>>`.
    #[regex(r"(\[[0-9.]*\]){0,3}((?&int)|new|void)(\[[a-zA-Z0-9_ ,]*\]| \[\])*", priority = 9)]
    #[regex("const|let|var|val|mut|auto|final|static", priority = 9)]
    #[regex("(?&w)+<(((?&int)|std|vector|pair|char|string|[A-Z][a-z])(?&inner)*)?>")]
    Type,
    /// After a plain quote, a typographic one is only text.
    #[regex(r#""([^"\\\n]|\\.|"")*"|[“”„＂]([^"“”„＂\\\n]|\\.)*["“”„＂]"#)]
    #[regex(r"'([^'\\\n]|\\.)*'|[‘’‚＇]([^'‘’‚＇\\\n]|\\.)*['‘’‚＇]")]
    Quoted,
    #[regex(r"#|//|-- |/\*|=begin")]
    Comment,
    Map,
    /// A list, with any type or constructor. An empty one of Java has no brackets of its own.
    #[regex(r"new int\[0\](\[(?&w)*\])?")]
    Literal,
    /// The brackets of `f(x)`, and those of `aloc[0]`.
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
    pub list: Option<std::rc::Rc<List>>,
    /// Why it doesn't end as it should. That only matters if it turns out to be data.
    pub fault: Option<Fault>,
}

pub(super) type Nodes<'a> = &'a [Node<'a>];

/// How many things are looked at around one, so that a long input takes linear time.
pub(super) const FEW: usize = 64;

impl Node<'_> {
    pub fn is(&self, signs: &str) -> bool {
        matches!(self.kind, Sign(sign) if signs.chars().any(|wanted| wanted == sign))
    }

    pub fn is_trivia(&self) -> bool {
        matches!(self.kind, Sign('\n' | '\t') | Comment)
    }

    pub fn is_wording(&self) -> bool {
        matches!(self.kind, Name | Prose | Quoted)
    }

    /// Whether it shows that its line is code.
    pub fn is_code(&self) -> bool {
        self.is("=≠±") || self.text == "return" || (self.kind, self.word) == (Name, Word::Keyword)
    }

    pub fn unexpected(&self) -> Fault {
        Cause::Unexpected(shortened(self.text)).at(self.at)
    }
}

pub(super) fn has<'a>(nodes: impl IntoIterator<Item = &'a Node<'a>>, signs: &str) -> bool {
    nodes.into_iter().any(|node| node.is(signs))
}

/// The few nodes before the one at `index`, that node, and the few after it.
pub(super) fn around<'a>(line: Nodes<'a>, index: usize) -> (Nodes<'a>, &'a Node<'a>, Nodes<'a>) {
    (&line[index.saturating_sub(FEW)..index], &line[index], &line[index + 1..line.len().min(index + FEW)])
}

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

pub(super) fn spelling(nodes: Nodes) -> String {
    let parts = nodes.iter().take(FEW).flat_map(|node| [if node.is_spaced { " " } else { "" }, node.text]);
    shortened(&parts.skip(1).collect::<String>())
}
