//! What to think about, for each known mistake.

use surefoot_judge::Mistake;

use crate::messages::{Messages, t};

pub fn about(mistake: Mistake, messages: &Messages) -> Option<String> {
    Some(match mistake {
        Mistake::TopLevelCalls => t!(messages, "check-advice-top-level-calls"),
        Mistake::BestPerNode => t!(messages, "check-advice-best-per-node"),
        Mistake::VisitedByCounts => t!(messages, "check-advice-visited-by-counts"),
        Mistake::GreedyFewestWolves => t!(messages, "check-advice-greedy-fewest-wolves"),
        Mistake::GreedyLookAhead => t!(messages, "check-advice-greedy-look-ahead"),
        Mistake::NeverGoesBack => t!(messages, "check-advice-never-goes-back"),
        Mistake::WolvesEqualSheep => t!(messages, "check-advice-wolves-equal-sheep"),
        Mistake::AssumesOrder => t!(messages, "check-advice-assumes-order"),
        Mistake::ShortestPlayOut => t!(messages, "check-advice-shortest-play-out"),
        Mistake::LongestPlayOut => t!(messages, "check-advice-longest-play-out"),
        Mistake::GlobalExtremes => t!(messages, "check-advice-global-extremes"),
        Mistake::WinnerChoice => t!(messages, "check-advice-winner-choice"),
        Mistake::LoserChoice => t!(messages, "check-advice-loser-choice"),
        Mistake::BothChoices => t!(messages, "check-advice-both-choices"),
        Mistake::PartialMemoKey => t!(messages, "check-advice-partial-memo-key"),
        Mistake::SharedTileStays => t!(messages, "check-advice-shared-tile-stays"),
        Mistake::SharedTileForbidden => t!(messages, "check-advice-shared-tile-forbidden"),
        Mistake::LastMoveTwice => t!(messages, "check-advice-last-move-twice"),
        Mistake::RowsColumnsSwapped => t!(messages, "check-advice-rows-columns-swapped"),
        _ => return None,
    })
}
