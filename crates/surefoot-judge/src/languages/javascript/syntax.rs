//! What JavaScript looks like, and turning a module into a script.

use crate::languages::mask::{C_COMMENTS, blank, pattern};
use crate::languages::signature;
use crate::languages::syntax::{Files, Syntax};

pub(crate) static SYNTAX: Syntax = Syntax {
    file: "solution.js",
    comments: C_COMMENTS,
    // A slash starts a regular expression only where a value is due.
    literals: r"`(?s:\\.|[^`\\])*`|[(,=:]\s*(/(?:\\.|[^/*\\\n])(?:\\.|[^/\\\n])*/)",
    marks: r"\bfunction\b\s*[^<\s]|\b(?:const|let|var)\s+\w+\s*=|=>",
    definition: r"\bfunction\s+solution\s*\(|\bsolution\s*=\s*(?:(?:async\s*)?(?:function\b[^(]*)?\(|[^=])",
    skips_own_calls: true,
    adapt: |text, _| as_script(text),
    driver: |text, _| driver(text),
    restore_names: str::to_owned,
};

fn driver(text: &str) -> Files {
    vec![
        ("skipping.js", with_skippable_calls(&as_script(text))),
        ("driver.cjs", include_str!("driver.cjs").into()),
        ("call.cjs", include_str!("call.cjs").into()),
        ("realm.cjs", include_str!("realm.cjs").into()),
    ]
}

/// Turns a module into a script on the same lines, since a module can be run only once.
fn as_script(text: &str) -> String {
    let masked = SYNTAX.mask(text);
    let exports = pattern(r"\A#!.*|\bexport\s*\{[^}]*\}|\bexport\s+(?:default\b)?");
    let is_property = |at: usize| masked[..at].ends_with(['.', '$']);
    let exports = exports.find_iter(&masked).filter(|found| !is_property(found.start()));
    let mut text = blank(text, exports.map(|found| found.range()));
    for (at, meta) in masked.match_indices("import.meta") {
        text.replace_range(at..at + meta.len(), "Object({ })");
    }

    let imports = pattern(r#"(?m)^[ \t]*import\b([\w$\s,{}*]*?)\bfrom\s*("[^"]*"|'[^']*')"#);
    let rewrite = |import: &regex_lite::Captures| {
        let is_code = import.get(0).is_some_and(|all| masked[all.range()].contains("import"));
        if is_code { as_require(&import[1], &import[2]) } else { import[0].to_owned() }
    };
    imports.replace_all(&text, rewrite).into_owned()
}

/// `a, { b as c }` becomes `var a = require(…), { b: c } = require(…);`.
fn as_require(names: &str, module: &str) -> String {
    let names = pattern(r"\*\s*as\b").replace(names, "");
    let names = pattern(r"\bas\b").replace_all(&names, ":");
    let names = pattern(r",(\s*\{)")
        .replace(&names, |comma: &regex_lite::Captures| format!(" = require({module}),{}", &comma[1]));
    format!("var {names} = require({module});")
}

/// Routes each call of `solution` through the driver, which skips those made while loading.
fn with_skippable_calls(script: &str) -> String {
    let mut text = script.to_owned();
    for name in signature::calls(&SYNTAX.mask(script)).into_iter().rev() {
        text.replace_range(name, "surefootUnlessLoading(solution)");
    }
    text
}
