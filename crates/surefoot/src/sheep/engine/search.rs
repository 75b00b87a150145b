//! One pass of dynamic programming over the undecided packs, from the leaves up.
//!
//! Each subtree gets a table for each band that the move above it may end in. Only the watched
//! levels are checked, so the pass finds at least as many sheep as any legal walk.

use std::mem::take;

use super::blocks::Blocks;
use super::levels::Levels;
use super::meter::Meter;
use super::price::{Choice, Price};
use super::schedule::Move;
use super::tables::{Sieve, State, Table, Tables};
use super::undecided::{OpenPack, Undecided};
use crate::budget::Stopped;

/// An open pack, and its places in the lists of a sweep.
const BYTES_PER_OPEN_PACK: usize = 128;
/// A table without its states, and the allocator's share.
const BYTES_PER_TABLE: usize = 40;

pub(super) struct Search<'a> {
    pub(super) blocks: &'a Blocks,
    pub(super) rest: &'a Undecided,
    pub(super) levels: &'a Levels,
}

pub(super) struct Found {
    /// The most sheep found within the slack, and the moves that gather them.
    pub(super) best: Option<(u32, Vec<Move>)>,
    /// Whether every choice within the margin was covered.
    pub(super) is_complete: bool,
}

/// The choices in some sibling subtrees, for each band; no tables at all if there is no subtree.
#[derive(Clone, Default)]
struct Branches {
    tables: Vec<Table>,
    guessed_cost: i32,
}

impl Branches {
    fn table(&self, band: usize) -> &[State] {
        self.tables.get(band).map_or(&[State::NOTHING], Vec::as_slice)
    }
}

impl Search<'_> {
    /// The richest choice at `price`, whatever it costs.
    pub(super) fn richest(&self, price: Price, meter: &mut Meter) -> Result<Choice, Stopped> {
        let mut tables = Tables::new(self.levels, Sieve { price, margin: 0, width: 1 }, meter);
        let states = self.sweep(&mut tables, &vec![i32::MAX; self.levels.bands()])?;
        let choices = states.iter().map(|state| self.totals(state, &tables));
        let richest = choices.max_by_key(|choice| price.worth(choice.sheep, choice.overdraft));
        Ok(richest.expect("with no limit on cost, the richest state of a table stays"))
    }

    /// The most sheep that fit in the slack, among the choices that pass `sieve`.
    pub(super) fn most_sheep(&self, sieve: Sieve, meter: &mut Meter) -> Result<Found, Stopped> {
        // What hangs below a move is paid from the level that it ends on, and leaves one unit.
        let most_below =
            |band| (self.levels.ceiling(band) - 2).min((self.rest.slack - 1).max(0) as u32) as i32;
        let limits: Vec<i32> = (0..self.levels.bands()).map(most_below).collect();
        let mut tables = Tables::new(self.levels, sieve, meter);
        let states = self.sweep(&mut tables, &limits)?;
        let fitting = states.iter().filter(|state| self.totals(state, &tables).overdraft <= 0);
        let best = fitting.max_by_key(|state| state.sheep).map(|state| {
            let moves = [&self.rest.settled[..], &tables.trails.moves(state.trail)].concat();
            (self.rest.sheep + state.sheep, moves)
        });
        Ok(Found { best, is_complete: !tables.narrowed })
    }

    fn totals(&self, state: &State, tables: &Tables) -> Choice {
        let overdraft = state.cost + tables.credits.waste(state.credit) - self.rest.slack;
        Choice { sheep: self.rest.sheep + state.sheep, overdraft }
    }

    /// The table of all the undecided packs. `limits` caps the cost below a move of each band.
    fn sweep(&self, tables: &mut Tables, limits: &[i32]) -> Result<Table, Stopped> {
        let top = self.levels.bands() - 1;
        tables.claim(self.rest.packs.len() * (BYTES_PER_OPEN_PACK + limits.len() * BYTES_PER_TABLE))?;
        let mut below = vec![Branches::default(); self.rest.packs.len()];
        let mut outermost = Vec::new();
        for (at, pack) in self.rest.packs.iter().enumerate().rev() {
            let mut branch = take(&mut below[at]);
            self.put_on_top(pack, &mut branch, tables, limits)?;
            match below.get_mut(pack.parent as usize) {
                Some(siblings) if siblings.tables.is_empty() => *siblings = branch,
                Some(siblings) => {
                    siblings.guessed_cost += branch.guessed_cost;
                    for ((ours, theirs), &limit) in siblings.tables.iter_mut().zip(branch.tables).zip(limits)
                    {
                        join(tables, ours, theirs, limit, siblings.guessed_cost)?;
                    }
                }
                None => {
                    outermost.push((branch.tables.swap_remove(top), branch.guessed_cost));
                    branch.tables.into_iter().for_each(|table| tables.release(table));
                }
            }
        }
        // Small tables first, so that the sum stays small for as long as it can.
        outermost.sort_by_key(|(table, _)| table.len());
        // The aim is to use all the slack, with the subtrees still to come as in the guess.
        let mut guessed_cost = self.rest.slack - 1 - outermost.iter().map(|(_, cost)| cost).sum::<i32>();
        let mut all = Table::new();
        tables.offer(&[State::NOTHING]);
        tables.sift_into(&mut all, 0)?;
        for (table, cost) in outermost {
            guessed_cost += cost;
            join(tables, &mut all, table, limits[top], guessed_cost)?;
        }
        Ok(all)
    }

    /// Turns the tables of a pack's children into the tables of its own subtree.
    fn put_on_top(
        &self,
        pack: &OpenPack,
        branch: &mut Branches,
        tables: &mut Tables,
        limits: &[i32],
    ) -> Result<(), Stopped> {
        let OpenPack { place, top_level, .. } = *pack;
        let top = self.levels.bands() - 1;
        let is_leaf = branch.tables.is_empty();
        branch.tables.resize(top + 1, Table::new());
        branch.guessed_cost += pack.guessed_cost;
        for band in 0..=top {
            let ceiling = self.levels.ceiling(band);
            let children = if is_leaf { &[State::NOTHING] } else { branch.table(band) };
            if self.blocks.head(place).joins_at < ceiling {
                // The pack is part of the move above, which has counted its animals.
                tables.offer(children);
            } else {
                // The pack is left out, starts a move in a lower band, or starts one in this band.
                tables.offer(band.checked_sub(1).map_or(&[State::NOTHING], |lower| branch.table(lower)));
                if self.blocks.pack(place).sheep < ceiling && self.levels.floor(band) <= top_level {
                    let haul = self.blocks.haul(self.blocks.move_under(place, ceiling).0);
                    let own = tables.single(Move { place, ceiling }, band, haul.sheep, haul.cost());
                    let most = limits[top].min(limits[band].saturating_add(own.cost));
                    tables.offer_pairs(&[own], children, most)?;
                }
            }
            tables.sift_into(&mut branch.tables[band], branch.guessed_cost)?;
        }
        Ok(())
    }
}

/// Makes `ours` the table of two sets of subtrees together.
fn join(
    tables: &mut Tables,
    ours: &mut Table,
    theirs: Table,
    most: i32,
    guessed_cost: i32,
) -> Result<(), Stopped> {
    tables.offer_pairs(&theirs, ours, most)?;
    tables.release(theirs);
    tables.sift_into(ours, guessed_cost)
}
