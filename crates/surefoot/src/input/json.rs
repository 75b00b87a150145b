//! Well-formed JSON whose objects are cases, read as it arrives. Anything else, errors included, is left to the
//! general stages, which read such objects in the same way.

use std::fmt;

use serde::Deserializer;
use serde::de::{Error, IgnoredAny, MapAccess, Visitor};

use super::argument::Argument;
use super::error::MAX_DEPTH;
use super::quotes;
use super::text::Text;
use crate::platforms::Board;
use crate::sheep::Tree;
use crate::{Case, Puzzle};

/// The most bytes in an object. A longer one is mostly lists, which the general stages read faster and count
/// against the memory limit.
const LONGEST: usize = 64 << 10;

/// The case in the object at `at`, which stands inside `depth` brackets, and its end.
pub(super) fn object(text: &mut Text, at: usize, depth: usize) -> Option<(Case, usize)> {
    (text.byte(at) == b'{').then_some(())?;
    loop {
        let arrived = text.source().rest(at);
        let mut objects =
            serde_json::Deserializer::from_str(&arrived[..arrived.floor_char_boundary(LONGEST)])
                .into_iter::<Record>();
        match objects.next()? {
            Ok(record) => {
                let object = &arrived[..objects.byte_offset()];
                let is_doubtful =
                    quotes::is_curled(object) || (record.has_others && depth + nesting(object) > MAX_DEPTH);
                return record.into_case().filter(|_| !is_doubtful).map(|case| (case, at + object.len()));
            }
            Err(error) if error.is_eof() && arrived.len() < LONGEST => {}
            Err(_) => return None,
        }
        text.find(text.source().end(), |bytes| memchr::memchr2(b'}', b'\n', bytes))?;
    }
}

/// The depth of the deepest bracket, those in strings included.
fn nesting(object: &str) -> usize {
    let depths = object.bytes().scan(0usize, |depth, byte| {
        *depth =
            (*depth + usize::from(b"[{".contains(&byte))).saturating_sub(usize::from(b"]}".contains(&byte)));
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

#[derive(Default)]
struct Record {
    board: Option<Vec<Vec<u8>>>,
    starts: [Option<[usize; 2]>; 2],
    info: Option<Vec<u8>>,
    edges: Option<Vec<[u32; 2]>>,
    result: Option<Option<u32>>,
    has_others: bool,
}

impl Record {
    fn into_case(self) -> Option<Case> {
        let puzzle = match (self.board, self.starts, self.info, self.edges) {
            (Some(board), [Some(aloc), Some(bloc)], None, None) => {
                Puzzle::Platforms(Board::new(&board, aloc, bloc).ok()?)
            }
            (None, [None, None], Some(info), Some(edges)) => Puzzle::Sheep(Tree::new(&info, &edges).ok()?),
            _ => return None,
        };
        Some(Case::new(puzzle, self.result.flatten()))
    }
}

impl<'de> serde::Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Record {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a case")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key::<&str>()? {
            let is_repeated = match Argument::named(key.trim()) {
                Some(Argument::Board) => self.board.replace(map.next_value()?).is_some(),
                Some(Argument::Aloc) => self.starts[0].replace(map.next_value()?).is_some(),
                Some(Argument::Bloc) => self.starts[1].replace(map.next_value()?).is_some(),
                Some(Argument::Info) => self.info.replace(map.next_value()?).is_some(),
                Some(Argument::Edges) => self.edges.replace(map.next_value()?).is_some(),
                None if key.trim().eq_ignore_ascii_case("result") => {
                    self.result.replace(map.next_value()?).is_some()
                }
                None => {
                    (self.has_others, IgnoredAny) = (true, map.next_value()?);
                    false
                }
            };
            if is_repeated {
                return Err(Error::custom("a key is repeated"));
            }
        }
        Ok(self)
    }
}
