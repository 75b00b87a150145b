//! The text inside a token, to be read as a text of its own. Spaces replace its marks, so offsets stay as
//! they are.

use super::map;
use super::node::{Kind::*, Node, Nodes};
use super::quotes::{triple, unquote};
use super::source::{MARGIN, Source};

/// What is to be read inside `node`, and whether a map may start there. A map needs lines of its own.
pub(super) fn of(source: &Source, node: &Node, siblings: Nodes) -> Option<(String, bool)> {
    let is_source = matches!(siblings, [.., key, _] if key.text == "\"source\"");
    Some(match node.kind {
        Quoted if node.text.contains(|next| " ,[{(:=\\\n".contains(next)) => {
            (unquote(node.text), triple(node.text).is_some())
        }
        Comment => (uncomment(node.text), source.starts_line(node.at)),
        // The comments after a map's rows.
        Map => {
            let rows = map::rows(&Source::whole(node.text, node.at, 0), node.at);
            let tails =
                rows.iter().filter(|row| row.has_comment()).map(|row| (row.end(), row.tail.trim_start()));
            (as_lines(node.at, tails.map(|(end, tail)| (end - tail.len(), uncomment(tail)))), false)
        }
        // A notebook keeps its code as an array of lines.
        Sign('[')
            if is_source && node.children.iter().all(|line| line.kind == Quoted || line.is(",\t\n")) =>
        {
            let lines = node.children.iter().filter(|line| line.kind == Quoted);
            (as_lines(node.at, lines.map(|line| (line.at, unquote(line.text).replace('\n', " ")))), true)
        }
        _ => return None,
    })
}

/// Puts each piece at its offset from `start`, with a line end in place of its first character, which is a
/// space.
fn as_lines(start: usize, pieces: impl Iterator<Item = (usize, String)>) -> String {
    let add = |text: String, (at, piece): (usize, String)| {
        let gap = " ".repeat(at - start - text.len());
        text + &gap + "\n" + &piece[1..]
    };
    pieces.fold(String::new(), add)
}

fn uncomment(comment: &str) -> String {
    let is_block = comment.starts_with("/*");
    let blank = |(index, line): (usize, &str)| {
        let marks = if is_block { &"/*"[index.min(1)..] } else { &comment[..1] };
        let rest = line.trim_start_matches(MARGIN).trim_start_matches(|next| marks.contains(next));
        // A map's row may start with a star too.
        let is_margin = marks != "*" || (rest.starts_with(char::is_whitespace) && !line.starts_with("* ."));
        if is_margin { " ".repeat(line.len() - rest.len()) + rest } else { line.to_owned() }
    };
    let content = comment.strip_suffix("*/").filter(|_| is_block).unwrap_or(comment);
    content.split_inclusive('\n').enumerate().map(blank).collect()
}
