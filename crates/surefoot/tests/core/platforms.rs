use std::time::Duration;

use surefoot::Settings;
use surefoot::platforms::{
    Board, BoardError, Ending, Game, IllegalStep, Method, Player, Rule, Shape, Square, Textbook, analyse,
    examples, generate, solve, trace,
};

use crate::{assert_is_top_of, contest_cases, field};

const TEXTBOOK: [Textbook; 2] = [Textbook::Minimax, Textbook::Parity];

fn contest() -> Vec<(Board, u32)> {
    let read = |case: &serde_json::Value| {
        let rows: Vec<Vec<u8>> = field!(case, "board");
        (Board::new(&rows, field!(case, "aloc"), field!(case, "bloc")).unwrap(), field!(case, "result"))
    };
    contest_cases("platforms").iter().map(read).collect()
}

fn replay(board: &Board, steps: &[Square]) -> Game {
    let mut game = Game::new(board);
    steps.iter().for_each(|&step| game.try_play(step).unwrap());
    game
}

/// The total moves with perfect play from here, by a textbook method alone.
fn total_after(board: &Board, steps: &[Square], method: Textbook) -> u32 {
    steps.len() as u32 + trace(&replay(board, steps), method, 1, &Settings::new()).result().unwrap()
}

#[test]
fn textbook_methods_give_the_contest_results_and_a_perfect_game() {
    for (board, result) in contest() {
        for method in TEXTBOOK {
            let solution = solve(&board, Method::Textbook(method), &Settings::new().witness(true));
            let steps = solution.witness.unwrap();
            assert_eq!((solution.bounds.exact(), steps.len() as u32), (Some(result), result), "{board:?}");
            let end = replay(&board, &steps);
            assert!(end.ending().is_some());
            assert_eq!(solution.winner, Some(end.mover().opponent()));
            assert!((1..steps.len()).all(|made| total_after(&board, &steps[..made], method) == result));
        }
    }
}

#[test]
fn the_examples_open_the_contest_cases() {
    assert_eq!(examples(), contest().into_iter().take(4).map(|(board, _)| board).collect::<Vec<_>>());
}

#[test]
fn options_and_reviews_agree_with_the_textbook_all_through_a_game() {
    for (index, (board, _)) in contest().into_iter().enumerate() {
        let (mut game, method) = (Game::new(&board), TEXTBOOK[index % 2]);
        let mut totals = Vec::new();
        loop {
            let steps = game.steps().to_vec();
            let total_with = |made: usize, to| total_after(&board, &[&steps[..made], &[to]].concat(), method);
            let (total, analysis) =
                (total_after(&board, &steps, method), analyse(&game, Method::Auto, &Settings::new()));
            totals.push(total);
            assert!(analysis.is_complete());
            assert_eq!(analysis.solution.bounds.exact(), Some(total), "{board:?}{steps:?}");
            let witness = analysis.solution.witness.unwrap();
            assert!(witness.starts_with(&steps) && replay(&board, &witness).ending().is_some());
            assert_eq!(witness.len() as u32, total);
            assert_eq!(
                analysis.options.iter().map(|choice| choice.to).collect::<Vec<_>>(),
                game.legal_steps()
            );
            for choice in &analysis.options {
                let expected = total_with(steps.len(), choice.to);
                assert_eq!(
                    (choice.outcome.bounds.exact(), choice.is_best),
                    (Some(expected), expected == total)
                );
                assert_eq!(choice.outcome.winner == Some(Player::A), expected % 2 == 1);
            }
            assert_eq!(analysis.reviews.len(), steps.len());
            for (made, review) in analysis.reviews.iter().enumerate() {
                assert_eq!([review.before.bounds.lower, review.after.bounds.lower], totals[made..made + 2]);
                assert_eq!(review.better.is_some(), totals[made] != totals[made + 1]);
            }
            if let Some(better) = analysis.reviews.last().and_then(|review| review.better) {
                assert_eq!(total_with(steps.len() - 1, better), totals[steps.len() - 1]);
            }
            let legal = game.legal_steps();
            let Some(pick) = (index * 7 + steps.len() * steps.len() / 3).checked_rem(legal.len()) else {
                break;
            };
            game.try_play(legal[pick]).unwrap();
        }
    }
}

#[test]
fn the_teaching_board_fires_all_four_rules_in_19_calls() {
    let game = Game::new(&Board::new(&[[1, 0, 1], [1, 1, 1], [1, 1, 1]], [1, 1], [0, 0]).unwrap());
    for method in TEXTBOOK {
        let trace = trace(&game, method, 100, &Settings::new());
        assert_eq!((trace.total_calls, trace.calls.len()), (19, 19));
        let rules: Vec<Rule> =
            trace.calls[1..].iter().map(|call| call.detail.comparison.unwrap().rule()).collect();
        let all = [Rule::WinReplacesLoss, Rule::LongerLoss, Rule::ShorterWin, Rule::WinStays];
        assert!(all.iter().all(|rule| rules.contains(rule)));
    }
}

#[test]
fn a_trace_with_little_room_keeps_the_top() {
    let game = Game::new(&examples()[0]);
    let whole = trace(&game, Textbook::Parity, usize::MAX, &Settings::new());
    for room in 1..=whole.calls.len() {
        assert_is_top_of(&trace(&game, Textbook::Parity, room, &Settings::new()), &whole, room);
    }
}

#[test]
fn a_stopped_textbook_run_gives_bounds_and_no_witness() {
    let board = Board::new(&[[1; 7]; 7], [0, 0], [6, 6]).unwrap();
    for method in TEXTBOOK {
        let settings = Settings::new().witness(true).time_limit(Duration::ZERO);
        let solution = solve(&board, Method::Textbook(method), &settings);
        assert!(solution.bounds.exact().is_none() && solution.bounds.contains(45));
        assert_eq!(solution.witness, None);
        assert!(!analyse(&Game::new(&board), Method::Textbook(method), &settings).is_complete());
    }
}

#[test]
fn illegal_steps_say_why() {
    let board = Board::new(&[[1, 1, 1], [1, 0, 1]], [0, 0], [0, 2]).unwrap();
    let why = |steps: &[[usize; 2]], to: [usize; 2]| {
        let steps: Vec<Square> = steps.iter().map(|&step| step.into()).collect();
        replay(&board, &steps).try_play(to.into()).unwrap_err()
    };
    assert_eq!(why(&[], [2, 0]), IllegalStep::OffBoard);
    assert_eq!(why(&[], [0, 0]), IllegalStep::NotAdjacent);
    assert_eq!(why(&[[0, 1], [0, 1]], [0, 0]), IllegalStep::GameOver(Ending::NoStep));
    assert_eq!(why(&[[1, 0], [0, 1]], [0, 0]), IllegalStep::GameOver(Ending::NoStep));
    let open = Board::new(&[[1, 1, 1], [1, 0, 1]], [0, 1], [0, 1]).unwrap();
    assert_eq!(Game::new(&open).try_play([1, 1].into()), Err(IllegalStep::Hole));
    assert_eq!(replay(&open, &[[0, 0].into()]).ending(), Some(Ending::TileGone));
    let mut game = replay(&examples()[0], &[[0, 0].into(), [0, 2].into()]);
    assert_eq!(game.try_play([1, 0].into()), Err(IllegalStep::Vanished));
}

#[test]
fn bad_boards_name_their_fault() {
    let fault = |rows: &[&[u8]], a, b| Board::new(rows, a, b).unwrap_err();
    assert_eq!(fault(&[], [0, 0], [0, 0]), BoardError::Empty);
    assert_eq!(fault(&[&[1, 1], &[1]], [0, 0], [0, 0]), BoardError::Ragged { row: 1, found: 1, expected: 2 });
    assert_eq!(fault(&[&[1, 2]], [0, 0], [0, 0]), BoardError::NotZeroOrOne([0, 1].into()));
    assert_eq!(fault(&[&[1, 1]], [0, 0], [usize::MAX, 0]), BoardError::StartOffBoard(Player::B));
    assert_eq!(fault(&[&[0, 1]], [0, 0], [0, 1]), BoardError::StartOnHole(Player::A));
    assert_eq!(fault(&[&[1; 1025]], [0, 0], [0, 1]), BoardError::TooLarge);
}

#[test]
fn only_reachable_tiles_count_towards_the_limit() {
    let mut rows = [[1; 50]; 50];
    rows[1] = [0; 50];
    assert_eq!(Board::new(&rows, [0, 0], [0, 9]).unwrap().corners_in_play(), [[0, 0].into(), [0, 49].into()]);
}

#[test]
fn generated_boards_are_valid_seeded_and_varied() {
    for &shape in Shape::ALL {
        let boards = |seed| generate(shape, None, seed).unwrap().take(200).collect::<Vec<_>>();
        assert_eq!(boards(1), boards(1));
        for board in boards(1).into_iter().chain(generate(shape, Some([3, 40]), 1).unwrap().take(5)) {
            assert!(board.rows().max(board.cols()) <= 5 || (board.rows(), board.cols()) == (3, 40));
            assert!([Player::A, Player::B].iter().all(|&player| board.has_tile(board.start(player))));
        }
    }
    let boards: Vec<Board> = generate(Shape::Random, None, 2).unwrap().take(200).collect();
    assert!(boards.iter().any(|board| board.rows() != board.cols()));
    assert!(boards.iter().any(|board| board.rows() > 2 && board.start(Player::A) == board.start(Player::B)));
    assert!(
        [[0, 5], [33, 32], [usize::MAX; 2]].iter().all(|&size| generate(Shape::Full, Some(size), 0).is_err())
    );
}

#[test]
fn no_start_on_a_contest_board_takes_more_calls_than_the_worst_shape() {
    let calls = |board: &Board| solve(board, Method::Textbook(Textbook::Parity), &Settings::new()).searched;
    // By symmetry, A may start in one eighth of the board.
    let eighth = [[0, 0], [0, 1], [0, 2], [1, 1], [1, 2], [2, 2]];
    let boards = eighth
        .iter()
        .flat_map(|&a| (0..25).map(move |b| Board::new(&[[1; 5]; 5], a, [b / 5, b % 5]).unwrap()));
    let most = boards.max_by_key(calls).unwrap();
    assert_eq!(calls(&generate(Shape::Worst, None, 0).unwrap().next().unwrap()), calls(&most), "{most:?}");
}
