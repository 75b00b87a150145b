//! `check --json`.

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use surefoot::{Case, Format, PuzzleKind};
use surefoot_judge::{Counterexample, Language, Mistake, Options, Report, SourceLine, Symptom};
use surefoot_present::check::Verdict;

#[derive(Serialize)]
struct Object<'a> {
    verdict: Verdict,
    puzzle: Option<&'static str>,
    language: Option<&'static str>,
    cases: usize,
    seed: u64,
    #[serde(flatten)]
    failure: Option<FailureFields<'a>>,
}

#[derive(Default, Serialize)]
struct FailureFields<'a> {
    counterexample: Option<Box<RawValue>>,
    got: Value,
    mistake: Option<&'static str>,
    line: Option<usize>,
    error: Option<&'a str>,
}

pub fn report(report: &Report, options: &Options) -> String {
    written(&Object {
        verdict: Verdict::of(report),
        puzzle: Some(report.puzzle.name()),
        language: report.language.map(Language::name),
        cases: report.cases,
        seed: options.seed,
        failure: report.counterexample.as_ref().map(failure),
    })
}

fn failure(found: &Counterexample) -> FailureFields<'_> {
    let case = Case::new(found.input.clone(), Some(found.expected));
    let counterexample = RawValue::from_string(case.display(Format::Json).to_string()).ok();
    let fields =
        FailureFields { counterexample, mistake: found.mistake.map(Mistake::name), ..Default::default() };
    match &found.symptom {
        Symptom::Wrong(answer) => FailureFields { got: (*answer).into(), ..fields },
        Symptom::NotAnInteger(shown) => FailureFields { got: shown.as_str().into(), ..fields },
        Symptom::Crashed(crash) => FailureFields {
            line: crash.line.as_ref().map(|line| line.number),
            error: Some(&crash.message),
            ..fields
        },
        Symptom::TimedOut => fields,
    }
}

pub fn compile_error(
    language: Language,
    puzzle: Option<PuzzleKind>,
    line: Option<&SourceLine>,
    text: &str,
    options: &Options,
) -> String {
    written(&Object {
        verdict: Verdict::CompileError,
        puzzle: puzzle.map(PuzzleKind::name),
        language: Some(language.name()),
        cases: 0,
        seed: options.seed,
        failure: Some(FailureFields {
            line: line.map(|line| line.number),
            error: Some(text),
            ..Default::default()
        }),
    })
}

fn written(object: &Object) -> String {
    serde_json::to_string(object).expect("every key is a string")
}
