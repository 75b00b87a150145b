//! A tree with a numbered walk, in SVG.

use std::collections::HashMap;

use super::tree::Tree;
use super::walk::Walk;
use crate::svg::{BLUE, CARD, Canvas, FAINT, INK};

/// A tree of up to this many nodes is drawn whole.
const WHOLE: usize = 100;
/// Of a larger one, this many steps of the walk are drawn, and as many nodes beside them.
const PART: usize = 20;
const COLUMN: usize = 64;
const LEVEL: usize = 72;
/// From the edge of the picture to the middle of a node.
const INSET: usize = 36;

/// Each animal has its own outline and keeps its colours in the dark, where its rim sets it off.
const SHEEP: &str = r##"d="M0-18a7 7 0 0 1 12.7 5.3a7 7 0 0 1 5.3 12.7a7 7 0 0 1-5.3 12.7a7 7 0 0 1-12.7 5.3a7 7 0 0 1-12.7-5.3a7 7 0 0 1-5.3-12.7a7 7 0 0 1 5.3-12.7a7 7 0 0 1 12.7-5.3z" fill="#fff" stroke="#7a808b""##;
const WOLF: &str =
    r##"d="M-17-23L-7-14H7L17-23L18-5L22 3L7 15L0 22L-7 15L-22 3L-18-5z" fill="#434a59" stroke="#9aa2b1""##;

/// Draws the tree of `walk` as an SVG document, with the order of the steps after node 0.
///
/// `caption` is plain text for the top, and may have several lines; the picture has no other words.
/// A tree of over 100 nodes is cut down to the start of the walk, with `+N` wherever N nodes below are left out.
///
/// ```
/// use surefoot::sheep::{Tree, Walk, picture};
///
/// let tree = Tree::new(&[0, 1, 0], &[[0, 1], [0, 2]])?;
/// let mut walk = Walk::new(&tree);
/// walk.try_visit(2)?;
/// assert!(picture(&walk, "2 sheep").starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn picture(walk: &Walk, caption: &str) -> String {
    let tree = walk.tree();
    let nodes = nodes_to_draw(walk);
    let mut layout = Layout { tree, nodes: &nodes, places: HashMap::new(), leaves: 0 };
    layout.place(0, 0);
    let (places, sizes) = (&layout.places, subtree_sizes(tree));

    let mut canvas = Canvas::default();
    for (node, parent) in nodes.iter().filter_map(|&node| Some((node, tree.parent(node)?))) {
        let ([x1, y1], [x2, y2]) = (places[&parent], places[&node]);
        let paint = if walk.has_visited(node) { BLUE.stroke(4.0) } else { FAINT.stroke(1.25) };
        canvas.add(format_args!(r#"<path d="M{x1} {y1}L{x2} {y2}" {paint}/>"#));
    }
    for &node in &nodes {
        let [x, y] = places[&node];
        draw_animal(&mut canvas, tree, node, [x, y]);
        let drawn_below: u32 = layout.children(node).map(|child| sizes[child as usize]).sum();
        let left_out = sizes[node as usize] - 1 - drawn_below;
        if left_out > 0 {
            // An edge may leave straight down, so the count stands beside it.
            let x = if drawn_below > 0 { x + COLUMN / 2 } else { x };
            canvas.label([x, y + 32], 10, &INK.fill(), format_args!("+{left_out}"));
        }
    }
    for (step, node) in walk.steps().iter().enumerate().take(nodes.len()).skip(1) {
        let Some(&[x, y]) = places.get(node) else { break };
        let [x, y] = [x + 25, y - 13];
        canvas.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="10" {}/>"#, BLUE.fill()));
        canvas.label([x, y], 12, &CARD.fill(), step);
    }
    let extent = |axis: usize| places.values().map(|place| place[axis]).max().unwrap_or(0) + INSET;
    canvas.finish([extent(0), extent(1)], caption)
}

fn draw_animal(canvas: &mut Canvas, tree: &Tree, node: u32, [x, y]: [usize; 2]) {
    let (shape, ink) =
        if tree.is_wolf(node) { (WOLF, r##"fill="#fff""##) } else { (SHEEP, r##"fill="#22262e""##) };
    canvas.add(format_args!(r#"<path transform="translate({x} {y})" {shape} stroke-width="1.5"/>"#));
    let number = node.to_string();
    canvas.label([x, y], (54 / number.len()).min(15), ink, number);
}

/// Every node but the root comes after its parent.
fn nodes_to_draw(walk: &Walk) -> Vec<u32> {
    let tree = walk.tree();
    if tree.len() <= WHOLE {
        return tree.top_down().iter().map(|descent| descent.node).collect();
    }
    let mut nodes: Vec<u32> = walk.steps().iter().copied().take(PART).collect();
    let (room, mut next) = (nodes.len() + PART, 0);
    while let Some(&node) = nodes.get(next) {
        let new = tree.children(node).iter().filter(|child| !nodes.contains(child));
        let new: Vec<u32> = new.copied().take(room - nodes.len()).collect();
        nodes.extend(new);
        next += 1;
    }
    nodes
}

fn subtree_sizes(tree: &Tree) -> Vec<u32> {
    let mut sizes = vec![1; tree.len()];
    for node in tree.top_down().iter().rev().map(|descent| descent.node) {
        if let Some(parent) = tree.parent(node) {
            sizes[parent as usize] += sizes[node as usize];
        }
    }
    sizes
}

/// Gives each leaf a column, and centres each parent over its children.
struct Layout<'a> {
    tree: &'a Tree,
    nodes: &'a [u32],
    places: HashMap<u32, [usize; 2]>,
    leaves: usize,
}

impl<'a> Layout<'a> {
    fn children(&self, node: u32) -> impl Iterator<Item = u32> + use<'a> {
        let nodes = self.nodes;
        self.tree.children(node).iter().copied().filter(|child| nodes.contains(child))
    }

    /// Returns the node's `x`. It recurses no deeper than the few nodes that are drawn.
    fn place(&mut self, node: u32, depth: usize) -> usize {
        let below: Vec<usize> = self.children(node).map(|child| self.place(child, depth + 1)).collect();
        let x = if let (Some(first), Some(last)) = (below.first(), below.last()) {
            first.midpoint(*last)
        } else {
            self.leaves += 1;
            INSET + (self.leaves - 1) * COLUMN
        };
        self.places.insert(node, [x, INSET + depth * LEVEL]);
        x
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture_of_full_walk(nodes: u32, parent: impl Fn(u32) -> u32) -> String {
        let edges: Vec<_> = (1..nodes).map(|node| [parent(node), node]).collect();
        let tree = Tree::new(&vec![0; nodes as usize], &edges).unwrap();
        picture(&Walk::along(&tree, &Vec::from_iter(tree.nodes())), "")
    }

    #[test]
    fn a_small_tree_has_every_node_and_a_badge_for_each_step() {
        let picture = picture_of_full_walk(17, |node| (node - 1) / 2);
        assert_eq!([SHEEP, "<circle", ">+"].map(|part| picture.matches(part).count()), [17, 16, 0]);
    }

    #[test]
    fn a_huge_tree_counts_what_it_leaves_out() {
        for picture in [picture_of_full_walk(100_000, |node| node - 1), picture_of_full_walk(100_000, |_| 0)]
        {
            assert_eq!(picture.matches(SHEEP).count(), 40);
            assert!(picture.contains(">+99960<") && picture.len() < 50_000);
        }
    }
}
