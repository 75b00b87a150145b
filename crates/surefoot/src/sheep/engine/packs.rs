//! Shrinks the tree to *packs*: a line of wolves with all the sheep right behind it.
//!
//! No best walk needs to stop inside a pack. A wolf with one way on is only worth passing, and a
//! sheep within reach never hurts. Subtrees without sheep belong to no pack.

use super::NONE;
use super::meter::Meter;
use crate::budget::Stopped;
use crate::sheep::Tree;

/// A visit, a member and a pack. The witness later takes the room of the first and last.
const BYTES_PER_NODE: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Pack {
    pub(super) parent: u32,
    pub(super) wolves: u32,
    pub(super) sheep: u32,
}

/// A node of the tree and the pack that it is in, or `NONE`.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub(super) node: u32,
    pub(super) pack: u32,
}

/// A node in breadth-first order, which turns every later pass into a sweep over one array.
#[derive(Clone, Copy)]
struct Visit {
    node: u32,
    parent: u32,
    is_wolf: bool,
    /// How many children lead to a sheep, saturating.
    ways_on: u8,
}

impl Visit {
    fn leads_to_sheep(self) -> bool {
        !self.is_wolf || self.ways_on > 0
    }
}

/// The packs and the nodes, each with parents before children. Pack 0 is the root's flock.
pub(super) fn gather(tree: &Tree, meter: &mut Meter) -> Result<(Vec<Pack>, Vec<Member>), Stopped> {
    meter.reserve(tree.len() * BYTES_PER_NODE)?;
    let visits = survey(tree, meter)?;
    let wolves = visits.iter().filter(|visit| visit.is_wolf && visit.ways_on > 0).count();
    let mut packs = Vec::with_capacity(wolves + 1);
    packs.push(Pack { parent: 0, wolves: 0, sheep: 1 });
    let mut members = Vec::with_capacity(visits.len());
    members.push(Member { node: 0, pack: 0 });
    for visit in &visits[1..] {
        meter.spend(1)?;
        let above = visits[visit.parent as usize];
        let mut pack = members[visit.parent as usize].pack;
        if !visit.leads_to_sheep() {
            pack = NONE;
        } else if !visit.is_wolf {
            packs[pack as usize].sheep += 1;
        } else if above.is_wolf && above.ways_on == 1 {
            packs[pack as usize].wolves += 1;
        } else {
            packs.push(Pack { parent: pack, wolves: 1, sheep: 0 });
            pack = packs.len() as u32 - 1;
        }
        members.push(Member { node: visit.node, pack });
    }
    Ok((packs, members))
}

fn survey(tree: &Tree, meter: &mut Meter) -> Result<Vec<Visit>, Stopped> {
    let visit = |node, parent| Visit { node, parent, is_wolf: tree.is_wolf(node), ways_on: 0 };
    let mut visits = Vec::with_capacity(tree.len());
    visits.push(visit(0, 0));
    for at in 0..tree.len() {
        meter.spend(1)?;
        let children = tree.children(visits[at].node);
        visits.extend(children.iter().map(|&child| visit(child, at as u32)));
    }
    for at in (1..visits.len()).rev() {
        let below = visits[at];
        let ways_on = &mut visits[below.parent as usize].ways_on;
        *ways_on = ways_on.saturating_add(u8::from(below.leads_to_sheep()));
    }
    Ok(visits)
}
