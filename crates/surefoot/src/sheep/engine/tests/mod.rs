mod agreement;
mod cramped;
mod limits;
mod oracle;

use super::proof::Searches;
use super::solve_with;
use crate::budget::Budget;
use crate::sheep::{Shape, Solution, Tree, Walk, generate};
use crate::{Bounds, Settings};

const FAMILIES: [Shape; 7] =
    [Shape::Binary, Shape::Wide, Shape::Complete, Shape::Deep, Shape::Spider, Shape::Runs, Shape::Stairs];

fn solve_checked(tree: &Tree, settings: Settings) -> Solution {
    solve_by(tree, settings, Searches::BOTH)
}

/// Solves with the engine, and checks that the witness is legal, achieves the lower bound and ends on a sheep.
fn solve_by(tree: &Tree, settings: Settings, searches: Searches) -> Solution {
    let solution = solve_with(tree, &Budget::start(&settings), searches);
    let steps = solution.witness.as_deref().unwrap();
    assert_eq!(steps[0], 0);
    assert!(!tree.is_wolf(steps[steps.len() - 1]));
    let mut walk = Walk::new(tree);
    steps[1..].iter().for_each(|&node| walk.try_visit(node).unwrap());
    assert_eq!(walk.flock().sheep, solution.bounds.lower);
    assert!(solution.bounds.lower <= solution.bounds.upper);
    solution
}

fn bounds(tree: &Tree) -> Bounds {
    solve_checked(tree, Settings::new()).bounds
}

fn trees(shape: Shape, nodes: usize) -> impl Iterator<Item = Tree> {
    generate(shape, Some(nodes), nodes as u64).unwrap()
}

/// A tree that is built from lines of wolves with sheep behind them.
struct Sketch {
    info: Vec<u8>,
    edges: Vec<[u32; 2]>,
}

impl Sketch {
    fn with_slack(slack: usize) -> Self {
        let mut sketch = Self { info: vec![0], edges: Vec::new() };
        sketch.hang(0, 0, slack);
        sketch
    }

    /// Returns the last node of the line.
    fn hang(&mut self, mut parent: u32, wolves: usize, sheep: usize) -> u32 {
        for at in 0..wolves + sheep {
            let node = self.info.len() as u32;
            self.info.push(u8::from(at < wolves));
            self.edges.push([parent, node]);
            parent = node;
        }
        parent
    }

    fn tree(&self) -> Tree {
        Tree::new(&self.info, &self.edges).unwrap()
    }
}
