//! Well-formed JSON whose objects are cases, read as it arrives. Anything else, errors included, is left to
//! the general stages, which read such objects in the same way.

use serde::Deserialize;

use super::error::{Cause, Fault, MAX_DEPTH};
use super::node::{Nodes, has};
use super::quotes;
use super::source::Source;
use super::text::CHUNK;
use crate::platforms::Board;
use crate::sheep::Tree;
use crate::{Case, Puzzle};

/// What the objects so far leave open.
#[derive(Default)]
pub(super) struct Stream {
    follows_object: bool,
    in_array: bool,
}

#[derive(Deserialize)]
struct Record {
    board: Option<Vec<Vec<u8>>>,
    aloc: Option<[usize; 2]>,
    bloc: Option<[usize; 2]>,
    info: Option<Vec<u8>>,
    edges: Option<Vec<[u32; 2]>>,
    #[serde(alias = "Result", alias = "RESULT")]
    result: Option<u32>,
}

impl Stream {
    /// The case in the object that follows `at`, its start and its end. It waits neither for the line's end
    /// nor for that of an array which it starts.
    pub(super) fn case(&mut self, source: &Source, at: usize) -> Option<(Case, usize, usize)> {
        let spaces = if self.follows_object { " \t\n," } else { " \t" };
        let text = source.rest(at).trim_start_matches(|next| spaces.contains(next));
        let inside = text.strip_prefix('[').filter(|_| !self.in_array).map(str::trim_ascii_start);
        let text = Some(inside.unwrap_or(text)).filter(|text| text.starts_with('{'))?;
        // A longer object is mostly lists, which the general stages read faster and count against the memory
        // limit.
        let mut records = serde_json::Deserializer::from_str(&text[..text.floor_char_boundary(CHUNK)])
            .into_iter::<Record>();
        let (record, object) = (records.next()?.ok()?, &text[..records.byte_offset()]);
        let keys = 2 + usize::from(record.board.is_some()) + usize::from(record.result.is_some());
        let has_other_keys = memchr::memchr_iter(b'"', object.as_bytes()).count() > 2 * keys;
        let puzzle = match (record.board, record.aloc, record.bloc, record.info, record.edges) {
            _ if has_other_keys && (quotes::is_curled(object) || is_too_deep(object)) => return None,
            (Some(board), Some(aloc), Some(bloc), None, None) => {
                Puzzle::Platforms(Board::new(&board, aloc, bloc).ok()?)
            }
            (None, None, None, Some(info), Some(edges)) => Puzzle::Sheep(Tree::new(&info, &edges).ok()?),
            _ => return None,
        };
        (self.follows_object, self.in_array) = (true, self.in_array || inside.is_some());
        let start = source.end() - text.len();
        Some((Case::new(puzzle, record.result), start, start + object.len()))
    }

    /// Notes a statement that is anything else. There are no nodes at the input's `end`.
    pub(super) fn pass(&mut self, nodes: Nodes, end: usize) -> Result<(), Fault> {
        (self.follows_object, self.in_array) = (false, self.in_array && !has(nodes, "]"));
        if nodes.is_empty() && self.in_array { Err(Cause::CutOff.at(end)) } else { Ok(()) }
    }
}

/// Whether its brackets, those in strings included, could be past the limit.
fn is_too_deep(object: &str) -> bool {
    let mut depth = 0;
    object.bytes().any(|byte| {
        depth += i32::from(matches!(byte, b'[' | b'{')) - i32::from(matches!(byte, b']' | b'}'));
        depth >= MAX_DEPTH as i32
    })
}
