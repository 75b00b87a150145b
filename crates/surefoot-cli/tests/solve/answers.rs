//! What `solve` prints, and its exit status.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{BOARD, Run, TREE, cases, hard_board, run, run_with, start};

#[test]
fn a_batch_is_answered_in_order_on_any_number_of_threads() {
    let files = ["platforms/contest.jsonl", "sheep/contest.jsonl"];
    let text: String = files.map(|file| std::fs::read_to_string(cases().join(file)).unwrap()).concat();
    let result = |line| format!("{}\n", serde_json::from_str::<Value>(line).unwrap()["result"]);
    let expected: String = text.lines().map(result).collect();
    for threads in ["1", "2", "7"] {
        let run = run(&["solve", files[0], files[1], "--threads", threads]);
        assert_eq!((run.summary(), run.stderr.as_str()), ((0, expected.as_str()), ""));
    }
}

#[test]
fn a_batch_longer_than_the_queue_loses_nothing() {
    let run = run_with(
        &["solve", "--threads", "3", "--memory", "20MB"],
        &format!("{TREE}\n[0], []\n").repeat(10_000),
    );
    assert!(run.summary() == (0, &"3\n1\n".repeat(10_000)), "{}", run.stderr);
}

#[test]
fn json_has_the_same_fields_with_every_method() {
    for (case, methods, fields) in [
        (
            BOARD,
            ["auto", "minimax", "parity"],
            json!({"puzzle": "platforms", "result": 5, "exact": true, "lower": 5, "upper": 5, "winner": "A"}),
        ),
        (
            TREE,
            ["auto", "frontier", "subsets"],
            json!({"puzzle": "sheep", "result": 3, "exact": true, "lower": 3, "upper": 3}),
        ),
    ] {
        for method in methods {
            let mut object = run(&["solve", case, "--json", "--method", method]).objects().remove(0);
            let others = object.as_object_mut().unwrap();
            assert!(
                others.remove("searched").unwrap().is_u64() && others.remove("seconds").unwrap().is_f64()
            );
            assert_eq!(object, fields);
        }
    }
}

#[test]
fn a_witness_is_a_field_or_a_note_but_never_among_the_numbers() {
    let objects = run(&["solve", BOARD, TREE, "--json", "--witness"]).objects();
    assert_eq!(
        (&objects[0]["witness"][0], objects[0]["witness"].as_array().unwrap().len()),
        (&json!([1, 1]), 5)
    );
    assert_eq!(objects[1]["witness"], json!([0, 2, 1, 3]));
    let plain = run(&["solve", TREE, "--witness"]);
    assert_eq!((plain.summary(), plain.stderr.as_str()), ((0, "3\n"), "witness: [0,2,1,3]\n"));
}

#[test]
fn a_stated_result_that_differs_is_reported_with_its_line() {
    let run = run_with(&["solve"], "info\tedges\tresult\n[0]\t[]\t1\n[0,0]\t[[0,1]]\t7\n[0]\t[]\t1\n");
    assert_eq!(run.summary(), (1, "1\n2\n1\n"));
    assert_eq!(run.stderr, "differs: <stdin>:3: The stated result is 7, but the answer is 2.\n");
}

#[test]
fn bad_input_outranks_a_difference_which_outranks_a_stop() {
    let status = |lines: &[&str]| run_with(&["solve", "--time-limit", "0.05"], &lines.join("\n")).status;
    let (hard, wrong) = (hard_board(), "[0], [] result: 2");
    assert_eq!([status(&[&hard]), status(&[&hard, wrong]), status(&[&hard, wrong, "[1], []"])], [3, 1, 2]);
    assert_eq!(status(&[&hard.replace('}', r#","result":9999}"#)]), 1, "the bounds rule it out");
}

#[test]
fn the_other_puzzles_method_ends_the_batch_at_that_case() {
    let run = run(&["solve", BOARD, TREE, BOARD, "--method", "parity"]);
    assert_eq!(run.summary(), (2, "5\n"));
    assert!(run.stderr.contains("subsets"), "{}", run.stderr);
}

#[test]
fn json_lines_on_a_pipe_are_answered_as_they_arrive() {
    let mut child = start(&["solve"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (case, answer) in [(BOARD, "5"), (TREE, "3")] {
        writeln!(child.stdin.as_mut().unwrap(), "{case}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert_eq!(Run::of(child).status, 0);
}

#[test]
fn a_closed_pipe_ends_the_run_in_silence() {
    let endless = ["gen", "sheep", "--seed", "1", "--count", "1000000000000"];
    for arguments in [&endless[..], &[&endless[..], &["--no-result"]].concat(), &["solve", "-"]] {
        let mut child = start(arguments);
        drop(child.stdout.take());
        let _ = writeln!(child.stdin.as_mut().unwrap(), "{TREE}");
        let run = Run::of(child);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_wrong_stated_result() {
    for arguments in [&["solve", "-"][..], &["solve", "-", "--witness"]] {
        let mut child = start(arguments);
        drop(child.stdout.take());
        writeln!(child.stdin.as_mut().unwrap(), r#"{{"info":[0,0],"edges":[[0,1]],"result":1}}"#).unwrap();
        assert_eq!(Run::of(child).status, 1);
    }
}
