//! `check --json`.

use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};
use surefoot::PuzzleKind;
use surefoot_judge::internal::{Arguments, Clue, Family};
use surefoot_judge::{
    Counterexample, CrashKind, Error, Language, Located, Mistake, Options, PrepareError, Source, Symptom,
};
use surefoot_present::check::Verdict;

use super::checked::Checked;

#[derive(Serialize)]
struct Object<'a> {
    verdict: Verdict,
    puzzle: Option<&'static str>,
    language: Option<&'static str>,
    cases: usize,
    seed: u64,
    #[serde(flatten)]
    failure: Option<FailureFields<'a>>,
    clues: &'a [Clue],
    resembles: Option<Family>,
    while_loading: bool,
    file: Option<String>,
    seconds: f64,
    toolchain: Option<Toolchain<'a>>,
    /// Only with `--locate`.
    #[serde(skip_serializing_if = "Option::is_none")]
    repair: Option<Option<Repair<'a>>>,
}

#[derive(Serialize)]
struct Repair<'a> {
    lines: Vec<usize>,
    source: &'a str,
}

#[derive(Default, Serialize)]
struct FailureFields<'a> {
    counterexample: Option<Case>,
    got: Value,
    mistake: Option<&'static str>,
    line: Option<usize>,
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct Case {
    #[serde(flatten)]
    arguments: Arguments,
    result: u32,
}

#[derive(Serialize)]
struct Toolchain<'a> {
    name: &'a str,
    version: &'a str,
}

/// `None` if there is no verdict.
pub fn object(checked: &Checked, source: &Source, options: &Options) -> Option<String> {
    let (verdict, puzzle, language, failure) = match &checked.result {
        Ok(report) => (
            Verdict::of(report),
            Some(report.puzzle),
            report.language,
            report.counterexample.as_ref().map(failure),
        ),
        Err(Error::Prepare(PrepareError::Compile { language, puzzle, line, text })) => {
            let line = line.as_ref().map(|line| line.number);
            (
                Verdict::CompileError,
                *puzzle,
                Some(*language),
                Some(FailureFields { line, error: Some(text), ..Default::default() }),
            )
        }
        Err(_) => return None,
    };
    let report = checked.result.as_ref().ok();
    let diagnosis = report.and_then(|report| Some(&report.counterexample.as_ref()?.diagnosis));
    let object = Object {
        verdict,
        puzzle: puzzle.map(PuzzleKind::name),
        language: language.map(Language::name),
        cases: report.map_or(0, |report| report.cases),
        seed: options.seed,
        failure,
        clues: diagnosis.map_or(&[], |diagnosis| &diagnosis.clues),
        resembles: diagnosis.and_then(|diagnosis| Some(diagnosis.resembles.as_ref()?.family)),
        while_loading: report
            .and_then(|report| report.counterexample.as_ref())
            .is_some_and(is_in_top_level_code),
        file: match source {
            Source::File(path) => Some(path.display().to_string()),
            _ => None,
        },
        seconds: checked.elapsed.as_millis() as f64 / 1000.0,
        toolchain: checked
            .toolchain
            .as_ref()
            .map(|found| Toolchain { name: &found.name, version: &found.version }),
        repair: options.locate.then(|| match report?.located.as_ref()? {
            Located::Repair(found) => Some(Repair {
                lines: found.lines.iter().map(|line| line.number).collect(),
                source: &found.source,
            }),
            _ => None,
        }),
    };
    Some(serde_json::to_string(&object).expect("every key is a string"))
}

/// For a file among several that has no verdict.
pub fn refusal(file: &Path, puzzle: Option<PuzzleKind>, language: Option<Language>, cause: &str) -> String {
    let (puzzle, language) = (puzzle.map(PuzzleKind::name), language.map(Language::name));
    let file = file.display().to_string();
    json!({"verdict": null, "puzzle": puzzle, "language": language, "error": cause, "file": file}).to_string()
}

/// A wrong signature is found while loading too, but no code has run then.
fn is_in_top_level_code(found: &Counterexample) -> bool {
    found.while_loading
        && !matches!(&found.symptom, Symptom::Crashed(crash) if crash.kind == CrashKind::Signature)
}

fn failure(found: &Counterexample) -> FailureFields<'_> {
    let counterexample =
        (!found.while_loading).then(|| Case { arguments: (&found.input).into(), result: found.expected });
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
