//! How moves have turned out on this board, in positions that differ only in the tiles left behind. On a board of
//! corridors there are many such, and the network errs alike on all of them.

use super::costs::Costs;
use crate::platforms::engine::bitboard::{Position, Question};

const PLACE_BITS: u32 = 16;
/// A record moves by this fraction of the way to each new result.
const RATE: f32 = 0.3;
/// The base-2 logarithm of the factor that an unbroken record puts on each cost, for each kind of record.
const WEIGHTS: [f32; 2] = [2.0, 1.0];

/// Records from -1, for moves that always fail, to 1, by hash. There are none until the first result.
#[derive(Default)]
pub(crate) struct Precedents(Vec<f32>);

impl Precedents {
    pub const BYTES: usize = size_of::<f32>() << PLACE_BITS;

    /// The `costs` of the move that leads to `child`, in the light of its precedents.
    pub fn correct<const N: usize>(&self, child: &Position<N>, question: Question, costs: Costs) -> Costs {
        let records = places(child, question).map(|place| self.0.get(place).copied().unwrap_or(0.0));
        let factor = (WEIGHTS[0] * records[0] + WEIGHTS[1] * records[1]).exp2();
        Costs { succeed: costs.succeed / factor, fail: costs.fail * factor }
    }

    /// Takes in whether the move that led to `child` `succeeded`.
    pub fn record<const N: usize>(&mut self, child: &Position<N>, question: Question, succeeded: bool) {
        self.0.resize(1 << PLACE_BITS, 0.0);
        for place in places(child, question) {
            self.0[place] += RATE * (if succeeded { 1.0 } else { -1.0 } - self.0[place]);
        }
    }
}

/// The records of a step onto this tile: with the other player where they are, and at this time.
fn places<const N: usize>(child: &Position<N>, question: Question) -> [usize; 2] {
    let step = 2 * child.waiter.spot.number() + usize::from(question.mover_attacks);
    [2 * child.mover.spot.number(), 2 * question.moves as usize + 1].map(|detail| {
        (((detail << 12 | step) as u32).wrapping_mul(0x9E37_79B9) >> (32 - PLACE_BITS)) as usize
    })
}
