//! How to get a language's toolchain, and what to do about a language that can't be run.

use surefoot_judge::Language;

use crate::messages::{Messages, t};
use crate::problem::Problem;

pub fn how_to_get(language: Language, m: &Messages) -> String {
    let os = std::env::consts::OS;
    match language {
        Language::Python => t!(m, "check-get-python", os = os),
        Language::JavaScript => t!(m, "check-get-node", os = os),
        Language::Java => t!(m, "check-get-java", os = os),
        Language::Cpp => t!(m, "check-get-cpp", os = os),
        Language::C => t!(m, "languages-get-c", how = t!(m, "check-get-cpp", os = os)),
        Language::Kotlin => t!(m, "languages-get-kotlin", jdk = t!(m, "check-get-java", os = os)),
        Language::CSharp => t!(m, "languages-get-csharp", os = os),
        Language::Go => t!(m, "languages-get-go", os = os),
        _ => t!(m, "check-get-any", language = language.title()),
    }
}

/// The ways that do work for one of the site's other languages.
pub fn unsupported(title: &str, in_terminal: bool, m: &Messages) -> Problem {
    let fix = match in_terminal {
        true => t!(m, "languages-unsupported-fix"),
        false => t!(m, "languages-unsupported-page-fix"),
    };
    Problem::new(t!(m, "languages-unsupported", language = title), fix)
}
