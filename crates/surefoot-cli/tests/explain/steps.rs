//! `--after`, and stated results.

use std::io::Write;

use super::*;

#[test]
fn an_illegal_step_says_which_and_why() {
    let cases = [
        (OPEN_BOARD, "[[0,1]]", "Step 1", "isn't one step up, down, left or right from [1,0]"),
        (OPEN_BOARD, "[[3,0]]", "Step 1", "outside the board"),
        (OPEN_BOARD, "[[1,1],[0,2],[1,0]]", "Step 3", "vanished"),
        (FOUR_CASES, "[[0,1]]", "Step 1", "[0,1] is a hole"),
        ("[[1,1]], [0,0], [0,1]", "[[0,1],[0,0]]", "Step 2", "already over"),
        (SMALL_TREE, "[0,1]", "Step 1", "equal the sheep, 1 to 1"),
        (SMALL_TREE, "[0,2,3]", "Step 2", "its parent, node 1"),
        (SMALL_TREE, "[2,2]", "Step 2", "visited already"),
        (SMALL_TREE, "[9]", "Step 1", "no node 9"),
        (SMALL_TREE, "[[0,1]]", "--after", "[0,2,1]"),
        (OPEN_BOARD, "up", "--after", "[[1,1],[0,2]]"),
        (OPEN_BOARD, "[[-1,0]]", "--after", "counted from 0"),
    ];
    for (input, steps, place, why) in cases {
        let run = explain(&[input, "--after", steps]);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert!(run.complaint().contains(place) && run.complaint().contains(why), "{run:?}");
        assert_eq!(explain(&[input, "--after", steps, "--lang", "ko"]).status, 2);
    }
}

#[test]
fn a_list_may_leave_out_node_0_and_its_brackets() {
    let text = |input, steps| explain(&[input, "--after", steps]).stdout;
    for steps in ["[2,1]", "0, 2, 1"] {
        assert_eq!(text(SMALL_TREE, steps), text(SMALL_TREE, "[0,2,1]"));
    }
    for steps in ["[]", "[0]"] {
        assert_eq!(text(SMALL_TREE, steps), explain(&[SMALL_TREE]).stdout);
    }
    assert_eq!(text(OPEN_BOARD, "[1,1]"), text(OPEN_BOARD, "[[1,1]]"));
}

#[test]
fn a_list_that_a_shell_split_is_refused() {
    for (input, steps) in [(SMALL_TREE, "0 2 1"), (SMALL_TREE, "[0, 2]"), (OPEN_BOARD, "[[1, 1], [0, 2]]")] {
        let arguments: Vec<&str> = [input, "--after"].into_iter().chain(steps.split(' ')).collect();
        let run = explain(&arguments);
        assert!(run.status == 2 && run.complaint().contains("brackets and quotes"), "{run:?}");
    }
    assert_eq!(explain(&["--after", "2", SMALL_TREE]).status, 0);
}

#[test]
fn a_closed_pipe_does_not_hide_a_wrong_stated_result() {
    let mut child = command(&[]).spawn().unwrap();
    drop(child.stdout.take());
    writeln!(child.stdin.as_mut().unwrap(), "{SMALL_TREE} result: 9").unwrap();
    assert_eq!(Run::of(child).status, 1);
}

#[test]
fn a_stated_result_is_compared_with_the_answer_from_the_start() {
    let board = r#"{"board":[[1,1,1],[1,1,1],[1,1,1]],"aloc":[1,0],"bloc":[1,2],"result":RESULT}"#;
    let tree = r#"{"info":[0,0,1,1,0],"edges":[[0,1],[1,2],[1,3],[3,4]],"result":RESULT}"#;
    for (case, steps, right, after) in [(board, "[[0,0]]", "5", "6"), (tree, "[0,1,2]", "3", "2")] {
        for flags in [&[][..], &["--json"], &["--trace"], &["--after", steps], &["--trace", "--after", steps]]
        {
            let run = |result| explain(&[&[case.replace("RESULT", result).as_str()], flags].concat());
            assert_eq!(run(right).status, 0);
            let wrong = run(after);
            assert!(
                wrong.status == 1 && wrong.complaint().contains(right) && !wrong.stdout.is_empty(),
                "{wrong:?}"
            );
        }
    }
}
