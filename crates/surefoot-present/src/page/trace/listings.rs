//! The textbook methods as pseudocode, narrow enough for a phone.

use surefoot::platforms::Rule;

/// What a line does, if a frame can point at it.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Plain,
    Enter,
    /// Runs along with [`Enter`], unless the call returns at once.
    Setup,
    /// Returns at once, because the mover's tile is gone or the flock is eaten.
    Lost,
    /// Returns at once, because the set has been seen.
    Seen,
    Recurse,
    Weigh(Rule),
    Maximum,
    /// Runs along with [`Return`].
    Restore,
    Return,
}

use Mark::{Enter, Lost, Maximum, Plain, Recurse, Restore, Return, Seen, Setup, Weigh};

pub type Listing = &'static [(&'static str, Mark)];

pub const PARITY: Listing = &[
    ("def parity(me, you):", Enter),
    ("  if not tile[me]: return 0", Lost),
    ("  best = 0", Setup),
    ("  tile[me] = 0", Setup),
    ("  for step in tiles_around(me):", Plain),
    ("    n = parity(you, step) + 1", Recurse),
    ("    match best, n:", Plain),
    ("      even, odd:  best = n", Weigh(Rule::WinReplacesLoss)),
    ("      even, even: best = max(best, n)", Weigh(Rule::LongerLoss)),
    ("      odd,  odd:  best = min(best, n)", Weigh(Rule::ShorterWin)),
    ("      odd,  even: pass", Weigh(Rule::WinStays)),
    ("  tile[me] = 1", Restore),
    ("  return best", Return),
];

pub const MINIMAX: Listing = &[
    ("def minimax(me, you):", Enter),
    ("  if not tile[me]: return LOSS, 0", Lost),
    ("  result, best = LOSS, 0", Setup),
    ("  tile[me] = 0", Setup),
    ("  for step in tiles_around(me):", Plain),
    ("    yours, n = minimax(you, step)", Recurse),
    ("    mine, n = opposite(yours), n + 1", Plain),
    ("    match result, mine:", Plain),
    ("      LOSS, WIN:  result, best = WIN, n", Weigh(Rule::WinReplacesLoss)),
    ("      LOSS, LOSS: best = max(best, n)", Weigh(Rule::LongerLoss)),
    ("      WIN,  WIN:  best = min(best, n)", Weigh(Rule::ShorterWin)),
    ("      WIN,  LOSS: pass", Weigh(Rule::WinStays)),
    ("  tile[me] = 1", Restore),
    ("  return result, best", Return),
];

pub const FRONTIER: Listing = &[
    ("def frontier(node, open, flock):", Plain),
    ("  flock = flock + animal[node]", Plain),
    ("  if wolves >= sheep: return 0", Lost),
    ("  open = open - node + children[node]", Enter),
    ("  best = sheep", Setup),
    ("  for next in open:", Plain),
    ("    n = frontier(next, open, flock)", Recurse),
    ("    best = max(best, n)", Maximum),
    ("  return best", Return),
];

pub const SUBSETS: Listing = &[
    ("def subsets(node, open, visited):", Plain),
    ("  visited = visited + node", Plain),
    ("  sheep, wolves = count(visited)", Plain),
    ("  if wolves >= sheep: return 0", Lost),
    ("  if visited in seen: return 0", Seen),
    ("  seen.add(visited)", Setup),
    ("  open = open - node + children[node]", Enter),
    ("  best = sheep", Setup),
    ("  for next in open:", Plain),
    ("    n = subsets(next, open, visited)", Recurse),
    ("    best = max(best, n)", Maximum),
    ("  return best", Return),
];
