//! How one player's turn is written: a switch for each way to write minimax, and for each way to get it wrong.

use tinyvec::ArrayVec;

use super::choice::{Choice, Pick, Shared};
use super::memo::Key;
use crate::puzzles::platforms::board::{STEPS, Square};

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) steps: ArrayVec<[Square; 8]>,
    pub(super) bounds: Bounds,
    pub(super) entry: Entry,
    pub(super) exit: LoopExit,
    pub(super) handover: Handover,

    pub(super) removal: Removal,
    pub(super) restore: Restore,
    /// Whether the tile goes and comes back around each call, instead of around the whole loop.
    pub(super) removes_in_loop: bool,

    pub(super) meeting: Meeting,
    /// For a player whose tile has gone.
    pub(super) fall: Ending,
    /// For a player who has no step.
    pub(super) stuck: Ending,
    /// For a player who is about to step off a shared tile.
    pub(super) shared: Ending,
    /// Whether the test for having no step comes before the others.
    pub(super) stuck_first: bool,

    /// What a move adds to the count that is passed down, and returned from the game's end.
    pub(super) added_down: i32,
    /// Whether that addition stays for the next move of the loop.
    pub(super) count_leaks: bool,
    /// What a losing move and a winning move add on the way back.
    pub(super) added_back: [i32; 2],
    /// Whether the count's parity tells the winner, instead of a flag.
    pub(super) by_parity: bool,
    /// Whether the opponent's win is taken for the mover's.
    pub(super) forgets_to_negate: bool,
    /// The flag that is returned whatever the moves gave.
    pub(super) fixed_flag: Option<bool>,

    pub(super) choice: Choice,
    /// What the best loss and the best win start as, if that can beat a real move.
    pub(super) initial: [Option<i32>; 2],
    pub(super) globals: Option<Shared>,
    pub(super) memo: Option<Memo>,
}

impl Style {
    /// A right solution.
    pub(super) fn new() -> Self {
        Self {
            steps: STEPS.into_iter().collect(),
            bounds: Bounds { first: [0; 2], sides: [0, 1], beyond: [0; 2], wraps: false },
            entry: Entry::Tiles,
            exit: LoopExit::Never,
            handover: Handover::Right,
            removal: Removal::Left,
            restore: Restore::AsItWas,
            removes_in_loop: false,
            meeting: Meeting::OwnTileGone,
            fall: Ending { wins: false, added: Some(0) },
            stuck: Ending { wins: false, added: Some(0) },
            shared: Ending { wins: true, added: Some(1) },
            stuck_first: false,
            added_down: 0,
            count_leaks: false,
            added_back: [1; 2],
            by_parity: false,
            forgets_to_negate: false,
            fixed_flag: None,
            choice: Choice::ByOutcome([Pick::Longest, Pick::Shortest]),
            initial: [None; 2],
            globals: None,
            memo: None,
        }
    }
}

/// The test of whether a step stays on the board. Each pair is for rows, then columns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    /// The lowest index allowed.
    pub(super) first: [i8; 2],
    /// Which of the board's sides the index is compared with.
    pub(super) sides: [usize; 2],
    /// How far past that side it may go.
    pub(super) beyond: [i8; 2],
    /// Whether a negative index counts from the end, as in Python.
    pub(super) wraps: bool,
}

/// The squares of the board that may be stepped on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Entry {
    Tiles,
    NotTheOpponents,
    OpponentsIfForced,
    /// Holes too.
    Any,
    /// Looks up `board[column][row]`.
    Transposed,
}

/// When the loop over the steps ends before its time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LoopExit {
    Never,
    AtEdge,
    AtHole,
    AtEdgeOrHole,
    AfterAMove,
    /// The loop's variable is a global, which any deeper loop runs to its end.
    AfterADeeperLoop,
    AfterAWin,
    AfterALoss,
}

/// The mover and the waiting player of the next call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Handover {
    Right,
    MovesAgain,
    OldSquare,
    OpponentLost,
    /// Each step starts where the one before it ended.
    StepsAddUp,
    TargetTransposed,
    OpponentTransposed,
    ColumnFromRow,
    RowFromColumn,
}

/// The tile that a move removes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Removal {
    Left,
    LeftUnlessShared,
    /// The tile is removed before the loop, and put back inside it.
    LeftOnFirstMove,
    Nothing,
    Entered,
    LeftAndEntered,
    Opponents,
    Transposed,
    /// Every square that shares its bit in a mask whose rows are as long as the board is high.
    SameBit,
}

/// How the tile comes back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Restore {
    AsItWas,
    /// As a tile, even if it had gone before.
    AsATile,
    Never,
    UnlessStuck,
    UnlessShared,
    UnlessStuckOrShared,
    UnlessWon,
    UnlessLost,
    /// Only the early return of a player with no step puts it back.
    OnlyIfStuck,
    EnteredInstead,
    OpponentsInstead,
    TransposedInstead,
}

/// How it finds out that a shared tile ends the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meeting {
    OwnTileGone,
    SameSquare,
    Never,
    OpponentsTileGone,
    SameRow,
    SameColumn,
    SameRowOrColumn,
    DifferentSquares,
}

/// What is returned where the game is over.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    pub(super) wins: bool,
    /// What it adds to the count that was passed down. `None` returns 0 instead.
    pub(super) added: Option<i32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Memo {
    pub(super) key: Key,
    /// Whether it is also consulted and filled for a player who has fallen.
    pub(super) keeps_falls: bool,
    /// An array in which 0 means "unknown" never remembers a count of 0.
    pub(super) keeps_zeros: bool,
}
