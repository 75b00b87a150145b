//! What Java looks like.

use super::rewrite;
use crate::languages::mask::C_COMMENTS;
use crate::languages::signature::TYPED_DEFINITION;
use crate::languages::syntax::Syntax;

pub(crate) static SYNTAX: Syntax = Syntax {
    file: "Solution.java",
    comments: C_COMMENTS,
    literals: r#"(?s:"""(?:\\.|[^\\])*?""")"#,
    marks: r"\bimport\s+java\b|\bint\s*\[\s*\]|\bpublic\s+(?:class|static|int)\b",
    definition: TYPED_DEFINITION,
    skips_own_calls: false,
    adapt: |text, _| rewrite::rewrite(text, &SYNTAX.mask(text)),
    driver: |_, _| vec![("Driver.java", include_str!("Driver.java").into())],
    restore_names: rewrite::restore_names,
};
