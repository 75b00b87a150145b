//! The site's other languages, which are recognised so that they aren't mistaken for ours.

use super::mask::pattern;

/// The title, the extension, and a pattern that code in no supported language matches.
const UNSUPPORTED: [(&str, &str, &str); 3] = [
    (
        "Swift",
        "swift",
        r"\bfunc\s+\w+\s*\([^)]*:\s*(?:inout\s+)?(?:\[+\s*|Array<)Int\b|\bimport\s+Foundation\b",
    ),
    ("Scala", "scala", r"\bdef\s+\w+\s*\([^)]*:\s*(?:\w+\[)+Int\]"),
    (
        "Ruby",
        "rb",
        r"(?m)^[ \t]*def[ \t]+\w+[?!]?(?:\([^():\n]*\)|[ \t][\w ,]*)?[ \t]*$(?s:.*)^[ \t]*end[ \t]*$",
    ),
];

/// The title of the language with this name or extension.
pub fn unsupported_language(name: &str) -> Option<&'static str> {
    let is_named = |title: &str, extension: &str| {
        [title, extension].iter().any(|known| name.eq_ignore_ascii_case(known))
    };
    UNSUPPORTED.into_iter().find(|(title, extension, _)| is_named(title, extension)).map(|(title, ..)| title)
}

/// The title of the language that `code` is written in.
pub(crate) fn written_in(code: &str) -> Option<&'static str> {
    UNSUPPORTED.into_iter().find(|(.., marks)| pattern(marks).is_match(code)).map(|(title, ..)| title)
}
