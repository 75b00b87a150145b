//! HTML's tags and entities.

use super::tidy::plain;

/// What a tag does to the layout. A block starts a new line, unless it is inside a table's row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tag {
    Row,
    Cell,
    Block,
    Inline,
}

const TAGS: [(Tag, &str); 4] = [
    (Tag::Row, "tr table"),
    (Tag::Cell, "td th"),
    (Tag::Block, "p div br li pre dt dd h1 h2 h3 h4 h5 h6"),
    (Tag::Inline, "thead tbody span code a b i u em strong font tt kbd samp var mark wbr ul ol img meta col"),
];
/// Each name, then its character. Quotes and fixed spaces are spaces.
const ENTITIES: &str = "lsqb[/lbrack[/rsqb]/rbrack]/lcub{/lbrace{/rcub}/rbrace}/lpar(/rpar)/comma,/\
    colon:/rang:/rarr:/equals=/lt</gt>/amp&/Tab\t/quot /ldquo /rdquo /apos /lsquo /rsquo /nbsp /\
    ensp /emsp /thinsp ";

/// The tag that `text` starts with, and its length. Only HTML's own names count, unlike `vector<int>` or
/// `i<n`.
pub(super) fn tag(text: &str) -> Option<(Tag, usize)> {
    let end = 1 + text[1..].find(['<', '>']).filter(|&index| text[1 + index..].starts_with('>'))?;
    let inside = text[1..end].trim_matches(['/', ' ']).to_ascii_lowercase();
    let (name, attributes) = inside.split_once(' ').unwrap_or((&inside, "="));
    attributes
        .trim_start_matches(|next: char| next.is_alphanumeric() || " -:".contains(next))
        .strip_prefix('=')?;
    let (tag, _) = TAGS.into_iter().find(|(_, names)| names.split(' ').any(|known| known == name))?;
    Some((if tag == Tag::Cell && text.starts_with("</") { Tag::Inline } else { tag }, end + 1))
}

/// The character that the entity at the start of `text` stands for, and its length.
pub(super) fn entity(text: &str) -> Option<(char, usize)> {
    let name = &text[1..text.bytes().take(16).position(|byte| byte == b';')?];
    let found = match name.as_bytes() {
        [b'#', b'x' | b'X', ..] => char::from_u32(u32::from_str_radix(&name[2..], 16).ok()?),
        [b'#', ..] => char::from_u32(name[1..].parse().ok()?),
        _ => ENTITIES.split('/').find_map(|entry| entry.strip_prefix(name)?.parse().ok()),
    }?;
    Some((if matches!(found, '"' | '\u{200b}' | '\u{feff}') { ' ' } else { plain(found) }, name.len() + 2))
}
