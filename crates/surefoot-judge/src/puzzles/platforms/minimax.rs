//! Minimax with a switch for each thing that people get wrong in it.

use rustc_hash::FxHashMap;
use tinyvec::ArrayVec;

use super::board::{STEPS, SmallBoard, Square, Tiles, beside};
use crate::puzzles::mistake::{Prediction, Variation};

#[derive(Clone, Copy, Debug)]
pub(super) struct Minimax {
    pub(super) steps: [Square; 4],
    pub(super) sharing: Sharing,
    /// The moves counted for a player whose tile has gone.
    pub(super) fall: u32,
    /// The moves counted for a player who has no step.
    pub(super) stuck: u32,
    /// Whether a player who has neither a tile nor a step counts as stuck.
    pub(super) stuck_first: bool,
    pub(super) axes: Axes,
    pub(super) choice: Choice,
    pub(super) memo: Option<Memo>,
}

/// What happens when both players are on one tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sharing {
    Right,
    /// The tile goes, but the player left on it plays on.
    WalksOffTheHole,
    /// The tile goes only when the second player leaves it.
    TileStays,
    Forbidden,
    /// Forbidden, and nobody falls after a shared start either.
    ForbiddenWithoutFalling,
    /// The mover wins in one move, even with nowhere to go.
    WinsWithoutAStep,
}

/// How rows and columns are told apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Axes {
    Right,
    BoundsSwapped,
    RowsForBoth,
    ColumnsForBoth,
    StartsSwapped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pick {
    Shortest,
    Longest,
    First,
}

impl Pick {
    pub(super) fn among(self, mut lengths: impl Iterator<Item = u32>) -> Option<u32> {
        match self {
            Self::Shortest => lengths.min(),
            Self::Longest => lengths.max(),
            Self::First => lengths.next(),
        }
    }
}

/// How a player chooses among moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    ByOutcome {
        winner: Pick,
        loser: Pick,
    },
    /// A's pick and B's, whoever is winning.
    ByPlayer([Pick; 2]),
    /// The winner takes the shortest game, even one that they lose.
    WinnerAmongAll,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Memo {
    pub(super) key: Key,
    /// Whether it is also consulted and filled where the game is over.
    pub(super) keeps_endings: bool,
    /// Whether it holds the moves from the start instead of the moves left.
    pub(super) keeps_totals: bool,
}

/// What a memo's key holds. "Squares" are A's and B's.
#[derive(Clone, Copy, Debug)]
pub(super) enum Key {
    Squares,
    SquaresAndTurn,
    SquaresAndDepth,
    MoverAndOther,
    MoverAndTurn,
    Tiles,
    TilesAndMover,
    TilesAndOther,
    TilesAndA,
    TilesAndB,
    TilesAndEitherSquare,
}

impl Key {
    /// Whether positions with one key are all as many moves from the start.
    pub(super) fn fixes_depth(self) -> bool {
        !matches!(self, Self::Squares | Self::SquaresAndTurn | Self::MoverAndOther | Self::MoverAndTurn)
    }

    /// The position with all that the key leaves out blanked.
    fn of(self, Position { tiles, mover, other, depth }: Position) -> Position {
        let (no_tiles, nobody) = (Tiles::default(), Square::default());
        let (a, b) = if depth % 2 == 0 { (mover, other) } else { (other, mover) };
        let (tiles, mover, other, depth) = match self {
            Self::Squares => (no_tiles, a, b, 0),
            Self::SquaresAndTurn => (no_tiles, a, b, depth % 2),
            Self::SquaresAndDepth => (no_tiles, a, b, depth),
            Self::MoverAndOther => (no_tiles, mover, other, 0),
            Self::MoverAndTurn => (no_tiles, mover, nobody, depth % 2),
            Self::Tiles => (tiles, nobody, nobody, 0),
            Self::TilesAndMover => (tiles, mover, nobody, 0),
            Self::TilesAndOther => (tiles, nobody, other, 0),
            Self::TilesAndA => (tiles, a, nobody, 0),
            Self::TilesAndB => (tiles, nobody, b, 0),
            Self::TilesAndEitherSquare => (tiles, a.min(b), a.max(b), 0),
        };
        Position { tiles, mover, other, depth }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    tiles: Tiles,
    mover: Square,
    other: Square,
    depth: u32,
}

#[derive(Clone, Copy, Default)]
struct Value {
    mover_wins: bool,
    /// Moves from the start.
    total: u32,
}

impl Minimax {
    pub(super) const RIGHT: Self = Self {
        steps: STEPS,
        sharing: Sharing::Right,
        fall: 0,
        stuck: 0,
        stuck_first: false,
        axes: Axes::Right,
        choice: Choice::ByOutcome { winner: Pick::Shortest, loser: Pick::Longest },
        memo: None,
    };

    /// The answer, and each length that some play-out has.
    pub(super) fn play_outs(&self, board: &SmallBoard) -> Option<(u32, Vec<u32>)> {
        let starts =
            board.players.map(
                |[row, column]| if self.axes == Axes::StartsSwapped { [column, row] } else { [row, column] },
            );
        if !starts.iter().all(|&start| board.contains(start)) {
            return None;
        }
        let mut search = Search { rules: self, board, memo: FxHashMap::default(), lengths: Vec::new() };
        let value =
            search.value(Position { tiles: board.tiles, mover: starts[0], other: starts[1], depth: 0 })?;
        Some((value.total, search.lengths))
    }
}

impl Variation<SmallBoard> for Minimax {
    fn predict(&self, board: &SmallBoard) -> Prediction {
        self.play_outs(board).map(|(answer, _)| answer)
    }
}

/// One run of a [`Minimax`]. Its methods return `None` once it has read outside the board.
struct Search<'a> {
    rules: &'a Minimax,
    board: &'a SmallBoard,
    /// Each value with the depth at which it was found.
    memo: FxHashMap<Position, (Value, u32)>,
    lengths: Vec<u32>,
}

type Moves = ArrayVec<[Square; 4]>;

impl Search<'_> {
    fn value(&mut self, position: Position) -> Option<Value> {
        let falls = !position.tiles.has(position.mover)
            && !matches!(self.rules.sharing, Sharing::WalksOffTheHole | Sharing::ForbiddenWithoutFalling);
        let moves = if falls && !self.rules.stuck_first { Moves::new() } else { self.moves(position)? };
        let ending = self.ending(position, falls, moves);
        let memo = self.rules.memo.filter(|memo| memo.keeps_endings || !falls);
        if let Some(memo) = memo
            && let Some(&(value, depth)) = self.memo.get(&memo.key.of(position))
        {
            let total = if memo.keeps_totals { value.total } else { value.total - depth + position.depth };
            return Some(Value { total, ..value });
        }
        let value = match ending {
            Some(value) => value,
            None => self.best(position, moves)?,
        };
        if let Some(memo) = memo {
            self.memo.insert(memo.key.of(position), (value, position.depth));
        }
        Some(value)
    }

    fn ending(&mut self, position: Position, falls: bool, moves: Moves) -> Option<Value> {
        let rules = self.rules;
        let (mover_wins, more) =
            if rules.sharing == Sharing::WinsWithoutAStep && position.mover == position.other {
                (true, 1)
            } else if moves.is_empty() && (rules.stuck_first || !falls) {
                (false, rules.stuck)
            } else if falls {
                (false, rules.fall)
            } else {
                return None;
            };
        let total = position.depth + more;
        if !self.lengths.contains(&total) {
            self.lengths.push(total);
        }
        Some(Value { mover_wins, total })
    }

    fn moves(&self, position: Position) -> Option<Moves> {
        let [rows, columns] = self.board.sides;
        let sides = match self.rules.axes {
            Axes::Right | Axes::StartsSwapped => [rows, columns],
            Axes::BoundsSwapped => [columns, rows],
            Axes::RowsForBoth => [rows, rows],
            Axes::ColumnsForBoth => [columns, columns],
        };
        let believed = SmallBoard { sides, ..*self.board };
        let forbidden = matches!(self.rules.sharing, Sharing::Forbidden | Sharing::ForbiddenWithoutFalling);
        let mut moves = Moves::new();
        for next in self.rules.steps.map(|step| beside(position.mover, step)) {
            if !believed.contains(next) {
                continue;
            }
            if !self.board.contains(next) {
                return None;
            }
            if position.tiles.has(next) && !(forbidden && next == position.other) {
                moves.push(next);
            }
        }
        Some(moves)
    }

    fn best(&mut self, Position { tiles, mover, other, depth }: Position, moves: Moves) -> Option<Value> {
        let stays = self.rules.sharing == Sharing::TileStays && mover == other;
        let tiles = if stays { tiles } else { tiles.without(mover) };
        let mut replies = ArrayVec::<[Value; 4]>::new();
        for next in moves {
            replies.push(self.value(Position { tiles, mover: other, other: next, depth: depth + 1 })?);
        }
        let mover_wins = replies.iter().any(|reply| !reply.mover_wins);
        let (pick, among_all) = match self.rules.choice {
            Choice::ByOutcome { winner, loser } => (if mover_wins { winner } else { loser }, false),
            Choice::ByPlayer(picks) => (picks[depth as usize % 2], true),
            Choice::WinnerAmongAll => (if mover_wins { Pick::Shortest } else { Pick::Longest }, true),
        };
        let counted = replies.iter().filter(|reply| among_all || reply.mover_wins != mover_wins);
        Some(Value { mover_wins, total: pick.among(counted.map(|reply| reply.total))? })
    }
}
