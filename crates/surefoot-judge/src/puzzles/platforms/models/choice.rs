//! How a player chooses among the results of their moves.

/// Stands for a solution's infinity.
pub(super) const INFINITY: i32 = 1_000_000;

/// A result, for the player whose turn or move it is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Value {
    pub(super) wins: bool,
    pub(super) count: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pick {
    Shortest,
    Longest,
    First,
    Last,
    Sum,
}

impl Pick {
    pub(super) fn of(self, kept: Option<i32>, new: i32) -> i32 {
        let Some(kept) = kept else { return new };
        match self {
            Self::Shortest => kept.min(new),
            Self::Longest => kept.max(new),
            Self::First => kept,
            Self::Last => new,
            Self::Sum => kept.saturating_add(new),
        }
    }
}

/// Each pair is for a loss, then a win.
#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    /// Keeps the best loss and the best win apart.
    ByOutcome([Pick; 2]),
    /// Knows whether it wins, but then picks among all its moves.
    AmongAll([Pick; 2]),
    /// Returns the best of the other kind: a loss if it wins.
    Crossed,
    /// The last move tried says whether it wins.
    LastDecides,
    /// It wins only if every move does.
    AllMustWin,
    /// Keeps one best result, and picks by what that is and by what the new one is.
    Running([[Pick; 2]; 2]),
}

/// The right picks for [`Choice::Running`].
pub(super) const RUNNING: [[Pick; 2]; 2] = [[Pick::Longest, Pick::Last], [Pick::First, Pick::Shortest]];

/// Which of a call's variables are globals by mistake.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shared {
    pub(super) flag: bool,
    pub(super) counts: bool,
    /// Whether each call sets them to their initial values.
    pub(super) reset: bool,
    pub(super) per_player: bool,
}

/// What a call has gathered from its moves so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    wins: bool,
    /// The best loss and the best win. [`Choice::Running`] uses only the first.
    best: [Option<i32>; 2],
}

impl Tally {
    pub(super) fn new(initial: [Option<i32>; 2]) -> Self {
        Self { wins: false, best: initial }
    }

    /// `wins_by_parity` says what a count means to a solution that has no flag.
    pub(super) fn add(&mut self, choice: Choice, new: Value, wins_by_parity: impl Fn(i32) -> Option<bool>) {
        let (kind, lost_before) = (usize::from(new.wins), self.best[0].is_some());
        let mut keep = |slot: usize, pick: Pick| self.best[slot] = Some(pick.of(self.best[slot], new.count));
        match choice {
            Choice::ByOutcome(picks) => keep(kind, picks[kind]),
            Choice::AmongAll(picks) => (0..2).for_each(|slot| keep(slot, picks[slot])),
            Choice::Running(picks) => keep(0, picks[usize::from(self.wins)][kind]),
            _ => keep(kind, [Pick::Longest, Pick::Shortest][kind]),
        }
        self.wins = match choice {
            Choice::LastDecides => new.wins,
            Choice::AllMustWin => new.wins && !lost_before,
            Choice::Running(_) => self.best[0].and_then(wins_by_parity).unwrap_or(self.wins || new.wins),
            _ => self.wins || new.wins,
        };
    }

    pub(super) fn value(&self, choice: Choice) -> Value {
        let slot = match choice {
            Choice::Running(_) => 0,
            Choice::Crossed => usize::from(!self.wins),
            _ => usize::from(self.wins),
        };
        Value { wins: self.wins, count: self.best[slot].unwrap_or([0, INFINITY][slot]) }
    }

    /// Takes over the variables that are `shared`.
    pub(super) fn copy_from(&mut self, other: &Self, shared: Shared) {
        if shared.flag {
            self.wins = other.wins;
        }
        if shared.counts {
            self.best = other.best;
        }
    }
}
