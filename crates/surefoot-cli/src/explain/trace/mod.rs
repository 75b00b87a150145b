//! `--trace`: a textbook method's calls as an indented tree, in a given number of lines.

mod narrator;
mod platforms;
mod sheep;

pub use narrator::Narrator;
pub use platforms::PlatformsTrace;
pub use sheep::SheepTrace;

use surefoot::trace::{Event, Trace};
use surefoot_present::messages::{Messages, t};

use super::report::heading;
use crate::terminal::{self, COLUMNS, paint, paragraph, style, width};

/// Deeper calls are indented no further, and have their depth written instead.
const MAX_BARS: usize = 10;

/// The whole output. Calls are left out of `trace` until it fits in `max_lines`, but never the outermost.
pub fn text<N: Narrator>(
    messages: &Messages,
    narrator: &N,
    trace: &mut Trace<N::Detail>,
    max_lines: usize,
) -> String {
    let count = |blocks: &[String]| blocks.iter().map(|block| block.lines().count() + 1).sum::<usize>();
    let title =
        t!(messages, "explain-trace-title", puzzle = narrator.puzzle_name(), method = narrator.method_name());
    let opening = vec![heading(&title), narrator.drawing(), paragraph(&narrator.idea())];
    // In a very small space, the calls matter more than the words around them.
    let has_room_for_prose = 2 * count(&opening) <= max_lines;
    trace.truncate(max_lines);
    loop {
        let calls = calls(messages, narrator, trace);
        let call_lines = calls.lines().count();
        let mut blocks = if has_room_for_prose { opening.clone() } else { Vec::new() };
        blocks.extend(narrator.rules(trace).filter(|_| has_room_for_prose));
        blocks.push(calls);
        blocks.extend(narrator.moral(trace).filter(|_| has_room_for_prose));
        blocks.push(closing(messages, narrator, trace));
        let excess = (count(&blocks) - 1).saturating_sub(max_lines);
        if excess == 0 || trace.calls.len() == 1 {
            return blocks.join("\n\n");
        }
        trace.truncate(trace.calls.len() * call_lines.saturating_sub(excess) / call_lines);
    }
}

/// Folded, a call that weighs nothing and isn't weighed has its value on its first line, and no last one.
fn calls<N: Narrator>(messages: &Messages, narrator: &N, trace: &Trace<N::Detail>) -> String {
    let weighings = narrator.weighings(trace);
    let mut lines = Vec::new();
    // For each call on the stack: where its first line is, and whether a weighing has been shown in it.
    let mut stack: Vec<(usize, bool)> = Vec::new();
    for event in trace.events() {
        let (Event::Enter(call) | Event::Leave(call)) = event;
        let number = paint(style::ACCENT, format_args!("#{}", call.number));
        let entered = format!("{number} {}", narrator.entered(call));
        if matches!(event, Event::Enter(_)) {
            stack.push((lines.len(), false));
            lines.push(line(call.depth, &entered));
            continue;
        }
        let Some((first_line, has_weighed)) = stack.pop() else { break };
        let weighing = weighings.get(&call.number);
        if call.omitted > 0 {
            lines.push(line(call.depth + 1, &t!(messages, "explain-calls-inside", calls = call.omitted)));
        }
        let at_once = format!("{entered}: {}", narrator.returned(call));
        let is_leaf = first_line + 1 == lines.len();
        let is_folded = narrator.folds() && call.depth > 0 && !has_weighed && weighing.is_none();
        if (is_leaf || is_folded) && width(&margin(call.depth)) + width(&at_once) <= COLUMNS {
            lines[first_line] = line(call.depth, &at_once);
        } else {
            lines.push(line(call.depth, &format!("{number} {}", narrator.returned(call))));
        }
        if let Some((text, (_, caller_has_weighed))) = weighing.zip(stack.last_mut()) {
            lines.push(line(call.depth - 1, text));
            *caller_has_weighed = true;
        }
    }
    lines.join("\n")
}

fn margin(depth: usize) -> String {
    let bars = "| ".repeat(depth.min(MAX_BARS));
    paint(style::FAINT, if depth > MAX_BARS { format!("{bars}({depth}) ") } else { bars })
}

fn line(depth: usize, text: &str) -> String {
    let margin = margin(depth);
    terminal::wrap(&margin, &format!("{margin}   "), text)
}

fn closing<N: Narrator>(messages: &Messages, narrator: &N, trace: &Trace<N::Detail>) -> String {
    let (calls, left_out) = (trace.total_calls, trace.total_calls - trace.calls.len() as u64);
    let is_deep = trace.calls.iter().any(|call| call.depth + usize::from(call.omitted > 0) > MAX_BARS);
    let sentences = [
        is_deep.then(|| t!(messages, "explain-depth-in-brackets", bars = MAX_BARS)),
        (left_out > 0).then(|| t!(messages, "explain-calls-left-out", calls = left_out)),
        trace.result().map(|result| narrator.conclusion(result)),
        Some(match trace.result() {
            Some(_) => t!(messages, "explain-calls-in-all", calls = calls),
            None => t!(messages, "explain-calls-until-stopped", calls = calls),
        }),
    ];
    paragraph(&sentences.into_iter().flatten().collect::<Vec<_>>().join("\n"))
}
