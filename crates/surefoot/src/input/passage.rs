//! A string's or a comment's content, as a text of its own. Spaces replace its marks, so offsets stay as they are.

use super::error::Fault;
use super::node::{Kind, Node, trim};
use super::quotes;
use super::source::{MARGIN, Source};
use super::text::Text;
use super::tree::{Parser, TOKEN_BYTES};

pub(super) struct Passage {
    text: Text<'static>,
    pub nodes: Vec<Node>,
}

impl Passage {
    pub(super) fn of(source: Source, node: &Node) -> Result<Self, Fault> {
        let whole = node.text(source);
        // A map needs lines of its own.
        let (content, maps_from) = match node.kind {
            Kind::String(_) if quotes::triple(whole).is_none() => (quotes::unquote(whole), node.end),
            Kind::String(_) => (quotes::unquote(whole), node.at + 1),
            Kind::Comment => (uncomment(whole), node.at + usize::from(!source.starts_line(node.at))),
            _ => (joined(source, node), node.at),
        };
        let mut text = Text::whole(content, node.at, source.room);
        let (mut parser, mut nodes) = (Parser::new(node.at, maps_from), Vec::new());
        while let Some(statement) = parser.statement(&mut text)? {
            text.memory = text.memory.saturating_sub(statement.len() * TOKEN_BYTES);
            nodes.extend(statement);
        }
        Ok(Self { text, nodes })
    }

    pub(super) fn source(&self) -> Source<'_> {
        self.text.source()
    }

    /// The indentation of its first line.
    pub(super) fn margin(&self) -> usize {
        trim(&self.nodes).first().map_or(0, |first| self.source().indent(first.at))
    }
}

/// The strings of an array as lines, which is how a notebook keeps its code.
fn joined(source: Source, array: &Node) -> String {
    let mut content = String::new();
    for line in array.children().iter().filter(|line| line.is_string()) {
        let text = quotes::unquote(line.text(source)).replace('\n', " ");
        content += &format!("{}\n{}", " ".repeat(line.at - array.at - content.len()), &text[1..]);
    }
    content
}

fn uncomment(comment: &str) -> String {
    let is_block = comment.starts_with("/*");
    let blank = |(index, line): (usize, &str)| {
        let marks = if !is_block {
            &comment[..1]
        } else if index == 0 {
            "/*"
        } else {
            "*"
        };
        let rest = line.trim_start_matches(MARGIN).trim_start_matches(|next| marks.contains(next));
        // A map's row may start with a star too.
        let is_margin = marks != "*" || (rest.starts_with(char::is_whitespace) && !line.starts_with("* ."));
        if is_margin { " ".repeat(line.len() - rest.len()) + rest } else { line.to_owned() }
    };
    let content = comment.strip_suffix("*/").filter(|_| is_block).unwrap_or(comment);
    content.split_inclusive('\n').enumerate().map(blank).collect()
}
