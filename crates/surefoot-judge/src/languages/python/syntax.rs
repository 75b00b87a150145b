//! What Python looks like.

use crate::languages::syntax::Syntax;

pub(crate) static SYNTAX: Syntax = Syntax {
    file: "solution.py",
    comments: "#.*",
    literals: r#"(?s:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?''')"#,
    marks: r"(?m)^\s*def\s+\S+\s*\(|=\s*lambda\b",
    definition: r"(?m)\bdef\s+solution\s*\(|^solution\s*=\s*(?:lambda)?",
    skips_own_calls: true,
    adapt: |text, _| text.to_owned(),
    driver: |_, _| vec![("driver.py", include_str!("driver.py").into())],
    restore_names: str::to_owned,
};
