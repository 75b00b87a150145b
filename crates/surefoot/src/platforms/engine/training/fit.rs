//! Fits one network to samples, by gradient descent with Adam.

use std::array::from_fn;

use super::samples::Sample;
use crate::platforms::engine::estimate::{FEATURES, HIDDEN, OUTPUTS, ROWS};
use crate::random::Random;

const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.01;
/// How much an error in the work or the race matters, beside one in the outcome.
const WORK_WEIGHT: f32 = 0.15;
const RACE_WEIGHT: f32 = 0.5;

pub type Network = [[f32; HIDDEN]; ROWS];
type Inputs = [f32; FEATURES + 1];

/// Makes the features, which are strongly correlated, independent and of like size (Gram-Schmidt).
/// Row `i` gives input `i` from the features and a constant 1, which stays the last input.
fn whitening(samples: &[&Sample]) -> [Inputs; FEATURES + 1] {
    const SIZE: usize = FEATURES + 1;
    let mut moments = [[0.0f64; SIZE]; SIZE];
    for sample in samples {
        let inputs = with_one(sample);
        for (row, a) in moments.iter_mut().zip(inputs) {
            row.iter_mut().zip(inputs).for_each(|(sum, b)| *sum += f64::from(a * b));
        }
    }
    let product = |a: &[f64; SIZE], b: &[f64; SIZE]| -> f64 {
        let sum: f64 =
            (0..SIZE * SIZE).map(|i| a[i / SIZE] * moments[i / SIZE][i % SIZE] * b[i % SIZE]).sum();
        // A little noise on each feature keeps a redundant one from being blown up.
        sum / samples.len() as f64 + (0..FEATURES).map(|i| 0.1 * a[i] * b[i]).sum::<f64>()
    };
    let mut basis: [[f64; SIZE]; SIZE] = from_fn(|i| from_fn(|j| f64::from(i == j)));
    for i in (0..SIZE).rev() {
        for done in i + 1..SIZE {
            let overlap = product(&basis[i], &basis[done]);
            basis[i] = from_fn(|j| basis[i][j] - overlap * basis[done][j]);
        }
        let length = product(&basis[i], &basis[i]).sqrt();
        basis[i] = basis[i].map(|x| x / length);
    }
    basis.map(|row| row.map(|x| x as f32))
}

fn with_one(sample: &Sample) -> Inputs {
    from_fn(|i| sample.features.get(i).copied().unwrap_or(1.0))
}

fn dot<const LEN: usize>(a: &[f32; LEN], b: &[f32; LEN]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add_scaled(sum: &mut [f32; HIDDEN], row: &[f32; HIDDEN], scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += scale * weight);
}

/// Adds one sample's gradient, and returns its squared errors: on the outcome, the work and the race.
fn learn(network: &Network, inputs: &Inputs, sample: &Sample, gradient: &mut Network) -> [f32; 3] {
    let mut hidden = [0.0; HIDDEN];
    inputs.iter().zip(network).for_each(|(&input, row)| add_scaled(&mut hidden, row, input));
    let hidden = hidden.map(|unit| unit.max(0.0));
    let outputs: [f32; OUTPUTS] = from_fn(|i| dot(&hidden, &network[FEATURES + 1 + i]));
    let miss =
        |odds: f32, happened: bool| 1.0 / (1.0 + (-odds.clamp(-20.0, 20.0)).exp2()) - f32::from(happened);
    let work = if sample.succeeds { 1 } else { 2 };
    let errors = [
        miss(outputs[0], sample.succeeds),
        outputs[work] - sample.log_nodes,
        miss(outputs[3], sample.race_is_won),
    ];
    let mut back = [0.0; HIDDEN];
    for (output, error) in [(0, errors[0]), (work, WORK_WEIGHT * errors[1]), (3, RACE_WEIGHT * errors[2])] {
        add_scaled(&mut gradient[FEATURES + 1 + output], &hidden, error);
        add_scaled(&mut back, &network[FEATURES + 1 + output], error);
    }
    let back = from_fn(|unit| if hidden[unit] > 0.0 { back[unit] } else { 0.0 });
    gradient.iter_mut().zip(inputs).for_each(|(row, &input)| add_scaled(row, &back, input));
    errors.map(|error| error * error)
}

/// The network for the raw features, and its mean errors near the end.
pub fn fit(samples: &[&Sample], steps: usize, random: &mut Random) -> (Network, [f32; 3]) {
    let basis = whitening(samples);
    let whiten = |raw: Inputs| basis.map(|row| dot(&row, &raw));
    let inputs: Vec<Inputs> = samples.iter().map(|sample| whiten(with_one(sample))).collect();
    let mut network: Network = from_fn(|_| from_fn(|_| random.below(1000) as f32 / 2000.0 - 0.25));
    let (mut means, mut squares) = ([0.0f32; ROWS * HIDDEN], [0.0f32; ROWS * HIDDEN]);
    let mut loss = [0.0; 3];
    for step in 0..steps {
        let mut gradient = [[0.0; HIDDEN]; ROWS];
        for _ in 0..BATCH {
            let pick = random.below(samples.len());
            let errors = learn(&network, &inputs[pick], samples[pick], &mut gradient);
            loss = from_fn(|i| loss[i] + (errors[i] - loss[i]) * 3e-6);
        }
        let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
        for (i, (weight, slope)) in
            network.as_flattened_mut().iter_mut().zip(gradient.as_flattened()).enumerate()
        {
            means[i] = 0.9 * means[i] + 0.1 * slope;
            squares[i] = 0.99 * squares[i] + 0.01 * slope * slope + 1e-12;
            *weight -= rate * means[i] / squares[i].sqrt();
        }
    }
    let mut raw = network;
    for (feature, row) in raw[..=FEATURES].iter_mut().enumerate() {
        *row = [0.0; HIDDEN];
        basis.iter().zip(&network).for_each(|(mix, weights)| add_scaled(row, weights, mix[feature]));
    }
    (raw, loss)
}
