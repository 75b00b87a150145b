//! The engine against searches that take no shortcuts.

use super::{FAMILIES, Sketch, bounds, oracle, trees};
use crate::budget::Budget;
use crate::random::Random;
use crate::sheep::engine::meter::Meter;
use crate::sheep::engine::packs;
use crate::sheep::{Method, Shape, Textbook, Tree, solve};
use crate::{Bounds, Settings};

fn by_textbook(tree: &Tree, method: Textbook) -> Bounds {
    solve(tree, Method::Textbook(method), &Settings::new()).bounds
}

/// The edges of every ordered tree of `nodes` nodes: in breadth-first order, parents never fall.
fn every_shape(nodes: u32) -> Vec<Vec<[u32; 2]>> {
    (1..nodes).fold(vec![Vec::new()], |shapes: Vec<Vec<[u32; 2]>>, child| {
        let grown = shapes.iter().flat_map(|edges| {
            let lowest = edges.last().map_or(0, |&[parent, _]| parent);
            (lowest..child).map(move |parent| [&edges[..], &[[parent, child]]].concat())
        });
        grown.collect()
    })
}

#[test]
fn every_tree_of_up_to_nine_nodes_with_every_placing_of_wolves() {
    assert_eq!(every_shape(9).len(), 1430, "the eighth Catalan number");
    for nodes in 1..=9 {
        for edges in every_shape(nodes) {
            for wolves in (0..1u32 << nodes).step_by(2) {
                let info: Vec<u8> = (0..nodes).map(|node| (wolves >> node & 1) as u8).collect();
                let tree = Tree::new(&info, &edges).unwrap();
                assert_eq!(bounds(&tree), by_textbook(&tree, Textbook::Subsets), "{tree:?}");
            }
        }
    }
}

#[test]
fn small_trees_of_every_shape_agree_with_the_textbook() {
    for &shape in Shape::ALL {
        for tree in trees(shape, 9).take(50) {
            assert_eq!(bounds(&tree), by_textbook(&tree, Textbook::Frontier), "{tree:?}");
        }
    }
    for shape in FAMILIES.into_iter().chain([Shape::Random, Shape::Path]) {
        for tree in (10..=22).flat_map(|nodes| trees(shape, nodes).take(100)) {
            let expected = by_textbook(&tree, Textbook::Subsets);
            assert_eq!(bounds(&tree), expected, "{tree:?}");
            assert_eq!(oracle::most_sheep(&tree, usize::MAX), expected.exact(), "{tree:?}");
        }
    }
}

/// Compares with the plain search wherever that ends soon, and returns how often it did.
fn compare_with_plain_search(trees: impl Iterator<Item = Tree>) -> usize {
    let known = trees.filter_map(|tree| Some((oracle::most_sheep(&tree, 3000)?, tree)));
    known.map(|(sheep, tree)| assert_eq!(bounds(&tree), Bounds::exactly(sheep), "{tree:?}")).count()
}

#[test]
fn middling_trees_of_every_family_agree_with_a_plain_search() {
    for shape in FAMILIES {
        let compared = compare_with_plain_search((29..=128).flat_map(|nodes| trees(shape, nodes).take(30)));
        assert!(compared > 1500, "only {compared} of {shape:?}");
    }
}

/// Packs that gain, lose and fork, with slack for only some of them: many need the search.
pub(super) fn tangles(seed: u64) -> impl Iterator<Item = Tree> {
    let mut random = Random::new(seed);
    std::iter::repeat_with(move || {
        let slack = random.within(3..=14);
        let (height, size) = (random.within(2..=slack.min(8)), random.within(40..=110));
        let (mut sketch, mut ends) = (Sketch::with_slack(slack), vec![0; random.within(1..=4)]);
        while sketch.info.len() < size {
            let wolves = random.within(1..=height);
            let sheep =
                if random.percent(15) { 0 } else { (wolves + 1).saturating_sub(random.within(0..=4)) };
            let parent = if random.percent(30) { ends[ends.len() - 1] } else { random.pick(&ends) };
            ends.push(sketch.hang(parent, wolves, sheep));
        }
        sketch.tree()
    })
}

#[test]
fn tangles_agree_with_a_plain_search() {
    assert!(compare_with_plain_search(tangles(1).take(40_000)) > 30_000);
    let searched = tangles(1).take(2000).filter(needs_search).count();
    assert!(searched > 400, "only {searched}");
}

/// Without the search, the count of states is that of the packs.
fn needs_search(tree: &Tree) -> bool {
    let (packs, _) = packs::gather(tree, &mut Meter::new(&Budget::start(&Settings::new()))).unwrap();
    solve(tree, Method::Auto, &Settings::new()).searched > packs.len() as u64
}

/// Lines that all hang from the root go in order of falling sheep, so a plain knapsack solves them.
#[test]
fn wide_tables_agree_with_a_plain_knapsack() {
    let mut random = Random::new(3);
    for _ in 0..600 {
        let (slack, height) = (random.within(30..=400), random.within(3..=30));
        let mut lines: Vec<(usize, usize)> = (0..random.within(10..=80))
            .map(|_| {
                let sheep = random.within(1..=height);
                (sheep, sheep + random.within(0..=2))
            })
            .collect();
        lines.sort_unstable();
        let (mut sketch, mut most) = (Sketch::with_slack(slack), vec![0; slack + 1]);
        for &(sheep, cost) in &lines {
            sketch.hang(0, sheep + cost, sheep);
            for start in (sheep + cost..=slack).rev() {
                most[start] = most[start].max(sheep + most[start - cost]);
            }
        }
        assert_eq!(
            bounds(&sketch.tree()),
            Bounds::exactly((slack + 1 + most[slack]) as u32),
            "{slack}: {lines:?}"
        );
    }
}

/// With one sheep to a pack every order is safe, so a knapsack along the trunk solves a comb.
#[test]
fn long_trunks_agree_with_a_plain_knapsack() {
    let mut random = Random::new(4);
    for _ in 0..300 {
        let slack = random.within(100..=1500);
        let (mut sketch, mut trunk) = (Sketch::with_slack(slack), 0);
        // The most sheep for each cost, with the trunk taken this far.
        let (mut most, mut best) = (vec![Some(0); slack], 0);
        for _ in 0..slack / 4 {
            let cost = random.within(1..=12);
            trunk = sketch.hang(trunk, cost + 1, 1);
            most = (0..slack).map(|all| Some(most[all.checked_sub(cost)?]? + 1)).collect();
            for _ in 0..random.within(0..=4) {
                let cost = random.within(1..=6);
                sketch.hang(trunk, cost + 1, 1);
                for all in (cost..slack).rev() {
                    most[all] = most[all].max(most[all - cost].map(|sheep| sheep + 1));
                }
            }
            best = best.max(most[slack - 1].unwrap_or(0));
        }
        assert_eq!(bounds(&sketch.tree()), Bounds::exactly(slack as u32 + 1 + best), "slack {slack}");
    }
}

#[test]
fn recorded_answers_match() {
    for (file, cases) in [("contest", 400), ("traps", 100)] {
        let path = format!("{}/../../cases/sheep/{file}.jsonl", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        assert!(text.lines().count() >= cases);
        for line in text.lines() {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let info: Vec<u8> = serde_json::from_value(case["info"].clone()).unwrap();
            let edges: Vec<[u32; 2]> = serde_json::from_value(case["edges"].clone()).unwrap();
            let result = case["result"].as_u64().unwrap() as u32;
            assert_eq!(bounds(&Tree::new(&info, &edges).unwrap()), Bounds::exactly(result), "{line}");
        }
    }
}

/// Too large for a plain search, so the check is that renumbering, which changes every tie, changes nothing.
#[test]
fn large_trees_of_every_family_are_solved() {
    for shape in FAMILIES {
        for (nodes, count) in [(1000, 300), (10_000, 50), (100_000, 2)] {
            for tree in trees(shape, nodes).take(count) {
                let found = bounds(&tree);
                assert!(found.exact().is_some());
                assert_eq!(bounds(&tree.shuffled(1)), found);
            }
        }
    }
}
