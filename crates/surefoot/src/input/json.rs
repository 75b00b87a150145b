//! Well-formed JSON whose objects are cases, read as it arrives. Anything else, errors included, is left to
//! the general stages, which read such objects in the same way.

use super::error::{Cause, Fault, MAX_DEPTH};
use super::node::{Node, Nodes, first_list, has};
use super::{fields, group::Group, quotes, stated::Stated, text::CHUNK, text::Source};
use crate::{Puzzle, platforms::Board, sheep::Tree};

/// What the objects so far leave open.
#[derive(Default)]
pub(super) struct Stream {
    follows_object: bool,
    in_array: bool,
    /// Whether the input has started as JSON lines, and where words have followed those. A script pairs its
    /// lines with the answers, so words between two of them are a lost case.
    is_lines: Option<bool>,
    words: Option<usize>,
}

#[derive(serde::Deserialize)]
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
    /// The case in the object that follows `at`, and its end. It waits for no line or array to end.
    pub fn case(&mut self, source: &Source, at: usize) -> Option<(Group, usize)> {
        let spaces = if self.follows_object { " \t\n," } else { " \t" };
        let text = source.rest(at).trim_start_matches(|next| spaces.contains(next));
        let inside = text.strip_prefix('[').filter(|_| !self.in_array).map(str::trim_ascii_start);
        let text = inside.or(Some(text)).filter(|text| text.starts_with('{') && self.words.is_none())?;
        // A longer object is mostly lists, which the general stages read faster and count against the memory.
        let start = &text[..text.floor_char_boundary(CHUNK)];
        let mut records = serde_json::Deserializer::from_str(start).into_iter();
        let (record, object): (Record, _) = (records.next()?.ok()?, &text[..records.byte_offset()]);
        let step = |byte| i32::from(matches!(byte, b'[' | b'{')) - i32::from(matches!(byte, b']' | b'}'));
        object.bytes().try_fold(0, |depth, it| Some(depth + step(it)).filter(|&it| it < MAX_DEPTH as i32))?;
        let puzzle = match (record.board, record.aloc, record.bloc, record.info, record.edges) {
            _ if quotes::is_curled(object) => return None,
            (Some(board), Some(a), Some(b), None, None) => Puzzle::Platforms(Board::new(&board, a, b).ok()?),
            (None, None, None, Some(info), Some(edges)) => Puzzle::Sheep(Tree::new(&info, &edges).ok()?),
            _ => return None,
        };
        (self.follows_object, self.in_array) = (true, self.in_array || inside.is_some());
        self.is_lines.get_or_insert(true);
        let at = source.end() - text.len();
        let result = record.result.map(|value| Stated::new(Ok(value), at));
        Some((Group { puzzle: Some(puzzle), result, ..Group::sealed(at) }, at + object.len()))
    }

    /// Notes a statement that is anything else. There are no nodes at the input's end.
    pub fn pass(&mut self, source: &Source, nodes: Nodes) -> Result<(), Fault> {
        (self.follows_object, self.in_array) = (false, self.in_array && !has(nodes, "]"));
        let is_words = nodes.iter().any(Node::is_wording) && source.starts_line(nodes[0].at);
        match (nodes.first().map(fields::is_record), self.words) {
            (None, _) if self.in_array => return Err(Cause::CutOff.at(source.end())),
            (Some(true), Some(at)) => return Err(Cause::NoLists.at(at)),
            (Some(true), _) => self.is_lines = self.is_lines.or(Some(true)),
            _ if first_list(nodes).is_some() => (self.is_lines, self.words) = (Some(false), None),
            (_, None) if is_words => self.words = self.is_lines.get_or_insert(false).then_some(nodes[0].at),
            _ => {}
        }
        Ok(())
    }
}
