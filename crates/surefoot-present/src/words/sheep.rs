//! Sheep and Wolves, in words. A step's number is its index in the walk, so node 0 is the start, not step 1.

use surefoot::Bounds;
use surefoot::sheep::{Comeback, Flock, IllegalStep, LeftBehind, Slip, Tree, Wait, Walk};

use crate::messages::{Messages, grouped, t};

/// "The best walk gathers 5 of the 6 sheep.", or as much as a stopped run has proved.
pub fn verdict(messages: &Messages, tree: &Tree, bounds: Bounds) -> String {
    let (Bounds { lower, upper }, all) = (bounds, tree.sheep());
    if lower < upper {
        t!(messages, "words-gathers-range", lower = lower, upper = upper, all = all)
    } else if lower < all {
        t!(messages, "words-gathers-some", sheep = lower, all = all)
    } else {
        t!(messages, "words-gathers-all", all = all)
    }
}

/// "5 sheep" or "3 to 9 sheep".
pub fn outcome(messages: &Messages, bounds: Bounds) -> String {
    let [lower, upper] = [bounds.lower, bounds.upper].map(|sheep| grouped(sheep.into()));
    let sheep =
        if lower == upper { lower } else { t!(messages, "words-range", lower = lower, upper = upper) };
    t!(messages, "words-sheep-count", sheep = sheep)
}

/// "sheep" or "wolf".
pub fn animal(messages: &Messages, tree: &Tree, node: u32) -> String {
    if tree.is_wolf(node) { t!(messages, "words-wolf") } else { t!(messages, "words-sheep") }
}

/// "2 sheep and 1 wolf".
pub fn flock(messages: &Messages, flock: Flock) -> String {
    t!(messages, "words-flock", sheep = flock.sheep, wolves = flock.wolves)
}

/// Why `node` can't come next on `walk`.
pub fn illegal(messages: &Messages, walk: &Walk, node: u32, why: IllegalStep) -> String {
    let tree = walk.tree();
    match why {
        IllegalStep::NoSuchNode => t!(messages, "words-no-such-node", node = node, last = tree.len() - 1),
        IllegalStep::AlreadyVisited => t!(messages, "words-already-visited", node = node),
        IllegalStep::Eaten => t!(messages, "words-eaten", node = node, sheep = walk.flock().sheep),
        _ => t!(messages, "words-not-open", node = node, parent = tree.parent(node).unwrap_or_default()),
    }
}

/// What a step of `steps` cost, and what was better.
pub fn slip(messages: &Messages, steps: &[u32], slip: &Slip) -> String {
    let [before, after] = [slip.before, slip.after].map(|bounds| outcome(messages, bounds));
    let (step, node) = (slip.step, steps[slip.step]);
    t!(messages, "words-slip", step = step, node = node, after = after, better = slip.better, before = before)
}

/// Where a walk goes back to a branch, and why that waited.
pub fn comeback(messages: &Messages, comeback: &Comeback) -> String {
    let Comeback { step, node, end, animals, opened_at, .. } = *comeback;
    let way = if end == node {
        t!(messages, "words-way-to-one", node = node)
    } else {
        t!(messages, "words-way-down", node = node, end = end)
    };
    let why = match comeback.wait {
        Wait::TooFewSheep { needed, flock: then } => {
            let why = t!(
                messages,
                "words-wait-too-few",
                way = way,
                lead = needed + 1,
                flock = flock(messages, then)
            );
            if animals.wolves > animals.sheep {
                t!(messages, "words-wait-also-costly", why = why, flock = flock(messages, animals))
            } else {
                why
            }
        }
        Wait::Costly(animals) => {
            t!(messages, "words-wait-costly", way = way, flock = flock(messages, animals))
        }
        _ => t!(messages, "words-wait-needless"),
    };
    t!(messages, "words-comeback", step = step, node = node, opened = opened_at, why = why)
}

/// What it would cost to fetch a sheep after the end of the walk.
pub fn left_behind(messages: &Messages, left: &LeftBehind) -> String {
    let (node, wolves) = (left.node, left.on_the_way.wolves);
    match left.eaten_at {
        Some((at, flock)) => {
            t!(messages, "words-left-behind", node = node, wolves = wolves, at = at, sheep = flock.sheep)
        }
        None => t!(messages, "words-left-within-reach", node = node),
    }
}

pub fn node_name(messages: &Messages, tree: &Tree, node: u32) -> String {
    t!(messages, "serve-animal", animal = animal(messages, tree, node), node = node)
}
