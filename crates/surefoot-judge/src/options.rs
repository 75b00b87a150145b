//! How to check.

use std::time::Duration;

use surefoot::{Puzzle, PuzzleKind};

use crate::language::Language;

/// How to check. Start from the default, and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The file's language, if its name and text shouldn't decide.
    pub language: Option<Language>,
    /// The puzzle, if the signature of `solution` shouldn't decide.
    pub puzzle: Option<PuzzleKind>,
    /// The function to call, where it isn't `solution`.
    pub function: Option<String>,
    /// A case to run in place of the checker's own. It isn't shrunk.
    pub input: Option<Puzzle>,
    /// Cases to run after [`input`](Self::input), if there is one: in order, up to the first failure.
    pub more_inputs: Vec<Puzzle>,
    /// How many cases to run, however long they take. By default a slow solution gets fewer than a fast one.
    pub cases: Option<usize>,
    /// Decides the random cases.
    pub seed: u64,
    /// The time allowed for each call of `solution`: 10 s by default, as on the contest's site.
    pub time_limit: Duration,
    /// Whether to search, after a failure, for a small edit that mends it. See [`Report::located`](crate::Report::located).
    pub locate: bool,
    /// Whether other checks run meanwhile. Compilers then get a low priority, so as not to slow their solutions.
    pub shares_machine: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: None,
            puzzle: None,
            function: None,
            input: None,
            more_inputs: Vec::new(),
            cases: None,
            seed: 0,
            time_limit: Duration::from_secs(10),
            locate: false,
            shares_machine: false,
        }
    }
}
