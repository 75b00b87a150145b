//! What is left of a case that has lost its lists or its brackets.

use super::context::Context;
use super::error::{Cause, Fault};
use super::finding::Finding;
use super::lexer::LOG_SIGNS;
use super::node::{Kind, Node};
use super::source::Source;
use super::spot::Spot;
use super::words::Word;

/// The forms in which each entry must have a case: the site's run log, and JSON lines.
#[derive(Default)]
pub(super) struct Entries {
    /// The offset of a log's `입력값`, until its case comes.
    pub empty: Option<usize>,
    /// Whether every case so far is a line of JSON, and nothing came before the first. Nothing at the start.
    is_json_lines: Option<bool>,
    /// The offset of other text after JSON lines. If no more of them follow, it is only a footer.
    pub interruption: Option<usize>,
    follows_object: bool,
}

impl Entries {
    /// Notes a line that starts an entry of the log, and returns the fault if the entry before had no case.
    pub(super) fn open(&mut self, source: Source, line: &[Node]) -> Option<Finding> {
        let [label, sign, ..] = line else { return None };
        (label.word() == Some(Word::Input) && sign.text(source).starts_with(LOG_SIGNS)).then_some(())?;
        Some(self.empty.replace(label.at).map_or(Finding::End, |at| Finding::Fault(Cause::NoLists.at(at))))
    }

    pub(super) fn fill(&mut self) {
        self.empty = None;
    }

    /// Notes a statement. A script pairs answers with its JSON lines, so words between two of them are a lost case.
    pub(super) fn follow(&mut self, nodes: &[Node], findings: &[Finding]) -> Option<Fault> {
        let is_rest_of_line = std::mem::replace(&mut self.follows_object, !nodes.last()?.is("\n"))
            && !findings.iter().any(Finding::has_lists);
        let first = nodes.iter().find(|node| !node.is("\t\n"))?;
        if first.kind == Kind::Open('{') && findings.iter().any(|finding| matches!(finding, Finding::End)) {
            self.is_json_lines.get_or_insert(true);
            self.fill();
            return self.interruption.map(|at| Cause::NoLists.at(at));
        } else if self.is_json_lines != Some(true)
            || findings.iter().any(Finding::has_lists) && first.end - first.at > "{}".len()
        {
            (self.is_json_lines, self.interruption) = (Some(false), None);
        } else if first.kind == Kind::Open('{') && first.plain_list().is_some() {
            return Some(Cause::NotOneCase.at(first.at));
        } else if !is_rest_of_line
            && nodes.iter().any(|node| node.word().is_some())
            && !findings.iter().any(Finding::is_result)
        {
            self.interruption.get_or_insert(first.at);
        }
        None
    }
}

/// What is wrong with a line that has lost brackets: an argument at the margin without them, as in `info = 0, 1, 0`,
/// or one that closes nothing, between two lists or in a line that has lost its start. `info: 0, 1` may only say what the values are.
pub(super) fn brackets(source: Source, line: &[Node], spots: &[Spot], context: Context) -> Option<Fault> {
    let is_stray = |node: &Node| matches!(node.kind, Kind::Close('[' | '{'));
    let is_bare =
        |nodes: &[Node]| nodes.iter().all(|node| node.is_number() || node.is(",") || is_stray(node));
    if let [name, sign, value @ ..] = line
        && let Some(Word::Argument(argument)) = name.word()
        && (value.len() > 2 && is_bare(value) && !context.is_indented())
        && (sign.is("=") || (sign.is(":") && value.iter().any(is_stray)))
    {
        return Some(Cause::Shape(argument).at(value[0].at));
    }
    let index = line.iter().position(is_stray).filter(|_| !context.is_code)?;
    let is_between =
        matches!(spots, [first, .., last] if first.nodes.start < index && index < last.nodes.start);
    let is_torn = is_bare(&line[..index]) || line[..index].iter().any(|node| node.is("\""));
    let is_remnant = line[..index].last()?.is_number() && is_torn && !context.is_aside();
    (is_between || is_remnant).then(|| line[index].unexpected(source))
}
