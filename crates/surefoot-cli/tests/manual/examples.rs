//! The programs in `docs/examples`, run on the contest's cases.

use std::fs;
use std::process::Command;

use surefoot::input::Reader;
use surefoot::platforms::{self, Game};
use surefoot::sheep::{self, Walk};
use surefoot::{Case, Format, Puzzle, Settings};
use tempfile::TempDir;

use crate::root;

/// The slowest method may make this many calls on a case, which keeps Python quick.
const MAX_CALLS: u64 = 5_000;
/// A Java method holds only so much code.
const CALLS_PER_METHOD: usize = 20;

/// Whether a plain search is short. It first reads the clock after a fixed amount of work, so this never varies.
fn is_cheap(case: &Case) -> bool {
    let settings = Settings::new().time_limit(std::time::Duration::ZERO);
    let (finished, calls) = match &case.puzzle {
        Puzzle::Platforms(board) => {
            let trace = platforms::trace(&Game::new(board), platforms::Textbook::Parity, 1, &settings);
            (trace.result().is_some(), trace.total_calls)
        }
        Puzzle::Sheep(tree) => {
            let trace = sheep::trace(&Walk::new(tree), sheep::Textbook::Frontier, 1, &settings);
            (trace.result().is_some(), trace.total_calls)
        }
    };
    finished && calls <= MAX_CALLS
}

fn cases(puzzle: &str) -> Vec<Case> {
    let file = fs::File::open(root().join("cases").join(puzzle).join("contest.jsonl")).unwrap();
    let cases: Vec<Case> = Reader::new(file).map(Result::unwrap).filter(is_cheap).collect();
    assert!(cases.len() >= 200, "only {} cases", cases.len());
    cases
}

fn source(name: &str) -> String {
    fs::read_to_string(root().join("docs/examples").join(name)).unwrap()
}

fn calls(cases: &[Case], format: Format) -> String {
    cases.iter().map(|case| format!("{}\n", case.puzzle.display(format))).collect()
}

fn assert_answers(program: &str, file: &str, code: &str, cases: &[Case]) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(file), code).unwrap();
    let output = Command::new(program).arg(file).current_dir(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let answers = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<_> = answers.lines().map(|line| line.parse().ok()).collect();
    assert_eq!(answers, cases.iter().map(|case| case.result).collect::<Vec<_>>());
}

fn assert_python(name: &str, cases: &[Case]) {
    let python = if cfg!(windows) { "python" } else { "python3" };
    assert_answers(python, "main.py", &(source(name) + &calls(cases, Format::Python)), cases);
}

fn assert_javascript(name: &str, cases: &[Case]) {
    assert_answers("node", "main.js", &(source(name) + &calls(cases, Format::JavaScript)), cases);
}

/// `java FILE` runs the file's first class, which has to follow the example's imports.
fn assert_java(name: &str, cases: &[Case]) {
    let (mut methods, mut main) = (String::new(), String::new());
    for (index, chunk) in cases.chunks(CALLS_PER_METHOD).enumerate() {
        methods += &format!("static void part{index}() {{\n{}}}\n", calls(chunk, Format::Java));
        main += &format!("part{index}();");
    }
    let driver = format!("class Main {{\n{methods}public static void main(String[] a) {{ {main} }}\n}}\n");
    let code = source(name).replacen("class Solution", &(driver + "class Solution"), 1);
    assert_answers("java", "Main.java", &code, cases);
}

#[test]
fn the_examples_give_the_stated_results() {
    for (puzzle, methods) in [("platforms", ["Minimax", "Parity"]), ("sheep", ["Frontier", "Subsets"])] {
        let cases = cases(puzzle);
        for method in methods {
            assert_python(&format!("{}.py", method.to_lowercase()), &cases);
            assert_javascript(&format!("{}.js", method.to_lowercase()), &cases);
            assert_java(&format!("{method}.java"), &cases);
        }
    }
}
