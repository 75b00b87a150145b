//! Each call begins, returns, and is weighed by its caller. Links count these frames, so their order is fixed.

use std::collections::BTreeMap;

use surefoot::trace::{self, Event};

use super::listings::{Listing, Mark};
use crate::messages::{Messages, t};
use crate::page::reply::{Call, Cut, Flock, Frame, Step, Trace};
use crate::page::search::Found;

pub const MAX_CALLS: usize = 2000;

/// One call, in words.
pub struct Told {
    pub step: Step,
    /// Its row in the call stack.
    pub name: String,
    pub flock: Option<Flock>,
    pub cut: Option<Cut>,
    pub begins: Moment,
    pub returns: Moment,
    /// The caller's next moment.
    pub weighed: Option<Moment>,
}

pub struct Moment {
    /// The lines that run, the main one first.
    pub marks: Vec<Mark>,
    pub phrase: String,
    pub best: Option<u32>,
    pub locals: String,
}

/// `told` has an entry for each of the recorded calls.
pub fn into_frames<Detail>(
    recorded: &trace::Trace<Detail>,
    told: &[Told],
    listing: Listing,
    messages: &Messages,
) -> Found<Trace> {
    let (mut calls, mut frames, mut stack) = (Vec::new(), Vec::new(), Vec::new());
    let mut show = |call: usize, back_from: Option<u64>, Moment { marks, phrase, best, locals }: &Moment| {
        let line = listing.iter().position(|(_, mark)| marks.first() == Some(mark)).unwrap_or_default();
        let lines = (0..listing.len()).filter(|&line| marks.contains(&listing[line].1)).collect();
        let number = recorded.calls[call].number;
        let text = match back_from {
            Some(callee) => t!(messages, "serve-frame-back", call = number, callee = callee, phrase = phrase),
            None => t!(messages, "serve-frame", call = number, phrase = phrase),
        };
        frames.push(Frame {
            call,
            line,
            lines,
            text,
            best: *best,
            locals: locals.clone(),
            flock: told[call].flock,
        });
    };
    for event in recorded.events() {
        match event {
            Event::Enter(call) => {
                let index = calls.len();
                let text = format!("#{} {}", call.number, told[index].name);
                calls.push(Call {
                    caller: stack.last().copied(),
                    step: told[index].step,
                    text,
                    cut: told[index].cut,
                });
                stack.push(index);
                show(index, None, &told[index].begins);
            }
            Event::Leave(call) => {
                let Some(index) = stack.pop() else { break };
                if call.omitted > 0 {
                    let phrase = t!(messages, "serve-calls-left-out", calls = call.omitted);
                    show(
                        index,
                        None,
                        &Moment { marks: vec![Mark::Recurse], phrase, best: None, locals: String::new() },
                    );
                }
                show(index, None, &told[index].returns);
                if let Some((&caller, weighed)) = stack.last().zip(told[index].weighed.as_ref()) {
                    show(caller, Some(call.number), weighed);
                }
            }
        }
    }
    let (total, shown) = (recorded.total_calls, calls.len());
    let summary = if recorded.result().is_none() {
        t!(messages, "serve-calls-stopped", calls = total, shown = shown)
    } else if total == shown as u64 {
        t!(messages, "serve-calls", calls = total)
    } else {
        t!(messages, "serve-calls-part", calls = total, shown = shown)
    };
    let value = Trace {
        code: listing.iter().map(|&(line, _)| line).collect(),
        calls,
        frames,
        summary,
        windows: BTreeMap::new(),
    };
    Found { value, is_complete: recorded.result().is_some() }
}
