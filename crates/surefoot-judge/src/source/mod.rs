//! From the user's file, however it was saved, to [`Code`].

pub(crate) mod recognise;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use surefoot::Puzzle;

use crate::error::PrepareError;
use crate::languages::code::Code;
use crate::languages::{self, signature};
use crate::options::Options;

/// Far more than any solution, so a data file given by mistake is refused at once.
const SIZE_LIMIT: u64 = 1 << 20;

/// Where the solution to check comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Source {
    /// A source file, which is only read.
    File(PathBuf),
    /// Source code with no file name, in any encoding that a file may have.
    Pasted(Vec<u8>),
    /// A program and its arguments. It reads one JSON case and prints the answer as its last line.
    Command(Vec<OsString>),
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn read_file(path: &Path, options: &Options) -> Result<Code, PrepareError> {
    use std::fs::File;
    use std::io::Read;

    if path.is_dir() {
        return Err(unreadable(ErrorKind::IsADirectory));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(error.kind()))?;
    read(&bytes, Some(&path.display().to_string()), options)
}

/// Recognises the language and the puzzle, where `options` don't give them.
pub fn read(bytes: &[u8], file_name: Option<&str>, options: &Options) -> Result<Code, PrepareError> {
    let language = options.language;
    let language = match (language, file_name.and_then(|name| Path::new(name).extension())) {
        // Rust or TypeScript would pass for one of ours, so an extension is never second-guessed.
        (None, Some(extension)) if !extension.eq_ignore_ascii_case("txt") => {
            Some(recognise::by_extension(&extension.to_string_lossy())?)
        }
        _ => language,
    };
    let text = decode(bytes)?;
    let language = language.map_or_else(|| recognise::by_text(&text), Ok)?;
    let syntax = languages::syntax(language);
    let text = plain_spaces(&text, &syntax.mask(&text));
    let name = file_name.unwrap_or(syntax.file).to_owned();
    let code = Code { language, name, masked: syntax.mask(&text), text, puzzle: None, syntax };
    // The input says which puzzle is meant only where the solution doesn't.
    let puzzle = options.puzzle.or(signature::puzzle(&code)?).or(options.input.as_ref().map(Puzzle::kind));
    Ok(Code { puzzle, ..code })
}

fn decode(bytes: &[u8]) -> Result<String, PrepareError> {
    if bytes.len() as u64 > SIZE_LIMIT {
        return Err(unreadable(ErrorKind::FileTooLarge));
    }
    let text = surefoot::input::decode(bytes);
    if text.contains('\0') {
        return Err(unreadable(ErrorKind::InvalidData));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Code copied from a web page is often indented with no-break spaces, which compilers refuse.
fn plain_spaces(text: &str, masked: &str) -> String {
    let is_code = |at: usize| masked.as_bytes()[at] != b' ';
    text.char_indices().map(|(at, c)| if c == '\u{a0}' && is_code(at) { ' ' } else { c }).collect()
}

fn unreadable(reason: ErrorKind) -> PrepareError {
    PrepareError::Unreadable { reason }
}
