//! From the user's file, however it was saved, to [`Code`].

mod document;
mod excerpt;
mod function;
mod invisible;
pub(crate) mod recognise;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use document::Snippet;
use surefoot::Puzzle;

use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::code::Code;
use crate::note::Note;
use crate::options::Options;

/// Far more than any solution, so a data file given by mistake is refused at once.
const SIZE_LIMIT: usize = 1 << 20;
/// A write-up or a notebook may hold its pictures too.
const DOCUMENT_SIZE_LIMIT: usize = 32 << 20;
/// The most snippets of a document, counted from its end, that are tried as the solution.
const MOST_CANDIDATES: usize = 200;

/// Where the solution to check comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Source {
    /// A source file, a Markdown file or a Jupyter notebook, which is only read.
    File(PathBuf),
    /// Source code with no file name, in any encoding that a file may have.
    Pasted(Vec<u8>),
    /// A program and its arguments. It reads one JSON case and prints the answer as its last line.
    Command(Vec<OsString>),
}

#[cfg(feature = "native")]
pub(crate) fn read_file(path: &Path, options: &Options) -> Result<Code, PrepareError> {
    use std::fs::File;
    use std::io::Read;

    if path.is_dir() {
        return Err(unreadable(ErrorKind::IsADirectory));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(DOCUMENT_SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(error.kind()))?;
    read(&bytes, Some(&path.display().to_string()), options)
}

/// Finds the solution, and recognises the language and the puzzle where `options` don't give them.
pub fn read(bytes: &[u8], file_name: Option<&str>, options: &Options) -> Result<Code, PrepareError> {
    let extension = file_name.and_then(|name| Path::new(name).extension());
    let extension = extension.map(|extension| extension.to_string_lossy().to_lowercase());
    let plain = |text: &str, language| Ok(function::find(text, language, file_name, options)?.0);
    match extension.as_deref() {
        Some("md" | "markdown" | "mdx") => {
            let text = decode(bytes, DOCUMENT_SIZE_LIMIT)?;
            read_document(&text, &document::markdown(&text), file_name, options)
        }
        Some("ipynb") => {
            let text = decode(bytes, DOCUMENT_SIZE_LIMIT)?;
            let cells = document::notebook(&text);
            let cells = cells.map_err(|error| PrepareError::BrokenNotebook { line: error.line() })?;
            read_document(&text, &cells, file_name, options)
        }
        None | Some("txt") => {
            let text = decode(bytes, SIZE_LIMIT)?;
            let snippets = document::notebook(&text).unwrap_or_else(|_| document::markdown(&text));
            match read_document(&text, &snippets, file_name, options) {
                Err(PrepareError::NoCode) => {
                    plain(&text, options.language.map_or_else(|| recognise::by_text(&text), Ok)?)
                }
                read => read,
            }
        }
        // Rust or TypeScript would pass for one of ours, so an extension is never second-guessed.
        Some(extension) => {
            let language = options.language.map_or_else(|| recognise::by_extension(extension), Ok)?;
            plain(&decode(bytes, SIZE_LIMIT)?, language)
        }
    }
}

/// Of the snippets that look most like a whole solution, takes the last: a write-up ends with what worked.
fn read_document(
    document: &str,
    snippets: &[Snippet],
    file_name: Option<&str>,
    options: &Options,
) -> Result<Code, PrepareError> {
    let may_hold_it = |(_, Snippet { text, .. }): &(usize, &Snippet)| {
        let names = [options.function.as_deref().unwrap_or("solution"), "edges", "bloc"];
        text.len() <= SIZE_LIMIT
            && (function::is_like_solution(text) || names.iter().any(|name| text.contains(name)))
    };
    let wanted = options.puzzle.or(options.input.as_ref().map(Puzzle::kind));
    let (mut found, mut refusal) = (Vec::new(), None);
    for (index, snippet) in snippets.iter().enumerate().rev().filter(may_hold_it).take(MOST_CANDIDATES) {
        let seen = language_of(snippet);
        let language = options.language.map_or(seen.clone(), Ok);
        match language.and_then(|language| function::find(&snippet.text, language, file_name, options)) {
            Ok((code, definition)) => {
                let is_asked_for =
                    (seen == Ok(code.language), wanted.is_some() && definition.puzzle == wanted);
                let is_ours = (definition.puzzle.is_some(), definition.has_contest_names);
                let line = snippet.line + code.line_number(definition.at) - 1;
                found.push(((is_asked_for, is_ours, definition.can_be_called, index), code.language, line));
            }
            Err(PrepareError::InsideClass { language, line }) => {
                refusal.get_or_insert(PrepareError::InsideClass { language, line: snippet.line + line - 1 });
            }
            Err(PrepareError::NoSolution { .. } | PrepareError::UnknownLanguage) => {}
            Err(error) => drop(refusal.get_or_insert(error)),
        }
    }
    let Some(&((_, is_ours, _, chosen), language, line)) = found.iter().max_by_key(|(rank, ..)| *rank) else {
        return Err(refusal.unwrap_or(PrepareError::NoCode));
    };
    let (text, lines) = excerpt::around(snippets, chosen, language);
    let (mut code, _) = function::find(&text, language, file_name, options)?;
    // Solutions to other problems are no versions of this one.
    let count = found.iter().filter(|((_, other, ..), ..)| *other == is_ours).count();
    if count > 1 {
        code.notes.retain(|note| !matches!(note, Note::SeveralVersions { .. }));
        code.notes.push(Note::SeveralVersions { line, count });
    }
    code.notes.push(Note::Excerpt { lines });
    code.document = Some(document.into());
    Ok(code)
}

/// The text counts for more than the tag, since blogs tag C++ as `c` and anything as `js`.
fn language_of(snippet: &Snippet) -> Result<Language, PrepareError> {
    match recognise::by_text(&snippet.text) {
        Err(PrepareError::UnknownLanguage) => {
            Language::from_name(&snippet.tag).ok_or(PrepareError::UnknownLanguage)
        }
        seen => seen,
    }
}

fn decode(bytes: &[u8], size_limit: usize) -> Result<String, PrepareError> {
    if bytes.len() > size_limit {
        return Err(unreadable(ErrorKind::FileTooLarge));
    }
    let text = surefoot::input::decode(bytes);
    if text.contains('\0') {
        return Err(unreadable(ErrorKind::InvalidData));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn unreadable(reason: ErrorKind) -> PrepareError {
    PrepareError::Unreadable { reason }
}
