//! Tables of the choices within a subtree that may still matter, and how two tables combine.

use std::ops::Range;

use super::levels::{Credit, Credits, Levels};
use super::meter::Meter;
use super::price::Price;
use super::schedule::Move;
use super::trail::{Trail, Trails};
use crate::budget::Stopped;

/// All that the rest of the tree needs to know about a choice of moves.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) credit: Credit,
    pub(super) cost: i32,
    pub(super) sheep: u32,
    pub(super) trail: Trail,
}

impl State {
    pub(super) const NOTHING: Self = Self { credit: Credit::ZERO, cost: 0, sheep: 0, trail: Trail::EMPTY };
}

/// States in order of credit, then cost.
pub(super) type Table = Vec<State>;

/// Which states a table keeps.
#[derive(Clone, Copy)]
pub(super) struct Sieve {
    pub(super) price: Price,
    /// A state goes if swapping it for another would gain more worth than this.
    pub(super) margin: i64,
    /// At most this many states of one credit stay.
    pub(super) width: usize,
}

/// A state whose trail is yet to be joined with `other`: most never need it.
#[derive(Clone, Copy)]
struct Candidate {
    state: State,
    other: Trail,
    is_beaten: bool,
}

/// The candidates of one credit.
struct Group {
    credit: Credit,
    range: Range<usize>,
    best_worth: i64,
}

const RECENT_SLOTS: usize = 1 << 12;

pub(super) struct Tables<'a, 'b> {
    pub(super) credits: Credits<'a>,
    pub(super) trails: Trails,
    /// Whether the width has cost any state that the margin would have kept.
    pub(super) narrowed: bool,
    sieve: Sieve,
    meter: &'a mut Meter<'b>,
    candidates: Vec<Candidate>,
    groups: Vec<Group>,
    /// Where a candidate of the same credit and cost may be. It only saves sorting duplicates.
    recent: Vec<u32>,
    /// The bytes of the tables that the caller holds.
    held: usize,
    states: u64,
}

impl<'a, 'b> Tables<'a, 'b> {
    pub(super) fn new(levels: &'a Levels, sieve: Sieve, meter: &'a mut Meter<'b>) -> Self {
        Self {
            credits: Credits::new(levels),
            trails: Trails::default(),
            narrowed: false,
            sieve,
            meter,
            candidates: Vec::new(),
            groups: Vec::new(),
            recent: vec![0; RECENT_SLOTS],
            held: 0,
            states: 0,
        }
    }

    pub(super) fn single(&mut self, chosen: Move, band: usize, sheep: u32, cost: i32) -> State {
        State { credit: self.credits.of_move(band, cost), cost, sheep, trail: self.trails.single(chosen) }
    }

    /// Offers these states to the next table.
    pub(super) fn offer(&mut self, states: &[State]) {
        let candidate = |&state| Candidate { state, other: Trail::EMPTY, is_beaten: false };
        self.candidates.extend(states.iter().map(candidate));
    }

    /// Offers each of `first` together with each of `second`, up to a cost of `most`.
    pub(super) fn offer_pairs(
        &mut self,
        first: &[State],
        second: &[State],
        most: i32,
    ) -> Result<(), Stopped> {
        let same_credit = |a: &State, b: &State| a.credit == b.credit;
        for lefts in first.chunk_by(same_credit) {
            for rights in second.chunk_by(same_credit) {
                let credit = self.credits.sum(lefts[0].credit, rights[0].credit);
                for left in lefts {
                    self.make_room(rights.len())?;
                    for right in rights.iter().take_while(|right| left.cost + right.cost <= most) {
                        let (cost, sheep) = (left.cost + right.cost, left.sheep + right.sheep);
                        let state = State { credit, cost, sheep, trail: left.trail };
                        self.add(Candidate { state, other: right.trail, is_beaten: false });
                    }
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, new: Candidate) {
        let State { credit, cost, sheep, .. } = new.state;
        let slot = credit.0.wrapping_mul(0x9E37_79B9).wrapping_add_signed(cost) as usize % RECENT_SLOTS;
        match self.candidates.get_mut(self.recent[slot] as usize) {
            Some(old) if (old.state.credit, old.state.cost) == (credit, cost) => {
                if sheep > old.state.sheep {
                    *old = new;
                }
            }
            _ => {
                self.recent[slot] = self.candidates.len() as u32;
                self.candidates.push(new);
            }
        }
    }

    /// Fills `table` with those of the offered states that may still matter.
    pub(super) fn sift_into(&mut self, table: &mut Table, guessed_cost: i32) -> Result<(), Stopped> {
        self.states += self.candidates.len() as u64;
        self.group();
        self.mark_beaten()?;
        self.candidates.retain(|candidate| !candidate.is_beaten);
        self.held -= table.capacity() * size_of::<State>();
        table.clear();
        for group in self.candidates.chunk_by(|a, b| a.state.credit == b.state.credit) {
            let kept = nearest(group, guessed_cost, self.sieve.width);
            self.narrowed |= kept.len() < group.len();
            table.extend(kept.iter().map(|kept| State {
                trail: self.trails.union([kept.state.trail, kept.other]),
                ..kept.state
            }));
        }
        self.held += table.capacity() * size_of::<State>();
        self.candidates.clear();
        self.make_room(1)
    }

    /// Sorts the candidates into groups, in each of which more cost buys more sheep.
    fn group(&mut self) {
        self.candidates.sort_unstable_by_key(|Candidate { state, .. }| {
            (u64::from(state.credit.0) << 32 | u64::from(state.cost.abs_diff(i32::MIN)), !state.sheep)
        });
        self.candidates.dedup_by(|later, kept| {
            later.state.credit == kept.state.credit && later.state.sheep <= kept.state.sheep
        });
        self.groups.clear();
        for (at, Candidate { state, .. }) in self.candidates.iter().enumerate() {
            let worth = self.sieve.price.worth(state.sheep, state.cost);
            match self.groups.last_mut() {
                Some(group) if group.credit == state.credit => {
                    group.range.end += 1;
                    group.best_worth = group.best_worth.max(worth);
                }
                _ => self.groups.push(Group { credit: state.credit, range: at..at + 1, best_worth: worth }),
            }
        }
    }

    /// A state is beaten by a rival that, even after paying for the state's lead in credit, has as
    /// many sheep at no more cost, or is richer by more than the margin.
    fn mark_beaten(&mut self) -> Result<(), Stopped> {
        let Sieve { price, margin, .. } = self.sieve;
        for group in &self.groups {
            self.meter.spend(self.candidates.len())?;
            let mut best_worth = group.best_worth;
            for rivals in self.groups.iter().filter(|rivals| rivals.credit != group.credit) {
                let lead = self.credits.lead(group.credit, rivals.credit);
                best_worth = best_worth.max(rivals.best_worth + price.worth(0, lead));
                let mut rival = rivals.range.start;
                for at in group.range.clone() {
                    let state = self.candidates[at].state;
                    while rival < rivals.range.end && self.candidates[rival].state.sheep < state.sheep {
                        rival += 1;
                    }
                    if rival < rivals.range.end && self.candidates[rival].state.cost + lead <= state.cost {
                        self.candidates[at].is_beaten = true;
                    }
                }
            }
            for candidate in &mut self.candidates[group.range.clone()] {
                let worth = price.worth(candidate.state.sheep, candidate.state.cost);
                candidate.is_beaten |= worth < best_worth - margin;
            }
        }
        Ok(())
    }

    /// Counts `bytes` that the caller is about to allocate for as long as these tables last.
    pub(super) fn claim(&mut self, bytes: usize) -> Result<(), Stopped> {
        self.held += bytes;
        self.make_room(0)
    }

    /// Frees a table that [`Self::sift_into`] filled.
    pub(super) fn release(&mut self, table: Table) {
        self.held -= table.capacity() * size_of::<State>();
    }

    /// Counts `steps` of work, and stops unless every buffer could double within the memory limit.
    fn make_room(&mut self, steps: usize) -> Result<(), Stopped> {
        let buffers =
            self.trails.bytes() + self.credits.bytes() + self.candidates.capacity() * size_of::<Candidate>();
        self.meter.hold(self.held + 2 * buffers)?;
        self.meter.spend(steps)
    }
}

impl Drop for Tables<'_, '_> {
    fn drop(&mut self) {
        self.meter.budget.add_searched(self.states);
    }
}

/// The `width` candidates whose costs are nearest to `cost`.
fn nearest(mut group: &[Candidate], cost: i32, width: usize) -> &[Candidate] {
    while group.len() > width {
        let (low, high) = (group[0].state.cost, group[group.len() - 1].state.cost);
        group = if cost - low > high - cost { &group[1..] } else { &group[..group.len() - 1] };
    }
    group
}
