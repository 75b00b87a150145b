//! What GCC only warns of, and the site's Clang rejects.

use itertools::Itertools;

use crate::languages::code::Code;
use crate::languages::mask::pattern;
use crate::note::Note;

/// The other two warnings are on by default.
pub(super) const FLAG: &str = "-Wvla";

pub(super) fn notes(code: &Code, warnings: &str) -> Vec<Note> {
    let variable_array = pattern(r"['‘](\w+)['’].*\[-Wvla\]$");
    let rejected_line = |warning: &str| {
        let number = *code.lines_named(warning).first()?;
        let is_rejected = match variable_array.captures(warning) {
            // Clang takes such an array, but no initial values for it.
            Some(array) => {
                pattern(&format!(r"\b{}\s*(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]\s*)+=?\s*\{{", &array[1]))
                    .is_match(code.masked.lines().nth(number - 1)?)
            }
            None => warning.ends_with("[-Wnarrowing]") || warning.ends_with("[-Wregister]"),
        };
        is_rejected.then_some(number)
    };
    let lines = warnings.lines().filter_map(rejected_line).unique();
    lines.filter_map(|number| code.line(number)).map(Note::GccOnly).take(3).collect()
}
