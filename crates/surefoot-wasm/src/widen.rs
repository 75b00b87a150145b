//! `long` has 64 bits on the contest's site and 32 in WebAssembly, where a right solution's keys would overflow.

use regex_lite::Regex;
use surefoot_judge::internal::Code;

const NARROW: &str = concat!(
    // These come first so that they are passed over whole.
    r"(?P<wide>\blong\s+(?:long|double)\b|\bdouble\s+long\b|\d*\.\w+)",
    r"|\blong\b|\b\d[\w']*\b|\b(?:U?LONG_M(?:AX|IN)|to_ulong|__builtin_(?:popcount|ctz|clz|ffs|parity)l)\b",
);

/// The same source on the same lines, with `long long` and its kin for `long`. `None` if it has none.
pub fn with_wide_longs(code: &Code) -> Option<Code> {
    let narrow = Regex::new(NARROW).expect("the pattern is valid");
    let words: Vec<_> =
        narrow.captures_iter(&code.masked).filter(|found| found.name("wide").is_none()).collect();
    let mut text = code.text.clone();
    for word in words.iter().rev().filter_map(|found| found.get(0)) {
        text.replace_range(word.range(), &widened(word.as_str()));
    }
    (text != code.text).then(|| code.with_text(text))
}

fn widened(word: &str) -> String {
    match word {
        "long" => "long long".into(),
        "to_ulong" => "to_ullong".into(),
        _ if word.starts_with("__builtin") => format!("{word}l"),
        _ if word.contains("LONG_") => word.replace("LONG", "LLONG"),
        _ if word.matches(['l', 'L']).count() == 1 => word.replace(['l', 'L'], "LL"),
        _ => word.into(),
    }
}
