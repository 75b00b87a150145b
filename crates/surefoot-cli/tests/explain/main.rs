//! `surefoot explain`, as a user runs it.

mod json;
mod limits;
mod snapshots;
mod steps;
#[path = "../support/mod.rs"]
mod support;
mod svg;

use std::process::Command;

use support::{Run, surefoot};
use unicode_width::UnicodeWidthStr;

const OPEN_BOARD: &str = "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]";
/// Its trace has all four cases of the parity rule.
const FOUR_CASES: &str = "[[1,0,1],[1,1,1],[1,1,1]], [1,1], [0,0]";
const SMALL_TREE: &str = "[0,1,0,0], [[0,1],[0,2],[1,3]]";
/// The nearest sheep is the wrong one to fetch first.
const GREEDY_TRAP: &str =
    "[0,0,0,0,1,1,0,1,1,1,0,0], [[0,1],[0,2],[1,3],[1,4],[4,5],[5,6],[2,7],[7,8],[8,9],[9,10],[9,11]]";
const SHEEP_LEFT: &str =
    "[0,1,0,1,1,0,1,0,0,1,0], [[0,1],[0,2],[1,3],[1,4],[2,5],[2,6],[3,7],[4,8],[6,9],[9,10]]";

impl Run {
    /// Standard error with its line breaks undone.
    fn complaint(&self) -> String {
        self.stderr.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn command(arguments: &[&str]) -> Command {
    let mut command = surefoot(&["explain"]);
    command.args(arguments);
    if !arguments.contains(&"--lang") {
        command.args(["--lang", "en"]);
    }
    command
}

/// Every run is also a test that text fits the terminal.
fn explain(arguments: &[&str]) -> Run {
    let run = Run::with_input(&mut command(arguments), "");
    if !arguments.contains(&"--json") {
        assert!(run.stdout.lines().all(|line| line.width() <= 80 && !line.ends_with(' ')), "{}", run.stdout);
    }
    run
}

fn full_board(rows: usize, cols: usize) -> String {
    format!("{:?}, [0,0], [{},{}]", vec![vec![1; cols]; rows], rows - 1, cols - 1)
}

fn tree(nodes: usize, is_wolf: impl Fn(usize) -> bool, parent: impl Fn(usize) -> usize) -> String {
    let info: Vec<u8> = (0..nodes).map(|node| u8::from(is_wolf(node))).collect();
    let edges: Vec<_> = (1..nodes).map(|node| [parent(node), node]).collect();
    format!("{info:?}, {edges:?}")
}
