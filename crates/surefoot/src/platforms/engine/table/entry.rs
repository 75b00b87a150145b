//! What the table knows of a position, and how that is packed into words.

use crate::platforms::engine::bitboard::{Area, Position, Question};
use crate::platforms::engine::estimate::{Costs, Prospects};

/// A whole position and who attacks in it. The hash only picks a bucket.
#[derive(Clone, Copy)]
pub(crate) struct Key<const N: usize> {
    pub free: Area<N>,
    /// Both players' cells, and whether the mover attacks.
    pub players: u64,
    pub hash: usize,
}

const CELL_BITS: u32 = 11;
const PLAYERS_BITS: u32 = 2 * CELL_BITS + 1;
const MOVES_BITS: u32 = 10;
const MAX_MOVES: i32 = (1 << MOVES_BITS) - 1;
const RACES_SHIFT: u32 = PLAYERS_BITS + 3 * MOVES_BITS;
const WORK_SHIFT: u32 = RACES_SHIFT + 4;

impl<const N: usize> Key<N> {
    #[inline(always)]
    pub fn of(position: &Position<N>, question: Question) -> Self {
        let cells = position.mover.spot.number() << CELL_BITS | position.waiter.spot.number();
        Self::from_words(position.free(), (cells as u64) << 1 | u64::from(question.mover_attacks))
    }

    #[inline(always)]
    pub fn from_words(free: Area<N>, header: u64) -> Self {
        let players = players(header);
        Self { free, players, hash: free.hash(players) }
    }

    /// The mover's cell, the waiter's, and whether the mover attacks.
    #[cfg(any(test, feature = "training"))]
    pub fn unpack(&self) -> (usize, usize, bool) {
        let cells = self.players as usize >> 1;
        (cells >> CELL_BITS, cells % (1 << CELL_BITS), self.players % 2 == 1)
    }
}

/// The part of a header that belongs to the key.
pub(crate) fn players(header: u64) -> u64 {
    header % (1 << PLAYERS_BITS)
}

/// The base-2 logarithm of the work behind a header's entry, plus one. Zero marks an empty slot.
pub(crate) fn work(header: u64) -> u32 {
    (header >> WORK_SHIFT) as u32 % 64
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// The defender succeeds if asked for at most this many moves,
    lasts: i32,
    /// and fails if asked for at least this many.
    falls: i32,
    /// The question that the prospects belong to, as its number of moves.
    pub asked: i32,
    work: u32,
    /// The moves' [`Prospects`], packed.
    races: u8,
    pub costs: u64,
}

impl Entry {
    pub const UNKNOWN: Self = Self { lasts: 0, falls: MAX_MOVES, asked: 0, work: 1, races: 0, costs: 0 };

    /// Whether the mover succeeds, if that is known.
    pub fn verdict(&self, question: Question) -> Option<bool> {
        let falls = question.moves >= self.falls;
        (falls || question.moves <= self.lasts).then_some(falls == question.mover_attacks)
    }

    pub fn prospects(&self) -> Prospects {
        Prospects { costs: Costs::unpack(self.costs), races: self.races }
    }

    pub fn settle(&mut self, question: Question, succeeds: bool) {
        if succeeds == question.mover_attacks {
            self.falls = self.falls.min(question.moves);
        } else {
            self.lasts = self.lasts.max(question.moves);
        }
    }

    /// Brings `moves` up to date with this entry. Only the move just `searched` is fresher than it.
    pub fn inform(&self, question: Question, moves: &mut [Costs; 4], searched: Option<usize>) {
        if let Some(succeeds) = self.verdict(question) {
            if Costs::of_best(moves).verdict().is_none() {
                *moves = [Costs::proved(succeeds); 4];
            }
        } else if self.asked == question.moves {
            for (index, (own, stored)) in moves.iter_mut().zip(Costs::unpack(self.costs)).enumerate() {
                if stored.verdict().is_some() || (own.verdict().is_none() && searched != Some(index)) {
                    *own = stored;
                }
            }
        }
    }

    /// Adds the outcome of `nodes` of work on `question`.
    #[inline(always)]
    pub fn record(&mut self, question: Question, moves: &Prospects, nodes: u64) {
        if let Some(succeeds) = Costs::of_best(&moves.costs).verdict() {
            self.settle(question, succeeds);
        }
        self.asked = question.moves;
        (self.costs, self.races) = (Costs::pack(&moves.costs), moves.races);
        self.work = self.work.max((nodes | 1).ilog2() + 1);
    }

    /// From the low bits up: `players`, `lasts`, `falls`, `asked`, `races`, `work`. The top bit stays clear.
    pub fn header(&self, players: u64) -> u64 {
        let moves = (self.asked << MOVES_BITS | self.falls) << MOVES_BITS | self.lasts;
        players
            | (moves as u64) << PLAYERS_BITS
            | u64::from(self.races) << RACES_SHIFT
            | u64::from(self.work) << WORK_SHIFT
    }

    pub fn from_words(header: u64, costs: u64) -> Self {
        let field = |index: u32| (header >> (PLAYERS_BITS + index * MOVES_BITS)) as i32 & MAX_MOVES;
        Self {
            lasts: field(0),
            falls: field(1),
            asked: field(2),
            work: work(header),
            races: (header >> RACES_SHIFT) as u8 % 16,
            costs,
        }
    }
}
