//! An edit, and writing it into the source in the source's own layout.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use super::outline::{Gap, Outline, Span};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Change {
    Replace(Span, String),
    /// Whole statements, with their semicolons, and their later lines indented from the first.
    Insert(Gap, String),
    /// Whole statements.
    Remove(Span),
}

#[derive(Clone, Debug)]
pub(crate) struct Edit {
    /// The less likely a learner is to have made the slip that this mends, the higher.
    pub cost: u32,
    pub changes: Vec<Change>,
}

impl Edit {
    /// The lines at fault. Those of a missing statement are the ones on both sides of it.
    pub(crate) fn lines(&self, outline: &Outline) -> Vec<usize> {
        let tokens = self.changes.iter().flat_map(|change| match change {
            Change::Replace(span, _) | Change::Remove(span) => vec![span.start],
            Change::Insert(gap, _) if self.only_adds() => {
                let after = outline.position(*gap);
                vec![after.saturating_sub(1), after]
            }
            Change::Insert(..) => Vec::new(),
        });
        tokens.map(|token| outline.tokens.line(token)).sorted().dedup().collect()
    }

    pub(crate) fn only_adds(&self) -> bool {
        self.changes.iter().all(|change| matches!(change, Change::Insert(..)))
    }
}

struct Splice {
    bytes: Range<usize>,
    text: String,
    /// Orders those at one offset: the inner block's first, and within a block its opening, statements and closing.
    order: (Reverse<usize>, u8),
}

/// The source after `changes`, which don't overlap.
pub(crate) fn apply<'a>(outline: &Outline, changes: impl IntoIterator<Item = &'a Change>) -> String {
    let (mut splices, mut braced) = (Vec::new(), Vec::new());
    for change in changes {
        let (bytes, text, block) = match change {
            Change::Replace(span, text) => (outline.tokens.bytes(span), text.clone(), 0),
            Change::Remove(span) => (removal(outline, span), String::new(), 0),
            Change::Insert(gap, text) => {
                if outline.blocks[gap.block].is_bare && !braced.contains(&gap.block) {
                    braced.push(gap.block);
                    splices.extend(braces(outline, gap.block));
                }
                let (at, text) = insertion(outline, *gap, text);
                (at..at, text, gap.block)
            }
        };
        splices.push(Splice { bytes, text, order: (Reverse(block), 1) });
    }
    splices.sort_by_key(|splice| (splice.bytes.start, splice.bytes.end, splice.order));
    let source = outline.tokens.source;
    let (mut edited, mut done) = (String::new(), 0);
    for Splice { bytes, text, .. } in splices {
        edited.extend([&source[done..bytes.start.max(done)], &text]);
        done = done.max(bytes.end);
    }
    edited + &source[done..]
}

fn removal(outline: &Outline, span: &Span) -> Range<usize> {
    let tokens = &outline.tokens;
    let bytes = tokens.bytes(span);
    match (tokens.starts_line(span.start), tokens.starts_line(span.end)) {
        (true, true) => tokens.source[..bytes.start].rfind('\n').unwrap_or(0)..tokens.line_end(span.end - 1),
        (_, false) => bytes.start..tokens.bytes(&(span.end..span.end)).start,
        (false, true) => bytes,
    }
}

/// An offset, and what to put there.
fn insertion(outline: &Outline, gap: Gap, text: &str) -> (usize, String) {
    let (tokens, block) = (&outline.tokens, &outline.blocks[gap.block]);
    let next = outline.position(gap);
    let last = next.saturating_sub(1);
    if tokens.starts_line(block.span.start) && tokens.starts_line(next) {
        let indent = match block.statements.is_empty() {
            true => format!("{}    ", tokens.indent(last)),
            false => tokens.indent(block.span.start).to_owned(),
        };
        return (tokens.line_end(last), text.lines().flat_map(|line| ["\n", &indent, line]).collect());
    }
    let lacks_end = |text: &str| outline.dialect.ends_at_line && !text.ends_with(';');
    let before = if gap.index > 0 && lacks_end(tokens.at(last)) { ";" } else { "" };
    let after = if next < block.span.end && lacks_end(text) { ";" } else { "" };
    (tokens.bytes(&(last..next)).end, format!("{before} {text}{after}"))
}

fn braces(outline: &Outline, block: usize) -> [Splice; 2] {
    let (tokens, span) = (&outline.tokens, &outline.blocks[block].span);
    let header = span.start - 1;
    let is_one_line = tokens.line(header) == tokens.line(span.end - 1);
    let closing = match tokens.starts_line(span.end) && !is_one_line {
        true => (tokens.line_end(span.end - 1), format!("\n{}}}", tokens.indent(header))),
        false => (tokens.bytes(span).end, " }".to_owned()),
    };
    let opening = (tokens.bytes(&(header..span.start)).end, " {".to_owned());
    [(opening, 0), (closing, 2)].map(|((at, text), order)| Splice {
        bytes: at..at,
        text,
        order: (Reverse(block), order),
    })
}
