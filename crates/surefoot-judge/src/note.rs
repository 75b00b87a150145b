//! What a learner should know of a file, whatever its verdict.

use std::ops::RangeInclusive;

use crate::run::SourceLine;

/// Something about the file or the check that doesn't change the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Characters that can't be seen stand outside strings and comments. The file was checked without them.
    InvisibleCharacter {
        /// The line of the first, counted from 1.
        line: usize,
        /// Its column, in characters from 1.
        column: usize,
        /// The first.
        character: char,
        /// How many there are.
        count: usize,
    },
    /// `solution` is defined more than once, in the file or in its blocks of code.
    SeveralVersions {
        /// The line of the one that was checked.
        line: usize,
        /// How many there are.
        count: usize,
    },
    /// Other functions look like versions of the solution.
    OtherFunctions {
        /// The one that was checked.
        checked: String,
        /// The others.
        names: Vec<String>,
    },
    /// The file is a write-up or a notebook.
    Excerpt {
        /// The lines of it that were checked.
        lines: Vec<RangeInclusive<usize>>,
    },
    /// The answer was a NumPy integer, which the site has been seen to reject.
    NumpyResult,
    /// GCC accepted this line, which the site's Clang would reject.
    GccOnly(SourceLine),
    /// A failure didn't come back in a fresh process, so it wasn't counted.
    FailureNotRepeated,
}
