//! The sheep engine keeps to its memory limit. The allocator counts for the whole process, so this file has one test.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use surefoot::Settings;
use surefoot::sheep::{Method, Shape, Tree, generate, solve};

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the caller's promises are the ones that this call needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's promises are the ones that this call needs.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The most packs for its size: forks of wolves, with a wolf and a sheep at every tip.
fn forks(tips: u32) -> Tree {
    let (wolves, slack) = (2 * tips - 1, tips / 2);
    let mut edges: Vec<[u32; 2]> = (1..=wolves).map(|wolf| [wolf / 2, wolf]).collect();
    edges.extend((0..tips + slack).map(|nth| [if nth < tips { tips + nth } else { 0 }, wolves + 1 + nth]));
    let info: Vec<u8> = (0..=edges.len() as u32).map(|node| u8::from((1..=wolves).contains(&node))).collect();
    Tree::new(&info, &edges).unwrap()
}

#[test]
fn no_phase_allocates_more_than_the_limit() {
    let trees = Shape::ALL.iter().flat_map(|&shape| generate(shape, Some(30_000), 1).unwrap().take(3));
    for (nth, tree) in trees.chain([forks(10_000)]).enumerate() {
        let mut limits = std::iter::successors(Some(100_000), |bytes| Some(bytes + bytes / 8));
        let enough = limits.find(|&bytes| {
            let before = HELD.load(Relaxed);
            PEAK.store(before, Relaxed);
            let solution = solve(&tree, Method::Auto, &Settings::new().memory(bytes).witness(true));
            let peak = PEAK.load(Relaxed) - before;
            assert!(peak <= bytes, "tree {nth} took {peak} of {bytes} bytes");
            solution.bounds.exact().is_some()
        });
        assert!(enough.unwrap() < 1000 * tree.len(), "tree {nth} needs {enough:?} bytes");
    }
}
