//! Several files, and folders.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::*;

const SHEEP: &str = "민수/프로그래머스/3/92343.\u{2005}양과\u{2005}늑대";

/// Leaves a file behind if it is ever loaded.
fn bystander(folder: &Path, parameters: &str) -> String {
    format!("open({:?}, 'w')\ndef solution({parameters}):\n    return 0\n", folder.join("ran"))
}

fn sample(name: &str) -> String {
    fs::read_to_string(fixtures().join(name)).unwrap()
}

fn add(folder: &Path, path: &str, text: &str) {
    let path = folder.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn repository() -> TempDir {
    let folder = TempDir::new().unwrap();
    let root = folder.path();
    let renamed = sample("mistakes/wolves_equal_sheep/solution.py").replace("info", "kinds");
    for (path, text) in [
        ("a/week1.js", sample("correct/platforms_fast.js")),
        ("b/풀이.py", "def solution(board, aloc, bloc):\n    return board[9]\n".into()),
        (&format!("{SHEEP}/양과\u{2005}늑대.py"), renamed),
        (&format!("{SHEEP}/README.md"), "# 양과 늑대\n".into()),
        (&format!("{SHEEP}/a.swift"), "func solution(_ a:[Int], _ b:[[Int]]) -> Int { 0 }".into()),
        ("민수/프로그래머스/3/72412. 순위 검색/a.py", bystander(root, "info, query")),
        ("a/cards.py", format!("# def solution(board, aloc, bloc):\n{}", bystander(root, "board, r, c"))),
        ("a/log.md", format!("[next](lessons/92343)\n```python\n{}```\n", bystander(root, "n, info"))),
        (".gitignore", "out/\n".into()),
        ("out/copy.py", bystander(root, "info, edges")),
    ] {
        add(root, path, &text);
    }
    folder
}

fn check_in(folder: &Path, arguments: &[&str]) -> Run {
    Run::with_input(command(arguments).args(["--cases", "60"]).current_dir(folder), "")
}

/// Each object's file name and verdict.
fn verdicts(ran: &Run) -> Vec<String> {
    let summary = |line| {
        let object: Value = serde_json::from_str(line).unwrap();
        let name = Path::new(object["file"].as_str().unwrap()).file_name().unwrap();
        format!("{} {}", name.display(), object["verdict"].as_str().unwrap_or("null"))
    };
    ran.stdout.lines().map(summary).collect()
}

#[test]
fn a_folder_gets_a_row_for_each_solution_and_nothing_else_is_run() {
    let folder = repository();
    let ran = check_in(folder.path(), &["."]);
    assert_eq!(ran.status, 1, "{ran:?}");
    assert!(!folder.path().join("ran").exists());
    assert_says(&ran.stderr, "Running 3 files");
    assert_says(&ran.stderr, "Passed over 3 other source files");
    assert_says(&ran.stderr, "a.swift: This is Swift");
    let table = ran.stdout.replace('\\', "/");
    assert_says(&table, "Accepted - - platforms JavaScript a/week1.js");
    assert_says(&table, "Runtime error line 2 1 tile platforms Python b/풀이.py");
    assert_says(&table, "Wrong answer wolves_equal_sheep 3 nodes sheep Python 민수/");
    assert_says(&table, "Accepted: 1 of 3.");
    assert_says(&table, "surefoot check b/풀이.py --cases 60 surefoot check");
}

#[test]
fn a_named_file_needs_no_evidence_and_one_that_cannot_be_checked_stops_nothing() {
    let folder = repository();
    let ran = check_in(folder.path(), &["--json", "b", "missing.py", "a/cards.py", "b/풀이.py"]);
    assert_eq!(verdicts(&ran), ["cards.py wrong_answer", "풀이.py runtime_error", "missing.py null"]);
    assert_eq!(ran.status, 2);
    assert_says(&ran.stdout, r#""error":"missing.py: There is no such file.""#);
}

#[test]
fn a_puzzle_a_language_or_an_input_chooses_among_the_files_of_a_folder() {
    let folder = repository();
    let only = |flags: &[&str]| verdicts(&check_in(folder.path(), &[&["--json", "."], flags].concat()));
    assert_eq!(only(&["--puzzle", "sheep"]), ["양과\u{2005}늑대.py wrong_answer"]);
    assert_eq!(only(&["--language", "js"]), ["week1.js accepted"]);
    assert_eq!(only(&["--input", "[0,0], [[0,1]]"]), ["양과\u{2005}늑대.py accepted"]);
    assert!(!folder.path().join("ran").exists());
}

#[test]
fn a_folder_without_solutions_is_refused() {
    let folder = repository();
    let ran = check_in(folder.path(), &["민수/프로그래머스/3/72412. 순위 검색"]);
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert_says(&ran.stderr, "No solution to check was found. Source files passed over: 1.");
    assert_says(&check_in(folder.path(), &["a", "-"]).stderr, "Pasted code can't be checked together");
}

#[test]
fn the_time_limit_is_the_same_as_for_one_file() {
    let folder = TempDir::new().unwrap();
    for name in ["a.py", "b.py"] {
        add(
            folder.path(),
            name,
            "import time\ndef solution(info, edges):\n    time.sleep(1.15)\n    return 2\n",
        );
    }
    let flags = [".", "--json", "--time-limit", "1", "--allow-slow", "--input", "[0,0], [[0,1]]"];
    let ran = check_in(folder.path(), &flags);
    assert_eq!((verdicts(&ran), ran.status), (vec!["a.py too_slow".into(), "b.py too_slow".into()], 0));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_rows_so_far() {
    use std::io::{BufRead, BufReader};

    let folder = TempDir::new().unwrap();
    add(folder.path(), "a.py", "def solution(info, edges):\n    return 0\n");
    add(folder.path(), "b.py", "import time\ndef solution(info, edges):\n    time.sleep(600)\n");
    let mut child =
        command(&[".", "--json", "--time-limit", "600"]).current_dir(folder.path()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().contains("wrong_answer"));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(lines.count(), 0);
    let ran = Run::of(child);
    assert_eq!(ran.status, 1);
    assert_says(&ran.stderr, "Interrupted, with 1 file unfinished.");
}
