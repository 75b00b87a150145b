//! Bytes to text: UTF-8, UTF-16 and CP949, told apart without being named.

use encoding_rs::{CoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many leading bytes decide whether text without a byte order mark is UTF-16.
const SAMPLE: usize = 4096;
/// How many are waited for, at most.
const SHORT_SAMPLE: usize = 32;

/// Turns the bytes of a text file into a string, whichever way it was saved.
///
/// UTF-8 and UTF-16 are recognised with or without a byte order mark, which is dropped. A line
/// that isn't UTF-8 is read as CP949, the Korean code page, or failing that as Windows-1252.
/// Line ends are kept as they are.
///
/// ```
/// use surefoot::input::decode;
///
/// assert_eq!(decode(b"\xbe\xe7 1"), "양 1");
/// assert_eq!(decode(b"\xff\xfeo\0k\0"), "ok");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    Decoder::default().feed(bytes, true, &mut text);
    text
}

/// Decodes a stream piece by piece.
#[derive(Default)]
pub(super) struct Decoder {
    kind: Option<Kind>,
    /// Bytes whose meaning depends on what follows.
    waiting: Vec<u8>,
}

enum Kind {
    /// An encoding that extends ASCII.
    Narrow,
    Wide(encoding_rs::Decoder),
}

impl Decoder {
    /// Appends to `text` all that is certain once `bytes` have arrived.
    pub(super) fn feed(&mut self, bytes: &[u8], last: bool, text: &mut String) {
        let mut joined = std::mem::take(&mut self.waiting);
        let mut bytes = bytes;
        if !joined.is_empty() {
            joined.extend_from_slice(bytes);
            bytes = &joined;
        }
        // A start in ASCII shows the encoding at once, so that a short line on a pipe needn't wait.
        let is_telling = bytes.len() >= SHORT_SAMPLE
            || bytes
                .first_chunk::<4>()
                .is_some_and(|start| start.is_ascii() || Encoding::for_bom(start).is_some());
        if self.kind.is_none() && (is_telling || last) {
            let (kind, mark) = recognise(bytes);
            self.kind = Some(kind);
            bytes = &bytes[mark..];
        }
        let used = match &mut self.kind {
            None => 0,
            Some(Kind::Narrow) => narrow(bytes, last, text),
            Some(Kind::Wide(decoder)) => {
                text.reserve(2 * bytes.len() + 16);
                let (result, used, _) = decoder.decode_to_string(bytes, text, last);
                debug_assert_eq!(result, CoderResult::InputEmpty);
                used
            }
        };
        self.waiting = bytes[used..].to_vec();
    }
}

/// The kind of encoding, and the length of its byte order mark.
fn recognise(bytes: &[u8]) -> (Kind, usize) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    if encoding == UTF_8 {
        (Kind::Narrow, mark)
    } else {
        (Kind::Wide(encoding.new_decoder_without_bom_handling()), mark)
    }
}

/// UTF-16 has bytes that the other encodings never use, and read the right way round it is mostly ASCII and Hangul.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    if pairs.contains(&[0, 0]) || !pairs.as_flattened().iter().any(|byte| matches!(byte, 0 | 0xFF)) {
        return UTF_8;
    }
    let is_likely = |unit: &u16| matches!(unit, 0x09..=0x7E | 0x2018..=0x201E | 0x3000..=0x3009 | 0xAC00..=0xDFFF | 0xFF01..=0xFF5E);
    let count = |unit: fn([u8; 2]) -> u16| pairs.iter().copied().map(unit).filter(is_likely).count();
    let (big, little) = (count(u16::from_be_bytes), count(u16::from_le_bytes));
    match big.max(little) {
        best if 2 * best <= pairs.len() => UTF_8,
        best if best == little => UTF_16LE,
        _ => UTF_16BE,
    }
}

/// Decodes the whole characters of `bytes`, and returns their length.
fn narrow(bytes: &[u8], last: bool, text: &mut String) -> usize {
    // An ASCII byte ends a character in UTF-8 and in CP949 alike.
    let whole = match bytes.iter().rposition(u8::is_ascii) {
        _ if last => bytes.len(),
        Some(index) => index + 1,
        None if bytes.len() < SAMPLE => 0,
        // Waiting for ever isn't an option, and in so long a run a torn character is only noise.
        None => str::from_utf8(bytes).map_or_else(|error| error.valid_up_to().max(bytes.len() - 3), str::len),
    };
    let bytes = &bytes[..whole];
    match str::from_utf8(bytes) {
        Ok(valid) => text.push_str(valid),
        Err(_) => narrow_lines(bytes, text),
    }
    whole
}

/// Decodes lines of which some aren't UTF-8.
fn narrow_lines(bytes: &[u8], text: &mut String) {
    let strictly = |encoding: &'static Encoding, bytes| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    // A short CP949 line can be valid UTF-8 by chance, so one encoding for all is tried first.
    if let Some(korean) = strictly(EUC_KR, bytes) {
        return text.push_str(&korean);
    }
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        let decoded = strictly(UTF_8, line).or_else(|| strictly(EUC_KR, line));
        text.push_str(&decoded.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(line).0));
    }
}
