//! Checks a solution to either puzzle, and finds a small input that breaks it.

mod program;

pub use program::{Crash, CrashKind, Language, MEMORY_LIMIT, PrepareError, Printed, Source, SourceLine};
