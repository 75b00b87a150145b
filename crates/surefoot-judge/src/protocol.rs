//! What the runner and a driver say to each other.
//!
//! A request is one line on the driver's standard input: the arguments, joined by `|`. A list is
//! `1,2,3`, and a table is a list and a `;` for each row. Only contest-legal cases are sent, so
//! a line is under 200 bytes. Drivers hide that input from the solution.
//!
//! The driver's output is the solution's printing, with replies set into it. A reply is byte 1, a
//! random tag that the solution doesn't know, and a line that is written in one piece:
//!
//! | reply | meaning |
//! | --- | --- |
//! | `start` | loading is over and the call begins |
//! | `result TEXT` | the call returned this; `numpy N` is a NumPy integer |
//! | `crash KIND PLACE TEXT` | `PLACE` is a line, 0, or addresses joined by commas |
//! | `end [exit N \| signal N]` | ready for the next request; how the forked child ended |
//!
//! A driver that can't restore a fresh state exits in place of `end`, and is started again.

use std::hash::{BuildHasher, RandomState};

use memchr::memmem;
use surefoot::Puzzle;
use surefoot::platforms::{Player, Square};

use crate::run::{CrashKind, Status};

pub fn request(puzzle: &Puzzle) -> String {
    let arguments = match puzzle {
        Puzzle::Platforms(board) => {
            let tiles = |row| (0..board.cols()).map(move |col| u8::from(board.has_tile(Square { row, col })));
            let start = |player| list([board.start(player).row, board.start(player).col]);
            vec![table((0..board.rows()).map(tiles)), start(Player::A), start(Player::B)]
        }
        Puzzle::Sheep(tree) => {
            vec![list(tree.nodes().map(|node| u8::from(tree.is_wolf(node)))), table(tree.edges())]
        }
    };
    arguments.join("|") + "\n"
}

fn list(numbers: impl IntoIterator<Item: ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}

fn table(rows: impl Iterator<Item: IntoIterator<Item: ToString>>) -> String {
    rows.map(|row| list(row) + ";").collect()
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Start,
    Result(String),
    Crash { kind: CrashKind, place: String, message: String },
    End(Option<Status>),
}

impl Reply {
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = first_word(line);
        Some(match word {
            "start" => Self::Start,
            "result" => Self::Result(rest.to_owned()),
            "crash" => {
                let (kind, rest) = first_word(rest);
                let (place, message) = first_word(rest);
                Self::Crash { kind: crash_kind(kind), place: place.to_owned(), message: message.to_owned() }
            }
            "end" => Self::End(match first_word(rest) {
                ("exit", code) => code.parse().ok().map(Status::Code),
                ("signal", number) => number.parse().ok().map(Status::Signal),
                _ => None,
            }),
            _ => return None,
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

fn crash_kind(word: &str) -> CrashKind {
    match word {
        "stack" => CrashKind::StackOverflow,
        "memory" => CrashKind::OutOfMemory,
        "exit" => CrashKind::Exit,
        "signal" => CrashKind::Signal,
        "signature" => CrashKind::Signature,
        _ => CrashKind::Exception,
    }
}

/// Separates a driver's replies from the printing around them, wherever the pipe cuts them.
pub struct Splitter {
    /// Byte 1 and the tag.
    marker: String,
    pending: Vec<u8>,
}

impl Default for Splitter {
    fn default() -> Self {
        Self { marker: format!("\x01{:016x}", RandomState::new().hash_one(0)), pending: Vec::new() }
    }
}

impl Splitter {
    pub fn tag(&self) -> &str {
        &self.marker[1..]
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.pending.extend_from_slice(bytes);
    }

    /// Hands `print` the printing up to the next reply, and returns that reply if it is all here.
    pub fn next(&mut self, print: impl FnOnce(&[u8])) -> Option<Reply> {
        let marker = self.marker.as_bytes();
        let start = memmem::find(&self.pending, marker).unwrap_or_else(|| {
            let begun = (1..marker.len()).find(|&length| self.pending.ends_with(&marker[..length]));
            self.pending.len() - begun.unwrap_or(0)
        });
        print(&self.pending[..start]);
        self.pending.drain(..start);
        let end = memchr::memchr(b'\n', &self.pending)?;
        let reply = Reply::parse(&String::from_utf8_lossy(&self.pending[marker.len()..end]));
        self.pending.drain(..=end);
        reply
    }
}
