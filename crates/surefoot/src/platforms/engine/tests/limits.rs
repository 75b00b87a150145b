//! Stops, small memories and small stacks.

use std::time::{Duration, Instant};

use super::*;
use crate::Monitor;
use crate::platforms::engine::bitboard::Cpu;

#[test]
fn a_tiny_table_is_only_slower() {
    for board in boards(Shape::Random, [6, 6], 60) {
        let expected = usual_answer(&board);
        for bytes in [0, 1000, 10_000] {
            assert_eq!(answer(&board, &alone().memory(bytes), Options::default()), expected, "{board:?}");
        }
    }
}

#[test]
fn a_stopped_run_gives_true_bounds() {
    let (mut stopped, mut with_winner) = (0, 0);
    for board in boards(Shape::Random, [7, 7], 100) {
        let expected = usual_answer(&board);
        for max_nodes in [0, 30, 100, 300, 1000, 3000] {
            let solution = run(
                &board,
                &alone().witness(true),
                Options { max_nodes, cpu: Cpu::Portable, ..Options::default() },
            );
            assert!(solution.bounds.contains(expected), "{board:?}{solution:?}");
            assert!(
                solution.winner.is_none_or(|winner| winner == Player::winner_after(expected)),
                "{board:?}"
            );
            if solution.bounds.exact().is_none() {
                assert_eq!(solution.witness, None);
                stopped += 1;
                with_winner += usize::from(solution.winner.is_some());
            }
        }
    }
    assert!(stopped > 100 && with_winner > 0, "{stopped} {with_winner}");
}

#[test]
fn hopeless_boards_stop_at_the_time_limit() {
    let settings = Settings::new().threads(2).time_limit(Duration::from_millis(50));
    for board in [full([16, 16], [3, 2], [11, 12]), full([32, 32], [3, 2], [27, 28])] {
        let Solution { bounds, witness, .. } = run(&board, &settings, Options::default());
        assert!(bounds.lower < bounds.upper && bounds.upper as usize <= board.rows() * board.cols());
        assert_eq!(witness, None);
    }
}

#[test]
fn paths_far_longer_than_a_round_are_found() {
    // Two rooms of 480 and 512 tiles, which A and B each fill from a corner.
    let rows: Vec<[u8; 32]> = (0..32).map(|row| [u8::from(row != 15); 32]).collect();
    let board = Board::new(&rows, [0, 0], [31, 31]).unwrap();
    for threads in [1, 2] {
        let solution = run(&board, &Settings::new().threads(threads).witness(true), Options::default());
        assert_eq!(solution.bounds.exact(), Some(2 * 479));
        assert_replays(&board, &solution);
    }
}

#[test]
fn a_monitor_sees_progress_and_can_cancel() {
    let monitor = Monitor::new();
    // The limit only ends a search whose monitor doesn't work.
    let (start, limit) = (Instant::now(), Duration::from_secs(60));
    let settings = Settings::new().threads(2).monitor(&monitor).time_limit(limit);
    let solution = std::thread::scope(|scope| {
        let search = scope.spawn(|| run(&full([15, 15], [3, 2], [11, 12]), &settings, Options::default()));
        let has_progress =
            || monitor.bounds().is_some_and(|bounds| bounds.lower >= 20) && monitor.searched() > 0;
        while !has_progress() && !search.is_finished() {
            std::thread::sleep(Duration::from_millis(1));
        }
        let is_running = !search.is_finished();
        monitor.cancel();
        let solution = search.join().unwrap();
        assert!(is_running, "the search ended before it was cancelled");
        solution
    });
    assert!(start.elapsed() < limit, "the search was not cancelled");
    assert!(solution.bounds.lower >= 20 && solution.bounds.exact().is_none());
    assert_eq!(solution.searched, monitor.searched());
}

#[test]
fn the_longest_games_need_little_of_the_callers_stack() {
    let check = || {
        for (size, total) in [([1, 1024], 1023), ([1024, 1], 1023), ([2, 24], 47)] {
            let board = full(size, [0, 0], size.map(|side| side - 1));
            let solution = run(&board, &alone().witness(true), Options::default());
            assert_replays(&board, &solution);
            assert!(solution.bounds.lower + 2 >= total, "{size:?} {solution:?}");
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap();
}
