//! Makes the networks' weights from games that the engine plays itself.

pub(super) mod families;
mod fit;
mod samples;

use super::bitboard::Layout;
use crate::platforms::board::Board;
use crate::platforms::generator::{Shape, generate};
use crate::random::Random;
use families::Family;

/// The boards that a file of weights is for.
#[derive(Clone, Copy)]
pub enum Kind {
    /// Those that are laid out in rows.
    Rows,
    /// Those that are searched as a graph.
    Graph,
}

const SIZES: [[usize; 2]; 9] =
    [[7, 7], [8, 8], [9, 9], [9, 9], [10, 10], [11, 11], [6, 12], [5, 16], [4, 24]];
const IN_ROWS: [(Family, usize); 8] = [
    (Family::Door, 70),
    (Family::Door, 90),
    (Family::Rooms, 100),
    (Family::Rooms, 160),
    (Family::Strip, 120),
    (Family::Holes, 90),
    (Family::Holes, 112),
    (Family::Holes, 140),
];
const AS_GRAPHS: [(Family, usize); 8] = [
    (Family::Loops, 150),
    (Family::Loops, 180),
    (Family::Loops, 210),
    (Family::Loops, 240),
    (Family::Loops, 260),
    (Family::Loops, 280),
    (Family::Rooms, 190),
    (Family::Holes, 100),
];

fn boards(kind: Kind, of_a_sort: usize) -> Vec<Board> {
    let mut random = Random::new(1000);
    let (sizes, families) = match kind {
        Kind::Rows => (&SIZES[..], IN_ROWS),
        Kind::Graph => (&[][..], AS_GRAPHS),
    };
    let sorts =
        sizes.iter().flat_map(|&size| [Shape::Full, Shape::Random, Shape::Caves].map(|shape| (shape, size)));
    let shaped = sorts.zip(1000..).flat_map(|((shape, size), seed)| {
        generate(shape, Some(size), seed).expect("the sizes are allowed").take(of_a_sort)
    });
    let families = families.into_iter().cycle().take(families.len() * of_a_sort);
    shaped.chain(families.map(|(family, tiles)| family.board(tiles, &mut random))).collect()
}

/// One of a file's two networks, newly fitted.
#[cfg_attr(not(feature = "training"), expect(dead_code, reason = "only the tool reads the figures"))]
pub struct Fitted {
    /// Its half of the file.
    pub bytes: Vec<u8>,
    /// The number of positions that it has seen.
    pub samples: usize,
    /// Its mean squared errors: on the outcome, the work and the race.
    pub errors: [f32; 3],
}

/// The networks for a mover who defends and one who attacks, after `steps` steps of gradient descent.
#[cfg(feature = "training")]
pub fn train(kind: Kind, boards_of_a_sort: usize, steps: usize) -> [Fitted; 2] {
    train_on(kind, &boards(kind, boards_of_a_sort), steps)
}

fn train_on(kind: Kind, boards: &[Board], steps: usize) -> [Fitted; 2] {
    let mut samples = Vec::new();
    for board in boards {
        match (kind, Layout::of(board).words()) {
            (Kind::Rows, 1) => samples::collect::<1>(board, &mut samples),
            (Kind::Rows, 2) => samples::collect::<2>(board, &mut samples),
            (Kind::Graph, ..=4) => samples::collect::<4>(board, &mut samples),
            _ => {}
        }
    }
    [false, true].map(|mover_attacks| {
        let samples: Vec<_> = samples.iter().filter(|sample| sample.mover_attacks == mover_attacks).collect();
        let (network, errors) = fit::fit(&samples, steps, &mut Random::new(1));
        let bytes = network.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect();
        Fitted { bytes, samples: samples.len(), errors }
    })
}

#[test]
fn training_makes_finite_weights_of_the_size_that_the_engine_embeds() {
    for (kind, count) in [(Kind::Rows, 6), (Kind::Graph, 2)] {
        let bytes = train_on(kind, &boards(kind, 2)[..count], 20).map(|fitted| fitted.bytes).concat();
        assert_eq!(bytes.len(), include_bytes!("../estimate/rows.bin").len());
        assert!(bytes.as_chunks().0.iter().all(|&word| f32::from_le_bytes(word).is_finite()));
    }
}
