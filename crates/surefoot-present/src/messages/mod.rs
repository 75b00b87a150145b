//! Every sentence that a user reads, from the Fluent catalogues in `locales/`.
//!
//! A message's id begins with its file's name, so a run parses only the files that it uses.

mod functions;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use fluent_bundle::FluentValue;
pub use functions::grouped;

/// `t!(messages, "area-id", name = value)` formats a message. A test looks for the literal ids.
#[macro_export]
macro_rules! t {
    ($messages:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $messages.format($id, FromIterator::from_iter(
            [$((stringify!($name), $crate::messages::FluentValue::from($value))),*]
                as [(&str, $crate::messages::FluentValue); _],
        ))
    };
}
pub use crate::t;

macro_rules! areas {
    ($($name:literal)*) => {
        [$(Area {
            name: $name,
            english: include_str!(concat!("../../locales/en/", $name, ".ftl")),
            korean: include_str!(concat!("../../locales/ko/", $name, ".ftl")),
        }),*]
    };
}

const AREAS: &[Area] = &areas! {
    "check"
    "checker"
    "clue"
    "draw"
    "explain"
    "gen"
    "group"
    "help"
    "input"
    "lesson"
    "languages"
    "locate"
    "mistake"
    "next"
    "notes"
    "page"
    "serve"
    "site"
    "solve"
    "usage"
    "words"
};

struct Area {
    name: &'static str,
    english: &'static str,
    korean: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Korean,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language of a locale such as `ko_KR.UTF-8` or `en-GB`, if there is a catalogue for it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    fn source(self, area: &Area) -> &'static str {
        match self {
            Self::English => area.english,
            Self::Korean => area.korean,
        }
    }
}

/// The id of every message.
pub fn ids() -> impl Iterator<Item = &'static str> {
    let lines = AREAS.iter().flat_map(|area| area.english.lines());
    lines.filter(|line| line.starts_with(char::is_lowercase)).filter_map(|line| line.split(' ').next())
}

pub struct Messages {
    language: Language,
    bundles: [OnceLock<FluentBundle<FluentResource>>; AREAS.len()],
}

impl Messages {
    pub fn of(language: Language) -> &'static Self {
        static ALL: [Messages; 2] = [Messages::new(Language::English), Messages::new(Language::Korean)];
        &ALL[language as usize]
    }

    const fn new(language: Language) -> Self {
        Self { language, bundles: [const { OnceLock::new() }; AREAS.len()] }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Use [`t!`] unless the id has to be computed.
    pub fn format(&self, id: &str, arguments: FluentArgs) -> String {
        let found = self.bundle(id).and_then(|bundle| Some((bundle, bundle.get_message(id)?.value()?)));
        debug_assert!(found.is_some(), "no message {id}");
        let Some((bundle, pattern)) = found else { return id.to_owned() };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    fn bundle(&self, id: &str) -> Option<&FluentBundle<FluentResource>> {
        let name = id.split('-').next()?;
        let index = AREAS.iter().position(|area| area.name == name)?;
        Some(self.bundles[index].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.language.code().parse().into_iter().collect());
            // Isolation marks show as boxes in many terminals, and neither language runs right to left.
            bundle.set_use_isolating(false);
            functions::add_to(&mut bundle);
            let source = self.language.source(&AREAS[index]).to_owned();
            bundle.add_resource_overriding(
                FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed),
            );
            bundle
        }))
    }
}
