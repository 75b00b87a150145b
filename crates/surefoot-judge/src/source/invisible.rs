//! Characters that come along when code is copied from a web page, and that compilers refuse.

use crate::note::Note;

/// `text` without them, outside strings and comments; and a note of where they were.
pub(super) fn removed(text: &str, masked: &str) -> (String, Option<Note>) {
    let (mut plain, mut first, mut count) = (String::with_capacity(text.len()), None, 0);
    for (at, character) in text.char_indices() {
        match stand_in(character).filter(|_| masked.as_bytes()[at] != b' ') {
            Some(stand_in) => {
                plain.push_str(stand_in);
                first.get_or_insert((at, character));
                count += 1;
            }
            None => plain.push(character),
        }
    }
    let note = first.map(|(at, character)| {
        let (line, column) =
            (text[..at].matches('\n').count(), text[..at].chars().rev().take_while(|&c| c != '\n').count());
        Note::InvisibleCharacter { line: line + 1, column: column + 1, character, count }
    });
    (plain, note)
}

/// What the character looks like.
fn stand_in(character: char) -> Option<&'static str> {
    match character {
        // The soft hyphen, zero-width characters, marks of direction, and the byte order mark.
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => Some(""),
        // The Hangul filler, which Korean keyboards offer as a blank.
        '\u{3164}' => Some(" "),
        _ => (character.is_whitespace() && !character.is_ascii()).then_some(" "),
    }
}
