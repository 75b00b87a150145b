//! The JSON object and the exit status of each verdict.

use serde_json::{Value, json};

use super::*;

fn whole_object(arguments: &[&str]) -> (i32, Value) {
    let ran = Run::with_input(command(&["--json"]).args(arguments), "");
    assert_eq!((ran.stdout.lines().count(), ran.stderr.as_str()), (1, ""), "{}", ran.stdout);
    (ran.status, serde_json::from_str(&ran.stdout).unwrap())
}

/// Without the fields that tell of the run, and not of the solution.
fn object(arguments: &[&str]) -> (i32, Value) {
    let (status, mut found) = whole_object(arguments);
    for field in ["file", "seconds", "toolchain", "while_loading", "clues", "resembles"] {
        found.as_object_mut().unwrap().remove(field).unwrap();
    }
    (status, found)
}

#[test]
fn the_file_the_time_and_the_toolchain_are_given_even_for_a_compile_error() {
    for file in ["correct/sheep_fast.py", "faults/python/compile_error.py"] {
        let (_, found) = whole_object(&[file, "--cases", "2"]);
        assert_eq!(
            (&found["file"], &found["toolchain"]["name"], &found["while_loading"]),
            (&json!(file), &json!("Python"), &json!(false))
        );
        assert!(
            found["toolchain"]["version"].as_str().unwrap().starts_with("3.") && found["seconds"].is_f64()
        );
    }
}

#[test]
fn a_failure_in_top_level_code_blames_no_input() {
    let (status, found) = whole_object(&["verdicts/top_level_crash.py"]);
    assert_eq!(
        (status, &found["while_loading"], &found["counterexample"], &found["line"]),
        (1, &json!(true), &Value::Null, &json!(4))
    );
}

#[test]
fn allow_slow_changes_the_status_of_too_slow_alone() {
    let slow =
        object(&["faults/python/endless_loop.py", "--cases", "1", "--time-limit", "0.2", "--allow-slow"]);
    assert_eq!((slow.0, &slow.1["verdict"]), (0, &json!("too_slow")));
    assert_eq!(object(&["faults/python/exception.py", "--cases", "1", "--allow-slow"]).0, 1);
}

#[test]
fn many_inputs_run_up_to_the_first_failure() {
    let cases = "[0,0], [[0,1]]\n[0,1,0], [[0,1],[1,2]]\n[0,1], [[0,1]]";
    let (status, found) = object(&["mistakes/wolves_equal_sheep/solution.py", "--input", cases]);
    assert_eq!(
        (status, &found["cases"], &found["counterexample"]["info"]),
        (1, &json!(2), &json!([0, 1, 0]))
    );
    assert_eq!(object(&["correct/sheep_fast.py", "--input", cases]).1["cases"], 3);
}

#[test]
fn accepted_has_no_failure_fields() {
    let expected =
        json!({"verdict": "accepted", "puzzle": "sheep", "language": "python", "cases": 60, "seed": 5});
    assert_eq!(object(&["correct/sheep_fast.py", "--cases", "60", "--seed", "5"]), (0, expected));
}

#[test]
fn a_wrong_answer_has_the_smallest_case_and_the_mistake_in_either_language() {
    let expected = json!({
        "verdict": "wrong_answer", "puzzle": "sheep", "language": "python", "cases": 1, "seed": 0,
        "counterexample": {"info": [0, 1, 0], "edges": [[0, 1], [1, 2]], "result": 1},
        "got": 2, "mistake": "wolves_equal_sheep", "line": null, "error": null,
    });
    for language in ["en", "ko"] {
        let (status, mut found) =
            object(&["mistakes/wolves_equal_sheep/solution.py", "--lang", language, "--cases", "100"]);
        found["cases"] = 1.into();
        assert_eq!((status, &found), (1, &expected));
    }
}

#[test]
fn each_fault_gets_its_verdict() {
    let faults = [
        ("compile_error", "compile_error", 1),
        ("exception", "runtime_error", 1),
        ("exit", "runtime_error", 1),
        ("load_crash", "runtime_error", 1),
        ("memory", "runtime_error", 1),
        ("stack_overflow", "runtime_error", 1),
        ("endless_loop", "too_slow", 3),
        ("endless_output", "too_slow", 3),
    ];
    for (fault, verdict, status) in faults {
        let limit = if verdict == "too_slow" { "0.3" } else { "60" };
        let file = format!("faults/python/{fault}.py");
        let (actual, found) = object(&[&file, "--cases", "3", "--time-limit", limit]);
        assert_eq!(
            (actual, &found["verdict"], &found["mistake"]),
            (status, &json!(verdict), &Value::Null),
            "{fault}"
        );
        assert_eq!(
            found["counterexample"]["result"].is_u64(),
            !["compile_error", "load_crash"].contains(&fault),
            "{fault}"
        );
        assert_eq!(found["got"], Value::Null, "{fault}");
    }
}

#[test]
fn what_is_no_integer_is_a_wrong_answer() {
    let ran = paste("def solution(info, edges):\n    return '5'\n", &["--json"]);
    let found: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((ran.status, &found["verdict"], &found["got"]), (1, &json!("wrong_answer"), &json!("'5'")));
}

#[test]
fn one_input_is_run_alone_and_not_shrunk() {
    let file = "mistakes/never_goes_back/solution.js";
    let (status, found) = object(&[file, "--input", "[0,0,0,0],", "[[0,1],[0,2],[2,3]]"]);
    assert_eq!(
        (status, &found["cases"], &found["got"], &found["mistake"]),
        (1, &json!(1), &json!(3), &Value::Null)
    );
    assert_eq!(
        found["counterexample"],
        json!({"info": [0, 0, 0, 0], "edges": [[0, 1], [0, 2], [2, 3]], "result": 4})
    );
    assert_eq!(object(&["--input", "[0,0], [[0,1]]", file]).1["verdict"], "accepted");
}

#[test]
fn any_program_can_be_checked() {
    let expected =
        json!({"verdict": "accepted", "puzzle": "platforms", "language": null, "cases": 30, "seed": 0});
    assert_eq!(object(&["--puzzle", "platforms", "--cases", "30", "--", SUREFOOT, "solve"]), (0, expected));
}
