//! The names in a source, in any script.

/// Each run of letters, digits and underscores, with its offset.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    pieces.map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

/// Whether the word at `at` follows `.`, `::` or `->`.
pub(crate) fn is_member(text: &str, at: usize) -> bool {
    let before = &text[..at];
    [".", "::", "->"].iter().any(|mark| before.ends_with(mark))
        && !["...", "exports."].iter().any(|mark| before.ends_with(mark))
}

/// Exchanges `name` and `solution`, so doing it twice undoes it. Strings may hold code, so they are not spared.
pub(crate) fn swap_with_solution(text: &str, name: &str, members_too: bool) -> String {
    let (mut swapped, mut copied) = (String::new(), 0);
    for (at, word) in words(text).filter(|&(at, _)| members_too || !is_member(text, at)) {
        if word == name || word == "solution" {
            swapped.extend([&text[copied..at], if word == name { "solution" } else { name }]);
            copied = at + word.len();
        }
    }
    swapped + &text[copied..]
}
