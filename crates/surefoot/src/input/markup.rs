//! HTML's tags and entities.

use super::tidy::plain;

/// What a tag does to the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tag {
    /// Starts or ends a table's row.
    Row,
    Cell,
    /// Starts a new line, unless it is inside a row.
    Block,
    Inline,
}

const BLOCKS: &str = "p div br li pre dt dd h1 h2 h3 h4 h5 h6";
const INLINES: &str =
    "td th thead tbody span code a b i u em strong font tt kbd samp var mark wbr ul ol img meta col";
const ENTITIES: &str = "lsqb[ lbrack[ rsqb] rbrack] lcub{ lbrace{ rcub} rbrace} lpar( rpar) comma, colon: rang: rarr: \
    equals= quot\" ldquo\" rdquo\" apos' lsquo' rsquo' lt< gt> amp& Tab\t";

/// The tag that `text` starts with, and its length. Only HTML's own names count, unlike `vector<int>` or `i<n`.
pub(super) fn tag(text: &str) -> Option<(Tag, usize)> {
    let end = 1 + text[1..].find(['<', '>']).filter(|&index| text[1 + index..].starts_with('>'))?;
    let inside = text[1..end].trim_matches('/');
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    let is_among = |names: &str| names.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    let is_name = |byte: u8| byte.is_ascii_alphanumeric() || b" -:".contains(&byte);
    let has_attributes = attributes.split_once('=').is_some_and(|(names, _)| names.bytes().all(is_name));
    let cells = if text.starts_with("</") { "" } else { "td th" };
    let kinds = [("tr table", Tag::Row), (cells, Tag::Cell), (BLOCKS, Tag::Block), (INLINES, Tag::Inline)];
    let (_, tag) = kinds.into_iter().find(|(names, _)| !name.is_empty() && is_among(names))?;
    (has_attributes || attributes.trim().is_empty()).then_some((tag, end + 1))
}

/// The character that the entity at the start of `text` stands for, and its length.
pub(super) fn entity(text: &str) -> Option<(char, usize)> {
    let end = text.bytes().take(16).position(|byte| byte == b';')?;
    let character = match &text[1..end] {
        "nbsp" | "ensp" | "emsp" | "thinsp" | "ZeroWidthSpace" | "#8203" | "#x200b" | "#x200B" | "#65279" => {
            ' '
        }
        name if let Some(hex) = name.strip_prefix("#x").or(name.strip_prefix("#X")) => {
            char::from_u32(u32::from_str_radix(hex, 16).ok()?)?
        }
        name if let Some(digits) = name.strip_prefix('#') => char::from_u32(digits.parse().ok()?)?,
        name => ENTITIES.split(' ').find(|entry| entry[..entry.len() - 1] == *name)?.chars().last()?,
    };
    Some((plain(character), end + 1))
}
