//! The step that a report ends with.

use super::*;

fn step(ran: &Run) -> &str {
    ran.stdout.rsplit("\n\n").next().unwrap()
}

#[test]
fn a_wrong_answer_leads_to_locate_in_the_same_language() {
    let ran = check(&["mistakes/wolves_equal_sheep/solution.js", "--lang", "ko"]);
    assert_says(step(&ran), "surefoot check mistakes/wolves_equal_sheep/solution.js --locate --lang ko");
}

#[test]
fn where_no_line_can_be_found_a_wrong_answer_leads_to_the_trace_and_a_crash_to_a_print() {
    let program = |code| check(&["--puzzle", "sheep", "--lang", "en", "--", "node", "-e", code]);
    assert_says(step(&program("console.log(99)")), "]]\" --trace --lang en");
    assert_says(step(&program("process.exit(1)")), "Put a print");
}

#[test]
fn a_right_solution_has_no_next_step() {
    let ran = check(&["correct/sheep_fast.js", "--cases", "20"]);
    assert!(ran.status == 0 && !ran.stdout.contains("Next:"), "{ran:?}");
}
