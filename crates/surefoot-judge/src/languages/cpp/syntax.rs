//! What C++ looks like, and adding the call to it.

use surefoot::PuzzleKind;

use crate::languages::mask::C_COMMENTS;
use crate::languages::signature::TYPED_DEFINITION;
use crate::languages::syntax::Syntax;

pub(crate) static SYNTAX: Syntax = Syntax {
    file: "solution.cpp",
    comments: C_COMMENTS,
    // The second form is a number such as 1'000, whose mark opens no character literal.
    literals: r#"\bR"\w*\((?s:.*?)\)\w*"|\b\d\w*(?:'\w+)+"#,
    marks: r"#\s*include\b|\bvector\s*<|\busing\s+namespace\b",
    definition: TYPED_DEFINITION,
    skips_own_calls: false,
    adapt: |text, puzzle| with_call_in("call.hpp", text, puzzle),
    driver: |_, _| DRIVER_FILES.map(|(name, text)| (name, text.into())).into(),
    restore_names: |message| message.replace("surefoot_own_main", "main"),
};

pub(super) const DRIVER_FILES: [(&str, &str); 5] = [
    ("driver.cpp", include_str!("driver.cpp")),
    ("call.hpp", include_str!("call.hpp")),
    ("unix.hpp", include_str!("unix.hpp")),
    ("windows.hpp", include_str!("windows.hpp")),
    ("fallback/bits/stdc++.h", include_str!("everything.hpp")),
];

/// The call is compiled with the file, so that any parameter and return types that fit will do.
pub(crate) fn with_call_in(header: &str, text: &str, puzzle: Option<PuzzleKind>) -> String {
    let puzzle = match puzzle {
        Some(PuzzleKind::Platforms) => "SUREFOOT_PLATFORMS",
        Some(PuzzleKind::Sheep) => "SUREFOOT_SHEEP",
        None => "SUREFOOT_UNKNOWN_PUZZLE",
    };
    format!("{text}\n\n#line 1 \"surefoot\"\n#define {puzzle}\n#include \"{header}\"\n")
}
