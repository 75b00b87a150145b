//! The searches that `explain` needs for each puzzle, and what it makes of them.

use surefoot::Bounds;
use surefoot::platforms::{self, Board};
use surefoot::sheep::{self, Tree};
use surefoot::trace::Trace;
use surefoot_present::{picture, words};

use super::explainer::Explainer;
use super::json::{self, Explanation};
use super::trace::{self, PlatformsTrace, SheepTrace};
use super::{report, steps};
use crate::exit::Failure;

/// What the searches found, ready to show.
#[derive(Default)]
pub struct Findings {
    pub text: String,
    /// Printed instead of the text.
    pub json: Option<Explanation>,
    pub picture: Option<String>,
    /// The answer to the case itself, whatever steps were made.
    pub answer: Option<Bounds>,
    pub is_stopped: bool,
}

pub fn platforms(explainer: &Explainer, board: &Board) -> Result<Findings, Failure> {
    use platforms::{Method, Textbook};
    let (messages, args) = (explainer.messages, explainer.args);
    let (method, traced) = match args.method.for_platforms(messages)? {
        method if !args.trace => (method, None),
        Method::Textbook(method) => (Method::Auto, Some(method)),
        _ => (Method::Auto, Some(Textbook::Parity)),
    };
    let game = steps::game(messages, board, args.after.as_deref())?;
    let mut findings = Findings::default();
    if explainer.needs_analysis() {
        let analysis = explainer.analyse(|settings| platforms::analyse(&game, method, settings));
        findings.is_stopped = !analysis.is_complete();
        let from_start = analysis.reviews.first().map_or(analysis.solution.outcome(), |first| first.before);
        findings.answer = Some(from_start.bounds);
        findings.picture = args.svg.as_ref().and(analysis.solution.witness.as_deref()).map(|witness| {
            let verdicts = [from_start, analysis.solution.outcome()];
            let verdicts = verdicts.map(|outcome| words::platforms::verdict(messages, outcome));
            picture::game(messages, &game, Some(witness), verdicts)
        });
        if args.json {
            findings.json = Some(Explanation::of_game(analysis, explainer.started.elapsed()));
        } else if traced.is_none() {
            findings.text = report::platforms(messages, &game, &analysis).join("\n\n");
        }
    }
    if let Some(method) = traced {
        let calls = explainer
            .trace(|settings| platforms::trace(&game, method, explainer.calls_to_record(), settings));
        findings.add_trace(
            explainer,
            &PlatformsTrace { messages, game: &game, method, folds: !args.trace_full },
            calls,
            json::turn,
        );
    }
    Ok(findings)
}

pub fn sheep(explainer: &Explainer, tree: &Tree) -> Result<Findings, Failure> {
    use sheep::{Method, Textbook};
    let (messages, args) = (explainer.messages, explainer.args);
    let (method, traced) = match args.method.for_sheep(messages)? {
        method if !args.trace => (method, None),
        Method::Textbook(method) => (Method::Auto, Some(method)),
        _ => (Method::Auto, Some(Textbook::Frontier)),
    };
    let walk = steps::walk(messages, tree, args.after.as_deref())?;
    let mut findings = Findings::default();
    if explainer.needs_analysis() {
        let analysis = explainer.analyse(|settings| sheep::analyse(&walk, method, settings));
        findings.is_stopped = !analysis.is_complete();
        findings.answer = Some(analysis.from_start);
        findings.picture = args.svg.as_ref().and(analysis.solution.witness.as_deref()).map(|witness| {
            picture::walk(messages, &walk, Some(witness), [analysis.from_start, analysis.solution.bounds])
        });
        if args.json {
            findings.json = Some(Explanation::of_walk(analysis, explainer.started.elapsed()));
        } else if traced.is_none() {
            findings.text = report::sheep(messages, &walk, &analysis).join("\n\n");
        }
    }
    if let Some(method) = traced {
        let calls =
            explainer.trace(|settings| sheep::trace(&walk, method, explainer.calls_to_record(), settings));
        findings.add_trace(explainer, &SheepTrace { messages, walk: &walk, method }, calls, json::visit);
    }
    Ok(findings)
}

impl Findings {
    fn add_trace<N: trace::Narrator>(
        &mut self,
        explainer: &Explainer,
        narrator: &N,
        mut calls: Trace<N::Detail>,
        detail: fn(&N::Detail) -> serde_json::Value,
    ) {
        self.is_stopped |= calls.result().is_none();
        match &mut self.json {
            Some(explanation) => {
                calls.truncate(explainer.trace_lines());
                explanation.trace = Some(json::trace(narrator.method_name(), &calls, detail));
            }
            None => {
                self.text = trace::text(explainer.messages, narrator, &mut calls, explainer.trace_lines())
            }
        }
    }
}
