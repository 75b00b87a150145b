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
    snapshot("minimax", &["[[1,1],[1,1]], [0,0], [0,1]", "--trace", "--trace-full", "--method", "minimax"]);
    snapshot("frontier", &[SMALL_TREE, "--trace"]);
    snapshot("subsets", &["[0,0,0], [[0,1],[0,2]]", "--trace", "--method", "subsets"]);
    snapshot("trace_cut_short", &[OPEN_BOARD, "--trace", "--trace-lines", "20"]);
}

#[test]
fn the_first_example_is_traced_briefly_with_the_rules_first() {
    for language in ["en", "ko"] {
        let [folded, full] = [&[][..], &["--trace-full"]]
            .map(|flag| explain(&[&[OPEN_BOARD, "--trace", "--lang", language], flag].concat()).stdout);
        assert!(folded.lines().count() <= 130 && full.lines().count() > 200, "{folded}");
        assert!(folded.find(" #7 ") < folded.find("\n#1 ") && folded.contains("#69 "), "{folded}");
    }
}

#[test]
fn a_puzzles_name_gets_a_lesson_unless_a_file_has_that_name() {
    snapshot("lesson_platforms", &["platforms", "--method", "parity"]);
    snapshot("lesson_sheep", &["sheep", "--method", "subsets"]);
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("sheep"), OPEN_BOARD).unwrap();
    let output = command(&["sheep"]).current_dir(&folder).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("A wins in 5 moves"));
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
