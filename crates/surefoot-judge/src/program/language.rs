//! The supported languages, and what each must tell the runner.

use std::ffi::OsString;
use std::path::PathBuf;

use super::PrepareError;
use super::languages::{cpp, java, javascript, python};
use super::mask::{Syntax, pattern};
use super::workshop::Workshop;

/// A language whose files can be checked unmodified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Python 3.7 or later.
    Python,
    /// JavaScript, on Node.js.
    JavaScript,
    /// Java 8 or later.
    Java,
    /// C++17 or C++20, with GCC or Clang.
    Cpp,
}

impl Language {
    /// Every supported language.
    pub const ALL: &[Self] = &[Self::Python, Self::JavaScript, Self::Java, Self::Cpp];

    /// The fixed name used in JSON and on the command line, such as `cpp`.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.support().name
    }

    /// The name that people read, such as `C++`.
    #[must_use]
    pub fn title(self) -> &'static str {
        self.support().title
    }

    /// Recognises a name, a file extension or a common alias, in any letter case.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let is_named = |support: &Support| support.name == name || support.aliases.contains(&&*name);
        let named = Self::ALL.iter().copied().find(|language| is_named(language.support()));
        named.or_else(|| Self::from_extension(&name))
    }

    pub(super) fn from_extension(extension: &str) -> Option<Self> {
        let extension = extension.to_ascii_lowercase();
        Self::ALL.iter().copied().find(|language| language.support().extensions.contains(&&*extension))
    }

    /// The language that `text` looks most like. Defining `solution` its way counts first.
    pub(super) fn guess(text: &str) -> Option<Self> {
        let score = |language: Self| {
            let support = language.support();
            let masked = support.syntax.mask(text);
            let marks = pattern(support.marks).find_iter(&masked).count();
            (marks > 0).then(|| (pattern(support.definition).is_match(&masked), marks))
        };
        let scored = Self::ALL.iter().filter_map(|&language| Some((language, score(language)?)));
        scored.max_by_key(|&(_, score)| score).map(|(language, _)| language)
    }

    pub(super) fn support(self) -> &'static Support {
        match self {
            Self::Python => &python::SUPPORT,
            Self::JavaScript => &javascript::SUPPORT,
            Self::Java => &java::SUPPORT,
            Self::Cpp => &cpp::SUPPORT,
        }
    }
}

/// All that the runner knows about one language.
pub(super) struct Support {
    pub name: &'static str,
    pub title: &'static str,
    pub aliases: &'static [&'static str],
    pub extensions: &'static [&'static str],
    /// What the copy in the temporary folder is called.
    pub file: &'static str,
    pub syntax: Syntax,
    /// Matches what is typical of this language and of no other.
    pub marks: &'static str,
    /// Matches a definition of `solution`, up to where its parameters start if it shows any.
    pub definition: &'static str,
    /// Whether the driver can skip the file's top-level calls of `solution`.
    pub skips_own_calls: bool,
    /// Finds the toolchain, writes the driver and compiles.
    pub build: fn(&Workshop) -> Result<Launch, PrepareError>,
    /// Undoes, in a message, any renaming that `build` did.
    pub restore_names: fn(&str) -> String,
}

/// How to start a built driver, in its temporary folder.
pub(super) struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// For a driver that reports addresses: the command that prints `FILE:LINE` for each.
    pub symbolizer: Option<Vec<OsString>>,
}

impl Launch {
    pub(super) fn new(program: PathBuf, arguments: &[&str]) -> Self {
        Self { program, arguments: arguments.iter().map(OsString::from).collect(), symbolizer: None }
    }
}
