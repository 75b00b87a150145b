//! An edited source as the user should see it: as a diff, and as their whole file.

use std::ops::Range;

use itertools::Itertools;
use serde_json::Value;
use similar::{Change, ChangeTag, TextDiff};

/// The changed lines with one more on each side, each after its sign and its number in `old`.
pub(super) fn diff(old: &str, new: &str) -> Vec<String> {
    let [old, new] = [old, new].map(|text| text.lines().collect_vec());
    let diff = TextDiff::from_slices(&old, &new);
    let width = old.len().to_string().len();
    let hunks = diff.grouped_ops(1);
    let changes = || hunks.iter().flatten().flat_map(|operation| diff.iter_changes(operation));
    let filled = changes().map(|change| change.value()).filter(|line| !line.trim().is_empty());
    let indent =
        filled.map(|line| line.len() - line.trim_start_matches([' ', '\t']).len()).min().unwrap_or(0);
    let line = |change: Change<&str>| {
        let sign = match change.tag() {
            ChangeTag::Delete => '-',
            ChangeTag::Insert => '+',
            ChangeTag::Equal => ' ',
        };
        let number = change.old_index().map(|index| (index + 1).to_string()).unwrap_or_default();
        let code = change.value().get(indent..).unwrap_or_default().replace('\t', "    ");
        format!("{sign} {number:>width$}  {code}").trim_end().to_owned()
    };
    changes().map(line).collect()
}

/// The Markdown file or notebook that holds the code `old` on the same lines, with `new` in its place.
/// `None` if the lines aren't the same, as in a notebook that is saved on one line.
pub(super) fn in_document(document: &str, old: &str, new: &str) -> Option<String> {
    let [old, new] = [old, new].map(|text| text.lines().collect_vec());
    let mut lines = document.split('\n').map(str::to_owned).collect_vec();
    let is_notebook = document.trim_start().starts_with('{');
    for hunk in TextDiff::from_slices(&old, &new).grouped_ops(0).iter().rev() {
        let (first, last) = (hunk.first()?, hunk.last()?);
        // With the line before, there is always one to copy the framing from, and one to end a cell.
        let before = usize::from(first.old_range().start > 0 && !old[first.old_range().start - 1].is_empty());
        let span = |start: Range<usize>, end: Range<usize>| start.start.saturating_sub(before)..end.end;
        let (gone, come) =
            (span(first.old_range(), last.old_range()), span(first.new_range(), last.new_range()));
        let framed = if is_notebook { in_cell } else { in_fence };
        let written = framed(lines.get(gone.clone())?, old.get(gone.start)?, &new[come])?;
        lines.splice(gone, written);
    }
    Some(lines.join("\n"))
}

/// In a quotation or a list, something stands before each line of code.
fn in_fence(gone: &[String], first: &str, come: &[&str]) -> Option<Vec<String>> {
    let margin = gone.first()?.strip_suffix(first)?;
    Some(come.iter().map(|line| format!("{margin}{line}")).collect())
}

/// Each line is a string of JSON, and a cell's last has no comma and may have no line break.
fn in_cell(gone: &[String], first: &str, come: &[&str]) -> Option<Vec<String>> {
    let read = |line: &String| serde_json::from_str::<String>(line.trim_end().trim_end_matches(',')).ok();
    read(gone.first()?).filter(|text| text.trim_end() == first.trim_end())?;
    let last = gone.last()?;
    let (margin, has_break) = (&last[..last.find('"')?], read(last)?.ends_with('\n'));
    let write = |(index, line): (usize, &&str)| {
        let is_last = index + 1 == come.len();
        let text = Value::from(if is_last && !has_break { (*line).to_owned() } else { format!("{line}\n") });
        format!("{margin}{text}{}", if is_last && !last.trim_end().ends_with(',') { "" } else { "," })
    };
    Some(come.iter().enumerate().map(write).collect())
}
