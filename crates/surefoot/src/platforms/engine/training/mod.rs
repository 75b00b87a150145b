//! Makes `weights.bin` from games that the engine plays itself.

mod fit;
mod samples;

use super::super::{Board, Shape, generate};
use crate::random::Random;

const SIZES: [[usize; 2]; 9] =
    [[7, 7], [8, 8], [9, 9], [9, 9], [10, 10], [11, 11], [6, 12], [5, 16], [4, 24]];
const BOARDS_OF_A_KIND: usize = 50;

fn boards() -> impl Iterator<Item = Board> {
    let kinds = SIZES
        .into_iter()
        .flat_map(|size| [Shape::Full, Shape::Random, Shape::Caves].map(|shape| (shape, size)));
    kinds
        .zip(1000..)
        .flat_map(|((shape, size), seed)| generate(shape, Some(size), seed).unwrap().take(BOARDS_OF_A_KIND))
}

#[test]
#[ignore = "not a check: it takes minutes, and rewrites weights.bin"]
fn train() {
    let mut samples = Vec::new();
    boards().for_each(|board| samples::collect(&board, &mut samples));
    let mut bytes = Vec::new();
    for mover_attacks in [false, true] {
        let samples: Vec<_> = samples.iter().filter(|sample| sample.mover_attacks == mover_attacks).collect();
        let (network, loss) = fit::fit(&samples, &mut Random::new(1));
        println!("{} samples, mean squared errors {loss:?}", samples.len());
        bytes.extend(network.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()));
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/platforms/engine/weights.bin"), bytes).unwrap();
}
