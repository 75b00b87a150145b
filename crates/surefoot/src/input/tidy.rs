//! Gives characters that look alike one spelling, so that the later stages see ASCII.

use unicode_normalization::char::compose;

use super::error::Cause;

/// Unicode's own line ends. A string of JSON may hold them, so after a brace they are left to the lexer.
pub(super) const SEPARATORS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

/// Tidies a stream piece by piece.
#[derive(Default)]
pub(super) struct Tidier {
    follows_return: bool,
    follows_brace: bool,
}

impl Tidier {
    /// Appends `text` to `tidy`, up to any character that no text file holds.
    pub(super) fn feed(&mut self, text: &str, tidy: &mut String) -> Result<(), Cause> {
        // No early exit, so that the loop is vectorised.
        let is_plain = |all, byte| all & (matches!(byte, b' '..=b'~') | (byte == b'\n') | (byte == b'\t'));
        if !self.follows_return && text.bytes().fold(true, is_plain) {
            self.follows_brace |= text.contains('{');
            tidy.push_str(text);
            return Ok(());
        }
        for character in text.chars() {
            match character {
                '\n' if self.follows_return => {}
                '\0'..='\x06' | '\x0e'..='\x19' => return Err(Cause::Binary),
                '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
                '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => {}
                _ if SEPARATORS.contains(&character) => {
                    tidy.push(if self.follows_brace { character } else { '\n' })
                }
                // macOS saves Hangul letter by letter.
                '\u{1161}'..='\u{11c2}'
                    if let Some(joined) = compose(tidy.chars().last().unwrap_or(' '), character) =>
                {
                    tidy.pop();
                    tidy.push(joined);
                }
                _ => tidy.push(plain(character)),
            }
            self.follows_return = character == '\r';
            self.follows_brace |= character == '{';
        }
        Ok(())
    }
}

/// The ASCII character that this one stands for, or itself.
pub(super) fn plain(character: char) -> char {
    match character {
        // In a string the full-width ones neither close it nor escape its closing quote.
        ' '..='~' | '\t' | '\n' | '＼' | '＂' | '＇' => character,
        '\r' | '\x0b' | '\x0c' | '\x1e' => '\n',
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xFEE0) as u8),
        '−' | '‐' | '‑' | '–' | '—' => '-',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        _ if character.is_whitespace() || character == '\u{3164}' => ' ',
        _ => character,
    }
}
