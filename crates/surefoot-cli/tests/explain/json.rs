//! `--json`.

use serde_json::{Value, json};

use super::*;

fn object(arguments: &[&str]) -> Value {
    let run = explain(&[arguments, &["--json"]].concat());
    assert_eq!(run.stdout.lines().count(), 1);
    serde_json::from_str(&run.stdout).unwrap()
}

fn exact(to: Value, result: u32) -> Value {
    json!({ "to": to, "result": result, "lower": result, "upper": result })
}

#[test]
fn options_list_every_move_and_count_from_the_start() {
    let start = object(&[OPEN_BOARD]);
    assert_eq!(
        start["options"],
        json!([exact(json!([0, 0]), 6), exact(json!([2, 0]), 6), exact(json!([1, 1]), 5)])
    );
    assert_eq!(
        [&start["result"], &start["winner"], &start["options_omitted"]],
        [&json!(5), &json!("A"), &json!(0)]
    );

    let after = object(&[OPEN_BOARD, "--after", "[[0,0]]", "--lang", "ko"]);
    assert_eq!(
        [&after["result"], &after["winner"], &after["witness"][0]],
        [&json!(6), &json!("B"), &json!([0, 0])]
    );
    assert_eq!(after["witness"].as_array().unwrap().len(), 6);
}

#[test]
fn options_leave_out_a_fatal_node() {
    assert_eq!(object(&[SMALL_TREE])["options"], json!([exact(json!(2), 3)]));
    let after = object(&[GREEDY_TRAP, "--after", "[0,1,2,3]"]);
    assert_eq!(after["options"], json!([exact(json!(4), 5), exact(json!(7), 7)]));
}

#[test]
fn a_trace_is_a_field_of_the_one_object() {
    let whole = object(&[FOUR_CASES, "--trace"]);
    assert_eq!([&whole["trace"]["method"], &whole["trace"]["total_calls"]], [&json!("parity"), &json!(19)]);
    assert_eq!(whole["trace"]["calls"][0]["returned"], whole["result"]);

    let cut = &object(&[SHEEP_LEFT, "--trace", "--trace-lines", "3", "--method", "subsets"])["trace"];
    assert_eq!(cut["calls"].as_array().unwrap().len(), 3);
    assert_eq!(cut["calls_omitted"].as_u64().unwrap() + 3, cut["total_calls"]);
    assert_eq!(cut["calls"][0]["open"], json!([1, 2]));
}
