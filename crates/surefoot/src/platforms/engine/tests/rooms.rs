//! Doors and blocks, on boards of rooms and corridors.

use super::*;
use crate::platforms::engine::training::families::Family;
use crate::random::Random;

/// Looks for a door at almost every position, which small boards otherwise seldom need.
fn eager(min_words: usize) -> Options {
    Options { door_cost: 0.01, min_words, ..Options::default() }
}

fn without_doors_or_blocks() -> Options {
    let mut options = Options::default();
    (options.cut_offs.door, options.cut_offs.blocks) = (false, false);
    options
}

fn of_families(sizes: [usize; 5], count: usize) -> impl Iterator<Item = Board> {
    let families = [Family::Door, Family::Rooms, Family::Strip, Family::Loops, Family::Holes];
    let mut random = Random::new(sizes[0] as u64);
    let sorts = families.into_iter().zip(sizes).cycle().take(families.len() * count);
    sorts.map(move |(family, tiles)| family.board(tiles, &mut random))
}

#[test]
fn doors_and_blocks_agree_with_the_textbook() {
    for board in of_families([18, 20, 16, 24, 16], 300).chain(of_families([25, 30, 24, 36, 23], 100)) {
        let expected = textbook_answer(&board);
        for options in [Options::default(), eager(1), eager(4)] {
            assert_eq!(answer(&board, &alone(), options), expected, "{board:?}{options:?}");
        }
    }
}

#[test]
fn doors_and_blocks_change_no_answer_beyond_the_textbook() {
    for board in of_families([40, 50, 45, 70, 45], 60).chain(boards(Shape::Caves, [7, 7], 200)) {
        let expected = answer(&board, &alone(), without_doors_or_blocks());
        for options in [eager(1), eager(4)] {
            assert_eq!(answer(&board, &alone(), options), expected, "{board:?}{options:?}");
        }
    }
}

#[test]
fn solved_blocks_agree_with_the_textbook_on_long_corridors() {
    let mut random = Random::new(3);
    for board in (0..150).map(|index| Family::Loops.board(50 + index / 5, &mut random)) {
        let options = Options { min_words: 4, ..Options::default() };
        assert_eq!(answer(&board, &alone(), options), textbook_answer(&board), "{board:?}");
    }
}

#[test]
fn a_door_saves_most_of_the_walks_through_two_rooms() {
    let mut random = Random::new(1);
    let mut without_doors = Options::default();
    without_doors.cut_offs.door = false;
    let saves_most = (0..20).map(|_| Family::Door.board(60, &mut random)).filter(|board| {
        let [with, without] =
            [Options::default(), without_doors].map(|options| run(board, &alone(), options));
        assert_eq!(with.bounds, without.bounds, "{board:?}");
        with.searched * 4 < without.searched
    });
    assert!(saves_most.count() > 0);
}

#[test]
fn blocks_and_copying_bring_the_full_12x12_within_reach() {
    let options = Options { max_nodes: 30_000_000, ..Options::default() };
    assert_eq!(answer(&full([12, 12], [0, 0], [11, 11]), &alone(), options), 142);
}

#[test]
fn a_sparse_board_takes_the_words_that_its_tiles_need() {
    let mut random = Random::new(2);
    for board in (0..20).map(|_| Family::Loops.board(120, &mut random)) {
        assert!(crate::platforms::engine::bitboard::Layout::of(&board).words() <= 4, "{board:?}");
        assert_replays(&board, &run(&board, &alone().witness(true), Options::default()));
    }
}
