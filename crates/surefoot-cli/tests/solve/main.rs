//! `surefoot solve` and `surefoot gen`, as a user runs them.

mod answers;
mod generate;
mod input;
mod limits;

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const BOARD: &str = r#"{"board":[[1,1,1],[1,1,1],[1,1,1]],"aloc":[1,0],"bloc":[1,2]}"#;
const TREE: &str = r#"{"info":[0,1,0,0],"edges":[[0,1],[0,2],[1,3]]}"#;

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    fn summary(&self) -> (i32, &str) {
        (self.status, &self.stdout)
    }

    fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Starts the binary in the folder of the cases.
fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_surefoot"));
    command.args(arguments).current_dir(cases()).env_remove("CLICOLOR_FORCE");
    if !arguments.contains(&"--lang") {
        command.args(["--lang", "en"]);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn cases() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../cases"))
}

fn run(arguments: &[&str]) -> Run {
    run_with(arguments, "")
}

fn run_with(arguments: &[&str], input: &str) -> Run {
    let mut child = start(arguments);
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // It may stop reading at a bad case.
        scope.spawn(move || stdin.write_all(input.as_bytes()).is_ok());
        Run::of(child)
    })
}

/// A full board that no method finishes in a test's time.
fn hard_board() -> String {
    format!(r#"{{"board":{:?},"aloc":[2,3],"bloc":[13,11]}}"#, [[1; 16]; 16])
}
