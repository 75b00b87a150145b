//! Finds the inputs in `traps/`. It runs beforehand, from a fixed seed: see `docs/internals/mistakes.md`.

mod smallest;
mod strongest;

use rand::SeedableRng;
use surefoot::Format;

use crate::puzzles::case::{CHEAP_CALLS, Case, Random};
use crate::puzzles::platforms::{self, SmallBoard};
use crate::puzzles::sheep::{self, SmallTree};

/// Makes the text of a file.
pub type Maker = fn() -> String;

/// Each file in `traps/`, by name.
pub const FILES: [(&str, Maker); 6] = [
    ("sheep.jsonl", || lines(&smallest::search::<SmallTree>(400_000))),
    ("sheep-strongest.jsonl", || lines(&strongest::search::<SmallTree>(CHEAP_CALLS))),
    ("sheep-heavy.jsonl", || lines(&sheep::heavy::search(&mut Random::seed_from_u64(0)))),
    ("platforms.jsonl", || lines(&smallest::search::<SmallBoard>(30_000))),
    ("platforms-strongest.jsonl", || lines(&strongest::search::<SmallBoard>(CHEAP_CALLS / 4))),
    ("platforms-heavy.jsonl", || lines(&platforms::heavy::search())),
];

fn lines(inputs: &[impl Case]) -> String {
    inputs.iter().map(|input| format!("{}\n", input.puzzle().display(Format::Json))).collect()
}
