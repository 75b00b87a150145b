//! One folder for each language, with its syntax, toolchain and driver, and beside them what they share.

mod c;
pub(crate) mod code;
mod cpp;
mod csharp;
pub(crate) mod dialect;
mod go;
mod java;
mod javascript;
mod kotlin;
pub(crate) mod mask;
mod python;
pub(crate) mod signature;
pub(crate) mod syntax;
#[cfg(feature = "native")]
pub(crate) mod toolchain;
pub(crate) mod unsupported;
pub(crate) mod words;

use crate::language::Language;

pub(crate) fn syntax(language: Language) -> &'static syntax::Syntax {
    match language {
        Language::Python => &python::syntax::SYNTAX,
        Language::JavaScript => &javascript::syntax::SYNTAX,
        Language::Java => &java::syntax::SYNTAX,
        Language::Cpp => &cpp::syntax::SYNTAX,
        Language::Kotlin => &kotlin::syntax::SYNTAX,
        Language::CSharp => &csharp::syntax::SYNTAX,
        Language::Go => &go::syntax::SYNTAX,
        Language::C => &c::syntax::SYNTAX,
    }
}

/// `None` if the search for a repair can't edit the language.
pub(crate) fn dialect(language: Language) -> Option<&'static dialect::Dialect> {
    match language {
        Language::Python => Some(&python::dialect::DIALECT),
        Language::JavaScript => Some(&javascript::dialect::DIALECT),
        Language::Java => Some(&java::dialect::DIALECT),
        Language::Cpp => Some(&cpp::dialect::DIALECT),
        Language::Kotlin | Language::CSharp | Language::Go | Language::C => None,
    }
}

#[cfg(feature = "native")]
pub(crate) fn find_toolchain(language: Language, tools: &crate::native::tools::Tools) -> toolchain::Found {
    match language {
        Language::Python => python::toolchain::find(tools),
        Language::JavaScript => javascript::toolchain::find(tools),
        Language::Java => java::toolchain::find(tools),
        Language::Cpp => cpp::toolchain::find(tools),
        Language::Kotlin => kotlin::toolchain::find(tools),
        Language::CSharp => csharp::toolchain::find(tools),
        Language::Go => go::toolchain::find(tools),
        Language::C => c::toolchain::find(tools),
    }
}
