//! What a check in a browser says beyond the terminal's: where its runtimes differ from the contest site's.

use surefoot_judge::internal::Code;
use surefoot_judge::{CrashKind, Error, Language, PrepareError, Report, Symptom};

use super::block::{Block, Tone};
use crate::messages::{Messages, t};
use crate::problem::Problem;

/// `lacks` is what the runtime says is missing, or `None` if there is no runtime for the language.
pub fn cannot_run(language: Language, lacks: Option<&str>, m: &Messages) -> Problem {
    let cause = match lacks {
        None => t!(m, "site-no-runtime", language = language.title()),
        Some("throw" | "try") => t!(m, "site-no-exceptions"),
        Some(lacks) => t!(m, "site-lacks", language = language.title(), lacks = lacks),
    };
    Problem::new(cause, t!(m, "site-elsewhere"))
}

/// Shown while the heaviest cases run, which can take far longer than all the rest.
pub fn right_so_far(cases: usize, m: &Messages) -> Vec<Block> {
    let (label, text) = (t!(m, "site-right-label", cases = cases), t!(m, "site-right"));
    vec![Block::Headline { tone: Tone::Good, label, text, notes: Vec::new() }]
}

/// The ways in which this verdict may be the browser's doing.
pub fn caveats(checked: &Result<Report, Error>, code: &Code, m: &Messages) -> Vec<Block> {
    let is_compiled = !matches!(code.language, Language::Python | Language::JavaScript);
    let symptom = match checked {
        Ok(report) => report.counterexample.as_ref().map(|found| &found.symptom),
        Err(Error::Prepare(PrepareError::Compile { .. })) if is_compiled => {
            return vec![Block::paragraph(t!(m, "site-compiler"))];
        }
        Err(_) => return Vec::new(),
    };
    let text = match symptom {
        None | Some(Symptom::TimedOut) => Some(t!(m, "site-times")),
        Some(Symptom::Crashed(crash)) => match crash.kind {
            CrashKind::StackOverflow if !crash.message.contains("maximum recursion depth") => {
                Some(t!(m, "site-stack"))
            }
            CrashKind::OutOfMemory if code.language == Language::JavaScript => Some(t!(m, "site-memory")),
            CrashKind::Signal if is_compiled => Some(t!(m, "site-checked")),
            _ => None,
        },
        Some(_) => {
            let may_overflow = is_compiled && code.masked.contains("size_t") && code.masked.contains("<<");
            may_overflow.then(|| t!(m, "site-size-t"))
        }
    };
    text.into_iter().map(Block::paragraph).collect()
}
