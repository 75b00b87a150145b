//! Bytes to text: UTF-8, UTF-16 and CP949, told apart without being named.

use encoding_rs::{CoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many leading bytes decide whether text without a byte order mark is UTF-16.
const SAMPLE: usize = 4096;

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
        if self.kind.is_none() && (bytes.len() >= 4 || last) {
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

/// In UTF-16 every ASCII character has a zero byte, always on the same side.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let count = |zero: usize| {
        let is_ascii = |byte: u8| matches!(byte, b'\t' | b'\n' | b'\r' | b' '..=b'~');
        pairs.iter().filter(|pair| pair[zero] == 0 && is_ascii(pair[1 - zero])).count()
    };
    let (big, little) = (count(0), count(1));
    if pairs.contains(&[0, 0]) || big.max(little) * 8 <= pairs.len() {
        UTF_8
    } else if little >= big {
        UTF_16LE
    } else {
        UTF_16BE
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
