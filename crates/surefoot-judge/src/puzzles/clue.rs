//! What can be said of a wrong solution beside its counterexample.

use serde::{Serialize, Serializer};
use surefoot::Puzzle;
use surefoot::platforms::Square;

use super::arguments::Arguments;
use super::mistake::{Family, Mistake};
use super::named::named;

/// The clues, and the family of a mistake that has no name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagnosis {
    /// At most three, the most telling first.
    pub clues: Vec<Clue>,
    /// `None` if the mistake is named, or like none that is known.
    pub resembles: Option<Resemblance>,
}

/// A family of mistakes that a solution acts like.
#[derive(Clone, Debug, PartialEq)]
pub struct Resemblance {
    /// The family.
    pub family: Family,
    /// Why.
    pub likeness: Likeness,
}

/// Why a solution is said to resemble a family.
#[derive(Clone, Debug, PartialEq)]
pub enum Likeness {
    /// Each of these mistakes accounts for every answer.
    Several(Vec<Mistake>),
    /// One model of the family gave the very same wrong answer in `same` of the `compared` failures.
    #[expect(missing_docs)]
    Near { same: usize, compared: usize },
    /// It is never too high, and it fails often, but only where the choice between wolves matters.
    OnlyChoosesBadly,
}

/// A fact about the solution's runs. "Here" is the counterexample.
///
/// `surefoot check --json` prints the names of the variants and fields, so they are fixed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "id", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Clue {
    /// It returned `answer` in all its `runs`.
    SameAnswer { answer: i64, runs: usize },
    /// Each of these `mistakes`, which are of different families, accounts for every answer.
    ActsLike { mistakes: Vec<Mistake> },
    /// Each of its wrong answers was the right one plus `by`.
    OffBy { by: i64, failed: usize },
    /// In `fitting` of its `failed` runs, it gave the right answer to the input with that change.
    RightFor { misreading: Misreading, fitting: usize, failed: usize },
    /// Its answer here is the value of `first.moves[index]`, a worse move than the best.
    OtherMove { first: FirstMoves, index: usize },
    /// Its answer here is that for a player who has no move.
    NoMoveSeen { first: FirstMoves },
    /// Its answer here is the value of none of the moves.
    ValueOfNoMove { first: FirstMoves },
    /// It counts moves here, where A has none.
    MoveFromNowhere,
    /// Its answer here is where `walk` gets stuck, which goes wrong by taking the wolf `taken` before `better`.
    OtherWolf { walk: Vec<u32>, taken: u32, better: u32 },
    /// No walk here gets stuck with its answer. Each can gather at `least` so many.
    StopsShort { least: u32 },
    /// Its answer here is more than the tree's `sheep`.
    MoreThanAllSheep { sheep: u32 },
    /// Its answer here takes a walk on which the sheep are eaten. `by_a_tie` if the wolves need only equal them.
    PastTheWolves { by_a_tie: bool },
    /// All its `failed` runs had this feature, and it `passed` all those without.
    OnlyWhere { feature: Feature, failed: usize, passed: usize },
    /// All its `failed` runs had at least `size` nodes or tiles, and it `passed` all the smaller ones.
    OnlyLarge { size: usize, failed: usize, passed: usize },
    /// It overflows the stack here, though no play has more than so many `steps`.
    TooDeep { steps: usize },
    /// It runs out of memory here, though no play has more than so few `steps`.
    FillsMemory { steps: usize },
    /// It returned an integer in none of its `runs`.
    NeverAnswers { runs: usize },
    /// It doesn't return an integer here. Where it did, it was so often `right` and `wrong`.
    AnswersElsewhere { right: usize, wrong: usize },
    /// On `input`, the same puzzle after a `change` of form, it returns another number.
    OtherForm {
        change: Change,
        #[serde(serialize_with = "arguments")]
        input: Puzzle,
        got: i64,
    },
    /// It is right here once `part` is gone, which doesn't change the right answer.
    Bystander { part: Part },
    /// All its wrong answers were too low.
    OnlyTooLow { failed: usize },
    /// All its wrong answers were too high.
    OnlyTooHigh { failed: usize },
    /// All its wrong answers had the right parity, and so the right winner.
    RightWinner { failed: usize },
    /// It is right on the contest's examples.
    PassesExamples,
}

/// A's first moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FirstMoves {
    /// A's square.
    #[serde(serialize_with = "pair")]
    pub from: Square,
    /// A best one first.
    pub moves: Vec<Move>,
    /// Whether the solution was given the position after each as a board of its own, and was right on all.
    pub right_after_each: bool,
}

/// One of A's first moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Move {
    /// Where it ends.
    #[serde(serialize_with = "pair")]
    pub to: Square,
    /// The whole game's length after it, which is odd if A wins.
    pub length: u32,
}

/// A tile or a leaf.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs)]
pub enum Part {
    Tile(#[serde(serialize_with = "pair")] Square),
    Leaf(u32),
}

fn pair<S: Serializer>(square: &Square, serializer: S) -> Result<S::Ok, S::Error> {
    [square.row, square.col].serialize(serializer)
}

fn arguments<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    Arguments::from(puzzle).serialize(serializer)
}

named! {
    /// A change of form that leaves the answer as it is.
    #[expect(missing_docs)]
    Change {
        MirroredLeftRight = "mirrored_left_right",
        MirroredTopBottom = "mirrored_top_bottom",
        Transposed = "transposed",
        EdgesReordered = "edges_reordered",
        Renumbered = "renumbered",
    }
}

named! {
    /// A change that gives another puzzle.
    #[expect(missing_docs)]
    Misreading {
        NoFirstRow = "no_first_row",
        NoLastRow = "no_last_row",
        NoFirstColumn = "no_first_column",
        NoLastColumn = "no_last_column",
        PlayersSwapped = "players_swapped",
        NoLastNode = "no_last_node",
        NoFirstEdge = "no_first_edge",
        NoLastEdge = "no_last_edge",
        OneChildEach = "one_child_each",
    }
}

named! {
    /// Something that an input may have.
    #[expect(missing_docs)]
    Feature {
        Wide = "wide",
        Tall = "tall",
        NotSquare = "not_square",
        SharedStart = "shared_start",
        Holes = "holes",
        AWins = "a_wins",
        BWins = "b_wins",
        PlayersCanMeet = "players_can_meet",
        ChoiceOfMoves = "choice_of_moves",
        PositionRepeats = "position_repeats",
        NoFirstMove = "no_first_move",
        Wolves = "wolves",
        Fork = "fork",
        WolvesCompete = "wolves_compete",
        SheepOutOfReach = "sheep_out_of_reach",
        AllSheepInReach = "all_sheep_in_reach",
        ChildEdgeFirst = "child_edge_first",
        LowerChild = "lower_child",
    }
}
