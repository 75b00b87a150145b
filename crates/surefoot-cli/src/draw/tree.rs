//! A tree from the root down, as the problem draws it.

use surefoot::sheep::{Flock, Tree};
use surefoot_present::messages::{Messages, t};
use surefoot_present::words;

use super::indent::{INDENT, indented, note};
use crate::terminal::{COLUMNS, pad, paint, style, width};

const MAX_NODES: usize = 100;
const MAX_LEVELS: usize = 20;

/// The tree, with `S` before a sheep's node and `W` before a wolf's, and a key.
pub fn tree(messages: &Messages, tree: &Tree) -> String {
    let sheep = tree.sheep();
    let animals = words::sheep::flock(messages, Flock { sheep, wolves: tree.len() as u32 - sheep });
    // The widest spacing that fits.
    match [8, 6, 4].into_iter().find_map(|pitch| Sketch::of(tree, pitch)) {
        Some(sketch) => {
            format!(
                "{}\n\n{}",
                indented(sketch.lines),
                note(&t!(messages, "draw-tree-key", animals = animals))
            )
        }
        None => note(&t!(messages, "draw-tree-too-large", nodes = tree.len(), animals = animals)),
    }
}

/// Each leaf has a column of its own, so every line fills from left to right.
struct Sketch<'a> {
    tree: &'a Tree,
    pitch: usize,
    leaves: usize,
    lines: Vec<String>,
}

impl<'a> Sketch<'a> {
    fn of(tree: &'a Tree, pitch: usize) -> Option<Self> {
        if tree.len() > MAX_NODES {
            return None;
        }
        let mut sketch = Self { tree, pitch, leaves: 0, lines: Vec::new() };
        sketch.place(0, 0);
        let fits = sketch.lines.iter().all(|line| INDENT.len() + width(line) <= COLUMNS);
        (fits && sketch.lines.len() < 2 * MAX_LEVELS).then_some(sketch)
    }

    /// Draws a subtree, and returns the column of its root.
    fn place(&mut self, node: u32, line: usize) -> usize {
        let below: Vec<usize> =
            self.tree.children(node).iter().map(|&child| self.place(child, line + 2)).collect();
        let column = match below[..] {
            [] => {
                self.leaves += 1;
                1 + (self.leaves - 1) * self.pitch
            }
            [only] => {
                self.put(line + 1, only, "|");
                only
            }
            [first, .., last] => {
                let middle = first.midpoint(last);
                let stroke = |at| if below.contains(&at) || at == middle { '+' } else { '-' };
                self.put(line + 1, first, &(first..=last).map(stroke).collect::<String>());
                middle
            }
        };
        let (letter, style) = if self.tree.is_wolf(node) { ('W', style::BAD) } else { ('S', style::GOOD) };
        self.put(line, column - 1, &paint(style, format_args!("{letter}{node}")));
        column
    }

    fn put(&mut self, line: usize, column: usize, text: &str) {
        self.lines.resize(self.lines.len().max(line + 1), String::new());
        self.lines[line] = pad(&self.lines[line], column) + text;
    }
}
