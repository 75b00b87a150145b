//! The boards that are related to a board, and what a wrong answer on it looks like.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::board::{SmallBoard, Square, Tiles, public};
use crate::puzzles::case::{Case, HasFeature, Related};
use crate::puzzles::clue::{Change, Clue, Feature, FirstMoves, Misreading, Move, Part};

impl Related for SmallBoard {
    const FEATURES: &[(Feature, HasFeature<Self>)] = &[
        (Feature::NoFirstMove, |board| board.tiles.around(board.players[0]).next().is_none()),
        (Feature::SharedStart, |board| board.players[0] == board.players[1]),
        (Feature::Wide, |board| board.sides[0] < board.sides[1]),
        (Feature::Tall, |board| board.sides[0] > board.sides[1]),
        (Feature::NotSquare, |board| board.sides[0] != board.sides[1]),
        (Feature::Holes, |board| board.size() < board.clutter()),
        (Feature::AWins, |board| board.answer() % 2 == 1),
        (Feature::BWins, |board| board.answer() % 2 == 0),
        (Feature::PlayersCanMeet, |board| board.ever(&mut |_, [mover, other]| mover == other)),
        (Feature::ChoiceOfMoves, |board| {
            board.ever(&mut |tiles, [mover, _]| tiles.around(mover).count() > 1)
        }),
        (Feature::PositionRepeats, |board| {
            let mut seen = FxHashMap::default();
            board.ever(&mut |tiles, players| seen.insert(players, tiles).is_some_and(|old| old != tiles))
        }),
    ];
    const PARITY_TELLS_WINNER: bool = true;

    fn forms(&self) -> Vec<(Change, Self)> {
        vec![
            (Change::MirroredLeftRight, self.mirrored(1)),
            (Change::MirroredTopBottom, self.mirrored(0)),
            (Change::Transposed, self.transposed()),
        ]
    }

    fn without_each_part(&self) -> Vec<(Part, Self)> {
        let spare = self.tiles.iter().filter(|tile| !self.players.contains(tile));
        spare.map(|tile| (Part::Tile(public(tile)), self.without(tile))).collect()
    }

    fn misreadings(&self) -> Vec<(Misreading, Self)> {
        let without = |axis: usize, line| {
            let kept = self.tiles.iter().filter(|tile| tile[axis] != line || self.players.contains(tile));
            Self { tiles: kept.collect(), ..*self }
        };
        vec![
            (Misreading::NoFirstRow, without(0, 0)),
            (Misreading::NoLastRow, without(0, self.sides[0] - 1)),
            (Misreading::NoFirstColumn, without(1, 0)),
            (Misreading::NoLastColumn, without(1, self.sides[1] - 1)),
            (Misreading::PlayersSwapped, Self { players: [self.players[1], self.players[0]], ..*self }),
        ]
    }

    fn next_positions(&self) -> Vec<Self> {
        self.tiles.around(self.players[0]).filter_map(|to| self.after(to)).collect()
    }

    fn reading(&self, got: i64, right_after_each: bool) -> Option<Clue> {
        let moves = self
            .tiles
            .around(self.players[0])
            .map(|to| Move { to: public(to), length: 1 + self.after(to).map_or(0, |next| next.answer()) });
        // Wins from the shortest, then losses from the longest.
        let rank =
            |&Move { length, .. }: &Move| if length % 2 == 1 { Ok(length) } else { Err(Reverse(length)) };
        let moves = moves.sorted_by_key(rank).collect_vec();
        if moves.is_empty() {
            return (got > 0).then_some(Clue::MoveFromNowhere);
        }
        let index = moves.iter().position(|step| i64::from(step.length) == got);
        let first = FirstMoves { from: public(self.players[0]), moves, right_after_each };
        Some(match index {
            Some(index) => Clue::OtherMove { first, index },
            None if got == 0 => Clue::NoMoveSeen { first },
            None => Clue::ValueOfNoMove { first },
        })
    }
}

impl SmallBoard {
    /// The position after A's step, with the players swapped. `None` if B falls, which no input can say.
    fn after(&self, to: Square) -> Option<Self> {
        let [a, b] = self.players;
        (a != b).then(|| Self { players: [b, to], ..self.without(a) })
    }

    /// Whether some play-out comes to such a position while its mover stands.
    fn ever(&self, wanted: &mut impl FnMut(Tiles, [Square; 2]) -> bool) -> bool {
        wanted(self.tiles, self.players)
            || self
                .tiles
                .around(self.players[0])
                .filter_map(|to| self.after(to))
                .any(|next| next.ever(wanted))
    }
}
