//! The calls of `frontier` and `subsets`.

use surefoot::Bounds;
use surefoot::sheep::{CallDetail, Textbook, Visit, Walk};
use surefoot::trace::{Call, Trace};
use surefoot_present::messages::{Messages, t};
use surefoot_present::words;

use super::narrator::Narrator;
use crate::draw;
use crate::explain::report::answer;
use crate::terminal::paragraph;

pub struct SheepTrace<'a> {
    pub messages: &'a Messages,
    pub walk: &'a Walk<'a>,
    pub method: Textbook,
}

impl Narrator for SheepTrace<'_> {
    type Detail = CallDetail;

    fn method_name(&self) -> &'static str {
        if self.method == Textbook::Subsets { "subsets" } else { "frontier" }
    }

    fn puzzle_name(&self) -> String {
        t!(self.messages, "explain-sheep-title")
    }

    fn drawing(&self) -> String {
        draw::tree(self.messages, self.walk.tree())
    }

    fn idea(&self) -> String {
        match self.method {
            Textbook::Subsets => t!(self.messages, "explain-subsets-idea"),
            _ => t!(self.messages, "explain-frontier-idea"),
        }
    }

    fn entered(&self, call: &Call<CallDetail>) -> String {
        words::trace::visit(self.messages, self.walk.tree(), &call.detail)
    }

    fn returned(&self, call: &Call<CallDetail>) -> String {
        words::trace::returned(self.messages, call.returned)
    }

    fn moral(&self, trace: &Trace<CallDetail>) -> Option<String> {
        let skipped = trace.calls.iter().filter(|call| call.detail.visit == Visit::Skipped).count();
        (skipped > 0).then(|| paragraph(&t!(self.messages, "explain-sets-skipped", calls = skipped)))
    }

    fn conclusion(&self, result: u32) -> String {
        let (messages, bounds) = (self.messages, Bounds::exactly(result));
        let verdict = words::sheep::verdict(messages, self.walk.tree(), bounds);
        answer(messages, bounds, self.walk.steps().len() - 1, &verdict)
    }
}
