//! The boards in `cases/platforms`, whose answers come from other solvers.

use serde_json::{Value, from_value};

use super::*;

fn check(suite: &str, witness: bool) {
    let path = format!("{}/../../cases/platforms/{suite}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    assert!(text.lines().count() >= 10);
    for line in text.lines() {
        let case: Value = line.parse().unwrap();
        let rows: Vec<Vec<u8>> = from_value(case["board"].clone()).unwrap();
        let [a, b] = ["aloc", "bloc"].map(|name| from_value(case[name].clone()).unwrap());
        let board = Board::new(&rows, a, b).unwrap();
        let solution = run(&board, &alone().witness(witness), Options::default());
        assert_eq!(solution.bounds.exact().map(u64::from), case["result"].as_u64(), "{board:?}");
        if witness {
            assert_replays(&board, &solution);
        }
    }
}

#[test]
fn small_and_narrow_boards_with_witnesses() {
    ["contest", "corridors", "6x6", "7x7", "strips"].into_iter().for_each(|suite| check(suite, true));
}

#[test]
fn boards_of_8x8() {
    check("8x8", false);
}

#[test]
fn boards_of_9x9() {
    check("9x9", false);
}

#[test]
fn caves() {
    check("caves", false);
}
