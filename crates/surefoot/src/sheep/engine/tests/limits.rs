//! Huge trees, and runs that are stopped.

use std::time::Duration;

use super::agreement::tangles;
use super::cramped::{Family, cramped};
use super::{Sketch, bounds, solve_checked, trees};
use crate::random::Random;
use crate::sheep::{Flock, Shape, Tree};
use crate::{Bounds, Monitor, Settings};

const MILLION: usize = 1_000_000;

#[test]
fn a_path_of_a_million_nodes_is_walked_until_it_is_eaten() {
    let tree = trees(Shape::Path, MILLION).next().unwrap();
    let nodes = std::iter::successors(Some(0), |&node| tree.children(node).first().copied());
    let flocks = nodes.scan(Flock::default(), |flock, node| {
        *flock = flock.joined_by(&tree, node);
        (!flock.is_eaten()).then_some(flock.sheep)
    });
    assert_eq!(bounds(&tree).exact(), flocks.last());
}

#[test]
fn a_star_of_a_million_nodes_gives_all_its_sheep() {
    let tree = trees(Shape::Star, MILLION).next().unwrap();
    assert_eq!(bounds(&tree), Bounds::exactly(tree.sheep()));
}

#[test]
fn a_great_many_identical_branches_are_no_trouble() {
    let mut sketch = Sketch::with_slack(10_001);
    for _ in 0..20_000 {
        sketch.hang(0, 5, 3);
    }
    // Each branch costs 2, and the last must end with 3 to spare.
    assert_eq!(bounds(&sketch.tree()), Bounds::exactly(10_002 + 3 * ((10_001 - 3) / 2)));
}

/// So many forks that the tolls leave hundreds of them in doubt.
fn out_of_reach() -> Tree {
    cramped(Family::Forks, 1000, &mut Random::new(1))
}

#[test]
fn the_time_limit_stops_the_search() {
    let stopped = solve_checked(&out_of_reach(), Settings::new().time_limit(Duration::from_millis(200)));
    assert_eq!(stopped.bounds.exact(), None);
}

#[test]
fn a_monitor_sees_progress_and_cancels() {
    let (tree, monitor) = (out_of_reach(), Monitor::new());
    std::thread::scope(|scope| {
        let run = scope.spawn(|| solve_checked(&tree, Settings::new().monitor(&monitor)));
        while !run.is_finished() && monitor.bounds().is_none_or(|bounds| bounds.lower < 2000) {
            std::thread::sleep(Duration::from_millis(1));
        }
        monitor.cancel();
        let stopped = run.join().unwrap().bounds;
        assert!(2000 <= stopped.lower && stopped.lower < stopped.upper);
        assert_eq!(monitor.bounds(), Some(stopped));
    });
}

#[test]
fn a_run_that_is_stopped_at_once_has_bounds() {
    let tree = trees(Shape::Binary, 100_000).next().unwrap();
    let stopped = solve_checked(&tree, Settings::new().time_limit(Duration::ZERO)).bounds;
    assert!(stopped.exact().is_none() && stopped.contains(bounds(&tree).lower));
}

/// Memory stops a run at the same point on every machine, so rising limits visit every phase.
#[test]
fn bounds_hold_and_tighten_as_memory_grows() {
    let mut most_stages = 0;
    for tree in tangles(2).take(300).chain(trees(Shape::Runs, 1000).take(30)) {
        let answer = bounds(&tree).lower;
        let (mut stages, mut bytes) = (vec![solve_checked(&tree, Settings::new().memory(0)).bounds], 1000);
        while let Some(&last) = stages.last().filter(|last| last.exact().is_none()) {
            let next = solve_checked(&tree, Settings::new().memory(bytes)).bounds;
            assert!(next.contains(answer) && last.lower <= next.lower && next.upper <= last.upper);
            stages.extend((next != last).then_some(next));
            bytes += bytes / 16;
        }
        most_stages = most_stages.max(stages.len());
    }
    assert!(most_stages >= 5, "{most_stages}");
}
