//! Bytes to text in which characters that look alike have one spelling.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::error::Cause;

/// How many bytes are enough to tell an encoding by, and how many to tell UTF-16.
const SAMPLE: usize = 4096;
const SHORT_SAMPLE: usize = 64;

/// Turns the bytes of a text file into a string, whichever way it was saved.
///
/// UTF-8 and UTF-16 are recognised with or without a byte order mark, which is dropped. Any other encoding is
/// detected, with a preference for CP949, the Korean code page. Line ends are kept as they are.
pub fn decode(bytes: &[u8]) -> String {
    Decoder::default().decode(bytes, true).0
}

/// Decodes a stream piece by piece. It is UTF-8 until it shows otherwise.
#[derive(Default)]
pub(super) struct Decoder {
    other: Option<encoding_rs::Decoder>,
    has_started: bool,
    /// Bytes whose meaning depends on what follows.
    waiting: Vec<u8>,
    follows_return: bool,
    follows_brace: bool,
}

impl Decoder {
    /// Appends what is certain once `bytes` have arrived to `tidy`, up to anything that no text file holds.
    pub fn feed(&mut self, bytes: &[u8], tidy: &mut String) -> Result<(), Cause> {
        let (text, is_garbled) = self.decode(bytes, bytes.is_empty());
        // No early exit, so that the loop is vectorised.
        let is_plain = |all, byte| all & (matches!(byte, b' '..=b'~') | (byte == b'\n') | (byte == b'\t'));
        if !self.follows_return && text.bytes().fold(true, is_plain) {
            self.follows_brace = self.follows_brace || memchr::memchr(b'{', text.as_bytes()).is_some();
            tidy.push_str(&text);
            return Ok(());
        }
        for next in text.chars() {
            match next {
                '\n' if self.follows_return => {}
                char::REPLACEMENT_CHARACTER if is_garbled => return Err(Cause::Encoding),
                '\0'..='\x06' | '\x0e'..='\x19' => return Err(Cause::Binary),
                '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
                '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => {}
                // A string of JSON may hold Unicode's own line ends, so after a brace the lexer decides.
                '\u{85}' | '\u{2028}' | '\u{2029}' => tidy.push(if self.follows_brace { next } else { '\n' }),
                // macOS saves Hangul letter by letter.
                'ᅡ'..='ᇂ' => tidy.pop().into_iter().chain([next]).nfc().for_each(|it| tidy.push(it)),
                _ => tidy.push(plain(next)),
            }
            self.follows_return = next == '\r';
            self.follows_brace |= next == '{';
        }
        Ok(())
    }

    /// The text that is certain, and whether some bytes don't fit the encoding.
    fn decode(&mut self, bytes: &[u8], is_last: bool) -> (String, bool) {
        let mut bytes = [&std::mem::take(&mut self.waiting), bytes].concat();
        // A mark or a start in ASCII tells at once, so that a short line on a pipe needn't wait.
        let marked = Encoding::for_bom(&bytes).map(|(found, _)| found);
        let start = bytes.get(..4).filter(|start| start.is_ascii() || marked.is_some());
        if !self.has_started && (is_last || start.is_some() || bytes.len() >= SHORT_SAMPLE) {
            let sample = &bytes[..bytes.len().min(SHORT_SAMPLE)];
            (self.has_started, self.other) = (true, marked.or(utf16(sample)).map(Encoding::new_decoder));
        }
        let valid = if self.has_started { Encoding::utf8_valid_up_to(&bytes) } else { 0 };
        let is_telling = is_last || bytes.len() - valid >= SAMPLE || bytes[valid..].contains(&b'\n');
        if self.other.is_none() && (valid == bytes.len() || !self.has_started || !is_telling) {
            self.waiting = bytes.split_off(valid);
            return (String::from_utf8(bytes).unwrap_or_default(), false);
        }
        let decoder = self.other.get_or_insert_with(|| detect(&bytes, is_last).new_decoder());
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        let (_, _, is_garbled) = decoder.decode_to_string(&bytes, &mut text, is_last);
        (text, is_garbled)
    }
}

fn detect(bytes: &[u8], is_last: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_last);
    // CP949 would take a Western quote, dash or space and the letter after it for a rare syllable.
    let is_western = bytes.iter().all(|byte| matches!(byte, ..0x80 | 0x85 | 0x91..=0x97 | 0xA0));
    if is_western { WINDOWS_1252 } else { detector.guess(Some(b"kr"), Utf8Detection::Allow) }
}

/// UTF-16 has a zero beside each ASCII character, but never two together. Read the right way round it is mostly
/// ASCII, Hangul and full-width signs.
fn utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = sample.as_chunks::<2>();
    let is_likely = |unit: &u16| matches!(unit, 0x09..=0x7E | 0x2018..=0x201E | 0xAC00..=0xFF5E);
    let count = |unit: fn([u8; 2]) -> u16| pairs.iter().copied().map(unit).filter(is_likely).count();
    let (big, little) = (count(u16::from_be_bytes), count(u16::from_le_bytes));
    let is_wide = sample.contains(&0) && !pairs.contains(&[0, 0]) && 2 * big.max(little) > pairs.len();
    is_wide.then_some(if little >= big { UTF_16LE } else { UTF_16BE })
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
