//! Why a solution could not be made ready to run.

use std::{error, fmt, io};

use surefoot::PuzzleKind;

use crate::language::Language;
use crate::run::SourceLine;

/// Why a solution could not be made ready to run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PrepareError {
    /// The source could not be read.
    Unreadable {
        /// The system's reason; or `FileTooLarge` past 1 MB, or `InvalidData` if it isn't text.
        reason: io::ErrorKind,
    },
    /// Neither the file's name nor its text shows a supported language.
    UnknownLanguage,
    /// No function is called `solution`, outside comments.
    NoSolution {
        /// The language that the source was read as.
        language: Language,
    },
    /// The parameters of `solution` fit neither puzzle, or a command answered both or neither.
    UnknownPuzzle,
    /// The language's compiler or interpreter isn't installed.
    MissingToolchain {
        /// The language that needs it.
        language: Language,
        /// A runtime was found, but it has no compiler.
        runtime_only: bool,
    },
    /// A program could not be started.
    CannotStart {
        /// The program's name or path.
        program: String,
        /// The system's reason.
        reason: io::ErrorKind,
    },
    /// The source doesn't compile, or has a syntax error.
    Compile {
        /// The language that the source was read as.
        language: Language,
        /// The puzzle, if it is known.
        puzzle: Option<PuzzleKind>,
        /// The line of the first error.
        line: Option<SourceLine>,
        /// The compiler's own words, naming the user's file.
        text: String,
    },
    /// A compiler or interpreter was stopped before it had the source ready.
    ToolStopped {
        /// The program's name or path.
        program: String,
        /// `TimedOut` or `OutOfMemory`.
        reason: io::ErrorKind,
    },
    /// Something outside the solution failed, such as making a temporary folder.
    System {
        /// The system's reason.
        reason: io::ErrorKind,
    },
    /// The monitor was cancelled.
    Cancelled,
    /// The source is in one of the site's languages that can't be run.
    #[doc(hidden)]
    UnsupportedLanguage {
        /// Its name, such as `Swift`.
        title: &'static str,
    },
    /// There is no `solution`, but these functions look like one.
    #[doc(hidden)]
    OtherFunctions { language: Language, names: Vec<String> },
    /// `solution` is a method, in a language where the site calls a top-level function.
    #[doc(hidden)]
    InsideClass { language: Language, line: usize },
    /// No block of a write-up, or cell of a notebook, holds a solution.
    #[doc(hidden)]
    NoCode,
    /// The file is named as a notebook, and isn't one from this line on.
    #[doc(hidden)]
    BrokenNotebook { line: usize },
    /// A compiler is installed, but it can't build the checker's own code.
    BrokenToolchain {
        /// The language that needs it.
        language: Language,
        /// The compiler's path.
        program: String,
        /// Its own words.
        text: String,
    },
    /// The solution needs something that this runner lacks, such as threads in a browser.
    CannotRunHere {
        /// What it needs, in the runtime's words.
        reason: String,
    },
}

impl PrepareError {
    /// Without the detail that only this project's messages use. Callers of `check` match on these.
    #[doc(hidden)]
    #[must_use]
    pub fn plain(self) -> Self {
        match self {
            Self::OtherFunctions { language, .. } | Self::InsideClass { language, .. } => {
                Self::NoSolution { language }
            }
            Self::UnsupportedLanguage { .. } | Self::NoCode | Self::BrokenNotebook { .. } => {
                Self::UnknownLanguage
            }
            other => other,
        }
    }

    /// Keeps only the start of a compiler's words, which can run to pages.
    pub(crate) fn abridged(mut self) -> Self {
        if let Self::Compile { text, .. } = &mut self {
            text.truncate(text.floor_char_boundary(8000));
        }
        self
    }
}

#[cfg(feature = "native")]
impl PrepareError {
    pub(crate) fn system(error: impl Into<io::Error>) -> Self {
        Self::System { reason: error.into().kind() }
    }

    pub(crate) fn cannot_start(command: &std::process::Command, error: &io::Error) -> Self {
        Self::CannotStart {
            program: command.get_program().to_string_lossy().into_owned(),
            reason: error.kind(),
        }
    }
}

impl fmt::Display for PrepareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable { reason } => write!(f, "cannot read the source: {reason}"),
            Self::UnknownLanguage => f.write_str("cannot tell the language"),
            Self::UnsupportedLanguage { title } => write!(f, "cannot run {title}"),
            Self::NoSolution { language }
            | Self::OtherFunctions { language, .. }
            | Self::InsideClass { language, .. } => {
                write!(f, "no {} function is called `solution`", language.title())
            }
            Self::NoCode => f.write_str("no block of code holds a solution"),
            Self::BrokenNotebook { line } => write!(f, "cannot read the notebook at line {line}"),
            Self::BrokenToolchain { program, text, .. } => write!(f, "{program} does not work: {text}"),
            Self::UnknownPuzzle => f.write_str("cannot tell the puzzle"),
            Self::MissingToolchain { language, .. } => {
                write!(f, "no {} toolchain was found", language.title())
            }
            Self::CannotStart { program, reason } => write!(f, "cannot start {program}: {reason}"),
            Self::Compile { text, .. } => f.write_str(text),
            Self::ToolStopped { program, reason } => write!(f, "{program} did not finish: {reason}"),
            Self::System { reason } => write!(f, "cannot set up the run: {reason}"),
            Self::CannotRunHere { reason } => write!(f, "cannot be run here: {reason}"),
            Self::Cancelled => f.write_str("cancelled"),
        }
    }
}

impl error::Error for PrepareError {}
