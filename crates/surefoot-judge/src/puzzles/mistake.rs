//! The mistakes that can be named, and their families.

use super::named::named;

named! {
    /// A known way to get one of the puzzles wrong.
    #[non_exhaustive]
    Mistake {
        /// The file's own top-level calls leave a global in a state that spoils the answer.
        TopLevelCalls = "top_level_calls",
        /// Sheep: remembers one best count for each node.
        BestPerNode = "best_per_node",
        /// Sheep: `visited[node][sheep][wolves]` or less, which forgets which nodes were taken.
        VisitedByCounts = "visited_by_counts",
        /// Sheep: always goes for the sheep behind the fewest wolves.
        GreedyFewestWolves = "greedy_fewest_wolves",
        /// Sheep: picks one wolf by what lies behind it, and tries no other.
        GreedyLookAhead = "greedy_look_ahead",
        /// Sheep: never goes back to a branch that it put off.
        NeverGoesBack = "never_goes_back",
        /// Sheep: lets the wolves equal the sheep.
        WolvesEqualSheep = "wolves_equal_sheep",
        /// Sheep: assumes that the edges are sorted, or that parents have lower numbers.
        AssumesOrder = "assumes_order",
        /// Platforms: returns the shortest of all play-outs.
        ShortestPlayOut = "shortest_play_out",
        /// Platforms: returns the longest of all play-outs.
        LongestPlayOut = "longest_play_out",
        /// Platforms: keeps one global shortest and one global longest play-out.
        GlobalExtremes = "global_extremes",
        /// Platforms: the winner doesn't take the fastest win.
        WinnerChoice = "winner_choice",
        /// Platforms: the loser doesn't take the slowest loss.
        LoserChoice = "loser_choice",
        /// Platforms: the winner and the loser both choose the wrong way.
        BothChoices = "both_choices",
        /// Platforms: the memo key leaves out part of the position.
        PartialMemoKey = "partial_memo_key",
        /// Platforms: forgets that a shared tile vanishes.
        SharedTileStays = "shared_tile_stays",
        /// Platforms: forbids the step onto the opponent's tile.
        SharedTileForbidden = "shared_tile_forbidden",
        /// Platforms: counts the last move twice.
        LastMoveTwice = "last_move_twice",
        /// Platforms: mixes up rows and columns.
        RowsColumnsSwapped = "rows_columns_swapped",
        /// Is still the site's template, or computes as little.
        UntouchedTemplate = "untouched_template",
        /// Returns one number whatever the input.
        ConstantAnswer = "constant_answer",
        /// Prints the answer instead of returning it.
        PrintsTheAnswer = "prints_the_answer",
        /// Answers as if there were only one series of moves.
        OneOrderOnly = "one_order_only",
        /// Leaves the loop over the moves while some are untried.
        LoopEndsEarly = "loop_ends_early",
        /// The best result starts as a value that spoils it.
        BadInitialValue = "bad_initial_value",
        /// Adds up the results of the moves instead of choosing one.
        BranchesAddedUp = "branches_added_up",
        /// Returns another number than the one that is asked for.
        WrongQuantity = "wrong_quantity",
        /// Sheep: fetches the first sheep that it can afford.
        GreedyFirstInReach = "greedy_first_in_reach",
        /// Sheep: cuts off branches that could still be better.
        PrunesTooMuch = "prunes_too_much",
        /// Sheep: a visited mark isn't taken back.
        MarkNotRestored = "mark_not_restored",
        /// Sheep: one branch's animals stay in the counts for the next.
        CountsNotRestored = "counts_not_restored",
        /// Sheep: the list of candidates is changed in place, and not put back as it was.
        ListShared = "list_shared",
        /// Sheep: a loop leaves out a node, an edge or a candidate.
        NodeLeftOut = "node_left_out",
        /// Sheep: some of a node's children are never tried.
        ChildLost = "child_lost",
        /// Sheep: doesn't go on from a leaf.
        StopsAtLeaves = "stops_at_leaves",
        /// Sheep: enters a node whose parent hasn't been visited.
        ParentNotNeeded = "parent_not_needed",
        /// Sheep: the walk goes on after the sheep are eaten.
        WolvesNeverEat = "wolves_never_eat",
        /// Sheep: refuses moves that are safe.
        WolfRuleTooStrict = "wolf_rule_too_strict",
        /// Sheep: a later result replaces a better one.
        BestOverwritten = "best_overwritten",
        /// Sheep: the count is recorded at only some points of a walk.
        BestNotRecorded = "best_not_recorded",
        /// Sheep: the counts start wrong.
        RootMiscounted = "root_miscounted",
        /// Sheep: a step adds the wrong animal.
        AnimalsMiscounted = "animals_miscounted",
        /// Sheep: an animal is counted twice.
        CountedTwice = "counted_twice",
        /// Platforms: a tile isn't put back after a move has been tried.
        TileNotRestored = "tile_not_restored",
        /// Platforms: the tile that is left stays.
        TileNotRemoved = "tile_not_removed",
        /// Platforms: a move removes another tile than the one left.
        WrongTileRemoved = "wrong_tile_removed",
        /// Platforms: the test for a shared tile, or its result, is wrong.
        SharedTileMisjudged = "shared_tile_misjudged",
        /// Platforms: a direction is missing, repeated or mistyped.
        WrongDirections = "wrong_directions",
        /// Platforms: the test for the board's edge is off by one, or missing.
        BoundOffByOne = "bound_off_by_one",
        /// Platforms: a negative index reaches the other side of the board.
        NegativeIndexWraps = "negative_index_wraps",
        /// Platforms: steps onto holes.
        StepsOntoHoles = "steps_onto_holes",
        /// Platforms: a call gets the wrong player or square.
        TurnsMixedUp = "turns_mixed_up",
        /// Platforms: a losing move replaces a winning one.
        LossOverwritesWin = "loss_overwrites_win",
        /// Platforms: the first win is compared with a loss.
        WinsAndLossesMixed = "wins_and_losses_mixed",
        /// Platforms: a win is taken for a loss, or a loss for a win.
        OutcomeFlipped = "outcome_flipped",
        /// Platforms: a game's moves are counted wrongly.
        MovesMiscounted = "moves_miscounted",
    }
}

impl Mistake {
    pub(crate) fn family(self) -> Option<Family> {
        use Mistake::*;
        Some(match self {
            TopLevelCalls | UntouchedTemplate | ConstantAnswer | PrintsTheAnswer => return None,
            GreedyFewestWolves | GreedyLookAhead | GreedyFirstInReach => Family::Greedy,
            BestPerNode | VisitedByCounts | PartialMemoKey | PrunesTooMuch => Family::Memo,
            MarkNotRestored | CountsNotRestored | ListShared | TileNotRestored => Family::Backtracking,
            NeverGoesBack | AssumesOrder | OneOrderOnly | LoopEndsEarly | NodeLeftOut | ChildLost
            | StopsAtLeaves | ParentNotNeeded | RowsColumnsSwapped | SharedTileForbidden
            | WrongDirections | BoundOffByOne | NegativeIndexWraps | StepsOntoHoles | TurnsMixedUp => {
                Family::Moves
            }
            WolvesEqualSheep | WolvesNeverEat | WolfRuleTooStrict | SharedTileStays | SharedTileMisjudged
            | TileNotRemoved | WrongTileRemoved => Family::Rules,
            ShortestPlayOut | LongestPlayOut | GlobalExtremes | WinnerChoice | LoserChoice | BothChoices
            | LossOverwritesWin | WinsAndLossesMixed | OutcomeFlipped | BranchesAddedUp | BadInitialValue
            | BestOverwritten | BestNotRecorded => Family::Choice,
            LastMoveTwice | MovesMiscounted | RootMiscounted | AnimalsMiscounted | CountedTwice
            | WrongQuantity => Family::Counting,
        })
    }

    /// Whether this name and its advice are true of a solution with the `other` mistake, where the two act alike.
    pub(crate) fn covers(self, other: Self) -> bool {
        use Mistake::*;
        self == other
            || matches!(
                (self, other),
                // These say what a solution does, and not why.
                (OneOrderOnly | ShortestPlayOut | LongestPlayOut, _)
                    | (NeverGoesBack, ListShared)
                    | (VisitedByCounts, BestPerNode)
                    | (BestPerNode, VisitedByCounts | LoopEndsEarly)
                    | (BothChoices, OutcomeFlipped)
                    | (SharedTileStays, SharedTileMisjudged)
            )
    }
}

named! {
    /// Mistakes that lie in the same part of a solution.
    Family {
        /// It commits to one choice.
        Greedy = "greedy",
        /// It skips states that it takes to be seen, or hopeless.
        Memo = "memo",
        /// One branch leaves something behind that spoils the next.
        Backtracking = "backtracking",
        /// It tries the wrong moves.
        Moves = "moves",
        /// It gets a rule wrong: eating, vanishing, or how a game ends.
        Rules = "rules",
        /// It combines its moves' results wrongly.
        Choice = "choice",
        /// It counts wrongly.
        Counting = "counting",
    }
}
