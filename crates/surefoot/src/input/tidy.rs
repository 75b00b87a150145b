//! Gives characters that look alike one spelling, so that the rest of the reader sees ASCII.

/// The first Hangul syllable, and the first leading, vowel and trailing letters of one.
const SYLLABLE: u32 = 0xAC00;
const LEAD: u32 = 0x1100;
const VOWEL: u32 = 0x1161;
const TAIL: u32 = 0x11A8;

/// Whether these bytes need neither decoding nor tidying.
pub(super) fn is_plain(bytes: &[u8]) -> bool {
    // No early exit, so that the loop is vectorised.
    bytes
        .iter()
        .fold(true, |plain, &byte| plain & (matches!(byte, b' '..=b'~') | (byte == b'\n') | (byte == b'\t')))
}

/// Tidies a stream piece by piece.
#[derive(Default)]
pub(super) struct Tidier {
    after_return: bool,
    /// The offsets of the line ends that were Unicode's separators, which a string of JSON may hold.
    pub separators: Vec<usize>,
}

impl Tidier {
    /// Appends `text` to `tidy`, which starts at offset `base`. Stops and returns false at a character that no
    /// text file holds.
    pub(super) fn feed(&mut self, text: &str, tidy: &mut Vec<u8>, base: usize) -> bool {
        if !self.after_return && is_plain(text.as_bytes()) {
            tidy.extend_from_slice(text.as_bytes());
            return true;
        }
        let mut characters = text.chars().peekable();
        while let Some(mut character) = characters.next() {
            let after_return = std::mem::replace(&mut self.after_return, character == '\r');
            match character {
                ' '..='~' => tidy.push(character as u8),
                '\n' if after_return => {}
                '\0'..='\x06' | '\x0e'..='\x19' => return false,
                '\u{85}' | '\u{2028}' | '\u{2029}' => {
                    self.separators.push(base + tidy.len());
                    tidy.push(b'\n');
                }
                _ if is_invisible(character) => {}
                _ => {
                    while let Some(joined) = characters.peek().and_then(|&next| compose(character, next)) {
                        character = joined;
                        characters.next();
                    }
                    tidy.extend_from_slice(plain(character).encode_utf8(&mut [0; 4]).as_bytes());
                }
            }
        }
        true
    }
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}')
}

/// The ASCII character that this one stands for, or itself.
pub(super) fn plain(character: char) -> char {
    match character {
        '\t' | '\n' => character,
        '\r' | '\x0b' | '\x0c' | '\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // In a string these neither close it nor escape its closing quote.
        _ if character == '＼' || straightened(character).is_some() => character,
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xFEE0) as u8),
        '−' | '‐' | '‑' | '–' | '—' => '-',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        '\u{3164}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// The ASCII quote that a typographic one stands for. Tidy text keeps these, since in a string they are only text.
pub(super) fn straightened(character: char) -> Option<u8> {
    match character {
        '‘' | '’' | '‚' | '＇' => Some(b'\''),
        '“' | '”' | '„' | '＂' => Some(b'"'),
        _ => None,
    }
}

/// Joins Hangul that was saved letter by letter, as macOS does, into syllables.
fn compose(first: char, second: char) -> Option<char> {
    let offset = |letter: char, start: u32, count: u32| {
        (letter as u32).checked_sub(start).filter(|&index| index < count)
    };
    if let (Some(lead), Some(vowel)) = (offset(first, LEAD, 19), offset(second, VOWEL, 21)) {
        return char::from_u32(SYLLABLE + (lead * 21 + vowel) * 28);
    }
    let open_syllable = offset(first, SYLLABLE, 11172).filter(|index| index % 28 == 0)?;
    char::from_u32(SYLLABLE + open_syllable + offset(second, TAIL, 27)? + 1)
}
