//! The supported languages, and their names.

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
    /// Kotlin 1.6 or later, on a JDK.
    Kotlin,
    /// C# 7 or later, with the .NET SDK or Mono.
    CSharp,
    /// Go 1.19 or later.
    Go,
    /// C11 or later, with GCC or Clang.
    C,
}

impl Language {
    /// Every supported language.
    pub const ALL: &[Self] = &[
        Self::Python,
        Self::JavaScript,
        Self::Java,
        Self::Cpp,
        Self::Kotlin,
        Self::CSharp,
        Self::Go,
        Self::C,
    ];

    /// The fixed name used in JSON and on the command line, such as `cpp`.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.names().name
    }

    /// The name that people read, such as `C++`.
    #[must_use]
    pub fn title(self) -> &'static str {
        self.names().title
    }

    /// Recognises a name, a file extension or a common alias, in any letter case.
    #[must_use]
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let is_named = |names: Names| names.name == name || names.aliases.contains(&&*name);
        let named = Self::ALL.iter().copied().find(|language| is_named(language.names()));
        named.or_else(|| Self::from_extension(&name))
    }

    pub(crate) fn from_extension(extension: &str) -> Option<Self> {
        let extension = extension.to_ascii_lowercase();
        Self::ALL.iter().copied().find(|language| language.names().extensions.contains(&&*extension))
    }

    /// The usual extension of its files, without the dot.
    #[must_use]
    pub fn extension(self) -> &'static str {
        self.names().extensions[0]
    }

    /// Whether the site calls a top-level function, and not a method.
    pub(crate) fn has_free_functions(self) -> bool {
        !matches!(self, Self::Java | Self::Kotlin | Self::CSharp)
    }

    fn names(self) -> Names {
        let (name, title, aliases, extensions): (_, _, &[_], &[_]) = match self {
            Self::Python => ("python", "Python", &["python3"], &["py", "py3", "pyw"]),
            Self::JavaScript => ("javascript", "JavaScript", &["node", "nodejs"], &["js", "mjs", "cjs"]),
            Self::Java => ("java", "Java", &[], &["java"]),
            Self::Cpp => ("cpp", "C++", &[], &["cpp", "cc", "cxx", "c++"]),
            Self::Kotlin => ("kotlin", "Kotlin", &[], &["kt"]),
            Self::CSharp => ("csharp", "C#", &["c#"], &["cs"]),
            Self::Go => ("go", "Go", &["golang"], &["go"]),
            Self::C => ("c", "C", &[], &["c"]),
        };
        Names { name, title, aliases, extensions }
    }
}

struct Names {
    name: &'static str,
    title: &'static str,
    aliases: &'static [&'static str],
    extensions: &'static [&'static str],
}
