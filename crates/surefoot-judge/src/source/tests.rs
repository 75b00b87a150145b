//! What is taken for the solution, in files that hold more than one.

use serde_json::json;
use surefoot::PuzzleKind;

use super::*;

fn read_as(name: &str, text: &str) -> Result<Code, PrepareError> {
    read(text.as_bytes(), Some(name), &Options::default())
}

fn calling(function: &str, name: &str, text: &str) -> Result<Code, PrepareError> {
    read(text.as_bytes(), Some(name), &Options { function: Some(function.into()), ..Options::default() })
}

fn fenced(tag: &str, blocks: &[&str]) -> String {
    blocks.iter().map(|block| format!("글 `solution(a, b)`\n\n```{tag}\n{block}\n```\n")).collect()
}

/// Which of `blocks` are taken. Each must stand on its own lines of the file.
#[track_caller]
fn taken(tag: &str, blocks: &[&str]) -> Vec<usize> {
    let file = fenced(tag, blocks);
    let code = read_as("README.md", &file).unwrap();
    assert!(code.text.lines().zip(file.lines()).all(|(ours, theirs)| ours.is_empty() || ours == theirs));
    let starts = (0..blocks.len()).map(|index| fenced(tag, &blocks[..index]).lines().count() + 4);
    starts
        .enumerate()
        .filter(|&(_, line)| code.line(line).is_some_and(|line| !line.text.is_empty()))
        .map(|(index, _)| index)
        .collect()
}

const PYTHON: &str = "def solution(info, edges):\n    return 1";
const JAVA: &str = "class Solution {\n  public int solution(int[] info, int[][] edges) { return 1; }\n}";

#[test]
fn a_write_up_gives_its_last_whole_solution_to_these_puzzles() {
    assert_eq!(taken("py", &[PYTHON, PYTHON, "def solution(n, k):\n    return 0", "print(1"]), [1]);
    assert_eq!(taken("", &[JAVA, "public int solution(int[] info, int[][] edges) { return 2; }"]), [0]);
    let notes = read_as("a.md", &fenced("py", &[PYTHON, PYTHON, "def solution(n, k): pass"])).unwrap().notes;
    assert_eq!(notes, [Note::SeveralVersions { line: 10, count: 2 }, Note::Excerpt { lines: vec![10..=11] }]);
}

#[test]
fn the_language_and_the_puzzle_choose_among_blocks() {
    let file = fenced("", &[JAVA, "def solution(board, aloc, bloc):\n    return 0", PYTHON]);
    let chosen = |language, puzzle| {
        let code = read(file.as_bytes(), None, &Options { language, puzzle, ..Options::default() }).unwrap();
        (code.language, code.puzzle, code.text.contains("aloc"))
    };
    assert_eq!(chosen(Some(Language::Java), None), (Language::Java, Some(PuzzleKind::Sheep), false));
    assert_eq!(
        chosen(None, Some(PuzzleKind::Platforms)),
        (Language::Python, Some(PuzzleKind::Platforms), true)
    );
}

#[test]
fn a_solution_in_pieces_is_put_together() {
    let python = [
        "from collections import deque",
        "import matplotlib",
        "dx, dy = [0, 1], [1, 0]",
        "best = 0",
        "def solution(info, edges):\n    return dfs(deque(info))",
        "def dfs(todo):\n    global best\n    best = dx[0]",
    ];
    assert_eq!(taken("python", &python), [0, 2, 3, 4, 5]);
    let cpp = [
        "#include <vector>\nusing namespace std;",
        "vector<int> kids[17];\nint best;",
        "void dfs(int at) {\n  best = kids[at].size();\n}",
        "void unused(int at) {}",
        "int solution(vector<int> info, vector<vector<int>> edges) {\n  dfs(0);\n  return best;\n}",
    ];
    assert_eq!(taken("c", &cpp), [0, 1, 2, 4]);
    let javascript = [
        "let best = 0;",
        "const dfs = (at) => {\n  best = at;\n};",
        "function solution(a, b) {\n  dfs(1);\n}",
    ];
    assert_eq!(taken("jsx", &javascript), [0, 1, 2]);
}

#[test]
fn fragments_of_a_whole_solution_are_left_out() {
    let whole = "def solution(info, edges):\n    global best\n    best = 0\n    seen = [x[0] for x in edges]\n    \
        def dfs(at):\n        return seen[at]\n    return dfs(0)";
    let fragments = ["def dfs(at):\n    ...", "best = 0\nseen = [0] * len(info)", "x = 1\nreturn x", whole];
    assert_eq!(taken("python", &fragments), [3]);
}

#[test]
fn fences_in_lists_and_quotes_keep_their_lines() {
    for file in [
        "1. 풀이\n   ~~~\n   def solution(a, b):\n       return 1\n   ~~~",
        "> 풀이\n> ```\n> def solution(a, b):\n>     return 1",
    ] {
        assert_eq!(read_as("a.MD", file).unwrap().text, "\n\ndef solution(a, b):\n    return 1\n");
    }
}

#[test]
fn a_notebook_gives_the_cells_that_its_solution_needs() {
    let cell = |kind: &str, text: &str| json!({"cell_type": kind, "source": text.split_inclusive('\n').collect::<Vec<_>>()});
    let notebook = json!({"cells": [
        cell("code", "!pip install x\ninfo = [0]"),
        cell("markdown", PYTHON),
        cell("code", "%%time\ndef solution(info, edges):\n    return '양'\nsolution(info, [])"),
        cell("code", "1 / 0"),
        json!({"cell_type": "code", "source": "x = input()"}),
    ]});
    let saved = format!("{notebook:#}");
    let code = read_as("a.ipynb", &saved).unwrap();
    let line = saved.lines().position(|line| line.contains('양')).unwrap() + 1;
    assert_eq!(code.line(line).unwrap().text, "    return '양'");
    let kept = "pass\ninfo = [0]\npass\ndef solution(info, edges):\n    return '양'\nsolution(info, [])\n";
    assert_eq!(read(notebook.to_string().as_bytes(), None, &Options::default()).unwrap().text, kept);
    assert_eq!(read_as("a.ipynb", "{\n\"cells\": [\n").err(), Some(PrepareError::BrokenNotebook { line: 3 }));
}

#[test]
fn a_document_without_a_solution_says_what_it_has() {
    let refusal = |block| read_as("a.md", &fenced("", &[block])).err().unwrap();
    assert_eq!(refusal("python solution.py"), PrepareError::NoCode);
    assert_eq!(
        refusal("func solution(_ info:[Int]) -> Int {}"),
        PrepareError::UnsupportedLanguage { title: "Swift" }
    );
    let method = "class A:\n  def solution(self, a, b): pass";
    assert_eq!(refusal(method), PrepareError::InsideClass { language: Language::Python, line: 5 });
}

#[test]
fn a_method_is_not_where_the_site_looks() {
    for (name, text) in [
        ("a.py", "class A:\n\n  @staticmethod\n  def solution(info, edges): pass"),
        ("a.js", "class A {\n  helper() {}\n\n  solution(info, edges) {}\n}"),
        ("a.cpp", "class Solution {\npublic:\n\n  int solution(vi a, vvi b) {}\n};"),
    ] {
        assert!(matches!(read_as(name, text), Err(PrepareError::InsideClass { line: 4, .. })), "{text}");
    }
}

#[test]
fn what_looks_like_a_solution_is_suggested() {
    for (name, text, expected) in [
        (
            "a.py",
            "def soultion(a, b): pass\ndef 양몰이(info, edges): pass\ndef dfs(a, b): pass",
            &["soultion", "양몰이"][..],
        ),
        ("a.js", "const solution1 = (a, b, c) => 0; function solve() {}", &["solution1"]),
        (
            "a.java",
            "class Solution { int mySolution(int[] a, int[][] b) { return solve(a, b); } }",
            &["mySolution"],
        ),
        ("a.go", "func Solution(a []int, b [][]int) int {}", &["Solution"]),
    ] {
        let Err(PrepareError::OtherFunctions { names, .. }) = read_as(name, text) else { panic!("{text}") };
        assert_eq!(names, expected);
        assert!(calling(expected[0], name, text).unwrap().puzzle.is_some(), "{text}");
    }
    let capital = "class A { int Solution(int[] a, int[,] b) {} }";
    assert!(
        read_as("a.cs", capital).unwrap().notes.is_empty() && calling("absent", "a.cs", capital).is_err()
    );
}

#[test]
fn another_function_trades_names_with_solution_and_is_shown_as_written() {
    let text = "def solution(a, b): pass\ndef count(a, b): return f'{count}' + a.count(solution)";
    let code = calling("count", "a.py", text).unwrap();
    assert_eq!(code.text, "def count(a, b): pass\ndef solution(a, b): return f'{solution}' + a.count(count)");
    assert_eq!(code.line(2).unwrap().text, text.lines().nth(1).unwrap());
    assert_eq!(code.compile_error("solution.py:2: error in solution").to_string(), "a.py:2: error in count");
    assert_eq!(
        code.notes,
        [Note::OtherFunctions { checked: "count".into(), names: vec!["solution".into()] }]
    );
}

#[test]
fn of_several_versions_the_one_that_runs_is_named() {
    let method = "int solution(int[] a, int[][] b) {}";
    for (name, text, line) in [
        (
            "a.py",
            "def solution(a: list[int], b: list[list[int]]): pass\ndef solution(a, b): pass".to_owned(),
            Some(2),
        ),
        ("a.py", "def solution(a, b):\n  def solution(x, y): pass".to_owned(), None),
        ("a.js", "function solution(a, b) {}\nexports.solution = solution".to_owned(), None),
        ("a.java", format!("class Solution {{ {method} }}\nclass Again {{ {method} }}"), Some(1)),
        (
            "a.java",
            format!("class B {{ {method} }}\nclass A {{ {method} }}\nclass C {{ {method} }}"),
            Some(2),
        ),
        ("a.cpp", "int solution(vi a, vvi b);\nint solution(vi a, vvi b) {}".to_owned(), None),
    ] {
        let expected = line.map(|line| Note::SeveralVersions { line, count: text.lines().count() });
        assert_eq!(read_as(name, &text).unwrap().notes.pop(), expected, "{text}");
    }
}

#[test]
fn invisible_characters_go_from_the_code_and_stay_in_strings() {
    let code =
        read_as("a.py", "# \u{200b}\ndef 양\u{200b}(): pass\ndef solution(a,\u{3000}b): return '\u{a0}'")
            .unwrap();
    assert_eq!(code.text, "# \u{200b}\ndef 양(): pass\ndef solution(a, b): return '\u{a0}'");
    assert_eq!(
        code.notes,
        [Note::InvisibleCharacter { line: 2, column: 6, character: '\u{200b}', count: 2 }]
    );
}
