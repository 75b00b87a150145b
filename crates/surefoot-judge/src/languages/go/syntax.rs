//! What Go looks like, and making a package of it.

use std::ops::Range;

use crate::languages::mask::{C_COMMENTS, blank, past_closing, pattern};
use crate::languages::syntax::Syntax;

pub(crate) static SYNTAX: Syntax = Syntax {
    file: "solution.go",
    comments: C_COMMENTS,
    literals: "`[^`]*`",
    marks: r"(\bfunc\s+\w+\s*\([^)]*\[\]int\b)|\[\]int\b|:=\s*range\b",
    definition: r"\bfunc\s+solution\s*\(|\bvar\s+solution\s*=\s*func\s*\(",
    skips_own_calls: false,
    adapt: |text, _| as_package(text),
    driver: |_, _| DRIVER_FILES.map(|(name, text)| (name, text.into())).into(),
    restore_names: |message| {
        message
            .replace("# surefoot\n", "")
            .replace("./solution.go", "solution.go")
            .replace(r".\solution.go", "solution.go")
    },
};

/// In a package of its own, the solution's `main` is a plain function and its names clash with none of the driver's.
const DRIVER_FILES: [(&str, &str); 4] = [
    ("driver/driver.go", include_str!("driver.go")),
    ("driver/supervisor.go", include_str!("supervisor.go")),
    (
        "call.go",
        r#"package solution; import surefootDriver "surefoot/driver"; func SurefootCall() { surefootDriver.Call(solution) }"#,
    ),
    ("main/main.go", r#"package main; import solution "surefoot"; func main() { solution.SurefootCall() }"#),
];

fn as_package(text: &str) -> String {
    let masked = SYNTAX.mask(text);
    let mut unwanted = test_code(text, &masked);
    unwanted.extend(pattern(r"\A\s*package\s+[^\s;]+[ \t]*;?").find(&masked).map(|clause| clause.range()));
    // Only a constraint above the package clause counts, but elsewhere one is an error.
    unwanted.extend(pattern(r"(?m)^//(?:go:build| *\+build)\b.*").find_iter(text).map(|line| line.range()));
    format!("package solution; {}", blank(text, unwanted))
}

/// Tests, whose libraries may not be installed, and the imports that nothing else uses.
fn test_code(text: &str, masked: &str) -> Vec<Range<usize>> {
    let test_heads = pattern(r"\bfunc\s+(?:Test|Benchmark|Fuzz)[^\s(]*\s*\(\s*\w+\s+\*testing\.\w\s*\)\s*\{");
    let mut spans: Vec<_> =
        test_heads.find_iter(masked).map(|head| head.start()..past_closing(masked, head.end() - 1)).collect();
    let rest = blank(masked, spans.clone());
    let imports =
        pattern(r#"(?m)^[ \t]*(?:import[ \t]+)?(?:(\w+)[ \t]+)?"(?:[^"\n]*/)?(\w+)"[ \t]*(?://.*)?$"#);
    for import in imports.captures_iter(text) {
        let name = import.get(1).map_or(&import[2], |alias| alias.as_str());
        let uses = pattern(&format!(r"\b{name}\."));
        if uses.is_match(masked) && !uses.is_match(&rest) {
            spans.extend(import.get(0).map(|line| line.range()));
        }
    }
    spans
}
