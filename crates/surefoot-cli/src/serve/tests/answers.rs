use serde_json::json;
use surefoot_present::messages::Language;

use super::*;

/// Node 2 is a wolf with nothing behind it, which wastes the slack that node 3 needs.
const TRAP: &str = "[0,0,1,1,0], [[0,1],[1,2],[1,3],[3,4]]";

fn analyse(input: &str, steps: Value, at: Option<usize>) -> Value {
    Client::usual().ask(json!({ "ask": "analyse", "input": input, "steps": steps, "at": at })).outcome()
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn a_board_is_valued_at_the_cursor_and_reviewed_along_the_whole_line() {
    let analysis = &analyse(OPEN_BOARD, json!([[0, 0], [0, 2]]), Some(0))["analysis"];
    assert_eq!(each(&analysis["values"], "text"), json!(["loses in 6", "loses in 6", "wins in 5"]));
    assert_eq!(each(&analysis["chart"], "height"), json!([5, -6, 5]));
    assert_eq!(each(&analysis["slips"], "isBlunder"), json!([true, true]));
    assert_eq!(analysis["reply"], json!([1, 1]));
}

#[test]
fn a_walk_keeps_the_cases_answer_and_shows_what_a_slip_cost() {
    let outcome = analyse(TRAP, json!([0, 1, 2]), None);
    assert_eq!(outcome["analysis"]["answer"]["figure"], "3");
    assert_eq!(each(&outcome["analysis"]["chart"], "height"), json!([3, 3, 2]));
    assert_eq!(outcome["position"]["options"][0]["fatal"]["brief"], "2:2");
    assert!(outcome["position"]["ending"].is_string());
}

#[test]
fn the_steps_before_a_bad_one_are_kept() {
    let bad_steps = [json!([9, 9]), json!([-1, 0]), json!(4), json!("up"), json!(null), json!(u64::MAX)];
    for bad in bad_steps {
        for (input, first) in [(OPEN_BOARD, json!([1, 1])), (TRAP, json!(1))] {
            let position = &analyse(input, json!([first, bad, first]), Some(7))["position"];
            assert_eq!((each(&position["line"], "to"), &position["at"]), (json!([first]), &json!(1)));
            assert!(position["notes"][0].as_str().unwrap().contains("from step 2"));
        }
    }
}

#[test]
fn a_large_tree_is_sent_as_a_window_around_the_last_step() {
    let shapes: [fn(usize) -> usize; 3] = [|_| 0, |node| node - 1, |node| (node - 1) / 7];
    for parent in shapes {
        let edges: Vec<_> = (1..5000).map(|node| [parent(node), node]).collect();
        let input = format!("{:?}, {edges:?}", [0; 5000]);
        let position = &analyse(&input, (1..3000).collect(), None)["position"];
        let shown = each(&position["tree"]["nodes"], "id");
        let shown = shown.as_array().unwrap();
        assert!(shown.len() < 40 && shown.contains(&json!(2000)), "{shown:?}");
        assert!(position["editable"].is_null() && position["options"].as_array().unwrap().len() < 200);
    }
}

#[test]
fn a_board_over_the_cell_limit_is_cut_to_the_part_in_play() {
    let mut board = [[0; 40]; 40];
    board[30][20..23].fill(1);
    let position = &analyse(&format!("{board:?}, [30,20], [30,22]"), json!([]), None)["position"];
    assert_eq!(
        (&position["board"]["origin"], &position["board"]["tiles"]),
        (&json!([30, 20]), &json!([[1, 1, 1]]))
    );
}

#[test]
fn every_trace_ends_with_the_answer_on_its_return_line() {
    let client = Client::usual();
    let runs =
        [("minimax", OPEN_BOARD, 5), ("parity", OPEN_BOARD, 5), ("frontier", TRAP, 3), ("subsets", TRAP, 3)];
    for (method, input, answer) in runs {
        let trace =
            &client.ask(json!({ "ask": "trace", "input": input, "method": method })).outcome()["trace"];
        let [code, calls, frames] = ["code", "calls", "frames"].map(|part| trace[part].as_array().unwrap());
        assert!(code[0].as_str().unwrap().contains(method));
        assert_eq!(frames.len(), 3 * calls.len() - 1);
        let last = frames.last().unwrap();
        assert_eq!([&last["call"], &last["best"], &last["line"]], [0, answer, code.len() - 1]);
    }
}

#[test]
fn the_language_is_the_questions_then_the_flags_then_the_browsers() {
    let language = |flag, accepted, asked: Option<&str>| {
        let headers = ["Host: localhost", &format!("Accept-Language: {accepted}")];
        let question = json!({ "ask": "start", "lang": asked }).to_string();
        Client::of(Server::new(Caps::default(), flag)).post(&headers, &question).outcome()["start"]["language"].take()
    };
    assert_eq!(language(None, "ja, ko-KR;q=0.9, en;q=0.8", None), "ko");
    assert_eq!(language(None, "fr", None), "en");
    assert_eq!(language(Some(Language::Korean), "en-US", None), "ko");
    assert_eq!(language(Some(Language::Korean), "ko", Some("en")), "en");
}
