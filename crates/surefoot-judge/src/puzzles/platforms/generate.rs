//! The contest's boards, all the smallest ones, and random ones.

use itertools::{Itertools, iproduct};
use rand::Rng;
use rand::seq::IndexedRandom;
use surefoot::Puzzle;
use surefoot::platforms::{Board, Shape, examples, generate};

use super::board::{MAX_SIDE, SmallBoard, Tiles, squares};
use crate::puzzles::case::{Case, Generate, Random};

/// There are 2,125 boards up to this size, and 9,216 of the next.
const ENUMERATED_CELLS: i8 = 6;

impl Generate for SmallBoard {
    fn examples() -> Vec<Self> {
        examples().into_iter().map(small).collect()
    }

    /// Every board with every pair of starts, in one list for each number of cells.
    fn smallest(_: &mut Random) -> Vec<(usize, Vec<Self>)> {
        let of_cells = |cells| {
            let shapes =
                iproduct!(1..=MAX_SIDE, 1..=MAX_SIDE).filter(|(rows, columns)| rows * columns == cells);
            let mut boards = shapes.flat_map(|(rows, columns)| all_of([rows, columns])).collect_vec();
            boards.sort_by_key(|board| board.tiles.len());
            (cells as usize, boards)
        };
        (1..=ENUMERATED_CELLS).map(of_cells).collect()
    }

    fn random(random: &mut Random) -> Self {
        let shapes = [Shape::Random, Shape::Caves, Shape::Full, Shape::Corridors, Shape::Shared];
        // The first two have the most variety, so they come up more often.
        let shape = shapes[*[0, 0, 0, 1, 1, 1, 2, 3, 4].choose(random).expect("some shapes")];
        let sides = [(); 2].map(|()| *[2, 3, 3, 4, 4, 5, 5, 5].choose(random).expect("some sides"));
        let board = generate(shape, Some(sides), random.random()).ok().and_then(|mut boards| boards.next());
        small(board.expect("the size is within the generator's limits"))
    }
}

fn all_of(sides: [i8; 2]) -> impl Iterator<Item = SmallBoard> {
    squares(sides).powerset().map(Tiles::from_iter).flat_map(move |tiles| {
        iproduct!(tiles.iter(), tiles.iter()).map(move |(a, b)| SmallBoard { sides, tiles, players: [a, b] })
    })
}

fn small(board: Board) -> SmallBoard {
    SmallBoard::from_puzzle(&Puzzle::Platforms(board)).expect("the board is contest-legal")
}
