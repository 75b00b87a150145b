//! Merges packs into *blocks*, and lays them out so that every step of a walk is one range.
//!
//! A block is a pack followed by the gaining blocks below it, least need first, for as long as
//! it has lost slack or can afford the next anyway. A gaining block never hurts, so a walk takes
//! each as soon as it can, and the root's block is all that is free.

use std::ops::Range;

use super::heap::Heaps;
use super::index::NONE;
use super::meter::Meter;
use super::packs::Pack;
use crate::budget::Stopped;

/// Above every level.
pub(super) const UNBOUNDED: u32 = u32::MAX;

/// The layout and the growing blocks, whose room later passes over the layout reuse.
const BYTES_PER_PACK: usize = 48;

/// A pack at its place in the layout, with the block that it heads.
#[derive(Clone, Copy, Default)]
pub(super) struct Head {
    /// The place of the pack above, which is always earlier.
    pub(super) parent: u32,
    /// The place after the block.
    pub(super) end: u32,
    /// The slack that the whole block needs.
    pub(super) need: u32,
    /// The rebound of the block that absorbed this one, up to and with this one. A move that ends
    /// at this level or higher includes the block; one that ends lower does not.
    pub(super) joins_at: u32,
}

/// The animals in some packs.
#[derive(Clone, Copy, Default)]
pub(super) struct Haul {
    pub(super) wolves: u32,
    pub(super) sheep: u32,
}

impl Haul {
    /// The slack lost.
    pub(super) fn cost(self) -> i32 {
        self.wolves as i32 - self.sheep as i32
    }
}

pub(super) struct Blocks {
    heads: Vec<Head>,
    /// The animals before each place, and after the last.
    before: Vec<Haul>,
}

/// A block while it grows.
#[derive(Clone, Copy)]
struct Growing {
    need: u32,
    gain: i32,
    packs: u32,
    absorber: u32,
    /// Where it starts within its absorber; later, within the layout.
    place: u32,
    joins_at: u32,
}

impl Growing {
    fn rebound(self) -> u32 {
        self.need.wrapping_add_signed(self.gain)
    }
}

impl Blocks {
    /// Builds the layout, and turns the pack numbers in `pack_of` into places in it.
    pub(super) fn new(packs: &[Pack], pack_of: &mut [u32], meter: &mut Meter) -> Result<Self, Stopped> {
        meter.reserve(packs.len() * BYTES_PER_PACK)?;
        let mut grown = grow(packs, meter)?;
        let mut heads = vec![Head::default(); packs.len()];
        let mut before = vec![Haul::default(); packs.len() + 1];
        let mut free_place = 0;
        for (at, pack) in packs.iter().enumerate() {
            meter.spend(1)?;
            let Growing { need, packs, absorber, mut place, joins_at, .. } = grown[at];
            if absorber == NONE {
                place = free_place;
                free_place += packs;
            } else {
                place += grown[absorber as usize].place;
            }
            grown[at].place = place;
            let parent = grown[pack.parent as usize].place;
            heads[place as usize] = Head { parent, end: place + packs, need, joins_at };
            before[place as usize + 1] = Haul { wolves: pack.wolves, sheep: pack.sheep };
        }
        for place in 1..before.len() {
            before[place].wolves += before[place - 1].wolves;
            before[place].sheep += before[place - 1].sheep;
        }
        for pack in pack_of {
            *pack = grown.get(*pack as usize).map_or(NONE, |block| block.place);
        }
        Ok(Self { heads, before })
    }

    pub(super) fn len(&self) -> u32 {
        self.heads.len() as u32
    }

    pub(super) fn head(&self, place: u32) -> Head {
        self.heads[place as usize]
    }

    pub(super) fn haul(&self, places: Range<u32>) -> Haul {
        let (from, to) = (self.before[places.start as usize], self.before[places.end as usize]);
        Haul { wolves: to.wolves - from.wolves, sheep: to.sheep - from.sheep }
    }

    /// The animals of one pack.
    pub(super) fn pack(&self, place: u32) -> Haul {
        self.haul(place..place + 1)
    }

    /// The packs that cost nothing.
    pub(super) fn free(&self) -> Range<u32> {
        0..self.heads[0].end
    }

    /// The slack after the free packs, which no walk ever exceeds.
    pub(super) fn slack(&self) -> u32 {
        let free = self.haul(self.free());
        free.sheep - free.wolves - 1
    }

    /// Enters a pack with `slack` and takes every block that this makes affordable. Gives the
    /// packs taken and the slack left, or nothing if the flock would be eaten.
    pub(super) fn enter(&self, place: u32, slack: u32) -> Option<(Range<u32>, u32)> {
        let pack = self.pack(place);
        let mut left = slack.checked_sub(pack.wolves)? + pack.sheep;
        let mut next = place + 1;
        while next < self.head(place).end && self.head(next).need <= left {
            let end = self.head(next).end;
            left += self.haul(next..end).cost().unsigned_abs();
            next = end;
        }
        Some((place..next, left))
    }

    /// The longest move from `place` that rebounds less than `ceiling`, and its rebound.
    pub(super) fn move_under(&self, place: u32, ceiling: u32) -> (Range<u32>, u32) {
        let (mut next, mut rebound) = (place + 1, self.pack(place).sheep);
        while next < self.head(place).end && self.head(next).joins_at < ceiling {
            rebound = self.head(next).joins_at;
            next = self.head(next).end;
        }
        (place..next, rebound)
    }

    /// Records that the block at `place` is never affordable as a whole.
    pub(super) fn detach(&mut self, place: u32) {
        self.heads[place as usize].joins_at = UNBOUNDED;
    }
}

/// Grows each pack's block, from the leaves up.
fn grow(packs: &[Pack], meter: &mut Meter) -> Result<Vec<Growing>, Stopped> {
    let alone = |pack: &Pack| Growing {
        need: pack.wolves,
        gain: pack.sheep as i32 - pack.wolves as i32,
        packs: 1,
        absorber: NONE,
        place: 0,
        joins_at: UNBOUNDED,
    };
    let mut blocks: Vec<Growing> = packs.iter().map(alone).collect();
    // The first sheep is no slack: it only keeps the sheep ahead.
    blocks[0].gain -= 1;
    let mut heaps = Heaps::new(packs.len());
    let mut gaining_below = vec![NONE; packs.len()];
    for at in (0..packs.len()).rev() {
        meter.spend(1)?;
        let (mut block, mut heap) = (blocks[at], gaining_below[at]);
        while let Some(next) = blocks.get_mut(heap as usize) {
            if block.gain >= 0 && next.need > block.rebound() {
                break;
            }
            meter.spend(1)?;
            block.need = block.need.max(next.need.saturating_add_signed(-block.gain));
            block.gain += next.gain;
            (next.absorber, next.place, next.joins_at) = (at as u32, block.packs, block.rebound());
            block.packs += next.packs;
            heap = heaps.pop(heap);
        }
        blocks[at] = block;
        if at > 0 && block.gain >= 0 {
            heaps.crown(heap, at as u32, block.need);
            let siblings = &mut gaining_below[packs[at].parent as usize];
            *siblings = heaps.merge(at as u32, *siblings);
        }
    }
    Ok(blocks)
}
