//! The text itself, in both languages.

use super::*;

fn snapshot(name: &str, arguments: &[&str]) {
    for language in ["en", "ko"] {
        let run = explain(&[arguments, &["--lang", language]].concat());
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{name}_{language}"), run.stdout);
        });
    }
}

/// Where several games or walks are best, a textbook method picks one that no change to an engine can alter.
#[test]
fn platforms() {
    snapshot("board", &[OPEN_BOARD, "--method", "parity"]);
    snapshot("board_after", &[OPEN_BOARD, "--after", "[[0,0],[1,1]]", "--method", "parity"]);
    snapshot("board_shared_tile", &["[[1,1,1]], [0,1], [0,1]", "--method", "parity"]);
    snapshot("board_without_moves", &["[[1]], [0,0], [0,0]"]);
    snapshot("board_too_wide", &[&full_board(1, 60)]);
}

#[test]
fn sheep() {
    snapshot("tree", &[SHEEP_LEFT, "--method", "subsets"]);
    snapshot("tree_with_waits", &[GREEDY_TRAP, "--method", "subsets"]);
    snapshot("tree_after", &[GREEDY_TRAP, "--after", "[0,1,2,3,4]"]);
    snapshot("tree_of_one", &["[0], []"]);
}

#[test]
fn traces() {
    snapshot("parity", &[FOUR_CASES, "--trace"]);
    snapshot("minimax", &["[[1,1],[1,1]], [0,0], [0,1]", "--trace", "--method", "minimax"]);
    snapshot("frontier", &[SMALL_TREE, "--trace"]);
    snapshot("subsets", &["[0,0,0], [[0,1],[0,2]]", "--trace", "--method", "subsets"]);
    snapshot("trace_cut_short", &[OPEN_BOARD, "--trace", "--trace-lines", "20"]);
}

#[test]
fn colour_adds_nothing_to_the_text_and_no_color_turns_it_off() {
    for arguments in [&[OPEN_BOARD, "--after", "[[0,0]]"][..], &[SHEEP_LEFT], &[FOUR_CASES, "--trace"]] {
        let output = command(arguments).args(["--color", "always"]).output().unwrap();
        let coloured = String::from_utf8(output.stdout).unwrap();
        assert!(coloured.contains('\x1b'));
        assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), explain(arguments).stdout);
    }
    let forced = command(&[OPEN_BOARD]).env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1").output().unwrap();
    assert!(!forced.stdout.contains(&0x1b));
}
