//! `surefoot solve` and `surefoot gen`, as a user runs them.

mod answers;
mod generate;
mod input;
mod limits;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;
use std::process::{Child, Command};

use serde_json::Value;
use support::{Run, surefoot};

const BOARD: &str = r#"{"board":[[1,1,1],[1,1,1],[1,1,1]],"aloc":[1,0],"bloc":[1,2]}"#;
const TREE: &str = r#"{"info":[0,1,0,0],"edges":[[0,1],[0,2],[1,3]]}"#;

impl Run {
    fn summary(&self) -> (i32, &str) {
        (self.status, &self.stdout)
    }

    fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The binary, in the folder of the cases.
fn command(arguments: &[&str]) -> Command {
    let mut command = surefoot(arguments);
    command.current_dir(cases());
    if !arguments.contains(&"--lang") {
        command.args(["--lang", "en"]);
    }
    command
}

fn start(arguments: &[&str]) -> Child {
    command(arguments).spawn().unwrap()
}

fn cases() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../cases"))
}

fn run(arguments: &[&str]) -> Run {
    run_with(arguments, "")
}

fn run_with(arguments: &[&str], input: &str) -> Run {
    Run::with_input(&mut command(arguments), input)
}

/// A full board that no method finishes in a test's time.
fn hard_board() -> String {
    format!(r#"{{"board":{:?},"aloc":[2,3],"bloc":[13,11]}}"#, [[1; 16]; 16])
}
