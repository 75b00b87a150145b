//! Names, families and clues, as a learner and a script see them.

use serde_json::{Value, json};

use super::*;

fn object(file: &str) -> Value {
    serde_json::from_str(&check(&[file, "--json", "--cases", "300"]).stdout).unwrap()
}

#[test]
fn common_slips_get_their_names() {
    for (file, name) in [
        ("sheep_norestore.py", "mark_not_restored"),
        ("platforms_norestore.py", "tile_not_restored"),
        ("sheep_alias.py", "list_shared"),
        ("platforms_dirtypo.py", "wrong_directions"),
    ] {
        let found = object(&format!("slips/first/{file}"));
        assert_eq!((&found["mistake"], &found["resembles"]), (&json!(name), &Value::Null), "{file}");
        assert!(found["clues"][0]["id"].is_string(), "{file}");
    }
}

#[test]
fn a_right_solution_has_no_clue_and_no_family() {
    let found = object("correct/sheep_fast.js");
    assert_eq!((&found["clues"], found.get("resembles")), (&json!([]), Some(&Value::Null)));
}

#[test]
fn the_template_and_a_printed_answer_get_one_sentence_and_no_clue() {
    let template = "def solution(info, edges):\n    answer = 0\n    return answer\n";
    let right = std::fs::read_to_string(fixtures().join("correct/sheep_fast.py")).unwrap();
    let printing = right.replace("def solution", "def search")
        + "\ndef solution(info, edges):\n    print(search(info, edges))\n";
    for (code, words) in [(template, "Nothing is computed yet"), (&printing, "solution has to return it")] {
        let ran = paste(code, &["--cases", "100"]);
        assert_says(&ran.stdout, words);
        assert!(!ran.stdout.contains("Clue"), "{}", ran.stdout);
    }
}

#[test]
fn a_worse_move_is_shown_beside_the_best() {
    let ran = check(&["mistakes/loser_choice/solution.py", "--cases", "100"]);
    for words in ["Clue 1:", "is the value of going", "A loses in"] {
        assert_says(&ran.stdout, words);
    }
}
