//! Estimates a new position's proof numbers with a very small neural network.
//!
//! The estimate decides only where the search looks first: any weights give the same answers.

use super::costs::{Costs, Prospects, lesser};
use super::features::{FEATURES, Features};
use crate::platforms::engine::bitboard::{Floats, Question, SHIFTED_WORDS};

pub(crate) const HIDDEN: usize = 32;
/// In base-2 logarithms: the odds that the mover succeeds, the work if so and if not, and the odds
/// that a race settles the position.
pub(crate) const OUTPUTS: usize = 4;
/// A row of weights for each feature, one of biases, and one for each output.
pub(crate) const ROWS: usize = FEATURES + 1 + OUTPUTS;

/// One network for when the mover defends, and one for when they attack.
#[repr(align(64))]
struct Weights([[[f32; HIDDEN]; ROWS]; 2]);

/// For boards in rows, and for those that are a graph. `examples/train.rs` writes them.
static WEIGHTS: [Weights; 2] =
    [Weights::of(include_bytes!("rows.bin")), Weights::of(include_bytes!("graph.bin"))];

impl Weights {
    /// A file of another size fails the build.
    const fn of(bytes: &[u8; size_of::<Self>()]) -> Self {
        let (words, _) = bytes.as_chunks();
        let mut weights = [[[0.0; HIDDEN]; ROWS]; 2];
        let mut index = 0;
        while index < words.len() {
            weights.as_flattened_mut().as_flattened_mut()[index] = f32::from_le_bytes(words[index]);
            index += 1;
        }
        Self(weights)
    }
}

/// The search does best if it trusts the odds a little more than was fitted, and the work a little less.
const TRUST_IN_ODDS: f32 = 1.2;
const TRUST_IN_WORK: f32 = 0.85;

/// A race is run if its odds, times the work that it would save, are more than 2 to this power.
const RACE_THRESHOLD: f32 = 1.5;

/// The prospects of the `len` moves that lead to the positions with these features.
#[inline(always)]
pub(crate) fn estimate<const N: usize, F: Floats>(
    features: &Features,
    question: Question,
    len: usize,
) -> Prospects {
    let weights = &WEIGHTS[usize::from(N > SHIFTED_WORDS)].0[usize::from(question.mover_attacks)];
    // Most positions have two moves or three, and the time goes with the number.
    let mut outputs = [[F::splat(0.0); 4]; OUTPUTS];
    if len == 3 {
        run::<F, 3>(weights, features, 0, &mut outputs);
    } else {
        for first in (0..len).step_by(2) {
            run::<F, 2>(weights, features, first & 2, &mut outputs);
        }
    }
    let [odds, if_succeeds, if_fails] = [F::sums(outputs[0]), F::sums(outputs[1]), F::sums(outputs[2])];
    let race_odds = F::sums(outputs[3]);
    let (mut costs, mut races) = ([Costs::FAILED; 4], 0);
    for (lane, costs) in costs.iter_mut().enumerate() {
        let odds = odds[lane] * TRUST_IN_ODDS;
        costs.fail = power(if_succeeds[lane] * TRUST_IN_WORK) * (1.0 + power(-odds));
        costs.succeed = power(if_fails[lane] * TRUST_IN_WORK) * (1.0 + power(odds));
        let work = if odds > 0.0 { if_succeeds[lane] } else { if_fails[lane] };
        races |= u8::from(race_odds[lane] + work > RACE_THRESHOLD) << lane;
    }
    for (lane, costs) in costs.iter_mut().enumerate() {
        *costs = if lane < len { *costs } else { Costs::FAILED };
    }
    Prospects { costs, races }
}

/// Runs the network on `LANES` positions from `first`. Each output is left as a vector to be summed.
#[inline(always)]
fn run<F: Floats, const LANES: usize>(
    weights: &[[f32; HIDDEN]; ROWS],
    features: &Features,
    first: usize,
    outputs: &mut [[F; 4]; OUTPUTS],
) {
    // All units are summed side by side, so that no addition waits for the one before.
    let (mut hidden, parts) = ([[F::splat(0.0); HIDDEN / 8]; LANES], HIDDEN / F::LEN);
    for units in &mut hidden {
        for (part, units) in units[..parts].iter_mut().enumerate() {
            *units = F::load(&weights[FEATURES][part * F::LEN..]);
        }
    }
    for (feature, row) in features.iter().zip(weights) {
        for part in 0..parts {
            let row = F::load(&row[part * F::LEN..]);
            for (lane, units) in hidden.iter_mut().enumerate() {
                units[part] = units[part].plus_product(F::splat(feature[first + lane]), row);
            }
        }
    }
    for (output, row) in outputs.iter_mut().zip(&weights[FEATURES + 1..]) {
        for (sum, units) in output[first..].iter_mut().zip(hidden) {
            for (part, units) in units[..parts].iter().enumerate() {
                *sum = sum.plus_product(units.positive(), F::load(&row[part * F::LEN..]));
            }
        }
    }
}

/// Roughly 2 to the `exponent`, kept positive and far from overflow.
#[inline(always)]
fn power(exponent: f32) -> f32 {
    let exponent = -lesser(-lesser(exponent, 16.0), 8.0);
    f32::from_bits((exponent + 383.0).to_bits() << 8 & 0x7FFF_FFFF)
}
