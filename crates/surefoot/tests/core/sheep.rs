use std::time::Duration;

use surefoot::sheep::{
    Analysis, IllegalStep, Method, Shape, Textbook, Tree, TreeError, Visit, Wait, Walk, analyse, examples,
    generate, solve, trace,
};
use surefoot::{Bounds, Settings};

use crate::{assert_is_top_of, contest_cases, field};

const TEXTBOOK: [Textbook; 2] = [Textbook::Frontier, Textbook::Subsets];

fn contest() -> Vec<(Tree, u32)> {
    let read = |case: &serde_json::Value| {
        let (info, edges): (Vec<u8>, Vec<[u32; 2]>) = (field!(case, "info"), field!(case, "edges"));
        (Tree::new(&info, &edges).unwrap(), field!(case, "result"))
    };
    contest_cases("sheep").iter().map(read).collect()
}

fn one(shape: Shape, nodes: usize) -> Tree {
    generate(shape, Some(nodes), 1).unwrap().next().unwrap()
}

fn replay<'tree>(tree: &'tree Tree, steps: &[u32]) -> Walk<'tree> {
    assert_eq!(steps[0], 0);
    let mut walk = Walk::new(tree);
    steps[1..].iter().for_each(|&node| walk.try_visit(node).unwrap());
    walk
}

/// The most sheep that are possible after `steps`, by a textbook method alone.
fn best_after(tree: &Tree, steps: &[u32]) -> u32 {
    trace(&replay(tree, steps), Textbook::Subsets, 1, &Settings::new()).result().unwrap()
}

#[test]
fn textbook_methods_give_the_contest_results_and_a_walk() {
    for (tree, result) in contest() {
        // Past this size, walking every order can take minutes.
        for method in TEXTBOOK.into_iter().filter(|&method| method == Textbook::Subsets || tree.len() <= 13) {
            let solution = solve(&tree, Method::Textbook(method), &Settings::new().witness(true));
            assert_eq!(solution.bounds.exact(), Some(result), "{tree:?}");
            assert_eq!(replay(&tree, &solution.witness.unwrap()).flock().sheep, result);
        }
    }
}

#[test]
fn the_examples_open_the_contest_cases() {
    assert_eq!(examples(), contest().into_iter().take(2).map(|(tree, _)| tree).collect::<Vec<_>>());
}

#[test]
fn subsets_expands_1456_sets_on_the_complete_tree_of_17_sheep() {
    assert_eq!(
        solve(&one(Shape::Worst, 17), Method::Textbook(Textbook::Subsets), &Settings::new()).searched,
        1456
    );
}

fn assert_story_is_true(tree: &Tree, analysis: &Analysis) {
    let steps = analysis.solution.witness.as_ref().unwrap();
    let end = replay(tree, steps);
    assert_eq!(end.flock().sheep + analysis.left_behind.len() as u32, tree.sheep());
    assert!(analysis.left_behind.iter().all(|sheep| sheep.needed > end.flock().slack()));
    let jumps = (1..steps.len()).filter(|&step| tree.parent(steps[step]) != Some(steps[step - 1]));
    assert!(jumps.eq(analysis.comebacks.iter().map(|comeback| comeback.step)));
    for (index, comeback) in analysis.comebacks.iter().enumerate() {
        let stretch_end = analysis.comebacks.get(index + 1).map_or(steps.len(), |next| next.step);
        let mut at_once = replay(tree, &steps[..=comeback.opened_at]);
        let is_safe = steps[comeback.step..stretch_end].iter().all(|&node| at_once.try_visit(node).is_ok());
        assert_eq!(is_safe, !matches!(comeback.wait, Wait::TooFewSheep { .. }), "{tree:?} {steps:?}");
    }
}

#[test]
fn options_and_slips_agree_with_the_textbook_all_through_a_walk() {
    let mut slips_seen = 0;
    for (index, (tree, _)) in contest().into_iter().enumerate() {
        let (mut walk, mut totals) = (Walk::new(&tree), Vec::new());
        loop {
            let steps = walk.steps().to_vec();
            let best_with = |made: usize, to| best_after(&tree, &[&steps[..made], &[to]].concat());
            let (total, analysis) =
                (best_after(&tree, &steps), analyse(&walk, Method::Auto, &Settings::new()));
            totals.push(total);
            assert!(analysis.is_complete() && analysis.options_omitted == 0);
            assert_eq!(analysis.solution.bounds.exact(), Some(total), "{tree:?} {steps:?}");
            assert!(analysis.solution.witness.as_ref().unwrap().starts_with(&steps));
            assert_story_is_true(&tree, &analysis);
            let safe: Vec<u32> = walk.open().filter(|&node| walk.clone().try_visit(node).is_ok()).collect();
            assert_eq!(analysis.options.iter().map(|choice| choice.to).collect::<Vec<_>>(), safe);
            for choice in &analysis.options {
                let expected = best_with(steps.len(), choice.to);
                assert_eq!((choice.bounds.exact(), choice.is_best), (Some(expected), expected == total));
            }
            let falls = (1..totals.len()).filter(|&step| totals[step] < totals[step - 1]);
            assert!(falls.eq(analysis.slips.iter().map(|slip| slip.step)), "{tree:?} {steps:?}");
            for slip in &analysis.slips {
                assert_eq!([slip.before.lower, slip.after.lower], totals[slip.step - 1..=slip.step]);
                assert_eq!(best_with(slip.step, slip.better), slip.before.lower);
                slips_seen += 1;
            }
            let Some(pick) = (index * 7 + steps.len() * steps.len() / 3).checked_rem(safe.len()) else {
                break;
            };
            walk.try_visit(safe[pick]).unwrap();
        }
    }
    assert!(slips_seen > 50);
}

#[test]
fn a_huge_list_of_options_counts_what_it_leaves_out() {
    let edges: Vec<[u32; 2]> = (1..5000).map(|child| [0, child]).collect();
    let star = Tree::new(&[0; 5000], &edges).unwrap();
    let analysis = analyse(&Walk::new(&star), Method::Auto, &Settings::new());
    assert_eq!((analysis.options.len(), analysis.options_omitted), (1000, 3999));
}

#[test]
fn a_stopped_analysis_counts_the_sheep_gathered_so_far() {
    let tree = Tree::new(&[0, 0, 0, 1, 0], &[[0, 1], [1, 2], [2, 3], [3, 4]]).unwrap();
    for method in [Method::Auto, Method::Textbook(Textbook::Frontier)] {
        let analysis = analyse(&replay(&tree, &[0, 1, 2]), method, &Settings::new().memory(0));
        assert_eq!(analysis.solution.bounds, Bounds { lower: 3, upper: 4 });
        assert_eq!(analysis.solution.witness, Some(vec![0, 1, 2]));
        assert_eq!(analysis.options[0].bounds, analysis.solution.bounds);
    }
}

#[test]
fn a_trace_with_little_room_keeps_the_top() {
    let tree = &examples()[0];
    for method in TEXTBOOK {
        let whole = trace(&Walk::new(tree), method, usize::MAX, &Settings::new());
        assert_eq!(
            whole.calls.iter().any(|call| call.detail.visit == Visit::Skipped),
            method == Textbook::Subsets
        );
        for room in 1..=whole.calls.len() {
            assert_is_top_of(&trace(&Walk::new(tree), method, room, &Settings::new()), &whole, room);
        }
    }
}

#[test]
fn a_textbook_run_stops_at_either_limit_with_bounds_and_a_walk() {
    let tree = one(Shape::Locked, 201);
    for method in TEXTBOOK {
        for settings in [Settings::new().time_limit(Duration::ZERO), Settings::new().memory(50_000)] {
            let solution = solve(&tree, Method::Textbook(method), &settings.witness(true));
            assert!(solution.bounds.exact().is_none() && solution.bounds.contains(100));
            assert_eq!(replay(&tree, &solution.witness.unwrap()).flock().sheep, solution.bounds.lower);
        }
    }
}

#[test]
fn frontier_walks_a_long_path_without_overflowing_the_stack() {
    let edges: Vec<[u32; 2]> = (1..200_000).map(|child| [child - 1, child]).collect();
    let path = Tree::new(&vec![0; 200_000], &edges).unwrap();
    assert_eq!(trace(&Walk::new(&path), Textbook::Frontier, 50, &Settings::new()).result(), Some(200_000));
}

#[test]
fn illegal_steps_say_why() {
    let tree = Tree::new(&[0, 1, 0], &[[0, 1], [1, 2]]).unwrap();
    let why = [3, 0, 2, 1].map(|node| Walk::new(&tree).try_visit(node).unwrap_err());
    assert_eq!(
        why,
        [IllegalStep::NoSuchNode, IllegalStep::AlreadyVisited, IllegalStep::NotOpen, IllegalStep::Eaten]
    );
}

#[test]
fn bad_trees_name_their_fault() {
    let fault = |edges: &[[u32; 2]]| Tree::new(&[0; 4], edges).unwrap_err();
    assert_eq!(Tree::new(&[], &[]), Err(TreeError::Empty));
    assert_eq!(Tree::new(&[1], &[]), Err(TreeError::WolfAtRoot));
    assert_eq!(Tree::new(&[0, 2], &[[0, 1]]), Err(TreeError::NotZeroOrOne { node: 1 }));
    assert_eq!(fault(&[[0, 1], [1, 2], [2, 4]]), TreeError::NodeOutOfRange { edge: 2, node: 4 });
    assert_eq!(fault(&[[0, 1], [2, 1], [2, 3]]), TreeError::ChildFirst { edge: 1 });
    assert_eq!(fault(&[[1, 0], [1, 2], [2, 3]]), TreeError::ChildFirst { edge: 0 });
    assert_eq!(fault(&[[0, 1], [0, 2], [1, 3], [2, 3]]), TreeError::TwoParents { edge: 3, earlier: 2 });
    assert_eq!(fault(&[[0, 1], [0, 1], [1, 3]]), TreeError::TwoParents { edge: 1, earlier: 0 });
    assert_eq!(fault(&[[1, 2], [2, 3], [3, 1]]), TreeError::Cycle { edge: 2 });
    assert_eq!(fault(&[[0, 1], [1, 1], [1, 3]]), TreeError::Cycle { edge: 1 });
    assert_eq!(fault(&[[0, 1], [1, 3]]), TreeError::NoParent { node: 2 });
}

#[test]
fn exactly_the_trees_are_accepted_among_all_lists_of_three_edges() {
    let edge = |code: u32| [code % 4, code / 4 % 4];
    let lists = (0..16 * 16 * 16).map(|code| [edge(code), edge(code / 16), edge(code / 256)]);
    // Cayley's 4² labelled trees, each with its edges in any of 3! orders.
    assert_eq!(lists.filter(|edges| Tree::new(&[0; 4], edges).is_ok()).count(), 16 * 6);
}

#[test]
fn generated_trees_are_valid_and_seeded() {
    for &shape in Shape::ALL {
        let trees = |seed| generate(shape, None, seed).unwrap().take(100).collect::<Vec<_>>();
        assert_eq!(trees(1), trees(1));
        assert_ne!(trees(1), trees(2));
        assert!(trees(1).iter().all(|tree| (2..=17).contains(&tree.len())));
        let is_binary =
            ![Shape::Wide, Shape::Deep, Shape::Spider, Shape::Stairs, Shape::Star].contains(&shape);
        for nodes in (1..40).chain([1000]) {
            let tree = one(shape, nodes);
            let info: Vec<u8> = tree.nodes().map(|node| tree.is_wolf(node).into()).collect();
            assert_eq!(
                (info.len(), Tree::new(&info, &tree.edges().collect::<Vec<_>>())),
                (nodes, Ok(tree.clone()))
            );
            assert!(!is_binary || tree.nodes().all(|node| tree.children(node).len() <= 2), "{shape:?}");
        }
    }
    assert!([0, 10_000_001].iter().all(|&nodes| generate(Shape::Path, Some(nodes), 0).is_err()));
}

#[test]
fn shuffling_keeps_the_answer() {
    for (tree, result) in contest() {
        assert_eq!(best_after(&tree.shuffled(7), &[0]), result);
    }
}
