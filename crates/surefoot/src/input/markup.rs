//! HTML tags and entities, and a terminal's colour codes.

use super::text::Text;
use super::tidy::plain;

/// What a tag does to the layout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tag {
    /// Starts or ends a table's row.
    Row,
    Cell,
    /// Starts a new line, unless it is inside a row.
    Block,
    Inline,
}

/// The tag at `at` and its end. Only HTML's own names count, unlike `vector<int>` or `i<n`.
pub(super) fn tag(text: &mut Text, at: usize) -> Option<(Tag, usize)> {
    let closing = text.byte(at + 1) == b'/';
    let start = at + 1 + usize::from(closing);
    let name_end = text.skip(start, |byte| byte.is_ascii_alphanumeric());
    let tag = match text.slice(start, name_end).to_ascii_lowercase().as_str() {
        "tr" | "table" => Tag::Row,
        "td" | "th" if !closing => Tag::Cell,
        "p" | "div" | "br" | "li" | "pre" | "dt" | "dd" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
            Tag::Block
        }
        "td" | "th" | "thead" | "tbody" | "span" | "code" | "a" | "b" | "i" | "u" | "em" | "strong"
        | "font" | "tt" | "kbd" | "samp" | "var" | "mark" | "wbr" | "ul" | "ol" | "img" | "meta" | "col" => {
            Tag::Inline
        }
        _ => return None,
    };
    let end = text.skip(name_end, |byte| !matches!(byte, b'<' | b'>'));
    let closed = text.byte(end) == b'>';
    let inside = text.slice(name_end, end);
    let has_attributes = inside.split_once('=').is_some_and(|(names, _)| {
        let is_name =
            |byte: u8| byte.is_ascii_alphanumeric() || byte.is_ascii_whitespace() || b"-:".contains(&byte);
        names.bytes().all(is_name) && !names.trim().is_empty()
    });
    (closed && (has_attributes || matches!(inside.trim(), "" | "/"))).then_some((tag, end + 1))
}

/// The character that the entity at `at` stands for, and its end.
pub(super) fn entity(text: &mut Text, at: usize) -> Option<(char, usize)> {
    let end = text.skip(at + 1, |byte| byte.is_ascii_alphanumeric() || byte == b'#');
    if text.byte(end) != b';' {
        return None;
    }
    let character = match text.slice(at + 1, end) {
        "nbsp" | "ensp" | "emsp" | "thinsp" | "ZeroWidthSpace" => ' ',
        "lsqb" | "lbrack" => '[',
        "rsqb" | "rbrack" => ']',
        "lcub" | "lbrace" => '{',
        "rcub" | "rbrace" => '}',
        "lpar" => '(',
        "rpar" => ')',
        "comma" => ',',
        "colon" | "rang" | "rarr" => ':',
        "equals" => '=',
        "quot" | "ldquo" | "rdquo" => '"',
        "apos" | "lsquo" | "rsquo" => '\'',
        "lt" => '<',
        "gt" => '>',
        "amp" => '&',
        "Tab" => '\t',
        name => {
            let digits = name.strip_prefix('#')?;
            let code = match digits.strip_prefix(['x', 'X']) {
                Some(hex) => u32::from_str_radix(hex, 16),
                None => digits.parse(),
            };
            match char::from_u32(code.ok()?)? {
                '\u{200b}' | '\u{feff}' => ' ',
                character => plain(character),
            }
        }
    };
    Some((character, end + 1))
}

/// The end of the escape sequence at `at`.
pub(super) fn colour_code(text: &mut Text, at: usize) -> usize {
    if text.byte(at + 1) != b'[' {
        return at + 1;
    }
    let end = text.skip(at + 2, |byte| byte.is_ascii_digit() || byte == b';');
    end + usize::from(text.byte(end).is_ascii_alphabetic())
}
