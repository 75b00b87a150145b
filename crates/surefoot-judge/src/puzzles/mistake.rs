//! The mistakes that can be named, and the small solvers that imitate them.

/// A known way to get one of the puzzles wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// The file's own top-level calls leave a global in a state that spoils the answer.
    TopLevelCalls,
    /// Sheep: remembers one best count for each node.
    BestPerNode,
    /// Sheep: `visited[node][sheep][wolves]` or less, which forgets which nodes were taken.
    VisitedByCounts,
    /// Sheep: always goes for the sheep behind the fewest wolves.
    GreedyFewestWolves,
    /// Sheep: picks one wolf by what lies behind it, and tries no other.
    GreedyLookAhead,
    /// Sheep: never goes back to a branch that it put off.
    NeverGoesBack,
    /// Sheep: lets the wolves equal the sheep.
    WolvesEqualSheep,
    /// Sheep: assumes that the edges are sorted, or that parents have lower numbers.
    AssumesOrder,
    /// Platforms: returns the shortest of all play-outs.
    ShortestPlayOut,
    /// Platforms: returns the longest of all play-outs.
    LongestPlayOut,
    /// Platforms: keeps one global shortest and one global longest play-out.
    GlobalExtremes,
    /// Platforms: the winner doesn't take the fastest win.
    WinnerChoice,
    /// Platforms: the loser doesn't take the slowest loss.
    LoserChoice,
    /// Platforms: the winner and the loser both choose the wrong way.
    BothChoices,
    /// Platforms: the memo key leaves out part of the position.
    PartialMemoKey,
    /// Platforms: forgets that a shared tile vanishes.
    SharedTileStays,
    /// Platforms: forbids the step onto the opponent's tile.
    SharedTileForbidden,
    /// Platforms: counts the last move twice.
    LastMoveTwice,
    /// Platforms: mixes up rows and columns.
    RowsColumnsSwapped,
}

impl Mistake {
    /// The fixed name that `surefoot check --json` prints.
    pub fn name(self) -> &'static str {
        match self {
            Self::TopLevelCalls => "top_level_calls",
            Self::BestPerNode => "best_per_node",
            Self::VisitedByCounts => "visited_by_counts",
            Self::GreedyFewestWolves => "greedy_fewest_wolves",
            Self::GreedyLookAhead => "greedy_look_ahead",
            Self::NeverGoesBack => "never_goes_back",
            Self::WolvesEqualSheep => "wolves_equal_sheep",
            Self::AssumesOrder => "assumes_order",
            Self::ShortestPlayOut => "shortest_play_out",
            Self::LongestPlayOut => "longest_play_out",
            Self::GlobalExtremes => "global_extremes",
            Self::WinnerChoice => "winner_choice",
            Self::LoserChoice => "loser_choice",
            Self::BothChoices => "both_choices",
            Self::PartialMemoKey => "partial_memo_key",
            Self::SharedTileStays => "shared_tile_stays",
            Self::SharedTileForbidden => "shared_tile_forbidden",
            Self::LastMoveTwice => "last_move_twice",
            Self::RowsColumnsSwapped => "rows_columns_swapped",
        }
    }
}

/// What a model expects a solution with its mistake to return. `None` where that solution reads outside an
/// array, or from an empty one, so that it may crash or return anything.
pub(crate) type Prediction = Option<u32>;

/// One variation of a mistake, as a solver for the cases `C`.
pub(crate) trait Variation<C>: std::fmt::Debug {
    fn predict(&self, case: &C) -> Prediction;
}

/// A variation with the name that it goes by.
#[derive(Debug)]
pub(crate) struct Model<C> {
    pub(crate) mistake: Mistake,
    variation: Box<dyn Variation<C>>,
}

impl<C> Model<C> {
    pub(crate) fn new(mistake: Mistake, variation: impl Variation<C> + 'static) -> Self {
        Self { mistake, variation: Box::new(variation) }
    }

    pub(crate) fn predict(&self, case: &C) -> Prediction {
        self.variation.predict(case)
    }
}
