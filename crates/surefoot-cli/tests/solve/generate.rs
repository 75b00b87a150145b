//! `surefoot gen`.

use serde_json::Value;

use crate::{run, run_with};

fn length(value: &Value) -> usize {
    value.as_array().unwrap().len()
}

#[test]
fn every_format_is_read_back_with_its_results() {
    for (puzzle, method) in [("platforms", "parity"), ("sheep", "subsets")] {
        let generate =
            |more: &[&str]| run(&[&["gen", puzzle, "--count", "30", "--seed", "5"], more].concat());
        let answers: String =
            generate(&[]).objects().iter().map(|case| format!("{}\n", case["result"])).collect();
        assert_eq!(answers.lines().count(), 30);
        for format in ["json", "table", "python", "javascript", "java", "cpp"] {
            let stated = generate(&["--format", format]).stdout;
            assert_eq!(run_with(&["solve", "--method", method], &stated).summary(), (0, answers.as_str()));
            let results: String = surefoot::input::read(&stated)
                .unwrap()
                .iter()
                .map(|case| format!("{}\n", case.result.unwrap()))
                .collect();
            assert_eq!(results, answers, "{format}");
            let bare = surefoot::input::read(&generate(&["--format", format, "--no-result"]).stdout).unwrap();
            assert!(bare.len() == 30 && bare.iter().all(|case| case.result.is_none()), "{format}");
        }
    }
}

#[test]
fn the_seed_alone_decides_the_cases() {
    let generate = |more: &[&str]| run(&[&["gen", "sheep", "--count", "20"], more].concat());
    let unseeded = generate(&[]);
    let seed = unseeded.stderr.split_whitespace().last().unwrap();
    assert_eq!(generate(&["--seed", seed, "--threads", "5"]).stdout, unseeded.stdout);
    assert_ne!(generate(&["--seed", "1"]).stdout, generate(&["--seed", "2"]).stdout);
}

#[test]
fn a_size_is_nodes_or_rows_and_columns() {
    let first = |puzzle, size| run(&["gen", puzzle, "--size", size, "--no-result"]).objects().remove(0);
    for (size, sides) in [("2x7", (2, 7)), ("9", (9, 9))] {
        let board = &first("platforms", size)["board"];
        assert_eq!((length(board), length(&board[0])), sides);
    }
    assert_eq!(length(&first("sheep", "1,000")["info"]), 1000);
}

#[test]
fn a_bad_size_or_shape_says_what_would_do() {
    for (puzzle, flag, value, hint) in [
        ("platforms", "--size", "33", "1,024"),
        ("platforms", "--size", "0x3", "4x6"),
        ("platforms", "--size", "3,4", "4x6"),
        ("sheep", "--size", "3x4", "nodes"),
        ("sheep", "--size", "10000001", "10,000,000"),
        ("sheep", "--shape", "caves", "spider"),
    ] {
        let run = run(&["gen", puzzle, flag, value]);
        assert_eq!(run.summary(), (2, ""));
        assert!(run.stderr.contains(value) && run.stderr.contains(hint), "{}", run.stderr);
    }
}

#[test]
fn a_case_that_is_not_solved_in_time_has_no_result() {
    let run =
        run(&["gen", "platforms", "--shape", "full", "--size", "20", "--seed", "1", "--time-limit", "0.05"]);
    assert_eq!((run.status, run.objects()[0].get("result")), (3, None));
}

#[test]
fn a_tree_too_large_for_the_memory_limit_is_not_made() {
    assert_eq!(run(&["gen", "sheep", "--size", "5000000", "--memory", "32MB"]).summary(), (3, ""));
}

#[test]
fn the_traps_are_one_fixed_list_in_every_format() {
    for (puzzle, method) in [("platforms", "parity"), ("sheep", "subsets")] {
        let traps = |more: &[&str]| run(&[&["gen", puzzle, "--traps"], more].concat());
        let all = traps(&[]);
        assert!((12..=120).contains(&all.objects().len()) && all.stderr.is_empty());
        assert_eq!(traps(&["--count", "12"]).objects(), all.objects()[..12]);
        assert_eq!(traps(&["--count", "1000"]).stdout, all.stdout);
        let answers: String = all.objects().iter().map(|case| format!("{}\n", case["result"])).collect();
        for format in ["json", "table", "python", "javascript", "java", "cpp"] {
            let stated = traps(&["--format", format]).stdout;
            assert_eq!(run_with(&["solve", "--method", method], &stated).summary(), (0, answers.as_str()));
        }
        assert_eq!(traps(&["--size", "3"]).summary(), (2, ""));
    }
}
