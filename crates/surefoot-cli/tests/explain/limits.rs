//! Large inputs, long traces and runs that are stopped.

use tempfile::TempDir;

use super::*;

/// The number before `word`, on the first line that has it.
fn count_before(word: &str, text: &str) -> u64 {
    let before = text.split_once(word).unwrap().0;
    before.split_whitespace().next_back().unwrap().replace(',', "").parse().unwrap()
}

#[test]
fn a_trace_keeps_to_its_lines_and_accounts_for_every_call() {
    let (board, corridor, path) =
        (full_board(4, 4), full_board(1, 400), tree(500, |_| false, |node| node - 1));
    let star = tree(8, |_| false, |_| 0);
    for input in [&board, &corridor, &path, &star] {
        for (flags, lines) in [
            (&[][..], 300),
            (&["--trace-full"], 300),
            (&["--trace-lines", "40"], 40),
            (&["--trace-full", "--trace-lines", "700"], 700),
        ] {
            let flags = [&[input.as_str(), "--trace", "--time-limit", "600"], flags].concat();
            let text = explain(&flags).stdout;
            assert!((lines / 2..=lines).contains(&text.lines().count()), "{text}");
            let numbers = text
                .lines()
                .filter_map(|line| line.trim_start_matches(|c| c != '#' && c != 'A').strip_prefix('#'));
            let shown: std::collections::HashSet<_> =
                numbers.filter_map(|rest| rest.split(' ').next()?.parse::<u64>().ok()).collect();
            let inside: u64 = text
                .lines()
                .filter(|line| line.ends_with(" left out"))
                .map(|line| count_before(" call", line))
                .sum();
            assert_eq!(inside, count_before(" calls are left out", &text));
            assert_eq!(
                shown.len() as u64 + inside,
                count_before(" calls in all.", text.lines().last().unwrap())
            );
            assert!(explain(&[&flags[..], &["--lang", "ko"]].concat()).stdout.lines().count() <= lines);
        }
    }
}

#[test]
fn a_trace_that_would_take_ages_stops_and_says_so() {
    for input in [full_board(12, 12), tree(60, |_| false, |_| 0)] {
        let run = explain(&[&input, "--trace", "--time-limit", "0.1"]);
        assert_eq!(run.status, 3);
        assert!(
            run.stdout.lines().count() <= 300 && run.stdout.lines().last().unwrap().starts_with("Stopped")
        );
        assert!(run.complaint().contains("--time-limit"), "{run:?}");
    }
}

#[test]
fn a_stopped_analysis_gives_bounds_and_no_best_move() {
    let arguments = [&full_board(12, 12), "--method", "parity", "--time-limit", "0.05"];
    let run = explain(&arguments);
    assert!(
        run.status == 3 && run.stdout.contains("stopped early") && !run.stdout.contains("<- best"),
        "{run:?}"
    );
    let json = explain(&[&arguments[..], &["--json"]].concat());
    let object: serde_json::Value = serde_json::from_str(&json.stdout).unwrap();
    assert!(
        object["result"].is_null() && object["witness"].is_null() && object["options"][0]["result"].is_null()
    );
}

#[test]
fn too_little_memory_for_a_tree_names_an_amount_that_is_enough() {
    let input = tree(5_000, |_| false, |_| 0);
    let run = explain(&[&input, "--memory", "5.7MB"]);
    assert!(run.status == 3 && run.complaint().contains("--memory 10MB"), "{run:?}");
    assert_eq!(explain(&[&input, "--memory", "10MB"]).status, 0);
}

#[test]
fn large_boards_get_a_summary() {
    let winding = |row: usize| {
        (0..31).map(|col| u8::from(row.is_multiple_of(2) || col == [30, 0][row / 2 % 2])).collect()
    };
    let snake = format!("{:?}, [0,0], [30,0]", (0..31).map(winding).collect::<Vec<Vec<u8>>>());
    for input in [full_board(1, 1024), full_board(1024, 1), snake] {
        for language in ["en", "ko"] {
            let run = explain(&[&input, "--lang", language]);
            assert!(run.status == 0 && run.stdout.lines().count() < 130, "{run:?}");
        }
    }
}

#[test]
fn a_path_and_a_star_of_a_million_nodes_get_a_summary_and_a_small_picture() {
    let folder = TempDir::new().unwrap();
    let [input, picture] = ["tree.txt", "tree.svg"].map(|name| folder.path().join(name));
    for parent in [|node| node - 1, |_| 0] as [fn(usize) -> usize; 2] {
        std::fs::write(&input, tree(1_000_000, |node| node % 3 == 2, parent)).unwrap();
        let run = explain(&[input.to_str().unwrap(), "--svg", picture.to_str().unwrap()]);
        assert!(run.status == 0 && run.stdout.contains("The answer is 666667."), "{run:?}");
        assert!(run.stdout.lines().count() < 100 && picture.metadata().unwrap().len() < 50_000);
    }
}
