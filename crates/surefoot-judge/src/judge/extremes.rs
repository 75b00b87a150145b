//! The edges of the contest's limits, where a table that is one short fails. Each is cheap for a plain solution.

use surefoot::Puzzle;
use surefoot::platforms::Board;
use surefoot::sheep::Tree;

use crate::puzzles::case::Case;

const NODES: u32 = 17;

/// Rows, and the two starts.
const BOARDS: [(&str, [usize; 2], [usize; 2]); 8] = [
    ("#####", [0, 0], [0, 4]),
    ("# # # # #", [4, 0], [1, 0]),
    // Full, and over after one move.
    ("##### ##### ##### ##### #####", [4, 4], [4, 4]),
    ("##### #...# #...# #...# #####", [0, 0], [4, 4]),
    ("##### #...# #...# #...# #####", [4, 0], [0, 4]),
    // A long game.
    ("##### ....# ##### #.... #####", [2, 2], [2, 1]),
    ("..... ..... ..... ...## ...##", [4, 4], [3, 3]),
    ("#.... ..... ..... ..... ....#", [4, 4], [0, 0]),
];

pub(crate) fn all<C: Case>() -> Vec<C> {
    let trees = trees().map(Puzzle::Sheep).into_iter();
    trees
        .chain(BOARDS.map(board).map(Puzzle::Platforms))
        .filter_map(|puzzle| C::from_puzzle(&puzzle))
        .collect()
}

fn trees() -> [Tree; 7] {
    let chain = |child| child - 1;
    let backwards = |child| (child + 1) % NODES;
    [
        tree("SSSSSSSSSSSSSSSSS", chain),
        // The last node's number comes first.
        tree("SSSSSSSSSSSSSSSSS", backwards),
        tree("SWWWWWWWWWWWWWWWW", |child| (child - 1) / 2),
        // The most wolves that can follow, and the most that lead to more sheep.
        tree("SSSSSSSSSWWWWWWWW", chain),
        tree("SSSSSSSSWWWWWWWSS", chain),
        // Two long branches, of which one must wait for the other's last sheep.
        tree("SSSSWWWSSWWWWWSSS", |child| if child == 9 { 0 } else { child - 1 }),
        // The last node is a wolf, with sheep on both sides below it.
        tree("SSSSSSSSSSSSSSSSW", |child| match child {
            14 | 15 => 16,
            16 => 13,
            _ => child - 1,
        }),
    ]
}

fn tree(animals: &str, parent: impl Fn(u32) -> u32) -> Tree {
    let info: Vec<u8> = animals.bytes().map(|animal| u8::from(animal == b'W')).collect();
    let edges: Vec<_> = (1..NODES).map(|child| [parent(child), child]).collect();
    Tree::new(&info, &edges).expect("every node leads up to the root")
}

fn board((rows, a, b): (&str, [usize; 2], [usize; 2])) -> Board {
    let tiles = |row: &str| row.bytes().map(|cell| u8::from(cell == b'#')).collect();
    Board::new(&rows.split(' ').map(tiles).collect::<Vec<Vec<u8>>>(), a, b).expect("the players are on tiles")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::case::CHEAP_CALLS;
    use crate::puzzles::platforms::SmallBoard;
    use crate::puzzles::sheep::SmallTree;

    #[test]
    fn every_extreme_is_legal_and_cheap() {
        fn cheap<C: Case>() -> usize {
            all::<C>().iter().filter(|case| case.costs_at_most(CHEAP_CALLS)).count()
        }
        assert_eq!((cheap::<SmallTree>(), cheap::<SmallBoard>()), (trees().len(), BOARDS.len()));
    }
}
