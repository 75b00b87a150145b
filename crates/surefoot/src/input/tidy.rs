//! Gives characters that look alike one spelling, so that the later stages see ASCII.

use unicode_normalization::char::compose;

use super::error::Cause;

/// Tidies a stream piece by piece.
#[derive(Default)]
pub(super) struct Tidier {
    previous: char,
    /// Whether a double quote is open on this line. A string of JSON may hold Unicode's line separators.
    in_string: bool,
}

impl Tidier {
    /// Appends `text` to `tidy`, up to any character that no text file holds.
    pub(super) fn feed(&mut self, mut text: &str, tidy: &mut String) -> Result<(), Cause> {
        // No early exit, so that the loop is vectorised.
        let is_plain = |all, byte| all & (matches!(byte, b' '..=b'~') | (byte == b'\n') | (byte == b'\t'));
        if !matches!(self.previous, '\r' | '\\') && text.bytes().fold(true, is_plain) {
            // Only the quotes on the last line need following.
            let line = memchr::memrchr(b'\n', text.as_bytes()).unwrap_or(0);
            let has_quotes = memchr::memchr2(b'"', b'\\', &text.as_bytes()[line..]).is_some();
            let (copied, rest) = text.split_at(if has_quotes { line } else { text.len() });
            self.in_string &= !copied[line..].starts_with('\n');
            tidy.push_str(copied);
            text = rest;
        }
        for character in text.chars() {
            let is_escaped = self.previous == '\\';
            match character {
                '\n' if self.previous == '\r' => {}
                '\0'..='\x06' | '\x0e'..='\x19' => return Err(Cause::Binary),
                '\u{85}' | '\u{2028}' | '\u{2029}' if self.in_string => tidy.push(' '),
                '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
                '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => {}
                // macOS saves Hangul letter by letter.
                '\u{1161}'..='\u{11c2}'
                    if let Some(joined) = tidy.chars().last().and_then(|last| compose(last, character)) =>
                {
                    tidy.pop();
                    tidy.push(joined);
                }
                _ => tidy.push(plain(character)),
            }
            self.in_string = !tidy.ends_with('\n') && self.in_string != (character == '"' && !is_escaped);
            self.previous = if is_escaped && character == '\\' { ' ' } else { character };
        }
        Ok(())
    }
}

/// The ASCII character that this one stands for, or itself.
pub(super) fn plain(character: char) -> char {
    match character {
        // In a string the full-width ones neither close it nor escape its closing quote.
        ' '..='~' | '\t' | '\n' | '＼' | '＂' | '＇' => character,
        '\r' | '\x0b' | '\x0c' | '\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xFEE0) as u8),
        '−' | '‐' | '‑' | '–' | '—' => '-',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        _ if character.is_whitespace() || character == '\u{3164}' => ' ',
        _ => character,
    }
}
