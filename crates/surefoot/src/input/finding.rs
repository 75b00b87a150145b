//! What is found in a tree, in the order of the text.

use std::ops::Range;

use super::error::Fault;
use super::group::{Group, Member};
use super::source::Source;
use super::stated::Stated;

pub(super) enum Finding {
    List(Member),
    /// A call, an object or a map.
    Case(Group),
    /// A result, and the offset of the brackets whose case it must belong to, if any.
    Result(Stated, usize),
    /// The lists that start in this part of the text are changed.
    Change(Range<usize>, Fault),
    /// The brackets or the row that began at this offset end.
    Close(usize),
    /// The fault applies unless a case has started since this offset.
    CaseDue(usize, Fault),
    LineEnd,
    /// The line has only words, or only code, or it sets what follows apart, as a blank line or a title does.
    Words,
    Code,
    Gap,
    /// No more is said about the cases so far.
    End,
    Fault(Fault),
}

impl Finding {
    pub(super) fn is_result(&self) -> bool {
        matches!(self, Self::Result(..))
    }

    pub(super) fn has_lists(&self) -> bool {
        matches!(self, Self::List(_) | Self::Case(_))
    }
}

/// Whether these findings have a whole and valid case.
pub(super) fn has_case(source: Source, findings: &[Finding]) -> bool {
    let mut lists = Group::default();
    findings.iter().any(|finding| match finding {
        Finding::Case(group) => {
            group.outcome.as_ref().map_or_else(|| group.build(source).is_ok(), Result::is_ok)
        }
        Finding::List(member) if !lists.is_complete() => {
            lists.members.push(Member {
                list: member.list.clone(),
                argument: member.argument,
                ..Member::default()
            });
            lists.is_complete() && lists.build(source).is_ok()
        }
        _ => false,
    })
}
