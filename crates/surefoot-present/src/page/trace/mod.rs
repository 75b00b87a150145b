//! A trace as frames to step through: each call begins, returns, and is weighed by its caller.

mod listings;

use surefoot::Settings;
use surefoot::platforms::{self, Ending, Game};
use surefoot::sheep::{self, Visit, Walk};
use surefoot::trace::{self, Event};

use super::reply::{Call, Flock, Frame, Step, Trace};
use super::search::Found;
use crate::messages::{Messages, t};
use crate::words::sheep::node_name;
use crate::words::trace as phrases;
use listings::{Listing, Mark};

const MAX_CALLS: usize = 2000;

/// One call, in words.
struct Told {
    step: Step,
    /// Its row in the call stack.
    name: String,
    flock: Option<Flock>,
    begins: Moment,
    returns: Moment,
    /// The caller's next moment.
    weighed: Option<Moment>,
}

struct Moment {
    mark: Mark,
    phrase: String,
    best: Option<u32>,
}

pub fn platforms(
    game: &Game,
    method: platforms::Textbook,
    settings: &Settings,
    messages: &Messages,
) -> Found<Trace> {
    let recorded = platforms::trace(game, method, MAX_CALLS, settings);
    let tell = |call: &trace::Call<platforms::CallDetail>| {
        let (detail, is_lost) = (&call.detail, call.detail.ending == Some(Ending::TileGone));
        let weighed = detail.comparison.map(|comparison| Moment {
            mark: Mark::Weigh(comparison.rule()),
            phrase: phrases::comparison(messages, method, comparison),
            best: Some(if comparison.replaced { comparison.candidate } else { comparison.best }),
        });
        Told {
            step: detail.other.into(),
            name: format!("{} {}", phrases::mover(game.mover(), call), detail.mover),
            flock: None,
            begins: Moment {
                mark: Mark::Enter,
                phrase: phrases::turn(messages, game.mover(), call),
                best: (!is_lost).then_some(0),
            },
            returns: Moment {
                mark: if is_lost { Mark::Lost } else { Mark::Return },
                phrase: phrases::returned_moves(messages, method, call.returned),
                best: call.returned.filter(|_| !is_lost),
            },
            weighed,
        }
    };
    let listing = if method == platforms::Textbook::Minimax { listings::MINIMAX } else { listings::PARITY };
    into_frames(&recorded, &recorded.calls.iter().map(tell).collect::<Vec<_>>(), listing, messages)
}

pub fn sheep(walk: &Walk, method: sheep::Textbook, settings: &Settings, messages: &Messages) -> Found<Trace> {
    let recorded = sheep::trace(walk, method, MAX_CALLS, settings);
    // For each call on the stack, the most sheep that it has seen.
    let mut bests: Vec<u32> = Vec::new();
    let tell = |call: &trace::Call<sheep::CallDetail>| {
        let (detail, tree) = (&call.detail, walk.tree());
        bests.truncate(call.depth);
        let weighed =
            bests.last_mut().zip(call.returned).map(|(best, found)| keep_more(best, found, messages));
        bests.push(detail.flock.sheep);
        let early = match detail.visit {
            Visit::Eaten => Some(Mark::Lost),
            Visit::Skipped => Some(Mark::Seen),
            _ => None,
        };
        Told {
            step: Step::Node(detail.node),
            name: node_name(messages, tree, detail.node),
            flock: Some(detail.flock.into()),
            begins: Moment {
                mark: early.unwrap_or(Mark::Enter),
                phrase: phrases::visit(messages, tree, detail).replace("->", "→"),
                best: early.is_none().then_some(detail.flock.sheep),
            },
            returns: Moment {
                mark: early.unwrap_or(Mark::Return),
                phrase: phrases::returned(messages, call.returned),
                best: call.returned.filter(|_| early.is_none()),
            },
            weighed,
        }
    };
    let listing = if method == sheep::Textbook::Subsets { listings::SUBSETS } else { listings::FRONTIER };
    into_frames(&recorded, &recorded.calls.iter().map(tell).collect::<Vec<_>>(), listing, messages)
}

fn keep_more(best: &mut u32, found: u32, messages: &Messages) -> Moment {
    let phrase = if found > *best {
        t!(messages, "serve-more-sheep", found = found, best = *best)
    } else {
        t!(messages, "serve-no-more-sheep", found = found, best = *best)
    };
    *best = found.max(*best);
    Moment { mark: Mark::Maximum, phrase, best: Some(*best) }
}

/// `told` has an entry for each of the recorded calls.
fn into_frames<Detail>(
    recorded: &trace::Trace<Detail>,
    told: &[Told],
    listing: Listing,
    messages: &Messages,
) -> Found<Trace> {
    let (mut calls, mut frames, mut stack) = (Vec::new(), Vec::new(), Vec::new());
    let mut show = |call: usize, back_from: Option<u64>, Moment { mark, phrase, best }: &Moment| {
        let line = listing.iter().position(|(_, marked)| marked == mark).unwrap_or_default();
        let number = recorded.calls[call].number;
        let text = match back_from {
            Some(callee) => t!(messages, "serve-frame-back", call = number, callee = callee, phrase = phrase),
            None => t!(messages, "serve-frame", call = number, phrase = phrase),
        };
        frames.push(Frame { call, line, text, best: *best, flock: told[call].flock });
    };
    for event in recorded.events() {
        match event {
            Event::Enter(call) => {
                let index = calls.len();
                let text = format!("#{} {}", call.number, told[index].name);
                calls.push(Call { caller: stack.last().copied(), step: told[index].step, text });
                stack.push(index);
                show(index, None, &told[index].begins);
            }
            Event::Leave(call) => {
                let Some(index) = stack.pop() else { break };
                if call.omitted > 0 {
                    let phrase = t!(messages, "serve-calls-left-out", calls = call.omitted);
                    show(index, None, &Moment { mark: Mark::Recurse, phrase, best: None });
                }
                show(index, None, &told[index].returns);
                if let Some((&caller, weighed)) = stack.last().zip(told[index].weighed.as_ref()) {
                    show(caller, Some(call.number), weighed);
                }
            }
        }
    }
    let (total, shown) = (recorded.total_calls, calls.len());
    let summary = if total == shown as u64 {
        t!(messages, "serve-calls", calls = total)
    } else {
        t!(messages, "serve-calls-part", calls = total, shown = shown)
    };
    let value = Trace { code: listing.iter().map(|&(line, _)| line).collect(), calls, frames, summary };
    Found { value, is_complete: recorded.result().is_some() }
}
