//! The known mistakes in Disappearing Platforms, each in its common variations.

use itertools::{Itertools, iproduct};

use super::board::{STEPS, SmallBoard};
use super::minimax::{Axes, Choice, Key, Memo, Minimax, Pick, Sharing};
use crate::puzzles::mistake::{Mistake, Model, Prediction, Variation};

pub(super) fn all() -> Vec<Model<SmallBoard>> {
    let searches = rules().into_iter().chain(choices()).chain(memos());
    play_outs()
        .chain(searches.map(|(mistake, minimax)| Model::new(mistake, minimax)))
        .chain(extremes())
        .collect()
}

const RIGHT: Minimax = Minimax::RIGHT;

fn rules() -> Vec<(Mistake, Minimax)> {
    use Mistake::*;
    let sharing = |sharing| Minimax { sharing, ..RIGHT };
    let mut rules = vec![
        (SharedTileStays, sharing(Sharing::WalksOffTheHole)),
        (SharedTileStays, sharing(Sharing::TileStays)),
        (SharedTileForbidden, sharing(Sharing::Forbidden)),
        (SharedTileForbidden, sharing(Sharing::ForbiddenWithoutFalling)),
        (LastMoveTwice, sharing(Sharing::WinsWithoutAStep)),
        (LastMoveTwice, Minimax { fall: 1, ..RIGHT }),
        (LastMoveTwice, Minimax { stuck: 1, ..RIGHT }),
        (LastMoveTwice, Minimax { stuck: 1, stuck_first: true, ..RIGHT }),
        (LastMoveTwice, Minimax { fall: 1, stuck_first: true, ..RIGHT }),
        (LastMoveTwice, Minimax { fall: 1, stuck: 1, ..RIGHT }),
    ];
    let axes = [Axes::BoundsSwapped, Axes::RowsForBoth, Axes::ColumnsForBoth, Axes::StartsSwapped];
    rules.extend(axes.map(|axes| (RowsColumnsSwapped, Minimax { axes, ..RIGHT })));
    rules
}

/// The right search under each of the 24 orders in which the steps can be tried.
fn step_orders() -> impl Iterator<Item = Minimax> + Clone {
    STEPS
        .into_iter()
        .permutations(4)
        .map(|steps| Minimax { steps: [steps[0], steps[1], steps[2], steps[3]], ..RIGHT })
}

fn choices() -> Vec<(Mistake, Minimax)> {
    use {Mistake::*, Pick::*};
    let by_outcome = |winner, loser| Choice::ByOutcome { winner, loser };
    let mut choices = [
        (WinnerChoice, by_outcome(Longest, Longest)),
        (WinnerChoice, Choice::WinnerAmongAll),
        (LoserChoice, by_outcome(Shortest, Shortest)),
        (BothChoices, by_outcome(Longest, Shortest)),
        (BothChoices, Choice::ByPlayer([Shortest, Longest])),
        (BothChoices, Choice::ByPlayer([Longest, Shortest])),
    ]
    .map(|(mistake, choice)| (mistake, Minimax { choice, ..RIGHT }))
    .to_vec();
    // Keeping the last move found is keeping the first under the opposite order.
    let by_order = [(WinnerChoice, by_outcome(First, Longest)), (LoserChoice, by_outcome(Shortest, First))];
    choices.extend(
        iproduct!(by_order, step_orders())
            .map(|((mistake, choice), base)| (mistake, Minimax { choice, ..base })),
    );
    choices
}

fn memos() -> impl Iterator<Item = (Mistake, Minimax)> {
    use Key::*;
    let keys = [
        Squares,
        SquaresAndTurn,
        MoverAndOther,
        SquaresAndDepth,
        Tiles,
        TilesAndMover,
        TilesAndOther,
        TilesAndA,
        TilesAndB,
        TilesAndEitherSquare,
        MoverAndTurn,
    ];
    iproduct!(keys, [false, true], [false, true], step_orders())
        .map(|(key, keeps_endings, keeps_totals, base)| (Memo { key, keeps_endings, keeps_totals }, base))
        .filter(|(memo, _)| !(memo.keeps_totals && memo.key.fixes_depth()))
        .map(|(memo, base)| (Mistake::PartialMemoKey, Minimax { memo: Some(memo), ..base }))
}

/// Picks among the lengths of all play-outs, whoever wins them.
#[derive(Clone, Copy, Debug)]
struct PlayOut(Pick);

fn play_outs() -> impl Iterator<Item = Model<SmallBoard>> {
    let picks = [(Mistake::ShortestPlayOut, Pick::Shortest), (Mistake::LongestPlayOut, Pick::Longest)];
    picks.into_iter().map(|(mistake, pick)| Model::new(mistake, PlayOut(pick)))
}

impl Variation<SmallBoard> for PlayOut {
    fn predict(&self, board: &SmallBoard) -> Prediction {
        let (_, lengths) = RIGHT.play_outs(board)?;
        // Where nobody can move, some take the best of an empty list.
        self.0.among(lengths.into_iter().filter(|&length| length > 0))
    }
}

/// Looks at how each play-out ends, and not at who would choose it.
#[derive(Clone, Copy, Debug)]
struct Extremes {
    /// Takes A to win if any play-out lets A win, instead of working out the winner.
    hopeful: bool,
    /// Counts only the play-outs that the winner wins.
    winners_only: bool,
    /// Which play-out it returns when A wins, and when B does.
    picks: [Pick; 2],
}

fn extremes() -> impl Iterator<Item = Model<SmallBoard>> {
    use Pick::*;
    iproduct!(
        [false, true],
        [false, true],
        [[Shortest, Longest], [Longest, Shortest], [Shortest, Shortest], [Longest, Longest]]
    )
    .map(|(hopeful, winners_only, picks)| Extremes { hopeful, winners_only, picks })
    .filter(|extremes| extremes.winners_only || extremes.picks[0] != extremes.picks[1])
    .map(|extremes| Model::new(Mistake::GlobalExtremes, extremes))
}

impl Variation<SmallBoard> for Extremes {
    fn predict(&self, board: &SmallBoard) -> Prediction {
        let (answer, lengths) = RIGHT.play_outs(board)?;
        let a_wins =
            if self.hopeful { lengths.iter().any(|length| length % 2 == 1) } else { answer % 2 == 1 };
        let counted = lengths.into_iter().filter(|length| !self.winners_only || (length % 2 == 1) == a_wins);
        self.picks[usize::from(!a_wins)].among(counted)
    }
}
