//! The rules, the textbook methods, and the analyses, traces and generators that are built on them.

mod platforms;
mod sheep;

use serde_json::Value;
use surefoot::trace::Trace;

/// The contest-size cases of a puzzle.
fn contest_cases(puzzle: &str) -> Vec<Value> {
    let path = format!("{}/../../cases/{puzzle}/contest.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 400);
    cases
}

/// Reads one field of a case as whatever type the caller needs.
macro_rules! field {
    ($case:expr, $name:literal) => {
        serde_json::from_value($case[$name].clone()).unwrap()
    };
}
use field;

/// Checks that a trace with little room is the top of the whole one, and that it counts what it left out.
fn assert_is_top_of<D: PartialEq + std::fmt::Debug>(short: &Trace<D>, whole: &Trace<D>, room: usize) {
    assert!(short.calls.len() <= room);
    assert_eq!(short.total_calls, whole.total_calls);
    assert_eq!(short.calls.iter().map(|call| 1 + call.omitted).sum::<u64>(), whole.total_calls);
    assert_eq!(short.events().len(), 2 * short.calls.len());
    for call in &short.calls {
        let original = &whole.calls[call.number as usize - 1];
        assert_eq!(
            (call.depth, &call.detail, call.returned),
            (original.depth, &original.detail, original.returned)
        );
    }
}
