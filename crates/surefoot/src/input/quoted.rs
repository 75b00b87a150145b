//! Where quoted text ends: a string of JSON, or a cell of CSV.

use std::ops::Range;

use super::error::{Cause, Fault};
use super::text::Text;
use super::tidy::straightened;
use super::token::Token;

/// The closing quote of the string that `open` starts.
///
/// After a plain quote a typographic one is only text, unless the text `is_curled` or the string would then
/// end badly, as when an editor has curled the closing quote alone.
pub(super) fn string_end(
    text: &mut Text,
    open: Token,
    quote: u8,
    is_curled: bool,
) -> Result<Range<usize>, Fault> {
    let (mut at, mut typographic) = (open.end, None);
    let close = loop {
        at = text.skip(at, |byte| byte != quote && byte != b'\\' && byte != b'\n' && byte.is_ascii());
        match text.byte(at) {
            0 => break Err(Cause::CutOff.at(at)),
            b'\n' if !text.is_separator(at) => break Err(Cause::Unclosed.at(open.at)),
            b'\\' => at += usize::from(text.byte(at + 1) != 0),
            byte if byte == quote => break Ok(at..at + 1),
            _ if straightened(text.character(at)) != Some(quote) => {}
            _ => {
                let found = at..at + text.character(at).len_utf8();
                if is_curled || !open.is_plain_quote() {
                    break Ok(found);
                }
                typographic.get_or_insert(found);
            }
        }
        at += text.character(at).len_utf8();
    };
    match typographic {
        Some(first)
            if !close.as_ref().is_ok_and(|close| b",:}])\n".contains(&byte_after(text, close.end))) =>
        {
            Ok(first)
        }
        _ => close,
    }
}

/// The closing quote of the cell that `open` starts, if the `delimiter` or the line's end follows it.
pub(super) fn cell_end(text: &mut Text, open: Token, delimiter: u8) -> Option<Range<usize>> {
    let mut at = text.skip(open.end, |byte| byte != b'"');
    while text.starts_with(at, "\"\"") {
        at = text.skip(at + 2, |byte| byte != b'"');
    }
    let next = text.skip(at + 1, |byte| byte == b' ');
    (text.byte(at) == b'"' && [delimiter, b'\n', 0].contains(&text.byte(next))).then_some(at..at + 1)
}

/// The first byte from `at` that isn't a space or a tab.
pub(super) fn byte_after(text: &mut Text, at: usize) -> u8 {
    let next = text.skip(at, |byte| matches!(byte, b' ' | b'\t'));
    text.byte(next)
}

/// Whether only a comma or the start of an object, among other brackets, stands between `at` and a typographic quote.
pub(super) fn curled_key_follows(text: &mut Text, at: usize) -> bool {
    let next = text.skip(at, |byte| b",{}[] \t".contains(&byte));
    straightened(text.character(next)).is_some() && text.slice(at, next).contains([',', '{'])
}
