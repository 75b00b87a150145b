use std::time::Instant;

use serde_json::json;
use surefoot_present::page::Limits;

use super::*;
use crate::serve::lanes::LaneCaps;

fn hard(ask: &str) -> Value {
    json!({ "ask": ask, "input": format!("{:?}, [3,5], [20,17]", [[1; 24]; 24]) })
}

fn with_one_long_slot(time: Duration) -> Client {
    let Caps { brief, long, .. } = Caps::default();
    let caps = Caps {
        brief: LaneCaps { slots: 1, ..brief },
        long: LaneCaps { slots: 1, limits: Limits { time, ..long.limits } },
        ..Caps::default()
    };
    Client::of(Server::new(caps, None))
}

/// Reads until the search reports progress, which it does only in a long slot.
fn runs_long(response: &mut Response) -> bool {
    response.replies().any(|reply| reply.get("progress").is_some())
}

fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE);
    }
}

#[test]
fn a_hard_board_ends_at_the_time_cap_with_bounds() {
    let outcome = with_one_long_slot(Duration::from_millis(100)).ask(hard("analyse")).outcome();
    assert!(outcome["stopped"].as_str().unwrap().contains("limit"));
    let analysis = &outcome["analysis"];
    assert!(analysis["answer"]["figure"].as_str().unwrap().contains(".."));
    assert_eq!((&analysis["isExact"], &analysis["bestSteps"]), (&json!(false), &json!([])));
}

#[test]
fn a_hard_board_blocks_nothing_and_stops_when_its_request_is_dropped() {
    let client = with_one_long_slot(PATIENCE * 10);
    let mut running = client.ask(hard("analyse"));
    assert!(runs_long(&mut running));

    let easy = || client.ask(json!({ "ask": "analyse", "input": OPEN_BOARD })).outcome();
    eventually(|| easy()["analysis"]["answer"]["figure"] == "5");
    let crowded_out = client.ask(hard("trace")).outcome();
    assert!(crowded_out["stopped"].as_str().unwrap().contains("only a brief search"));

    // The slot is held until the search returns, so getting it proves that the search has stopped.
    drop(running);
    eventually(|| runs_long(&mut client.ask(hard("trace"))));
    eventually(|| runs_long(&mut client.ask(hard("picture"))));
}

#[test]
fn a_search_that_stops_keeps_what_was_proved_before() {
    let client = with_one_long_slot(Duration::from_millis(1));
    let figure = |lower: u32, upper: u32| {
        let mut question = hard("analyse");
        question["steps"] = json!([[2, 5]]);
        question["proved"] = json!({ "line": [{ "lower": lower, "upper": upper }] });
        client.ask(question).outcome()["analysis"]["answer"]["figure"].take()
    };
    assert_eq!(figure(500, 502), "500..502");
    assert_ne!(figure(9000, 9002), "9000..9002", "no game on this board is that long");
}

#[test]
fn a_trace_that_stops_gives_no_total() {
    let outcome = with_one_long_slot(Duration::from_millis(1)).ask(hard("trace")).outcome();
    assert!(outcome["trace"]["summary"].as_str().unwrap().starts_with("Stopped unfinished"));
}
