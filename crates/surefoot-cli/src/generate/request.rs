//! Which cases `gen` was asked for.

use surefoot::{Puzzle, PuzzleKind, platforms, sheep};
use surefoot_judge::internal::traps;
use surefoot_present::messages::{Messages, t};

use crate::args::{GenArgs, positive};
use crate::exit::Failure;

/// The bytes that a node takes while its tree is grown and shuffled.
const NODE_BYTES: usize = 40;

pub type Puzzles = Box<dyn Iterator<Item = Puzzle> + Send>;

/// Fails if the shape or the size is bad, or if making one puzzle would take more than `memory` bytes.
pub fn puzzles(
    args: &GenArgs,
    seed: u64,
    memory: Option<usize>,
    messages: &Messages,
) -> Result<Puzzles, Failure> {
    if args.traps {
        let traps = traps(args.puzzle).into_iter().take(args.count.unwrap_or(usize::MAX));
        return Ok(Box::new(traps.map(|case| case.puzzle)));
    }
    let count = args.count.unwrap_or(1);
    let (shape, size) = (args.shape.as_deref(), args.size.as_deref());
    let bad_size = || bad_size(args, messages);
    match args.puzzle {
        PuzzleKind::Platforms => {
            let shape = named(shape, platforms::Shape::ALL, platforms::Shape::name, messages)?;
            let sides = size.map(|size| sides(size).ok_or_else(bad_size)).transpose()?;
            let boards = platforms::generate(shape, sides, seed).map_err(|_| bad_size())?;
            Ok(Box::new(boards.map(Puzzle::Platforms).take(count)))
        }
        PuzzleKind::Sheep => {
            let shape = named(shape, sheep::Shape::ALL, sheep::Shape::name, messages)?;
            let nodes = size.map(|size| positive(size.trim())).transpose().map_err(|_| bad_size())?;
            let trees = sheep::generate(shape, nodes, seed).map_err(|_| bad_size())?;
            check_memory(nodes.unwrap_or(0), memory, messages)?;
            Ok(Box::new(trees.map(Puzzle::Sheep).take(count)))
        }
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

/// `RxC`, or `N` for a square.
fn sides(text: &str) -> Option<[usize; 2]> {
    // A comma could be meant as `x` here, so it isn't dropped as it is from a count of nodes.
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Some([rows.trim().parse().ok()?, cols.trim().parse().ok()?])
}

fn bad_size(args: &GenArgs, messages: &Messages) -> Failure {
    let size = args.size.as_deref().unwrap_or_default();
    let fix = match args.puzzle {
        PuzzleKind::Platforms => t!(messages, "gen-size-platforms-fix", limit = platforms::MAX_CELLS),
        PuzzleKind::Sheep => t!(messages, "gen-size-sheep-fix", limit = sheep::MAX_NODES),
    };
    Failure::new(t!(messages, "usage-bad-value", value = size, argument = "--size"), fix)
}

fn check_memory(nodes: usize, memory: Option<usize>, messages: &Messages) -> Result<(), Failure> {
    if memory.is_none_or(|memory| nodes * NODE_BYTES <= memory) {
        return Ok(());
    }
    let failure =
        Failure::new(t!(messages, "gen-out-of-memory", nodes = nodes), t!(messages, "gen-out-of-memory-fix"));
    Err(Failure::AtLimit(Box::new(failure)))
}
