use std::path::Path;

use itertools::Itertools;
use surefoot::Monitor;

use super::edit::{Change, apply};
use super::outline::Gap;
use super::*;
use crate::options::Options;
use crate::source::{self, Source};

fn sample(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(path)).unwrap()
}

fn read(name: &str, text: &str) -> Code {
    source::read(text.as_bytes(), Some(name), &Options::default()).unwrap()
}

fn outline(code: &Code) -> Outline<'_> {
    Outline::new(code, dialect(code.language).unwrap()).unwrap()
}

fn located(text: &str) -> Located {
    let options = Options { locate: true, cases: Some(300), ..Options::default() };
    crate::check(&Source::Pasted(text.into()), &options, &Monitor::new(), |_| {}).unwrap().located.unwrap()
}

/// The lines of the repair, and the repaired source.
fn repaired(text: &str) -> (Vec<usize>, String) {
    match located(text) {
        Located::Repair(repair) => {
            assert!(repair.cases >= 2_000);
            (repair.lines.iter().map(|line| line.number).collect(), repair.source)
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_edit_that_undoes_a_slip_is_among_the_first_thousand() {
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    for (wrong, right) in [
        ("sheep_frontier_lost_remove.py", "sheep_frontier.py"),
        ("sheep_queue_update_late.py", "sheep_queue.py"),
        ("platforms_turns_width.py", "platforms_turns.py"),
        ("platforms_flags_lost_flag.js", "platforms_flags.js"),
        ("sheep_splice_shared_list.js", "sheep_splice.js"),
        ("sheep_visited_half_condition.js", "sheep_visited.js"),
        ("platforms_result_no_step.java", "platforms_result.java"),
        ("platforms_result_restore_outside.java", "platforms_result.java"),
        ("sheep_masks_table_size.java", "sheep_masks.java"),
        ("platforms_parity_lost_guard.cpp", "platforms_parity.cpp"),
        ("platforms_parity_wrong_tile.cpp", "platforms_parity.cpp"),
        ("sheep_vectors_reversed_edge.cpp", "sheep_vectors.cpp"),
    ] {
        let code = read(wrong, &sample(&format!("slips/first/{wrong}")));
        let (outline, right) = (outline(&code), sample(&format!("slips/right/{right}")));
        // The parts of a condition may come in either order.
        let right = right.replace("visited[parent] && !visited[child]", "!visited[child] && visited[parent]");
        let edits = edits::all(&outline, &Names::new(&outline));
        let mut sources = edits.iter().take(1_000).map(|edit| unspaced(&apply(&outline, &edit.changes)));
        assert!(sources.contains(&unspaced(&right)), "{wrong}");
    }
}

#[test]
fn a_statement_is_added_in_the_layout_of_its_block() {
    let added = |name, text: &str| {
        let code = read(name, text);
        let outline = outline(&code);
        apply(&outline, &[Change::Insert(Gap { block: 2, index: 1 }, "new();".to_owned())])
    };
    for (name, head, block, expected) in [
        ("a.py", "def solution(a, b):\n", "\tif a:\n\t\tb()  # c\n", "\tif a:\n\t\tb()  # c\n\t\tnew();\n"),
        ("a.py", "def solution(a, b):\n", "  if a: b()\n", "  if a: b(); new();\n"),
        ("a.js", "function solution(a, b) {\n", "  if (a) b()\n}", "  if (a) { b(); new(); }\n}"),
        (
            "a.js",
            "function solution(a, b) {\n",
            "  if (a)\n    b();\n}",
            "  if (a) {\n    b();\n    new();\n  }\n}",
        ),
    ] {
        assert_eq!(added(name, &format!("{head}{block}")), format!("{head}{expected}"));
    }
}

#[test]
fn a_source_with_any_token_missing_can_be_edited_without_a_panic() {
    let sources = [
        (
            "a.py",
            "def solution(a, b):\n  for x in a: b[x] += 1\n  if (y := b): return -1\n  else:\n    pass\n",
        ),
        ("a.js", "const solution = (a, b) => { do a.map(x => { b[x]++ }); while (b)\n return `한` }"),
        ("a.cpp", "#define N 5\nint solution(V<int> a, V<V<int>>& b) { for (;;) if (a) 양++; else {} }"),
    ];
    for (name, text) in sources {
        let whole = read(name, text);
        let tokens = outline(&whole).tokens;
        for token in 0..tokens.len() {
            let mut text = text.to_owned();
            text.replace_range(tokens.bytes(&(token..token + 1)), "");
            let code = whole.with_text(text);
            let outline = outline(&code);
            let names = Names::new(&outline);
            let mut edits = edits::all(&outline, &names).into();
            let batch = batch::next(&code, &outline, &names, &mut edits, 0);
            assert!(batch.harness().contains("surefoot_tick"));
            assert!((0..batch.edits().len()).all(|edit| batch.choice(edit).is_some()));
        }
    }
}

#[test]
fn an_edit_is_written_back_into_its_document() {
    let (old, new) = ("\n\na = 1\nb = \"2\"", "\n\na = 0\nb = \"2\"\nc = 3");
    let quoted = "text\n> ```py\n> a = 1\n> b = \"2\"\n> ```\n";
    let edited = "text\n> ```py\n> a = 0\n> b = \"2\"\n> c = 3\n> ```\n";
    assert_eq!(rewritten::in_document(quoted, old, new).unwrap(), edited);

    let notebook = "{\n\"source\": [\n  \"a = 1\\n\",\n  \"b = \\\"2\\\"\"\n]}";
    let edited = "{\n\"source\": [\n  \"a = 0\\n\",\n  \"b = \\\"2\\\"\\n\",\n  \"c = 3\"\n]}";
    assert_eq!(rewritten::in_document(notebook, old, new).unwrap(), edited);
    assert_eq!(rewritten::in_document(&notebook.replace('\n', ""), old, new), None);
}

#[test]
fn a_forgotten_restore_is_put_back_in_java() {
    let (lines, source) = repaired(&sample("slips/second/sheep_fields_wolf_stays.java"));
    assert_eq!((lines, source), (vec![26, 27], sample("slips/right/sheep_fields.java")));
}

#[test]
fn a_global_is_edited_in_cpp() {
    let (lines, source) = repaired(&sample("slips/first/platforms_parity_direction.cpp"));
    assert_eq!(lines, [6]);
    assert!(source.contains("{0, 0, -1, 1}") || source.contains("{0, 0, 1, -1}"), "{source}");
}

#[test]
fn edits_that_loop_for_ever_are_passed_over_in_javascript() {
    // Many cheap edits of this loop never end, such as `n >= 0` for `n > 0`.
    let count =
        "function ones(n) {\n  let sum = 0;\n  while (n > 0) { sum += n & 1; n >>= 1; }\n  return sum;\n}\n";
    let right = sample("slips/right/sheep_visited.js").replace("dfs(1, 0)", "dfs(ones(4), 0)");
    let wrong = format!("{count}{}", right.replace("answer = Math.max(answer, sheep)", "answer = sheep"));
    assert_eq!(repaired(&wrong), (vec![12], format!("{count}{right}")));
}

#[test]
fn a_right_solution_is_not_searched() {
    assert_eq!(located(&sample("correct/sheep_fast.js")), Located::NothingWrong);
}
