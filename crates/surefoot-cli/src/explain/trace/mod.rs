//! `--trace`: a textbook method's calls as an indented tree, in a given number of lines.

mod platforms;
mod sheep;

pub use platforms::PlatformsTrace;
pub use sheep::SheepTrace;

use surefoot::trace::{Call, Event, Trace};
use surefoot_present::messages::{Messages, t};

use super::report::heading;
use crate::terminal::{self, COLUMNS, paint, paragraph, style, width};

/// Deeper calls are indented no further, and have their depth written instead.
const MAX_BARS: usize = 10;

/// What there is to say about one puzzle's calls.
pub trait Narrator {
    type Detail;

    fn method_name(&self) -> &'static str;
    fn puzzle_name(&self) -> String;
    fn drawing(&self) -> String;
    /// How to read the method's calls.
    fn idea(&self) -> String;
    fn entered(&self, call: &Call<Self::Detail>) -> String;
    fn returned(&self, call: &Call<Self::Detail>) -> String;
    /// What the caller did with the value.
    fn weighed(&self, _call: &Call<Self::Detail>) -> Option<String> {
        None
    }
    /// The block after the calls, which says what to learn from them.
    fn moral(&self, trace: &Trace<Self::Detail>) -> Option<String>;
    /// What the outermost call's value means.
    fn conclusion(&self, result: u32) -> String;
}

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

fn calls<N: Narrator>(messages: &Messages, narrator: &N, trace: &Trace<N::Detail>) -> String {
    let mut lines = Vec::new();
    let mut events = trace.events().into_iter().peekable();
    while let Some(event) = events.next() {
        let (Event::Enter(call) | Event::Leave(call)) = event;
        let number = paint(style::ACCENT, format_args!("#{}", call.number));
        if matches!(event, Event::Enter(_)) {
            let entered = format!("{number} {}", narrator.entered(call));
            let at_once = format!("{entered}: {}", narrator.returned(call));
            let fits = width(&margin(call.depth)) + width(&at_once) <= COLUMNS;
            // A call that makes no others takes one line, if it can.
            if events.next_if(|next| matches!(next, Event::Leave(_)) && call.omitted == 0 && fits).is_none() {
                lines.push(line(call.depth, &entered));
                continue;
            }
            lines.push(line(call.depth, &at_once));
        } else {
            if call.omitted > 0 {
                lines.push(line(call.depth + 1, &t!(messages, "explain-calls-inside", calls = call.omitted)));
            }
            lines.push(line(call.depth, &format!("{number} {}", narrator.returned(call))));
        }
        lines.extend(narrator.weighed(call).map(|text| line(call.depth - 1, &text)));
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
