//! Makes a file from any Java project compile alone as `Solution.java`, on the same lines.

use std::ops::Range;

use regex_lite::{Captures, Regex};

use crate::languages::mask::{blank, past_closing, pattern};
use crate::languages::signature::TYPED_DEFINITION;

const TEST_PACKAGES: &str = r"(?:org\.(?:junit|assertj|hamcrest|testng)|junit)";

/// What a file may take from those packages with a `*` import.
const TEST_NAMES: &str = r"Test|ParameterizedTest|RepeatedTest|DisplayName|Nested|Disabled|TestInstance|TestMethodOrder|(?:Before|After)(?:Each|All|Class)?|Assertions|Assert|Arguments|assert[A-Z]\w*";

const FREE_PACKAGE: &str = "$user.";

pub(crate) fn rewrite(text: &str, masked: &str) -> String {
    let mut unwanted = test_code(masked);
    // Only a public type has to match its file's name.
    let public_types =
        pattern(r"\bpublic(\s+(?:(?:final|abstract|sealed)\s+)*(?:class|interface|enum|record)\s)");
    unwanted
        .extend(public_types.find_iter(masked).map(|found| found.start()..found.start() + "public".len()));
    in_a_free_package(&ascii_names(&blank(text, unwanted), masked), masked)
}

/// Moves the file out of a package that the JDK or the driver keeps for itself.
fn in_a_free_package(text: &str, masked: &str) -> String {
    let reserved = pattern(r"\bpackage\s+((?:javax?|jdk|sun|surefoot)\b[\w.]*)");
    let Some(package) = reserved.captures(masked).map(|found| regex_lite::escape(&found[1])) else {
        return text.to_owned();
    };
    let types = pattern(r"\b(?:class|interface|enum|record)\s+(\w+)");
    let types: Vec<_> = types.captures_iter(masked).map(|found| found[1].to_owned()).collect();
    let mentions = pattern(&format!(r"\b(package\s+)({package})|\b({package}\.(?:{})\b)", types.join("|")));
    let moved = |found: &Captures| match found.get(1) {
        Some(keyword) => format!("{}{FREE_PACKAGE}{}", keyword.as_str(), &found[2]),
        None => format!("{FREE_PACKAGE}{}", &found[0]),
    };
    mentions.replace_all(text, moved).into_owned()
}

/// Writes names in ASCII, since class files are named after them and a locale may not allow more.
fn ascii_names(text: &str, masked: &str) -> String {
    let escape = |(at, c): (usize, char)| {
        let in_name = !c.is_ascii() && c.is_alphanumeric() && masked.as_bytes()[at] != b' ';
        if in_name { format!("$u{:X}_", u32::from(c)) } else { c.to_string() }
    };
    text.char_indices().map(escape).collect()
}

pub(crate) fn restore_names(message: &str) -> String {
    let restore = |escaped: &Captures| {
        let c = u32::from_str_radix(&escaped[1], 16).ok().and_then(char::from_u32);
        c.map_or_else(|| escaped[0].to_owned(), String::from)
    };
    pattern(r"\$u([0-9A-F]+)_").replace_all(message, restore).replace(FREE_PACKAGE, "")
}

/// The imports of test libraries, which may not be installed, and whatever uses them.
fn test_code(masked: &str) -> Vec<Range<usize>> {
    let imports = pattern(&format!(r"\bimport\s+(?:static\s+)?{TEST_PACKAGES}[\w.]*\.(?:(\w+)|\*)\s*;"));
    let mut spans = Vec::new();
    let mut names = vec![format!(r"{TEST_PACKAGES}[\w.]*")];
    for import in imports.captures_iter(masked) {
        spans.extend(import.get(0).map(|all| all.range()));
        names.push(import.get(1).map_or(TEST_NAMES, |name| name.as_str()).to_owned());
    }
    let names = names.join("|");
    let search = Search {
        masked: &blank(masked, spans.clone()),
        name: pattern(&format!(r"\b(?:{names})\b")),
        use_in_header: pattern(&format!(r"@(?:{names})\b(?:\s*\([^)]*\))?|\bextends\s+TestCase\b")),
        type_header: pattern(r"(?:^|[^.\w])(?:class|interface|enum)\s"),
        solution: pattern(TYPED_DEFINITION),
    };
    search.members(0..masked.len(), &mut spans);
    spans
}

struct Search<'a> {
    masked: &'a str,
    name: Regex,
    use_in_header: Regex,
    type_header: Regex,
    solution: Regex,
}

impl Search<'_> {
    /// Adds each member in `body` that uses a test library. Types and `solution` only lose their
    /// test annotations.
    fn members(&self, body: Range<usize>, spans: &mut Vec<Range<usize>>) {
        let mut start = body.start;
        while start < body.end {
            let (header_end, end) = self.member_at(start, body.end);
            let header = &self.masked[start..header_end];
            let is_type = self.type_header.is_match(header);
            if is_type || self.solution.is_match(header) && !header.contains('=') {
                let uses = self.use_in_header.find_iter(header);
                spans.extend(uses.map(|found| start + found.start()..start + found.end()));
            } else if self.name.is_match(&self.masked[start..end]) {
                spans.push(start..end);
            }
            if is_type && self.masked[..end].ends_with('}') {
                self.members(header_end + 1..end - 1, spans);
            }
            start = end;
        }
    }

    /// Where the header of the member at `start` ends, and where the member does.
    fn member_at(&self, start: usize, limit: usize) -> (usize, usize) {
        let mut at = start;
        while at < limit {
            match self.masked.as_bytes()[at] {
                b';' => return (at, at + 1),
                b'{' => return (at, past_closing(self.masked, at).min(limit)),
                b'(' => at = past_closing(self.masked, at),
                _ => at += 1,
            }
        }
        (limit, limit)
    }
}
