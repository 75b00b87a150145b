//! How a tree of each [`Shape`] grows, before its numbers are shuffled.

use super::shape::Shape;
use crate::random::Random;

/// For each node, whether it is a wolf, and its parent, which has a lower number.
pub(super) fn grow(shape: Shape, nodes: usize, random: &mut Random) -> (Vec<bool>, Vec<u32>) {
    let mut tree = Sapling { nodes, wolves: vec![false], parents: vec![0], free_places: vec![0, 0], random };
    match shape {
        Shape::Random => tree.mixed(),
        Shape::Binary => tree.scatter(68, |tree, node| tree.any_free_place(node)),
        Shape::Wide => tree.scatter(72, |tree, node| tree.random.below(node)),
        Shape::Complete => tree.scatter(72, |_, node| (node - 1) / 2),
        Shape::Deep => tree.scatter(62, |tree, node| node.saturating_sub(tree.random.within(1..=8))),
        Shape::Spider => tree.scatter(60, |_, node| node.saturating_sub(nodes.isqrt())),
        Shape::Path => tree.scatter(52, |_, node| node - 1),
        Shape::Star => tree.scatter(50, |_, _| 0),
        Shape::Worst => tree.scatter(0, |_, node| (node - 1) / 2),
        Shape::Runs => tree.runs(),
        Shape::Stairs => tree.stairs(),
        Shape::Locked => tree.locked(),
    }
    (tree.wolves, tree.parents)
}

struct Sapling<'a> {
    nodes: usize,
    wolves: Vec<bool>,
    parents: Vec<u32>,
    /// A node stands here once for each child that a binary tree may still give it.
    free_places: Vec<u32>,
    random: &'a mut Random,
}

impl Sapling<'_> {
    fn is_full(&self) -> bool {
        self.wolves.len() == self.nodes
    }

    /// Hangs a line of one animal from `parent`, as far as there is room, and returns its end.
    fn line(&mut self, mut parent: usize, length: usize, is_wolf: bool) -> usize {
        for _ in 0..length.min(self.nodes - self.wolves.len()) {
            self.parents.push(parent as u32);
            parent = self.wolves.len();
            self.wolves.push(is_wolf);
        }
        parent
    }

    /// How many sheep come first, so that the walk gets going.
    fn opening_sheep(&self, one_in: usize) -> usize {
        (self.nodes / one_in).max(2)
    }

    /// Takes the free place at `index` for a branch that ends in `end`, which brings two new places.
    fn take_place(&mut self, index: usize, end: usize) -> usize {
        let parent = self.free_places.swap_remove(index);
        self.free_places.extend([end as u32; 2]);
        parent as usize
    }

    fn any_free_place(&mut self, end: usize) -> usize {
        let index = self.random.below(self.free_places.len());
        self.take_place(index, end)
    }

    fn scatter(&mut self, wolf_percent: usize, mut parent_of: impl FnMut(&mut Self, usize) -> usize) {
        for node in 1..self.nodes {
            let parent = parent_of(self, node);
            let is_wolf = node >= self.opening_sheep(25) && self.random.percent(wolf_percent);
            self.line(parent, 1, is_wolf);
        }
    }

    fn mixed(&mut self) {
        let (wolf_percent, thin_percent) = (self.random.within(25..=65), self.random.pick(&[0, 0, 30, 60]));
        for node in 1..self.nodes {
            let parent = if self.random.percent(thin_percent) {
                self.take_place(self.free_places.len() - 1, node)
            } else {
                self.any_free_place(node)
            };
            // A walk that ends at the root tests little, so wolves are rarer near it.
            let is_wolf = self.random.percent(if node < 3 { wolf_percent / 2 } else { wolf_percent });
            self.line(parent, 1, is_wolf);
        }
    }

    fn runs(&mut self) {
        let last_sheep = self.line(0, self.opening_sheep(25), false);
        self.free_places = vec![0, last_sheep as u32];
        while !self.is_full() {
            let (wolves, sheep) = (self.random.within(2..=9), self.random.within(1..=4));
            let parent = self.any_free_place(self.wolves.len() + wolves + sheep - 1);
            let last_wolf = self.line(parent, wolves, true);
            self.line(last_wolf, sheep, false);
        }
    }

    fn stairs(&mut self) {
        self.line(0, self.opening_sheep(10), false);
        while !self.is_full() {
            let (mut end, mut sheep) = (0, self.random.within(1..=(self.nodes.isqrt() / 2).max(3)));
            for _ in 0..self.random.within(1..=3) {
                let wolves = sheep + self.random.within(1..=1 + sheep / 2);
                end = self.line(end, wolves, true);
                end = self.line(end, sheep, false);
                sheep = self.random.within(1..=sheep);
            }
        }
    }

    fn locked(&mut self) {
        let sheep = ((self.nodes - 1) / 2).max(1);
        for node in 1..sheep {
            self.line((node - 1) / 2, 1, false);
        }
        let last_wolf = self.line(sheep - 1, (self.nodes - sheep).saturating_sub(1).max(1), true);
        self.line(last_wolf, 1, false);
    }
}
