//! Telling the language of a source.

use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::mask::pattern;
use crate::languages::{self, unsupported};

pub(crate) fn by_extension(extension: &str) -> Result<Language, PrepareError> {
    if let Some(title) = unsupported::unsupported_language(extension) {
        return Err(PrepareError::UnsupportedLanguage { title });
    }
    Language::from_extension(extension).ok_or(PrepareError::UnknownLanguage)
}

pub(crate) fn by_text(text: &str) -> Result<Language, PrepareError> {
    let language = guess_language(text);
    // Another language's code in a comment doesn't count.
    let masked = languages::syntax(language.unwrap_or(Language::Java)).mask(text);
    if let Some(title) = unsupported::written_in(&masked) {
        return Err(PrepareError::UnsupportedLanguage { title });
    }
    language.ok_or(PrepareError::UnknownLanguage)
}

/// The language that `text` looks most like. Defining `solution` its way counts first.
pub(crate) fn guess_language(text: &str) -> Option<Language> {
    let score = |language| {
        let syntax = languages::syntax(language);
        let masked = syntax.mask(text);
        let is_decisive: Vec<bool> =
            pattern(syntax.marks).captures_iter(&masked).map(|mark| mark.get(1).is_some()).collect();
        let defines = pattern(syntax.definition).is_match(&masked);
        (!is_decisive.is_empty()).then(|| (defines, is_decisive.contains(&true), is_decisive.len()))
    };
    let scored = Language::ALL.iter().filter_map(|&language| Some((language, score(language)?)));
    scored.max_by_key(|&(_, score)| score).map(|(language, _)| language)
}
