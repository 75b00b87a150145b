//! `check --locate`. The judge crate tests the search in each language.

use serde_json::{Value, json};

use super::*;

const NO_RESTORE: &str = "slips/first/sheep_visited_no_unmark.js";

fn locate(seconds: &str, arguments: &[&str]) -> Run {
    Run::with_input(command(arguments).arg("--locate").env("SUREFOOT_LOCATE_SECONDS", seconds), "")
}

#[test]
fn the_line_comes_before_the_edit_and_passing_is_no_proof() {
    let ran = locate("600", &[NO_RESTORE]);
    assert_eq!(ran.status, 1);
    assert_says(&ran.stdout, &format!("Something seems to be missing here: {NO_RESTORE}:13 else dfs"));
    assert_says(&ran.stdout, "13 else dfs(sheep, wolf + 1); + visited[child] = false; 14 }");
    assert_says(&ran.stdout, "That is no proof that it is right");
}

#[test]
fn a_write_up_keeps_its_lines_its_names_and_its_text() {
    let code = std::fs::read_to_string(fixtures().join(NO_RESTORE)).unwrap().replace("solution", "mine");
    let write_up = format!("# 양과 늑대\n\n```js\n{code}```\nThe end.\n");
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("locate.md");
    std::fs::write(&file, &write_up).unwrap();
    let ran = locate("600", &[file.to_str().unwrap(), "--json", "--function", "mine"]);
    let source = write_up.replace("wolf + 1);\n", "wolf + 1);\n                visited[child] = false;\n");
    let found: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(found["repair"], json!({ "lines": [16, 17], "source": source }));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), write_up);
}

#[test]
fn it_says_when_it_gives_up() {
    assert_says(&locate("0", &[NO_RESTORE]).stdout, "The search for the faulty line gave up after 30 s");
    let found: Value = serde_json::from_str(&locate("0", &[NO_RESTORE, "--json"]).stdout).unwrap();
    assert_eq!(found.get("repair"), Some(&Value::Null));
}

#[test]
fn it_says_when_the_language_is_not_covered() {
    let code = "int solution(int info[], unsigned long n, int** edges, unsigned long r, unsigned long c) { return n; }";
    let ran = paste(code, &["--language", "c", "--locate"]);
    assert_says(&ran.stdout, "only in source code in Python, JavaScript, Java or C++");
}
