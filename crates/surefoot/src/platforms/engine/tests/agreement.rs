//! The engine agrees with the textbook method, and with itself however it is set up.

use super::*;
use crate::platforms::engine::bitboard::{Cpu, MAX_WORDS};
use crate::platforms::engine::options::CutOffs;

#[test]
fn every_board_up_to_3x4_with_every_pair_of_starts() {
    // Smaller boards are among these, with holes around them.
    for (rows, cols) in [(3, 4), (4, 3)] {
        for mask in 0..1usize << 12 {
            let cells: Vec<Vec<u8>> = (0..rows)
                .map(|row| (0..cols).map(|col| (mask >> (row * cols + col) & 1) as u8).collect())
                .collect();
            let tiles =
                || (0..12).filter(|cell| mask >> cell & 1 == 1).map(|cell| [cell / cols, cell % cols]);
            for (a, b) in tiles().flat_map(|a| tiles().map(move |b| (a, b))) {
                let board = Board::new(&cells, a, b).unwrap();
                assert_eq!(usual_answer(&board), textbook_answer(&board), "{board:?}");
            }
        }
    }
}

#[test]
fn seeded_boards_that_the_textbook_can_still_solve() {
    let kinds = [
        (Shape::Random, [5, 5], 2000),
        (Shape::Random, [4, 7], 300),
        (Shape::Random, [2, 14], 500),
        (Shape::Random, [9, 3], 500),
        (Shape::Caves, [6, 6], 200),
        (Shape::Corridors, [9, 14], 50),
        (Shape::Corridors, [10, 16], 30),
        (Shape::Corridors, [3, 130], 5),
    ];
    for board in kinds.into_iter().flat_map(|(shape, size, count)| boards(shape, size, count)) {
        assert_eq!(usual_answer(&board), textbook_answer(&board), "{board:?}");
    }
}

#[test]
fn a_witness_takes_the_first_step_that_keeps_the_answer() {
    for board in boards(Shape::Random, [4, 5], 500) {
        let solution = run(&board, &alone().witness(true), Options::default());
        assert_replays(&board, &solution);
        let mut game = Game::new(&board);
        for step in solution.witness.unwrap() {
            let keeps = |&to: &_| {
                let mut next = game.clone();
                next.play(to);
                next.steps().len() as u32 + textbook_answer(&next.remainder()) == solution.bounds.lower
            };
            assert_eq!(game.legal_steps().into_iter().find(keeps), Some(step), "{board:?}");
            game.play(step);
        }
    }
}

#[test]
fn no_cut_off_changes_an_answer() {
    type Switch = fn(&mut CutOffs) -> &mut bool;
    let switches: [Switch; 10] = [
        |all| &mut all.apart,
        |all| &mut all.forced,
        |all| &mut all.outrun,
        |all| &mut all.wall_in,
        |all| &mut all.door,
        |all| &mut all.path_bound,
        |all| &mut all.path_cache,
        |all| &mut all.table,
        |all| &mut all.blocks,
        |all| &mut all.matching,
    ];
    let boards: Vec<_> =
        [[6, 6], [6, 7], [4, 10]].into_iter().flat_map(|size| boards(Shape::Caves, size, 700)).collect();
    let usual: Vec<_> = boards.iter().map(|board| run(board, &alone(), Options::default())).collect();
    let searched_without = |switches: &[Switch]| {
        let mut options = Options::default();
        switches.iter().for_each(|switch| *switch(&mut options.cut_offs) = false);
        let runs = boards.iter().zip(&usual).map(|(board, usual)| {
            let without = run(board, &alone(), options);
            assert_eq!(without.bounds, usual.bounds, "{board:?}{options:?}");
            without.searched
        });
        runs.sum::<u64>()
    };
    let with_all = usual.iter().map(|usual| usual.searched).sum();
    let searched = switches.map(|switch| searched_without(&[switch]));
    assert!(!searched[..9].contains(&with_all), "a switch does nothing: {with_all} {searched:?}");
    // On boards this small, blocks leave a matching nothing to rule out. So it shows only once they are off.
    assert_ne!(searched_without(&switches[8..]), searched[8], "the matching does nothing");
}

/// Only large rooms have paths that need a matching, and seldom, unless the blocks are off.
#[test]
fn the_dearer_path_bounds_change_no_answer_in_large_rooms() {
    let mut searched = [0; 4];
    for board in boards(Shape::Random, [7, 7], 100)
        .chain([full([9, 9], [0, 0], [8, 8]), full([10, 10], [0, 0], [9, 9])])
    {
        let bounds = [0, 1, 2, 3].map(|index| {
            let mut options = Options::default();
            (options.cut_offs.blocks, options.cut_offs.matching) = (index % 2 == 1, index >= 2);
            let solution = run(&board, &alone(), options);
            searched[index] += solution.searched;
            solution.bounds
        });
        assert_eq!(bounds, [bounds[0]; 4], "{board:?}");
    }
    assert!(!searched[1..].contains(&searched[0]), "a switch does nothing: {searched:?}");
}

/// Boards with holes that are their own mirror image in each of the four ways, with both players on the mirror.
fn mirrored_boards(side: usize, count: usize) -> impl Iterator<Item = Board> {
    let last = side - 1;
    boards(Shape::Caves, [side; 2], count).enumerate().filter_map(move |(index, board)| {
        let image = |[row, col]: [usize; 2]| {
            [[last - row, col], [row, last - col], [col, row], [last - col, last - row]][index % 4]
        };
        let has_tile = |square: [usize; 2]| board.has_tile(square.min(image(square)).into());
        let cells: Vec<Vec<u8>> =
            (0..side).map(|row| (0..side).map(|col| has_tile([row, col]).into()).collect()).collect();
        let squares = (0..side * side).map(|cell| [cell / side, cell % side]);
        let axis: Vec<_> = squares.filter(|&square| image(square) == square && has_tile(square)).collect();
        let start = |pick: usize| Some(axis[pick.checked_rem(axis.len())?]);
        Some(Board::new(&cells, start(index / 4)?, start(index / 28)?).unwrap())
    })
}

#[test]
fn skipping_mirrored_steps_changes_neither_the_answer_nor_the_witness() {
    for board in mirrored_boards(5, 1000) {
        assert_eq!(usual_answer(&board), textbook_answer(&board), "{board:?}");
    }
    let mut options = Options::default();
    options.cut_offs.symmetry = false;
    let (mut searched, mut searched_without) = (0, 0);
    for board in mirrored_boards(7, 2000) {
        let [usual, without] =
            [Options::default(), options].map(|options| run(&board, &alone().witness(true), options));
        assert_eq!((usual.bounds, usual.witness), (without.bounds, without.witness), "{board:?}");
        searched += usual.searched;
        searched_without += without.searched;
    }
    assert!(searched < searched_without);
}

/// Every board of this size that a half turn leaves alone, with the players on each pair of tiles that it swaps.
fn half_turn_boards([rows, cols]: [usize; 2]) -> impl Iterator<Item = Board> {
    let last = rows * cols - 1;
    (0..2usize << (last / 2)).flat_map(move |mask| {
        let tile = move |cell: usize| (mask >> cell.min(last - cell) & 1) as u8;
        let cells: Vec<Vec<u8>> =
            (0..rows).map(|row| (0..cols).map(|col| tile(row * cols + col)).collect()).collect();
        (0..=last / 2).filter(move |&cell| tile(cell) == 1).map(move |cell| {
            let [a, b] = [cell, last - cell].map(|cell| [cell / cols, cell % cols]);
            Board::new(&cells, a, b).unwrap()
        })
    })
}

#[test]
fn copying_changes_no_answer() {
    for board in [[4, 4], [3, 5], [4, 5], [3, 7]].into_iter().flat_map(half_turn_boards) {
        assert_eq!(usual_answer(&board), textbook_answer(&board), "{board:?}");
    }
    let mut options = Options::default();
    options.cut_offs.copying = false;
    for board in half_turn_boards([5, 5]).step_by(23) {
        assert_eq!(usual_answer(&board), answer(&board, &alone(), options), "{board:?}");
    }
    let [with, without] =
        [Options::default(), options].map(|options| run(&full([8, 8], [0, 0], [7, 7]), &alone(), options));
    assert!(with.bounds == without.bounds && 2 * with.searched < without.searched);
}

#[test]
fn every_instruction_set_and_width_gives_the_same_answers() {
    for board in boards(Shape::Random, [6, 7], 60) {
        let expected = usual_answer(&board);
        for cpu in Cpu::available() {
            for min_words in [1, 2] {
                let options = Options { cpu, min_words, ..Options::default() };
                assert_eq!(answer(&board, &alone(), options), expected, "{board:?}{options:?}");
            }
        }
        for min_words in [4, MAX_WORDS] {
            assert_eq!(
                answer(&board, &alone(), Options { min_words, ..Options::default() }),
                expected,
                "{board:?}"
            );
        }
    }
}

#[test]
fn threads_change_neither_the_answer_nor_the_witness() {
    let eager = Options { nodes_for_first_helper: 0, nodes_for_next_helper: 8, ..Options::default() };
    for (index, board) in boards(Shape::Random, [7, 7], 90).enumerate() {
        let expected = run(&board, &alone().witness(true), Options::default());
        // A small table makes the threads fight over its buckets.
        let settings = Settings::new().witness(true).threads(2 + index % 3).memory(1 << (16 + index % 2 * 8));
        let solution = run(&board, &settings, eager);
        assert_eq!((solution.bounds, solution.witness), (expected.bounds, expected.witness), "{board:?}");
    }
}
