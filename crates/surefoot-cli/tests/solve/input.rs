//! The `INPUT` arguments, and how bad input is reported.

use std::fs;

use unicode_width::UnicodeWidthStr;

use crate::{BOARD, TREE, cases, run, run_with};

#[test]
fn every_form_gives_its_results() {
    let expected = fs::read_to_string(cases().join("forms/expected.tsv")).unwrap();
    let rows: Vec<_> = expected.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert!(rows.len() >= 19);
    for (file, results) in rows {
        let run = run(&["solve", &format!("forms/{file}")]);
        assert_eq!(run.summary(), (0, format!("{}\n", results.replace(' ', "\n")).as_str()), "{file}");
    }
}

#[test]
fn files_standard_input_and_text_mix_in_order() {
    assert_eq!(
        run_with(&["solve", TREE, "forms/map.txt", "-", "[0],", "[]"], BOARD).summary(),
        (0, "3\n4\n5\n1\n")
    );
}

#[test]
fn text_that_a_shell_split_is_joined_again() {
    for pieces in [
        "[[1, 1], [1, 1]], [0, 0], [0, 1]",
        "[[1 1] [1 1]] [0 0] [0 1]",
        "{board:[[1,1],[1,1]],aloc:[0,0],bloc:[0,1]}",
        "board = [[1,1],[1,1]] aloc = [0,0] bloc = [0,1] // result: 3",
        "console.log(solution( [[1,1],[1,1]], [0,0], [0,1] ))",
        "AB ..",
    ] {
        let arguments: Vec<&str> = ["solve"].into_iter().chain(pieces.split(' ')).collect();
        assert_eq!(run(&arguments).summary(), (0, "3\n"), "{pieces}");
    }
}

#[test]
fn a_path_that_does_not_exist_is_reported_as_one() {
    for path in ["missing", "missing.txt", "case [1].json", "no/such/예제", "../cases/sheep/contest.json"] {
        let run = run(&["solve", "forms/map.txt", path]);
        assert_eq!(run.summary(), (2, ""));
        assert!(run.stderr.starts_with(&format!("error: {path}: There is no such file.")), "{}", run.stderr);
    }
    assert!(run(&["solve", "missing.txt", TREE]).stderr.contains("no such file"));
    assert!(run(&["solve", "forms"]).stderr.contains("folder"));
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((512 << 20) + 1).unwrap();
    let run = run(&["solve", file.path().to_str().unwrap()]);
    assert!(run.status == 2 && run.stderr.contains("512"), "{}", run.stderr);
}

#[test]
fn a_bad_case_ends_the_batch_with_its_place_cause_and_fix() {
    let run = run_with(&["solve"], &format!("{TREE}\n입력값 〉\t[0,0,0], [[0,1],[2,1]]\n{TREE}\n"));
    assert_eq!(run.summary(), (2, "3\n"));
    let expected = "\
error: <stdin>:2:23: edges[1] is written child first.
  2 | 입력값 〉 [0,0,0], [[0,1],[2,1]]
    |                           ^
fix: Swap its numbers";
    assert!(run.stderr.starts_with(expected), "{}", run.stderr);
}

#[test]
fn an_excerpt_is_clipped_around_its_place_and_cannot_drive_the_terminal() {
    let run = run_with(&["solve"], &format!("[{0}7,{0}0], [] \x1b]0;title\x07", "0,".repeat(500)));
    let lines: Vec<&str> = run.stderr.lines().collect();
    assert!(lines[1].starts_with("  1 | ...") && lines[1].ends_with("..."), "{}", run.stderr);
    assert_eq!(lines[1].find('7'), lines[2].find('^'));
    let run = run_with(&["solve", "--color", "never"], "[1], [] \x1b]0;title\x07");
    assert!(run.stderr.contains("title") && !run.stderr.contains(['\x1b', '\x07']), "{}", run.stderr);
}

#[test]
fn every_bad_sample_is_worded_in_both_languages_within_80_columns() {
    let read = |name| fs::read_to_string(cases().join("../crates/surefoot/tests/input/fixtures").join(name));
    let samples = read("bad.txt").unwrap() + &read("doubts.txt").unwrap();
    let too_large = format!("=== too large\n{:?}, [0,0], [0,1]", vec![[1; 33]; 32]);
    for sample in format!("{samples}{too_large}").split("=== ").skip(1) {
        let (heading, text) = sample.split_once('\n').unwrap();
        if heading.contains(" => ") && !heading.contains('!') {
            continue;
        }
        for (language, fix) in [("en", "\nfix: "), ("ko", "\n해결: ")] {
            let run = run_with(&["solve", "--lang", language], text);
            assert!(
                run.status == 2 && run.stderr.contains("<stdin>:") && run.stderr.contains(fix),
                "{}",
                run.stderr
            );
            assert!(run.stderr.lines().all(|line| line.width() <= 80), "{}", run.stderr);
        }
    }
}

#[test]
fn a_verb_that_takes_one_case_refuses_a_second() {
    let run = run(&["explain", "forms/two-puzzles.jsonl"]);
    assert!(run.status == 2 && run.stderr.contains("two-puzzles.jsonl:3"), "{}", run.stderr);
}
