//! Which cases `gen` was asked for.

use surefoot::{Puzzle, PuzzleKind, SizeError, platforms, sheep};

use crate::args::GenArgs;
use crate::batch::spare_memory;
use crate::exit::Failure;
use crate::messages::{Messages, t};

/// The bytes that a node takes while its tree is grown and shuffled.
const NODE_BYTES: usize = 40;

pub struct Request {
    puzzles: Box<dyn Iterator<Item = Puzzle> + Send>,
    count: usize,
}

impl Request {
    pub fn new(args: &GenArgs, seed: u64, messages: &Messages) -> Result<Self, Failure> {
        let (shape, size) = (args.shape.as_deref(), args.size.as_deref());
        let puzzles: Box<dyn Iterator<Item = Puzzle> + Send> = match args.puzzle {
            PuzzleKind::Platforms => {
                let shape = named(shape, platforms::Shape::ALL, platforms::Shape::name, messages)?;
                let refuse = || {
                    bad_size(
                        size,
                        t!(messages, "gen-size-platforms-fix", limit = platforms::MAX_CELLS),
                        messages,
                    )
                };
                let sides = size.map(|size| sides(size).ok_or_else(refuse)).transpose()?;
                Box::new(
                    platforms::generate(shape, sides, seed)
                        .map_err(|_: SizeError| refuse())?
                        .map(Puzzle::Platforms),
                )
            }
            PuzzleKind::Sheep => {
                let shape = named(shape, sheep::Shape::ALL, sheep::Shape::name, messages)?;
                let refuse =
                    || bad_size(size, t!(messages, "gen-size-sheep-fix", limit = sheep::MAX_NODES), messages);
                let nodes = size.map(|size| number(size).ok_or_else(refuse)).transpose()?;
                let trees = sheep::generate(shape, nodes, seed).map_err(|_: SizeError| refuse())?;
                check_memory(nodes.unwrap_or(0), args.limits.memory, messages)?;
                Box::new(trees.map(Puzzle::Sheep))
            }
        };
        Ok(Self { puzzles, count: args.count })
    }

    pub fn puzzles(self) -> impl Iterator<Item = Puzzle> {
        self.puzzles.take(self.count)
    }
}

fn named<S: Copy + Default>(
    name: Option<&str>,
    all: &[S],
    name_of: fn(S) -> &'static str,
    messages: &Messages,
) -> Result<S, Failure> {
    let Some(name) = name else { return Ok(S::default()) };
    all.iter().copied().find(|&shape| name_of(shape).eq_ignore_ascii_case(name)).ok_or_else(|| {
        let choices = all.iter().copied().map(name_of).collect::<Vec<_>>().join(", ");
        Failure::new(
            t!(messages, "usage-bad-value", value = name, argument = "--shape"),
            t!(messages, "usage-choose-from", choices = choices),
        )
    })
}

fn number(text: &str) -> Option<usize> {
    text.trim().replace([',', '_'], "").parse().ok()
}

/// `RxC`, or `N` for a square.
fn sides(text: &str) -> Option<[usize; 2]> {
    // A comma could be meant as `x` here, so it isn't dropped as it is from a count of nodes.
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Some([rows.trim().parse().ok()?, cols.trim().parse().ok()?])
}

fn bad_size(size: Option<&str>, fix: String, messages: &Messages) -> Failure {
    Failure::new(t!(messages, "usage-bad-value", value = size.unwrap_or_default(), argument = "--size"), fix)
}

fn check_memory(nodes: usize, limit: Option<usize>, messages: &Messages) -> Result<(), Failure> {
    if limit.is_none_or(|limit| nodes * NODE_BYTES <= spare_memory(limit)) {
        return Ok(());
    }
    let failure =
        Failure::new(t!(messages, "gen-out-of-memory", nodes = nodes), t!(messages, "gen-out-of-memory-fix"));
    Err(Failure::AtLimit(Box::new(failure)))
}
