//! The user's source text, however it was saved.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::{Language, PrepareError, SourceLine};

/// Far more than any solution, so a data file given by mistake is refused at once.
const SIZE_LIMIT: u64 = 1 << 20;

pub(super) struct Code {
    pub language: Language,
    /// What messages call the file.
    pub name: String,
    /// Decoded, with `\n` line endings.
    pub text: String,
    /// `text` with comments and the insides of strings blanked, byte for byte.
    pub masked: String,
}

impl Code {
    pub(super) fn read(path: &Path, language: Option<Language>) -> Result<Self, PrepareError> {
        if path.is_dir() {
            return Err(unreadable(ErrorKind::IsADirectory));
        }
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes))
            .map_err(|error| unreadable(error.kind()))?;
        let language = match (language, path.extension()) {
            // Kotlin or C# would pass for Java, so an extension is never second-guessed.
            (None, Some(extension)) if !extension.eq_ignore_ascii_case("txt") => {
                let language = Language::from_extension(&extension.to_string_lossy());
                Some(language.ok_or(PrepareError::UnknownLanguage)?)
            }
            _ => language,
        };
        Ok(Self { name: path.display().to_string(), ..Self::pasted(&bytes, language)? })
    }

    pub(super) fn pasted(bytes: &[u8], language: Option<Language>) -> Result<Self, PrepareError> {
        let text = decode(bytes)?;
        let language = language.or_else(|| Language::guess(&text));
        let language = language.ok_or(PrepareError::UnknownLanguage)?;
        let support = language.support();
        let masked = support.syntax.mask(&text);
        let text = plain_spaces(&text, &masked);
        Ok(Self { language, name: support.file.to_owned(), masked: support.syntax.mask(&text), text })
    }

    pub(super) fn line(&self, number: usize) -> Option<SourceLine> {
        let text = self.text.lines().nth(number.checked_sub(1)?)?;
        Some(SourceLine { number, text: text.to_owned() })
    }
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
