//! Each engine beside the textbook methods, on the contest's largest inputs.

use std::hint::black_box;

use criterion::Criterion;
use surefoot::{Settings, platforms, sheep};

fn complete_tree_of_17_sheep(criterion: &mut Criterion) {
    use sheep::{Method, Textbook, Tree};

    let edges: Vec<[u32; 2]> = (1..17).map(|child| [(child - 1) / 2, child]).collect();
    let tree = Tree::new(&[0; 17], &edges).expect("a complete tree is valid");
    let mut group = criterion.benchmark_group("sheep/17 sheep");
    // `frontier` walks 820 million orders of this tree, too many to sample.
    for (name, method) in [("auto", Method::Auto), ("subsets", Method::Textbook(Textbook::Subsets))] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| sheep::solve(black_box(&tree), method, &Settings::new()));
        });
    }
    group.finish();
}

fn full_board_of_5_by_5(criterion: &mut Criterion) {
    use platforms::{Board, Method, Textbook};

    let board = Board::new(&[[1; 5]; 5], [0, 0], [4, 4]).expect("a full board is valid");
    let mut group = criterion.benchmark_group("platforms/5x5");
    group.sample_size(20);
    for (name, method) in [
        ("auto", Method::Auto),
        ("minimax", Method::Textbook(Textbook::Minimax)),
        ("parity", Method::Textbook(Textbook::Parity)),
    ] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| platforms::solve(black_box(&board), method, &Settings::new()));
        });
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    complete_tree_of_17_sheep(&mut criterion);
    full_board_of_5_by_5(&mut criterion);
    criterion.final_summary();
}
