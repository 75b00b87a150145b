//! Shrinks the tree to *packs*: a line of wolves with all the sheep right behind it.
//!
//! No best walk needs to stop inside a pack. A wolf with one way on is only worth passing, and a
//! sheep within reach never hurts. Subtrees without sheep belong to no pack.

use super::index::NONE;
use super::meter::Meter;
use crate::budget::Stopped;
use crate::sheep::tree::Tree;

/// A sign, a pack and its number. The witness, with room to grow, later replaces the first two.
const BYTES_PER_NODE: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Pack {
    pub(super) parent: u32,
    pub(super) wolves: u32,
    pub(super) sheep: u32,
}

/// What the packs need to know of a node.
#[derive(Clone, Copy)]
struct Sign {
    is_wolf: bool,
    /// How many children lead to a sheep, saturating.
    ways_on: u8,
}

impl Sign {
    fn leads_to_sheep(self) -> bool {
        !self.is_wolf | (self.ways_on > 0)
    }

    fn is_mid_line(self) -> bool {
        self.is_wolf & (self.ways_on == 1)
    }
}

/// The packs, parents first, and the pack of each node in top-down order, or `NONE`.
/// Pack 0 is the root's flock.
pub(super) fn gather(tree: &Tree, meter: &mut Meter) -> Result<(Vec<Pack>, Vec<u32>), Stopped> {
    meter.reserve(tree.len() * BYTES_PER_NODE)?;
    let signs = signs(tree, meter)?;
    let wolves = signs.iter().filter(|sign| sign.is_wolf & sign.leads_to_sheep()).count();
    let mut packs = Vec::with_capacity(wolves + 1);
    packs.push(Pack { parent: 0, wolves: 0, sheep: 1 });
    let mut pack_of = Vec::with_capacity(tree.len());
    pack_of.push(0);
    for (descent, sign) in tree.top_down().iter().zip(&signs).skip(1) {
        meter.spend(1)?;
        let mut pack = pack_of[descent.parent as usize];
        if !sign.leads_to_sheep() {
            pack = NONE;
        } else if !sign.is_wolf {
            packs[pack as usize].sheep += 1;
        } else if signs[descent.parent as usize].is_mid_line() {
            packs[pack as usize].wolves += 1;
        } else {
            packs.push(Pack { parent: pack, wolves: 1, sheep: 0 });
            pack = packs.len() as u32 - 1;
        }
        pack_of.push(pack);
    }
    Ok((packs, pack_of))
}

fn signs(tree: &Tree, meter: &mut Meter) -> Result<Vec<Sign>, Stopped> {
    let order = tree.top_down();
    let mut signs: Vec<Sign> =
        order.iter().map(|descent| Sign { is_wolf: tree.is_wolf(descent.node), ways_on: 0 }).collect();
    for (at, descent) in order.iter().enumerate().skip(1).rev() {
        meter.spend(1)?;
        let is_way_on = signs[at].leads_to_sheep();
        let ways_on = &mut signs[descent.parent as usize].ways_on;
        *ways_on = ways_on.saturating_add(u8::from(is_way_on));
    }
    Ok(signs)
}
