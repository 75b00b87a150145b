//! What Kotlin looks like, and making a file from any project compile alone.

use crate::languages::java;
use crate::languages::mask::{blank, past_closing, pattern};
use crate::languages::syntax::Syntax;

pub(crate) static SYNTAX: Syntax = Syntax {
    file: "Solution.kt",
    // A comment may hold another.
    comments: r"//.*|/\*(?s:/\*.*?\*/|.)*?\*/",
    literals: r#"(?s:""".*?""""*)|`[^`\n]*`"#,
    marks: r"(\bfun\s+\w+\s*\(\s*\w+\s*:)|\bIntArray\b",
    definition: r"\bfun\s+solution\s*\(",
    skips_own_calls: false,
    adapt: |text, _| alone(text),
    driver: java::syntax::SYNTAX.driver,
    // A new JDK's warnings about the compiler itself.
    restore_names: |message| pattern(r"(?m)^WARNING: .*\n").replace_all(message, "").into_owned(),
};

/// Drops a package name that is reserved, and tests, whose libraries may not be installed.
fn alone(text: &str) -> String {
    let masked = SYNTAX.mask(text);
    let lines = pattern(
        r"(?m)^[ \t]*(?:package\s+(?:java|kotlin)|import\s+(?:org\.(?:junit|assertj|hamcrest)|junit|kotlin\.test))\b[^;\n]*;?",
    );
    let tests = pattern(r"(?:@(?:Test|DisplayName)\b(?:\([^)]*\))?\s*)+fun\s[^(]*\(\s*\)\s*\{");
    let tests = tests.find_iter(&masked).map(|head| head.start()..past_closing(&masked, head.end() - 1));
    blank(text, lines.find_iter(&masked).map(|line| line.range()).chain(tests))
}
