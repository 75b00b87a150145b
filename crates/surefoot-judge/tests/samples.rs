//! The checker, checked: each sample solution in `fixtures/` must get its verdict.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use surefoot::platforms::{Board, Square};
use surefoot::sheep::Tree;
use surefoot::{Monitor, Puzzle};
use surefoot_judge::{Counterexample, Mistake, Options, Report, Source, Symptom, check};

const EXTENSIONS: [&str; 4] = ["py", "js", "java", "cpp"];

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(path)
}

/// A number of cases is always given, so that no result depends on how fast the machine is.
fn run(path: &str, cases: usize, adjust: impl FnOnce(&mut Options)) -> Report {
    let mut options = Options::default();
    options.cases = Some(cases);
    options.time_limit = Duration::from_secs(60);
    adjust(&mut options);
    check(&Source::File(fixture(path)), &options, &Monitor::new(), |_| {})
        .unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn failure(path: &str) -> Counterexample {
    run(path, 500, |_| {}).counterexample.unwrap_or_else(|| panic!("{path} was accepted"))
}

/// Nodes or tiles.
fn size(puzzle: &Puzzle) -> usize {
    match puzzle {
        Puzzle::Sheep(tree) => tree.len(),
        Puzzle::Platforms(board) => {
            let squares =
                (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Square { row, col }));
            squares.filter(|&square| board.has_tile(square)).count()
        }
    }
}

/// Each language's sample makes the mistake in another way. `sizes` are those of the smallest inputs that break them.
fn is_named_and_shrunk(mistake: Mistake, sizes: &[usize]) {
    for (extension, &smallest) in EXTENSIONS.iter().zip(sizes) {
        let path = format!("mistakes/{}/solution.{extension}", mistake.name());
        let found = failure(&path);
        let crashes = matches!(found.symptom, Symptom::Crashed(_)) && mistake == Mistake::RowsColumnsSwapped;
        assert!(matches!(found.symptom, Symptom::Wrong(_)) || crashes, "{path}: {found:?}");
        assert_eq!((found.mistake, size(&found.input)), (Some(mistake), smallest), "{path}: {found:?}");
    }
}

macro_rules! mistakes {
    ($($test:ident: $mistake:ident $sizes:expr,)*) => {
        $(#[test]
        fn $test() {
            is_named_and_shrunk(Mistake::$mistake, &$sizes);
        })*
    };
}

mistakes! {
    top_level_calls: TopLevelCalls [2, 2],
    best_per_node: BestPerNode [4, 7, 10, 7],
    visited_by_counts: VisitedByCounts [16, 16, 9, 16],
    greedy_fewest_wolves: GreedyFewestWolves [9, 10, 10, 10],
    greedy_look_ahead: GreedyLookAhead [7, 7, 6, 6],
    never_goes_back: NeverGoesBack [4, 3, 4, 4],
    wolves_equal_sheep: WolvesEqualSheep [3, 3, 3, 3],
    assumes_order: AssumesOrder [3, 3, 3, 3],
    shortest_play_out: ShortestPlayOut [4, 4, 4, 4],
    longest_play_out: LongestPlayOut [5, 5, 5, 5],
    global_extremes: GlobalExtremes [5, 4, 6, 5],
    winner_choice: WinnerChoice [6, 6, 6, 4],
    loser_choice: LoserChoice [5, 5, 5, 5],
    both_choices: BothChoices [5, 4, 5, 5],
    partial_memo_key: PartialMemoKey [5, 7, 4, 4],
    shared_tile_stays: SharedTileStays [2, 2, 2, 2],
    shared_tile_forbidden: SharedTileForbidden [2, 2, 2, 2],
    last_move_twice: LastMoveTwice [1, 2, 1, 2],
    rows_columns_swapped: RowsColumnsSwapped [1, 1, 1, 2],
}

#[test]
fn correct_solutions_are_accepted() {
    for entry in fs::read_dir(fixture("correct")).unwrap() {
        let path = format!("correct/{}", entry.unwrap().file_name().display());
        let report = run(&path, 400, |_| {});
        assert!(report.counterexample.is_none(), "{path}: {report:?}");
        assert_eq!((report.cases, report.passed, report.planned), (400, 400, 400), "{path}");
    }
}

#[test]
fn solutions_that_walk_every_order_are_too_slow_and_not_wrong() {
    let samples = EXTENSIONS.map(|extension| (format!("slow/every_order.{extension}"), 300)).into_iter();
    // These get past the complete tree of sheep at once, and make a few million calls at most on any other,
    // so their limit is one that no machine is fast enough for.
    let early = EXTENSIONS.map(|extension| (format!("slow/stops_early.{extension}"), 5));
    for (path, milliseconds) in samples.chain(early).chain([("slow/walks_the_edges.py".into(), 300)]) {
        let report = run(&path, 100, |options| options.time_limit = Duration::from_millis(milliseconds));
        assert_eq!(report.counterexample.map(|found| found.symptom), Some(Symptom::TimedOut), "{path}");
    }
}

#[test]
fn mistakes_without_a_model_are_shrunk_and_not_named() {
    for (name, smallest) in [
        ("gives_up_deep.py", 8),
        ("caps_the_wolves.py", 9),
        ("small_infinity.py", 10),
        ("two_mistakes.py", 2),
    ] {
        let found = failure(&format!("unknown/{name}"));
        assert_eq!(found.mistake, None, "{name}");
        assert!(size(&found.input) <= smallest + 1, "{name}: {found:?}");
    }
}

#[test]
fn what_acts_like_visited_by_counts_in_some_order_goes_by_that_name() {
    for path in ["unknown/memo_in_set_order.py", "mistakes/visited_by_counts/breadth_first_best.cpp"] {
        let found = failure(path);
        assert_eq!((found.mistake, size(&found.input)), (Some(Mistake::VisitedByCounts), 16), "{path}");
    }
}

#[test]
fn a_wrong_answer_outranks_an_endless_loop_that_came_first() {
    let report =
        run("unknown/loops_then_errs.py", 200, |options| options.time_limit = Duration::from_secs(2));
    assert!(report.passed + 1 < report.cases, "nothing timed out: {report:?}");
    assert!(matches!(report.counterexample.unwrap().symptom, Symptom::Wrong(_)));
}

#[test]
fn an_endless_loop_is_given_up_after_a_few_cases() {
    let report =
        run("unknown/never_ends.py", 6_000, |options| options.time_limit = Duration::from_millis(500));
    assert_eq!(report.counterexample.unwrap().symptom, Symptom::TimedOut);
    assert!(report.passed == 0 && report.cases < 40, "{} cases", report.cases);
}

#[test]
fn answers_that_change_from_run_to_run_are_flagged_and_not_named() {
    let found = failure("unknown/guesses.py");
    assert!(found.erratic && found.mistake.is_none(), "{found:?}");
}

/// For each line of `cases/mistakes.jsonl`, the samples that it must break.
const EXPOSED: [&[&str]; 16] = [
    &["best_per_node/solution.py"],
    &["greedy_fewest_wolves/solution.py"],
    &["greedy_look_ahead/solution.py"],
    &["never_goes_back/solution.js"],
    &["wolves_equal_sheep/solution.py"],
    &["assumes_order/solution.py", "assumes_order/solution.js"],
    &["top_level_calls/solution.py"],
    // This board has only one play-out, unless a player may walk on after falling.
    &["../unknown/shortest_until_stuck.py"],
    &["longest_play_out/solution.py"],
    &["global_extremes/solution.js"],
    &["last_move_twice/solution.py", "shared_tile_forbidden/solution.py"],
    &["shared_tile_stays/solution.py"],
    &["rows_columns_swapped/solution.py"],
    &["visited_by_counts/solution.py", "visited_by_counts/breadth_first_best.cpp"],
    &["winner_choice/solution.js"],
    &["loser_choice/solution.py"],
];

fn puzzle(case: &serde_json::Value) -> Puzzle {
    fn field<T: serde::de::DeserializeOwned>(case: &serde_json::Value, name: &str) -> T {
        serde_json::from_value(case[name].clone()).unwrap()
    }
    if case.get("info").is_some() {
        Puzzle::Sheep(Tree::new(&field::<Vec<_>>(case, "info"), &field::<Vec<_>>(case, "edges")).unwrap())
    } else {
        Puzzle::Platforms(
            Board::new(&field::<Vec<Vec<u8>>>(case, "board"), field(case, "aloc"), field(case, "bloc"))
                .unwrap(),
        )
    }
}

#[test]
fn each_known_input_breaks_the_sample_with_its_mistake() {
    let lines = fs::read_to_string(fixture("../../../cases/mistakes.jsonl")).unwrap();
    assert_eq!(lines.lines().count(), EXPOSED.len());
    for (line, samples) in lines.lines().zip(EXPOSED) {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        for sample in samples {
            let report = run(&format!("mistakes/{sample}"), 1, |options| options.input = Some(puzzle(&case)));
            let found = report.counterexample.unwrap_or_else(|| panic!("{sample} passes {line}"));
            assert_eq!(
                (report.cases, found.input, found.expected.into()),
                (1, puzzle(&case), case["result"].clone())
            );
        }
    }
}
