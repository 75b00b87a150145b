//! Makes `weights.bin` from games that the engine plays itself.

mod fit;
mod samples;

use crate::platforms::board::Board;
use crate::platforms::generator::{Shape, generate};
use crate::random::Random;

const SIZES: [[usize; 2]; 9] =
    [[7, 7], [8, 8], [9, 9], [9, 9], [10, 10], [11, 11], [6, 12], [5, 16], [4, 24]];

fn boards(of_a_kind: usize) -> impl Iterator<Item = Board> {
    let kinds = SIZES
        .into_iter()
        .flat_map(|size| [Shape::Full, Shape::Random, Shape::Caves].map(|shape| (shape, size)));
    kinds.zip(1000..).flat_map(move |((shape, size), seed)| {
        generate(shape, Some(size), seed).expect("the sizes are allowed").take(of_a_kind)
    })
}

/// One of the two networks, newly fitted.
#[cfg_attr(not(feature = "training"), expect(dead_code, reason = "only the tool reads the figures"))]
pub struct Fitted {
    /// Its half of `weights.bin`.
    pub bytes: Vec<u8>,
    /// The number of positions that it has seen.
    pub samples: usize,
    /// Its mean squared errors: on the outcome, the work and the race.
    pub errors: [f32; 3],
}

/// The networks for a mover who defends and one who attacks, after `steps` steps of gradient descent.
#[cfg(feature = "training")]
pub fn train(boards_of_a_kind: usize, steps: usize) -> [Fitted; 2] {
    train_on(boards(boards_of_a_kind), steps)
}

fn train_on(boards: impl Iterator<Item = Board>, steps: usize) -> [Fitted; 2] {
    let mut samples = Vec::new();
    boards.for_each(|board| samples::collect(&board, &mut samples));
    [false, true].map(|mover_attacks| {
        let samples: Vec<_> = samples.iter().filter(|sample| sample.mover_attacks == mover_attacks).collect();
        let (network, errors) = fit::fit(&samples, steps, &mut Random::new(1));
        let bytes = network.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect();
        Fitted { bytes, samples: samples.len(), errors }
    })
}

#[test]
fn training_makes_finite_weights_of_the_size_that_the_engine_embeds() {
    let bytes = train_on(boards(2).take(6), 20).map(|fitted| fitted.bytes).concat();
    assert_eq!(bytes.len(), include_bytes!("../estimate/weights.bin").len());
    assert!(bytes.as_chunks().0.iter().all(|&word| f32::from_le_bytes(word).is_finite()));
}
