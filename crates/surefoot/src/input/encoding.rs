//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many bytes are enough to tell an encoding by, and how many to tell UTF-16.
const SAMPLE: usize = 4096;
const SHORT_SAMPLE: usize = 32;

/// Turns the bytes of a text file into a string, whichever way it was saved.
///
/// UTF-8 and UTF-16 are recognised with or without a byte order mark, which is dropped. Any other encoding is
/// detected, with a preference for CP949, the Korean code page. Line ends are kept as they are.
///
/// ```
/// use surefoot::input::decode;
///
/// assert_eq!(decode(b"\xbe\xe7 1"), "양 1");
/// assert_eq!(decode(b"\xff\xfeo\0k\0"), "ok");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    Decoder::default().feed(bytes, true)
}

/// Decodes a stream piece by piece. It is UTF-8 until it shows otherwise.
#[derive(Default)]
pub(super) struct Decoder {
    other: Option<encoding_rs::Decoder>,
    has_started: bool,
    /// Whether some bytes have had no meaning in the encoding that was found, which is then in doubt.
    pub is_garbled: bool,
    /// Bytes whose meaning depends on what follows.
    waiting: Vec<u8>,
}

impl Decoder {
    /// The text that is certain once `bytes` have arrived.
    pub(super) fn feed(&mut self, bytes: &[u8], is_last: bool) -> String {
        let mut bytes = [&std::mem::take(&mut self.waiting), bytes].concat();
        // A start in ASCII is telling at once, so that a short line on a pipe needn't wait.
        if !self.has_started
            && (is_last || bytes.len() >= SHORT_SAMPLE || bytes.get(..4).is_some_and(<[u8]>::is_ascii))
        {
            self.has_started = true;
            self.other = Encoding::for_bom(&bytes)
                .map(|(found, _)| found)
                .or_else(|| utf16(&bytes))
                .map(Encoding::new_decoder);
        }
        if self.has_started && self.other.is_none() {
            let error = match String::from_utf8(bytes) {
                Ok(text) => return text,
                Err(error) => error,
            };
            let rest = &error.as_bytes()[error.utf8_error().valid_up_to()..];
            if !is_last && rest.len() < SAMPLE && !rest.contains(&b'\n') {
                self.waiting = rest.to_vec();
                return String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()])
                    .into_owned();
            }
            bytes = error.into_bytes();
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes, is_last);
            // CP949 would take a Western quote and the letter after it for a rare syllable.
            let is_western = bytes.iter().all(|byte| matches!(byte, ..0x80 | 0x91..=0x94));
            let found =
                if is_western { WINDOWS_1252 } else { detector.guess(Some(b"kr"), Utf8Detection::Allow) };
            self.other = Some(found.new_decoder_without_bom_handling());
        }
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        match &mut self.other {
            Some(decoder) => self.is_garbled |= decoder.decode_to_string(&bytes, &mut text, is_last).2,
            None => self.waiting = bytes,
        }
        text
    }
}

/// UTF-16 has bytes that other encodings never use, and read the right way round it is mostly ASCII and Hangul.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let is_likely = |unit: &u16| matches!(unit, 0x09..=0x7E | 0x2018..=0x201E | 0x3001..=0x3009 | 0xAC00..=0xDFFF | 0xFF01..=0xFF5E);
    let count = |unit: fn([u8; 2]) -> u16| pairs.iter().copied().map(unit).filter(is_likely).count();
    let (big, little) = (count(u16::from_be_bytes), count(u16::from_le_bytes));
    let is_wide =
        !pairs.contains(&[0, 0]) && pairs.as_flattened().iter().any(|byte| matches!(byte, 0 | 0xFF));
    (is_wide && 2 * big.max(little) > pairs.len()).then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}
