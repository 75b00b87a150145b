//! What C looks like, and adding the call to it.

use surefoot::PuzzleKind;

use crate::languages::cpp;
use crate::languages::mask::{C_COMMENTS, pattern};
use crate::languages::signature::TYPED_DEFINITION;
use crate::languages::syntax::Syntax;

pub(crate) static SYNTAX: Syntax = Syntax {
    file: "solution.c",
    comments: C_COMMENTS,
    literals: r"\b\d\w*(?:'\w+)+",
    marks: r"#\s*include\s*<\w+\.h>|\bsize_t\s+\w+_(?:len|rows|cols)\b|(\bint\s*\*\s*\*\s*\w+\s*,\s*size_t\b)",
    definition: TYPED_DEFINITION,
    skips_own_calls: false,
    adapt: with_call,
    driver: |text, puzzle| {
        let mut files = (cpp::syntax::SYNTAX.driver)(text, puzzle);
        files.push(("call.h", include_str!("call.h").into()));
        files
    },
    restore_names: cpp::syntax::SYNTAX.restore_names,
};

fn with_call(text: &str, puzzle: Option<PuzzleKind>) -> String {
    // C would take the site's `int**` for an `int[][2]` without a word, and read pointers as numbers.
    // Declaring the site's signature makes the compiler point at the difference.
    let has_flat_table = pattern(r"\bsolution\s*\([^()]*\]\s*\[[^()]*\)\s*\{").is_match(&SYNTAX.mask(text));
    let signature = match puzzle.filter(|_| has_flat_table) {
        Some(PuzzleKind::Sheep) => {
            "int solution(int info[], size_t info_len, int** edges, size_t edges_rows, size_t edges_cols);"
        }
        Some(PuzzleKind::Platforms) => {
            "int solution(int** board, size_t board_rows, size_t board_cols, \
             int aloc[], size_t aloc_len, int bloc[], size_t bloc_len);"
        }
        None => "",
    };
    format!("{}{signature}\n", cpp::syntax::with_call_in("call.h", text, puzzle))
}
