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
    /// The source is in one of the site's languages that can't be run.
    UnsupportedLanguage {
        /// Its name, such as `Swift`.
        title: &'static str,
    },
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
    /// The solution needs something that this runner lacks, such as threads in a browser.
    CannotRunHere {
        /// What it needs, in the runtime's words.
        reason: String,
    },
    /// The monitor was cancelled.
    Cancelled,
}

impl PrepareError {
    /// Keeps only the start of a compiler's words, which can run to pages.
    pub(crate) fn abridged(mut self) -> Self {
        if let Self::Compile { text, .. } = &mut self {
            text.truncate(text.floor_char_boundary(8000));
        }
        self
    }
}

#[cfg(not(target_family = "wasm"))]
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
            Self::NoSolution { language } => {
                write!(f, "no {} function is called `solution`", language.title())
            }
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
