//! `surefoot check`, as a user runs it. The judge crate tests each sample solution's verdict.

mod json;
mod refusals;
mod report;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const SUREFOOT: &str = env!("CARGO_BIN_EXE_surefoot");

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../surefoot-judge/fixtures")
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(SUREFOOT);
    command.arg("check").args(arguments).current_dir(fixtures());
    command.env("LANGUAGE", "en").env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
    command
}

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

fn run(command: &mut Command, stdin: &str) -> Ran {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A refusal may come before anything is read.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

fn check(arguments: &[&str]) -> Ran {
    run(&mut command(arguments), "")
}

fn paste(code: &str, arguments: &[&str]) -> Ran {
    run(command(&["-"]).args(arguments), code)
}

/// Whether `text` has `words`, wherever its lines were wrapped.
#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(
        text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words),
        "no {words:?} in:\n{text}"
    );
}
