//! The calls of `frontier` and `subsets`, in words.

use surefoot::Settings;
use surefoot::sheep::{self, CallDetail, Flock, Textbook, Tree, Visit, Walk};
use surefoot::trace::Call;

use super::frames::{MAX_CALLS, Moment, Told, into_frames};
use super::listings::{self, Mark};
use crate::messages::{Messages, t};
use crate::page::reply::{Cut, Step, Trace};
use crate::page::search::Found;
use crate::scene::{MOST_WHOLE, window_around};
use crate::words::sheep::node_name;
use crate::words::trace as phrases;

/// The variables of a call on the stack.
struct Locals {
    open: String,
    /// The most sheep that it has seen.
    best: u32,
}

impl Locals {
    fn moment(&self, marks: &[Mark], phrase: String) -> Moment {
        let locals = format!("open = [{}], best = {}", self.open, self.best);
        Moment { marks: marks.to_vec(), phrase, best: Some(self.best), locals }
    }

    fn weigh(&mut self, found: u32, messages: &Messages) -> Moment {
        let phrase = if found > self.best {
            t!(messages, "serve-more-sheep", found = found, best = self.best)
        } else {
            t!(messages, "serve-no-more-sheep", found = found, best = self.best)
        };
        self.best = found.max(self.best);
        self.moment(&[Mark::Maximum], phrase)
    }
}

pub fn trace(walk: &Walk, method: Textbook, settings: &Settings, messages: &Messages) -> Found<Trace> {
    let (recorded, tree) = (sheep::trace(walk, method, MAX_CALLS, settings), walk.tree());
    let mut stack = Vec::new();
    let told: Vec<Told> = recorded.calls.iter().map(|call| tell(tree, call, &mut stack, messages)).collect();
    let listing = if method == Textbook::Subsets { listings::SUBSETS } else { listings::FRONTIER };
    let mut found = into_frames(&recorded, &told, listing, messages);
    if tree.len() > MOST_WHOLE {
        for node in recorded.calls.iter().map(|call| call.detail.node) {
            found.value.windows.entry(node).or_insert_with(|| window_around(tree, node));
        }
    }
    found
}

fn tell(tree: &Tree, call: &Call<CallDetail>, stack: &mut Vec<Locals>, messages: &Messages) -> Told {
    let detail = &call.detail;
    stack.truncate(call.depth);
    let weighed = stack.last_mut().zip(call.returned).map(|(caller, found)| caller.weigh(found, messages));
    let (name, Flock { sheep, wolves }) = (node_name(messages, tree, detail.node), detail.flock);
    let joins = t!(messages, "serve-joins", name = &name, sheep = sheep, wolves = wolves);
    let visit = phrases::after_visit(messages, joins, detail).replace("->", "→");
    let returned = phrases::returned(messages, call.returned);
    let cut_short = |cut, mark, why: String| {
        let moment = |phrase: &String| Moment {
            marks: vec![mark],
            phrase: phrase.clone(),
            best: None,
            locals: why.clone(),
        };
        (Some(cut), moment(&visit), moment(&returned))
    };
    let (cut, begins, returns) = match &detail.visit {
        Visit::Opened(open) => {
            let locals = Locals { open: phrases::listed(messages, open), best: detail.flock.sheep };
            let begins = locals.moment(&[Mark::Enter, Mark::Setup], visit);
            let returns = match call.returned {
                Some(best) => Locals { best, open: locals.open.clone() }.moment(&[Mark::Return], returned),
                None => {
                    Moment { marks: vec![Mark::Return], phrase: returned, best: None, locals: String::new() }
                }
            };
            stack.push(locals);
            (None, begins, returns)
        }
        Visit::Eaten => cut_short(Cut::Eaten, Mark::Lost, t!(messages, "serve-eaten")),
        Visit::Skipped => cut_short(Cut::Skipped, Mark::Seen, t!(messages, "serve-cut-skipped")),
        _ => cut_short(Cut::Stopped, Mark::Enter, String::new()),
    };
    let step = Step::Node(detail.node);
    Told { step, name, flock: Some(detail.flock.into()), cut, begins, returns, weighed }
}
