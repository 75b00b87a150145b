//! What code does with a name, as far as the nodes beside it show.

use super::error::{Cause, Fault};
use super::literal;
use super::node::{Kind, Node};
use super::source::Source;
use super::words::Word;

/// How far the `=` of `board[0][0], board[1][1] = 0, 0` may be.
const LONGEST_TARGETS: usize = 16;

pub(super) enum Usage {
    /// `info.append(1)`, `info += [1]`, `del info[0]`.
    Write,
    /// `board[1][1] = 0`.
    ElementWrite,
    Call,
    Read,
    /// A declaration, a keyword argument, an owner of fields, or another object's field.
    Other,
}

impl Usage {
    pub(super) fn of(source: Source, line: &[Node], index: usize) -> Self {
        let (word, after) = (&line[index], &line[index + 1..]);
        match &line[..index] {
            [.., last] if last.is_type() || (last.is(">") && word.is_spaced) => return Self::Other,
            _ if after.first().is_some_and(|next| next.kind == Kind::Open('(') && !next.is_spaced) => {
                return Self::Call;
            }
            [.., owner, dot] if dot.is(".") && !word.is_spaced && !is_self(source, owner) => {
                return Self::Other;
            }
            [.., last] if last.text(source) == "del" => return Self::Write,
            [.., last] if last.kind == Kind::Update && !word.is_spaced => return Self::Write,
            _ => {}
        }
        let is_nested = |node: &Node| node.plain_list().is_some_and(|list| list.is_nested());
        let is_subscript = |node: &&Node| {
            node.kind == Kind::Size || (node.kind == Kind::Open('[') && !node.is_spaced && !is_nested(node))
        };
        let (subscripts, rest) = after.split_at(after.iter().take_while(is_subscript).count());
        let is_target = |node: &&Node| {
            node.is(",.") || node.kind == Kind::Size || (node.is_identifier() && !node.is_code())
        };
        let sign = rest.iter().take(LONGEST_TARGETS).find(|node| !is_target(node));
        match rest {
            [update, ..] if update.kind == Kind::Update => Self::Write,
            [dot, method, call, ..]
                if dot.is(".") && !method.is_spaced && matches!(call.kind, Kind::Open('(' | '{')) =>
            {
                let reads = method.word() == Some(Word::Reader)
                    || only_visits(source, rest)
                    || literal::conversions(source, rest) > 0;
                if reads { Self::Other } else { Self::Write }
            }
            [dot, _, sign, ..] if dot.is(".") && sign.is("=") => Self::Write,
            // Python's `board[n // 2]` looks like a comment in a bracket that is never closed.
            _ if subscripts.iter().any(|subscript| subscript.unclosed().is_some()) => Self::Write,
            _ if !subscripts.is_empty() && sign.is_some_and(|sign| sign.is("=")) => Self::ElementWrite,
            [next, ..] if subscripts.is_empty() && next.is("=.") => Self::Other,
            _ => Self::Read,
        }
    }
}

/// The variable that an expression is, as in `board`, `&self.board`, `board.clone()` and `copy.deepcopy(board)`.
pub(super) fn named<'a>(source: Source, nodes: &'a [Node]) -> Option<&'a Node> {
    let is_cast = |node: &Node| {
        matches!(node.children(), [only] | [only, _] if only.word() == Some(Word::Type))
            && node.at == nodes[0].at
    };
    let is_prefix = |node: &&Node| is_cast(node) || node.is("&.") || node.is_type() || is_self(source, node);
    let start = nodes.iter().take_while(is_prefix).count();
    let (first, rest) = nodes[start.min(nodes.len().checked_sub(1)?)..].split_first()?;
    match first.kind {
        _ if literal::conversions(source, rest) != rest.len() => None,
        Kind::Open('(') if nodes[..start].last().is_none_or(|callee| callee.word() != Some(Word::Maker)) => {
            named(source, first.children())
        }
        _ => first.is_identifier().then_some(first),
    }
}

pub(super) fn not_written_out(source: Source, nodes: &[Node]) -> Fault {
    Cause::NotWrittenOut(source.quote(nodes[0].at, nodes[nodes.len() - 1].end)).at(nodes[0].at)
}

/// Whether the method that `nodes` start with hands rows to a callback that leaves them alone, and to nothing else.
fn only_visits(source: Source, nodes: &[Node]) -> bool {
    let [_, method, call, rest @ ..] = nodes else { return false };
    let callback = call.children();
    let is_last = match rest {
        [dot, next, ..] if dot.is(".") => next.word() == Some(Word::Reader),
        _ => rest.first().is_none_or(|next| next.is(",;") || next.is_trivia()),
    };
    // `([a, b]) => …` has only copies of a row's numbers.
    let takes_numbers = callback
        .first()
        .is_some_and(|first| matches!(first.children(), [row] if row.kind == Kind::Open('[')));
    matches!(method.text(source), "forEach" | "map" | "filter" | "reduce" | "some" | "every")
        && (call.kind == Kind::Open('{') || callback.iter().any(|arrow| arrow.is(":")))
        && is_last
        && (takes_numbers || only_reads(callback))
}

/// Whether a callback assigns to nothing, and calls only functions that are known to read.
fn only_reads(nodes: &[Node]) -> bool {
    let is_unknown_call = |pair: &[Node]| {
        pair[0].is_identifier()
            && pair[0].word() != Some(Word::Reader)
            && matches!(pair[1].kind, Kind::Open('(' | '{'))
    };
    !nodes.windows(2).any(is_unknown_call)
        && nodes.iter().all(|node| !node.is_code() && only_reads(node.children()))
}

fn is_self(source: Source, node: &Node) -> bool {
    matches!(node.text(source), "self" | "this")
}
