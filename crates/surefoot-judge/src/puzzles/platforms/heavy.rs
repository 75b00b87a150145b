//! The search for boards on which slow solutions are slowest.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::board::{MAX_SIDE, SmallBoard, squares};
use crate::puzzles::case::Case;

/// The largest full board, from the two pairs of starts that give minimax the most work, and from
/// those that give the longest game.
pub(crate) fn search() -> Vec<SmallBoard> {
    let sides = [MAX_SIDE; 2];
    let boards = iproduct!(squares(sides), squares(sides))
        .map(|(a, b)| SmallBoard { sides, tiles: squares(sides).collect(), players: [a, b] })
        .map(|board| (board.minimax_calls(u64::MAX), board))
        // Starts that cost the same are mirror images.
        .unique_by(|&(calls, _)| calls)
        .sorted_by_key(|&(calls, _)| Reverse(calls))
        .map(|(_, board)| board)
        .collect_vec();
    let longest = boards[2..].iter().max_by_key(|board| board.answer());
    boards[..2].iter().chain(longest).copied().collect()
}
