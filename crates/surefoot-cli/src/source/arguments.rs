//! Telling paths from text, and putting back together what a shell has split.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;

use surefoot_present::messages::Messages;

use super::origin::Source;
use super::problem;
use crate::exit::Failure;

/// What the arguments stand for, in order. There is at least one source.
pub fn sources(arguments: &[OsString], messages: &Messages) -> Result<Vec<Source>, Failure> {
    if arguments.is_empty() {
        return Ok(vec![Source::Stdin]);
    }
    // A map's rows come first, since `.` and `..` are folders too.
    if is_map(arguments) && !arguments.iter().all(is_file) {
        return Ok(vec![Source::Text(joined(arguments, b'\n'))]);
    }
    let mut sources = Vec::new();
    let mut rest = arguments;
    while let Some(first) = rest.first() {
        let (text, after) = rest.split_at(text_length(rest));
        if text.is_empty() {
            sources.push(if first == "-" { Source::Stdin } else { Source::File(first.into()) });
            rest = &rest[1..];
            continue;
        }
        if let Some(path) =
            text.iter().find(|part| looks_like_path(part)).or((!is_text(text)).then_some(first))
        {
            let found =
                Path::new(path).metadata().map_or_else(|error| error.kind(), |_| ErrorKind::IsADirectory);
            return Err(problem::unreadable(&path.to_string_lossy(), found, messages));
        }
        sources.push(Source::Text(joined(text, b' ')));
        rest = after;
    }
    Ok(sources)
}

/// How many of the first arguments are pieces of one text. Inside brackets, even a file's name is one.
fn text_length(arguments: &[OsString]) -> usize {
    let mut depth = 0usize;
    let is_piece = |argument: &&OsString| {
        if depth == 0 && (*argument == "-" || is_file(argument)) {
            return false;
        }
        for byte in argument.as_encoded_bytes() {
            depth = (depth + usize::from(b"[{(".contains(byte)))
                .saturating_sub(usize::from(b"]})".contains(byte)));
        }
        true
    };
    arguments.iter().take_while(is_piece).count()
}

fn is_file(argument: &OsString) -> bool {
    Path::new(argument).metadata().is_ok_and(|metadata| !metadata.is_dir())
}

fn is_map(arguments: &[OsString]) -> bool {
    let bytes = || arguments.iter().flat_map(|argument| argument.as_encoded_bytes());
    bytes().all(|byte| b"AB*.# \r\n".contains(byte)) && bytes().any(|byte| b"AB*".contains(byte))
}

/// Whether the pieces are meant as text, even if it is bad text.
fn is_text(pieces: &[OsString]) -> bool {
    let is_sign = |character| "[]{}(,\n［｛（".contains(character);
    pieces
        .iter()
        .any(|piece| piece.to_string_lossy().contains(is_sign) || piece.to_string_lossy().contains("&#"))
        || pieces.iter().all(|piece| piece.to_string_lossy().trim().is_empty())
}

/// Whether it ends in a file's extension or names a folder, like `case [1].txt` and `cases/first`.
fn looks_like_path(argument: &OsString) -> bool {
    let text = argument.to_string_lossy();
    let has_extension = text.rsplit_once('.').is_some_and(|(stem, extension)| {
        let is_short =
            (1..=5).contains(&extension.len()) && extension.bytes().all(|byte| byte.is_ascii_alphanumeric());
        !stem.is_empty() && is_short && extension.starts_with(char::is_alphabetic)
    });
    let has_folder = text.trim_start_matches('/').contains(['/', '\\'])
        && text.ends_with(char::is_alphanumeric)
        && !text.contains(['[', '(', '<']);
    (has_extension || has_folder) && !text.contains([',', '=', '\n', '{'])
}

fn joined(pieces: &[OsString], between: u8) -> Vec<u8> {
    pieces.iter().map(|piece| piece.as_encoded_bytes()).collect::<Vec<_>>().join(&between)
}
