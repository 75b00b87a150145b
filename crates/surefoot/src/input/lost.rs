//! What is left of a case that has lost its lists or its brackets.

use super::context::Context;
use super::error::{Cause, Fault};
use super::node::{Kind::*, Node, Nodes, find, first_list, has};
use super::words::Word;

/// Follows the forms in which each entry must have a case: JSON lines, and the site's run log.
#[derive(Clone, Copy, Default)]
pub(super) enum Entries {
    #[default]
    Start,
    JsonLines,
    /// Words have followed JSON lines at this offset. If no more of those come, they are only a footer.
    Interrupted(usize),
    /// A log's entry at this offset has had no case yet.
    Awaited(usize),
    Other,
}

impl Entries {
    pub(super) fn interrupt(&mut self, at: Option<usize>) {
        match (*self, at) {
            (Self::Start, Some(_)) => *self = Self::Other,
            (Self::JsonLines, Some(at)) => *self = Self::Interrupted(at),
            _ => {}
        }
    }

    pub(super) fn after_object(self) -> Self {
        if matches!(self, Self::Start | Self::JsonLines) { Self::JsonLines } else { Self::Other }
    }

    /// A script pairs answers with its JSON lines, so words between two of them are a lost case.
    pub(super) fn check_object(self) -> Result<(), Fault> {
        if let Self::Interrupted(at) = self { Err(Cause::NoLists.at(at)) } else { Ok(()) }
    }

    pub(super) fn check_entry(self) -> Result<(), Fault> {
        if let Self::Awaited(at) = self { Err(Cause::NoLists.at(at)) } else { Ok(()) }
    }
}

/// Fails at an argument without its brackets, as in `info = 0, 1, 0`, at `{}`, and at a bracket that closes
/// nothing, between two lists or in a line that has lost its start. `info: 0, 1` may only say what the values
/// are.
pub(super) fn check_brackets(line: Nodes, context: Context) -> Result<(), Fault> {
    let is_bare = |nodes: Nodes| nodes.iter().all(|node| node.kind == Number || node.is(",]}"));
    let (before, after) = line.split_at(line.iter().take_while(|node| !node.is("]}")).count());
    let is_between = || first_list(before).is_some() && first_list(after).is_some();
    let is_torn = |last: &Node| last.kind == Number && (is_bare(before) || has(before, "\""));
    let is_value = |value: Nodes| value.len() > 2 && is_bare(value) && (line[1].is("=") || !after.is_empty());
    Err(match (line, line[0].word, after) {
        _ if context.is_code => return Ok(()),
        ([only], ..) if only.text == "{}" && context.enclosure == 0 => Cause::NotOneCase.at(only.at),
        ([_, _, value @ ..], Word::Argument(named), _) if is_value(value) => {
            Cause::Shape(named).at(value[0].at)
        }
        (.., [stray, ..]) if is_between() || (before.last().is_some_and(is_torn) && !context.is_aside) => {
            stray.unexpected()
        }
        _ => return Ok(()),
    })
}

/// Whether a list that isn't closed has run on over what looks like part of a case.
pub(super) fn may_have_swallowed(list: &Node) -> bool {
    let is_data = |inner: &Node| inner.kind == Literal || inner.word == Word::Solution;
    list.fault.is_some() && find(&list.children, is_data).is_some()
}
