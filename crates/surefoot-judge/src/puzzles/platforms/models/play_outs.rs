//! Solutions that look at how each play-out ends, and not at who would choose it.

use itertools::iproduct;

use super::choice::Pick;
use super::minimax::Minimax;
use super::style::Style;
use crate::puzzles::mistake::Mistake;
use crate::puzzles::model::{Model, NoAnswer, Prediction, Variation};
use crate::puzzles::platforms::board::{SmallBoard, Square, Tiles};

pub(super) fn models() -> impl Iterator<Item = Model<SmallBoard>> {
    use Pick::*;
    let single = [(Mistake::ShortestPlayOut, Shortest), (Mistake::LongestPlayOut, Longest)];
    let picks = [[Shortest, Longest], [Longest, Shortest], [Shortest, Shortest], [Longest, Longest]];
    let extremes = iproduct!([false, true], [false, true], picks)
        .map(|(hopeful, winners_only, picks)| Extremes { hopeful, winners_only, picks })
        .filter(|extremes| extremes.winners_only || extremes.picks[0] != extremes.picks[1])
        .map(|extremes| Model::new(Mistake::GlobalExtremes, extremes));
    let single = iproduct!(single, [false, true]);
    single
        .map(|((mistake, pick), needs_a_move)| Model::new(mistake, PlayOut { pick, needs_a_move }))
        .chain(extremes)
}

/// Each length that some play-out has.
fn lengths(board: &SmallBoard) -> impl Iterator<Item = i32> + Clone {
    fn as_bits(tiles: Tiles, [mover, other]: [Square; 2]) -> u32 {
        let moves = tiles.around(mover).filter(|_| tiles.has(mover));
        moves.map(|next| as_bits(tiles.without(mover), [other, next]) << 1).reduce(|a, b| a | b).unwrap_or(1)
    }
    let bits = as_bits(board.tiles, board.players);
    (0..32).filter(move |length| bits >> length & 1 == 1)
}

fn picked(pick: Pick, lengths: impl Iterator<Item = i32>) -> Prediction {
    lengths.reduce(|kept, new| pick.of(Some(kept), new)).ok_or(NoAnswer::Undefined)
}

/// Picks among all play-outs, whoever wins them.
#[derive(Clone, Copy, Debug)]
struct PlayOut {
    pick: Pick,
    /// Whether it takes the best of an empty list where nobody can move.
    needs_a_move: bool,
}

impl Variation<SmallBoard> for PlayOut {
    fn predict(&self, board: &SmallBoard) -> Prediction {
        picked(self.pick, lengths(board).filter(|&length| length > 0 || !self.needs_a_move))
    }
}

#[derive(Clone, Copy, Debug)]
struct Extremes {
    /// Takes A to win if any play-out lets A win, instead of working out the winner.
    hopeful: bool,
    /// Counts only the play-outs that the winner wins.
    winners_only: bool,
    /// Which play-out it returns when A wins, and when B does.
    picks: [Pick; 2],
}

impl Variation<SmallBoard> for Extremes {
    fn predict(&self, board: &SmallBoard) -> Prediction {
        let lengths = lengths(board);
        let a_wins = match self.hopeful {
            true => lengths.clone().any(|length| length % 2 == 1),
            false => Minimax::new([Style::new(); 2]).predict(board)? % 2 == 1,
        };
        let counted = lengths.filter(|length| !self.winners_only || (length % 2 == 1) == a_wins);
        picked(self.picks[usize::from(!a_wins)], counted)
    }
}
