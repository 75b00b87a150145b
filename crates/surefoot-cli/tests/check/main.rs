//! `surefoot check`, as a user runs it. The judge crate tests each sample solution's verdict.

mod diagnosis;
mod group;
mod json;
mod locate;
mod next;
mod refusals;
mod report;
#[path = "../support/mod.rs"]
mod support;
mod verdicts;

use std::path::{Path, PathBuf};
use std::process::Command;

use support::{Run, SUREFOOT, surefoot};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../surefoot-judge/fixtures")
}

fn command(arguments: &[&str]) -> Command {
    let mut command = surefoot(&["check"]);
    command.args(arguments).current_dir(fixtures());
    command.env("LANGUAGE", "en").env("NO_COLOR", "1");
    command
}

fn check(arguments: &[&str]) -> Run {
    Run::with_input(&mut command(arguments), "")
}

fn paste(code: &str, arguments: &[&str]) -> Run {
    Run::with_input(command(&["-"]).args(arguments), code)
}

/// Whether `text` has `words`, wherever its lines were wrapped.
#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(
        text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words),
        "no {words:?} in:\n{text}"
    );
}
