//! What is left after the free packs, with the order of steps ignored: a knapsack on a tree.

use std::ops::Range;

use super::blocks::{Blocks, UNBOUNDED};
use super::index::NONE;
use super::meter::Meter;
use super::price::{Choice, Price, Quote, lowest_quote};
use super::schedule::Move;
use crate::budget::Stopped;

/// An item, its verdict, and its share of a schedule and two routes.
const BYTES_PER_ITEM: usize = 112;

/// The longest move from a pack that never comes for free. Item 0 is the free packs.
pub(super) struct Item {
    pub(super) places: Range<u32>,
    pub(super) parent: u32,
    pub(super) sheep: u32,
    /// Positive, except for item 0.
    pub(super) cost: i32,
    /// The most slack that a walk can have once it has entered the item.
    pub(super) top_level: u32,
}

pub(super) struct Knapsack {
    pub(super) items: Vec<Item>,
    /// The last step is a sheep, so one unit of slack is always left.
    capacity: i32,
}

/// What the prices say of an item.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    /// No walk that enters the item has more sheep.
    pub(super) bound_with: u32,
    /// No walk that leaves it out has more sheep.
    pub(super) bound_without: u32,
    /// Whether it is in the guess: a choice that fits, and is nearly the richest.
    pub(super) guessed: bool,
}

/// The richest choice within an item's subtree, the item included.
#[derive(Clone, Copy, Default)]
struct Subtree {
    worth: i64,
    sheep: u32,
    cost: i32,
}

impl Knapsack {
    /// Cuts the layout into items, leaving out what no walk reaches even if it goes straight there.
    pub(super) fn new(blocks: &mut Blocks, meter: &mut Meter) -> Result<Self, Stopped> {
        let (free, slack) = (blocks.free(), blocks.slack());
        let most_items = blocks.len() as usize - free.len() + 1;
        meter.reserve(most_items * BYTES_PER_ITEM)?;
        let mut item_at = vec![NONE; blocks.len() as usize];
        item_at[..free.len()].fill(0);
        let mut place = free.end;
        let sheep = blocks.haul(free.clone()).sheep;
        let mut items = Vec::with_capacity(most_items);
        items.push(Item { places: free, parent: 0, sheep, cost: 0, top_level: slack });
        while place < blocks.len() {
            meter.spend(1)?;
            blocks.detach(place);
            let head = blocks.head(place);
            let parent = item_at[head.parent as usize];
            let entered = items.get(parent as usize).and_then(|above| blocks.enter(place, above.top_level));
            let Some((places, top_level @ 1..)) = entered else {
                place = head.end;
                continue;
            };
            item_at[places.start as usize..places.end as usize].fill(items.len() as u32);
            place = places.end;
            let haul = blocks.haul(places.clone());
            items.push(Item { places, parent, sheep: haul.sheep, cost: haul.cost(), top_level });
        }
        Ok(Self { items, capacity: slack.saturating_sub(1) as i32 })
    }

    /// The lowest bound that a price gives, and the verdicts at that price.
    pub(super) fn relax(&self, meter: &mut Meter) -> Result<(Quote, Vec<Verdict>), Stopped> {
        let mut subtrees = vec![Subtree::default(); self.items.len()];
        let quote = lowest_quote(Price::FREE, 0, |price| {
            meter.spend(self.items.len())?;
            Ok(self.richest(price, &mut subtrees))
        })?;
        let unknown = Verdict { bound_with: u32::MAX, bound_without: u32::MAX, guessed: false };
        let mut verdicts = vec![unknown; self.items.len()];
        self.guess(&subtrees, &mut verdicts);
        self.tighten(quote, &subtrees, &mut verdicts);
        Ok((quote, verdicts))
    }

    /// Tightens the verdicts at prices around the best. At the best price, a long trunk that the slack
    /// runs out on breaks even as a whole; a dearer one rules out its far end, a cheaper one its start.
    pub(super) fn probe(
        &self,
        best: Price,
        verdicts: &mut [Verdict],
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let mut subtrees = vec![Subtree::default(); self.items.len()];
        for price in best.neighbours() {
            meter.spend(self.items.len())?;
            let quote = Quote::new(price, self.richest(price, &mut subtrees));
            self.tighten(quote, &subtrees, verdicts);
        }
        Ok(())
    }

    /// To take an item is to take every unprofitable subtree above it. To leave it out is to
    /// give up its own subtree, or one above it.
    fn tighten(&self, quote: Quote, subtrees: &[Subtree], verdicts: &mut [Verdict]) {
        let mut losses = vec![(0, i64::MAX); self.items.len()];
        for (at, item) in self.items.iter().enumerate().skip(1) {
            let ((with, without), worth) = (losses[item.parent as usize], subtrees[at].worth);
            losses[at] = (with + (-worth).max(0), without.min(worth.max(0)));
            let verdict = &mut verdicts[at];
            verdict.bound_with = verdict.bound_with.min(quote.bound_after(losses[at].0));
            verdict.bound_without = verdict.bound_without.min(quote.bound_after(losses[at].1));
        }
    }

    /// Of the richest choices, the one that costs least.
    fn richest(&self, price: Price, subtrees: &mut [Subtree]) -> Choice {
        subtrees.fill(Subtree::default());
        for (at, item) in self.items.iter().enumerate().rev() {
            let own = &mut subtrees[at];
            own.sheep += item.sheep;
            own.cost += item.cost;
            own.worth = price.worth(own.sheep, own.cost);
            let own = *own;
            let taken = at > 0 && own.worth > 0;
            let above = &mut subtrees[item.parent as usize];
            above.sheep += own.sheep * u32::from(taken);
            above.cost += own.cost * i32::from(taken);
        }
        Choice { sheep: subtrees[0].sheep, overdraft: subtrees[0].cost - self.capacity }
    }

    /// Takes the richest choice, then whole branches that break even, then single items of those.
    fn guess(&self, subtrees: &[Subtree], verdicts: &mut [Verdict]) {
        verdicts[0].guessed = true;
        let mut room = self.capacity - subtrees[0].cost;
        for (at, item) in self.items.iter().enumerate().skip(1) {
            let Subtree { worth, cost, .. } = subtrees[at];
            if verdicts[item.parent as usize].guessed && (worth > 0 || worth == 0 && cost <= room) {
                verdicts[at].guessed = true;
                room -= if worth == 0 { cost } else { 0 };
            }
        }
        for (at, item) in self.items.iter().enumerate().skip(1) {
            let is_open = verdicts[item.parent as usize].guessed && !verdicts[at].guessed;
            if is_open && subtrees[at].worth >= 0 && item.cost <= room {
                verdicts[at].guessed = true;
                room -= item.cost;
            }
        }
    }

    /// The moves of the guess.
    pub(super) fn guessed_moves(&self, verdicts: &[Verdict]) -> Vec<Move> {
        let guessed = self.items.iter().zip(verdicts).skip(1).filter(|(_, verdict)| verdict.guessed);
        guessed.map(|(item, _)| item.longest_move()).collect()
    }
}

impl Item {
    pub(super) fn longest_move(&self) -> Move {
        Move { place: self.places.start, ceiling: UNBOUNDED }
    }
}
