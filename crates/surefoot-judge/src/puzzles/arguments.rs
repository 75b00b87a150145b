//! A puzzle as a part of some JSON object.

use serde::Serialize;
use surefoot::Puzzle;
use surefoot::platforms::{Player, Square};

/// The arguments of the contest's `solution`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[expect(missing_docs)]
pub enum Arguments {
    Platforms { board: Vec<Vec<u8>>, aloc: [usize; 2], bloc: [usize; 2] },
    Sheep { info: Vec<u8>, edges: Vec<[u32; 2]> },
}

impl From<&Puzzle> for Arguments {
    fn from(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Platforms(board) => {
                let cells =
                    |row| (0..board.cols()).map(|col| board.has_tile(Square { row, col }).into()).collect();
                let [aloc, bloc] =
                    [Player::A, Player::B].map(|player| board.start(player)).map(|at| [at.row, at.col]);
                Self::Platforms { board: (0..board.rows()).map(cells).collect(), aloc, bloc }
            }
            Puzzle::Sheep(tree) => Self::Sheep {
                info: tree.nodes().map(|node| tree.is_wolf(node).into()).collect(),
                edges: tree.edges().collect(),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use surefoot::{Format, platforms, sheep};

    use super::*;

    #[test]
    fn it_is_the_librarys_json() {
        let boards = platforms::examples().into_iter().map(Puzzle::Platforms);
        for puzzle in boards.chain(sheep::examples().into_iter().map(Puzzle::Sheep)) {
            let json = serde_json::to_string(&Arguments::from(&puzzle)).unwrap();
            assert_eq!(json, puzzle.display(Format::Json).to_string());
        }
    }
}
