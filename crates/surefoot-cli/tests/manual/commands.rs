//! The commands in the pages and in `--help`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Run, SUREFOOT, piped, surefoot};
use crate::{pages, root};

/// A folder that looks like the checkout, so that a command's own files land outside it.
fn scratch_checkout() -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in ["cases", "crates", "docs"] {
        std::os::unix::fs::symlink(root().join(name), folder.path().join(name)).unwrap();
    }
    folder
}

fn shell(script: &str, folder: &Path) -> Command {
    let binaries = Path::new(SUREFOOT).parent().unwrap();
    let mut command = piped("bash");
    command.args(["-c", script]).current_dir(folder);
    command.env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()));
    command.env("LANGUAGE", "en").env("NO_COLOR", "1");
    command
}

fn run(script: &str, folder: &Path) -> Run {
    Run::with_input(&mut shell(script, folder), "")
}

/// The `$ command` lines of a page's `console` blocks, each with the lines that follow it.
fn transcripts(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut transcripts: Vec<(String, Vec<&str>)> = Vec::new();
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    for line in blocks.flat_map(str::lines) {
        match (line.strip_prefix("$ "), transcripts.last_mut()) {
            (Some(command), _) => transcripts.push((command.to_owned(), Vec::new())),
            (None, Some((command, _))) if command.ends_with('\\') => *command = format!("{command}\n{line}"),
            (None, last) => last.expect("a block starts with a command").1.push(line),
        }
    }
    transcripts
}

/// A line of `...` stands for any lines, and `...` inside a line for any text.
fn lines_match(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        ([], _) => actual.is_empty(),
        ([dots, rest @ ..], _) if dots.trim() == "..." => {
            (0..=actual.len()).any(|skip| lines_match(rest, &actual[skip..]))
        }
        ([pattern, rest @ ..], [line, others @ ..]) => {
            line_matches(pattern.trim_end(), line.trim_end()) && lines_match(rest, others)
        }
        (_, []) => expected.iter().all(|line| line.is_empty()),
    }
}

fn line_matches(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("...") else { return pattern == line };
    let tails = |text: &'_ str| {
        (0..=text.len()).filter_map(|skip| text.get(skip..)).any(|tail| line_matches(rest, tail))
    };
    line.strip_prefix(start).is_some_and(tails)
}

#[test]
fn every_transcript_shows_what_its_command_prints() {
    let (mut commands_run, mut differences) = (0, Vec::new());
    for (path, page) in pages() {
        let folder = scratch_checkout();
        for (command, expected) in transcripts(&page) {
            let text = run(&format!("exec 2>&1\n{command}"), folder.path()).stdout;
            if !lines_match(&expected, &text.trim_end().lines().collect::<Vec<_>>()) {
                differences.push(format!("{}\n$ {command}\n{text}", path.display()));
            }
            commands_run += 1;
        }
    }
    assert!(differences.is_empty(), "these print something else:\n\n{}", differences.join("\n"));
    assert!(commands_run > 20);
}

#[test]
fn every_example_in_the_help_runs_and_the_help_fits_the_terminal() {
    let folder = scratch_checkout();
    fs::copy(root().join("docs/examples/subsets.py"), folder.path().join("solution.py")).unwrap();
    let mut examples = std::collections::BTreeSet::new();
    for verb in ["", "solve", "explain", "check", "gen", "serve", "completions", "help"] {
        for language in ["en", "ko"] {
            let mut command = surefoot(&["help", "--lang", language]);
            let help = Run::with_input(command.args(verb.split_whitespace()), "").stdout;
            assert!(help.lines().all(|line| unicode_width::UnicodeWidthStr::width(line) <= 80), "{help}");
            let last_section = help.rsplit_once(":\n  surefoot").unwrap().1;
            examples.extend(format!("surefoot{last_section}").lines().map(|line| line.trim().to_owned()));
        }
    }
    for example in examples {
        if example.starts_with("surefoot serve") {
            let script = format!("exec {example} --no-open --port 0");
            let mut server = shell(&script, folder.path()).spawn().unwrap();
            let address = BufReader::new(server.stdout.take().unwrap()).lines().next();
            server.kill().unwrap();
            server.wait().unwrap();
            assert!(address.unwrap().unwrap().starts_with("http://"));
        } else {
            let Run { status, stderr, .. } = run(&format!("set -o pipefail; {example}"), folder.path());
            assert_eq!(status, 0, "{example}\n{stderr}");
        }
    }
}
