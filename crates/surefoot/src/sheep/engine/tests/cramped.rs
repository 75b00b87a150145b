//! Trees whose slack is cramped at every level, and each of the two searches on its own.

use super::agreement::tangles;
use super::{Sketch, bounds, oracle, solve_by};
use crate::random::Random;
use crate::sheep::engine::proof::Searches;
use crate::sheep::{Method, Textbook, Tree, solve};
use crate::{Bounds, Monitor, Settings};

const BY_LEVELS: Searches = Searches { by_timetable: false, ..Searches::BOTH };
const BY_TIMETABLE: Searches = Searches { by_levels: false, ..Searches::BOTH };

/// A leg is a line of wolves with fewer sheep behind it.
#[derive(Clone, Copy)]
pub(super) enum Family {
    Legs,
    /// A lower leg under each.
    Chains,
    /// Two legs behind shared wolves.
    Forks,
}

const FAMILIES: [Family; 3] = [Family::Legs, Family::Chains, Family::Forks];

pub(super) fn cramped(family: Family, branches: usize, random: &mut Random) -> Tree {
    let mut sketch = Sketch::with_slack(branches + 2);
    for _ in 0..branches {
        let (height, cost) = (random.within(1..=branches), random.within(1..=2));
        let (top, below) = match family {
            Family::Legs => (sketch.hang(0, height + cost, height), 0),
            Family::Chains => (sketch.hang(0, height + cost, height), 1),
            Family::Forks => (sketch.hang(0, cost, 0), 2),
        };
        for _ in 0..below {
            let low = random.within(1..=height);
            sketch.hang(top, low + random.within(1..=2), low);
        }
    }
    sketch.tree()
}

fn assert_each_search_finds(sheep: u32, tree: &Tree) {
    for searches in [BY_LEVELS, BY_TIMETABLE] {
        assert_eq!(solve_by(tree, Settings::new(), searches).bounds, Bounds::exactly(sheep), "{tree:?}");
    }
}

#[test]
fn each_search_alone_agrees_with_the_textbook_and_a_plain_search() {
    let mut random = Random::new(5);
    for (family, branches) in FAMILIES.into_iter().flat_map(|family| (2..=6).map(move |size| (family, size)))
    {
        for tree in (0..40).map(|_| cramped(family, branches, &mut random)).filter(|tree| tree.len() <= 128) {
            let sheep = oracle::most_sheep(&tree, usize::MAX).unwrap();
            assert_each_search_finds(sheep, &tree);
            if branches <= 3 {
                let textbook = solve(&tree, Method::Textbook(Textbook::Subsets), &Settings::new());
                assert_eq!(textbook.bounds, Bounds::exactly(sheep), "{tree:?}");
            }
        }
    }
    let known = tangles(6).take(10_000).filter_map(|tree| Some((oracle::most_sheep(&tree, 3000)?, tree)));
    assert!(known.map(|(sheep, tree)| assert_each_search_finds(sheep, &tree)).count() > 7000);
}

#[test]
fn the_searches_agree_beyond_a_plain_search() {
    let mut random = Random::new(7);
    for tree in FAMILIES.repeat(30).into_iter().map(|family| cramped(family, 10, &mut random)) {
        assert_each_search_finds(bounds(&tree).lower, &tree);
    }
}

#[test]
fn a_hundred_branches_are_solved() {
    let mut ladder = Sketch::with_slack(101);
    for height in (1..=100).flat_map(|height| [height; 2]) {
        ladder.hang(0, height + 1, height);
    }
    // The opening sheep, and one leg of each height.
    assert_eq!(bounds(&ladder.tree()), Bounds::exactly(102 + 5050));
    let mut random = Random::new(8);
    for tree in FAMILIES.repeat(2).into_iter().map(|family| cramped(family, 100, &mut random)) {
        let found = bounds(&tree);
        assert!(found.exact().is_some());
        assert_eq!(bounds(&tree.shuffled(1)), found);
    }
}

#[test]
fn bounds_hold_wherever_the_turns_are_stopped() {
    let tree = cramped(Family::Forks, 60, &mut Random::new(9));
    let (answer, mut stopped) = (bounds(&tree).lower, 0);
    for states in (6..18).map(|power| 1 << power) {
        let monitor = Monitor::new().child_with_callback(move |monitor| {
            if monitor.searched() >= states {
                monitor.cancel();
            }
        });
        let found = solve_by(&tree, Settings::new().monitor(&monitor), Searches::BOTH).bounds;
        assert!(found.contains(answer));
        stopped += usize::from(found.exact().is_none());
    }
    assert!(stopped > 3, "{stopped}");
}
