//! Upper bounds from a price on slack, in whole numbers.
//!
//! If slack can be bought and sold at any one price, no legal choice gathers more sheep than the
//! richest choice is worth.

use crate::budget::Stopped;

/// So many sheep for so much slack. Worths at a price are counted in parts: `slack` to the sheep.
///
/// Both are at most 2^13 times the number of nodes, so a worth fits in 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Price {
    sheep: i64,
    slack: i64,
}

impl Price {
    pub(super) const FREE: Self = Self { sheep: 0, slack: 1 };
    /// More than all the sheep of any tree.
    const RUINOUS: Self = Self { sheep: 1 << 28, slack: 1 };

    /// The worth of `sheep` that took `cost` slack to gather.
    pub(super) fn worth(self, sheep: u32, cost: i32) -> i64 {
        i64::from(sheep) * self.slack - i64::from(cost) * self.sheep
    }

    /// Prices a half, a quarter and so on above and below this one.
    pub(super) fn neighbours(self) -> impl Iterator<Item = Self> {
        let scaled = move |parts: i64, more: i64| Self {
            sheep: self.sheep * (parts + more),
            slack: self.slack * parts,
        };
        (1..=12).flat_map(move |halvings| [scaled(1 << halvings, 1), scaled(1 << halvings, -1)])
    }
}

/// The totals of a choice of packs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) sheep: u32,
    /// The slack used beyond what there is; negative if some is left.
    pub(super) overdraft: i32,
}

/// A price, and the worth of the richest choice at it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quote {
    pub(super) price: Price,
    worth: i64,
}

impl Quote {
    pub(super) fn new(price: Price, richest: Choice) -> Self {
        Self { price, worth: price.worth(richest.sheep, richest.overdraft) }
    }

    /// No legal choice has more sheep.
    pub(super) fn bound(self) -> u32 {
        self.bound_after(0)
    }

    /// The same for the choices that are poorer than the richest by `loss` or more.
    pub(super) fn bound_after(self, loss: i64) -> u32 {
        u32::try_from((self.worth - loss).max(0) / self.price.slack).unwrap_or(u32::MAX)
    }

    /// How much poorer than the richest choice a legal one with `target` sheep can be.
    pub(super) fn margin(self, target: u32) -> i64 {
        self.worth - self.price.worth(target, 0)
    }
}

/// Finds the price with the lowest bound by Newton's method, from `price`. `richest` gives the
/// richest choice at a price. Ends early once the bound is below `target`.
pub(super) fn lowest_quote(
    mut price: Price,
    target: u32,
    mut richest: impl FnMut(Price) -> Result<Choice, Stopped>,
) -> Result<Quote, Stopped> {
    let (mut over, mut under): (Option<Choice>, Option<Choice>) = (None, None);
    loop {
        let choice = richest(price)?;
        let quote = Quote::new(price, choice);
        let side = if choice.overdraft > 0 { &mut over } else { &mut under };
        let is_no_richer =
            side.replace(choice).is_some_and(|known| Quote::new(price, known).worth == quote.worth);
        let next = match (over, under) {
            (Some(over), Some(under)) => Price {
                sheep: i64::from(over.sheep) - i64::from(under.sheep),
                slack: i64::from(over.overdraft) - i64::from(under.overdraft),
            },
            (Some(_), None) => Price::RUINOUS,
            (None, _) => Price::FREE,
        };
        if is_no_richer || next == price || choice.overdraft == 0 || quote.bound() < target {
            return Ok(quote);
        }
        price = next;
    }
}
