//! For a language that compiles at run time: each request carries the lines that its edit changes.

use std::iter::zip;

use itertools::Itertools;

use super::harness::{Batch, ticks, with_ticks};
use crate::judge::repair::edit::{Change, Edit, apply};
use crate::judge::repair::outline::Outline;
use crate::languages::code::Code;

pub(super) struct Patched<'a> {
    outline: &'a Outline<'a>,
    edits: Vec<Edit>,
    ticks: Vec<Change>,
    /// The source with its ticks.
    base: String,
    harness: String,
}

impl<'a> Patched<'a> {
    pub(super) fn new(code: &Code, outline: &'a Outline, template: &str, edits: Vec<Edit>) -> Self {
        let ticks =
            ticks(outline, if outline.dialect.indents { "surefoot_tick()" } else { "surefoot_tick();" });
        let base = apply(outline, &ticks);
        let adapted = (code.syntax.adapt)(&base, code.puzzle);
        // A list of strings in JSON is one in Python and JavaScript too.
        let lines = serde_json::Value::from_iter(adapted.split_inclusive('\n')).to_string();
        let harness = template.replace("{lines}", &lines.replace('{', "\\u007b"));
        Self { outline, edits, ticks, base, harness }
    }
}

impl Batch for Patched<'_> {
    fn edits(&self) -> &[Edit] {
        &self.edits
    }

    fn harness(&self) -> String {
        self.harness.clone()
    }

    fn choice(&self, edit: usize) -> Option<Vec<usize>> {
        let edited = apply(self.outline, with_ticks(self.outline, &self.ticks, &self.edits[edit].changes));
        let [old, new] = [&self.base, &edited].map(|text| text.split_inclusive('\n').collect_vec());
        let first = zip(&old, &new).take_while(|(old, new)| old == new).count();
        let kept = zip(old[first..].iter().rev(), new[first..].iter().rev())
            .take_while(|(old, new)| old == new)
            .count();
        let patch = new[first..new.len() - kept].iter().flat_map(|line| line.chars()).map(|c| c as usize);
        Some([first, old.len() - kept].into_iter().chain(patch).collect())
    }

    fn strike_out(&mut self, _: &str, _: &[usize]) -> bool {
        false
    }
}
