//! `explain --json`.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use surefoot::sheep::{Clipped, Visit};
use surefoot::trace::{Call, Trace};
use surefoot::{Bounds, platforms, sheep};

use crate::answer::Answer;

#[derive(Serialize)]
pub struct Explanation {
    #[serde(flatten)]
    answer: Answer,
    options: Vec<Choice>,
    options_omitted: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Value>,
}

#[derive(Serialize)]
struct Choice {
    to: Value,
    result: Option<u32>,
    lower: u32,
    upper: u32,
}

impl Choice {
    fn new(to: Value, bounds: Bounds) -> Self {
        Self { to, result: bounds.exact(), lower: bounds.lower, upper: bounds.upper }
    }
}

impl Explanation {
    pub fn of_game(analysis: platforms::Analysis, took: Duration) -> Self {
        let choice = |choice: &platforms::Choice| Choice::new(square(choice.to), choice.outcome.bounds);
        let options = analysis.options.iter().map(choice).collect();
        Self { answer: Answer::of_board(analysis.solution, took), options, options_omitted: 0, trace: None }
    }

    pub fn of_walk(analysis: sheep::Analysis, took: Duration) -> Self {
        let options =
            analysis.options.iter().map(|choice| Choice::new(choice.to.into(), choice.bounds)).collect();
        let options_omitted = analysis.options_omitted;
        Self { answer: Answer::of_tree(analysis.solution, took), options, options_omitted, trace: None }
    }
}

/// `detail` gives an object with a call's own fields.
pub fn trace<Detail>(method: &str, trace: &Trace<Detail>, detail: impl Fn(&Detail) -> Value) -> Value {
    let call = |call: &Call<Detail>| {
        let mut fields = detail(&call.detail);
        fields["number"] = call.number.into();
        fields["depth"] = call.depth.into();
        fields["returned"] = call.returned.into();
        fields
    };
    json!({
        "method": method,
        "total_calls": trace.total_calls,
        "calls": trace.calls.iter().map(call).collect::<Value>(),
        "calls_omitted": trace.total_calls - trace.calls.len() as u64,
    })
}

pub fn turn(detail: &platforms::CallDetail) -> Value {
    json!({
        "mover": square(detail.mover),
        "other": square(detail.other),
        "best_before": detail.comparison.map(|comparison| comparison.best),
        "replaced": detail.comparison.map(|comparison| comparison.replaced),
    })
}

pub fn visit(detail: &sheep::CallDetail) -> Value {
    let (open, omitted) = match &detail.visit {
        Visit::Opened(Clipped { nodes, omitted, .. }) => (Some(nodes), *omitted),
        _ => (None, 0),
    };
    json!({
        "node": detail.node,
        "sheep": detail.flock.sheep,
        "wolves": detail.flock.wolves,
        "skipped": detail.visit == Visit::Skipped,
        "open": open,
        "open_omitted": omitted,
    })
}

fn square(square: platforms::Square) -> Value {
    json!([square.row, square.col])
}
