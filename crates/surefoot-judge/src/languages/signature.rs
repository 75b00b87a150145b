//! Finds `solution` in masked code, and tells the puzzle from its parameters.

use std::ops::Range;

use surefoot::PuzzleKind;

use super::code::Code;
use super::mask::{past_closing, pattern};
use crate::error::PrepareError;

/// A method or function with its return type before it, as in Java and C++.
pub(crate) const TYPED_DEFINITION: &str = r"\w+[>\]&*\s]+solution\s*\(";

/// Each of these in a parameter's type adds a dimension.
const DIMENSION_MARKS: [&str; 5] = ["[", "[,", "*", "vector", "Array"];

/// The puzzle that `solution` is for, or `None` if its parameters fit neither.
pub(crate) fn puzzle(code: &Code) -> Result<Option<PuzzleKind>, PrepareError> {
    let language = code.language;
    let not_a_definition = pattern(r"^(?:return|else|assert)\b|^\s*def solution\s*\(\s*self\b");
    let definitions = pattern(code.syntax.definition);
    let best = definitions
        .find_iter(&code.masked)
        .filter(|found| !not_a_definition.is_match(&code.masked[found.start()..]))
        .map(|found| Definition::read(&code.masked, found.range()))
        // Of equals the last wins, as it does when a name is defined twice.
        .max_by_key(|found| (found.has_contest_types, found.unindented, found.puzzle.is_some()));
    best.map(|found| found.puzzle).ok_or(PrepareError::NoSolution { language })
}

/// Whether the driver can skip the file's own calls of `solution`, and there may be any.
pub(crate) fn may_have_own_calls(code: &Code) -> bool {
    code.syntax.skips_own_calls && !calls(&code.masked).is_empty()
}

/// Where the name stands in each plain call of `solution`.
pub(crate) fn calls(masked: &str) -> Vec<Range<usize>> {
    let uses = pattern(r"(\b(?:def|function)\s+|[.$]\s*)?\b(solution)\s*\(");
    uses.captures_iter(masked)
        .filter(|found| found.get(1).is_none())
        .filter_map(|found| Some((found.get(2)?.range(), found.get(0)?.end() - 1)))
        .filter(|(_, open)| {
            let is_method = masked[past_closing(masked, *open)..].trim_start().starts_with('{');
            !is_method
        })
        .map(|(name, _)| name)
        .collect()
}

struct Definition {
    puzzle: Option<PuzzleKind>,
    /// Tells the contest's function from a helper that overloads its name.
    has_contest_types: bool,
    /// Tells it from an inner function of the same name.
    unindented: bool,
}

impl Definition {
    fn read(masked: &str, head: Range<usize>) -> Self {
        let rest = &masked[head.end..];
        let parameters = match &masked[head.clone()] {
            head if head.ends_with('(') => split_parameters(rest),
            head if head.ends_with("lambda") => split_parameters(rest.split(':').next().unwrap_or(rest)),
            _ => Vec::new(),
        };
        let is_required =
            |parameter: &&&str| !parameter.contains('=') && !parameter.starts_with(['*', '/', '.']);
        let required = parameters.iter().filter(is_required).count();
        let optional = parameters.iter().filter(|parameter| parameter.contains('=')).count();
        let dimensions: Vec<usize> = parameters
            .iter()
            .map(|parameter| DIMENSION_MARKS.iter().map(|mark| parameter.matches(mark).count()).sum())
            .collect();
        let line_start = masked[..head.start].rfind('\n').map_or(0, |at| at + 1);
        // C passes the sizes after each array.
        let with_sizes = match dimensions[..] {
            [1, 0, 2, 0, 0] => Some(PuzzleKind::Sheep),
            [2, 0, 0, 1, 0, 1, 0] => Some(PuzzleKind::Platforms),
            _ => None,
        };
        Self {
            puzzle: with_sizes.or(puzzle_taking(required)).or(puzzle_taking(required + optional)),
            has_contest_types: with_sizes.is_some() || matches!(dimensions[..], [1, 2] | [2, 1, 1]),
            unindented: !masked[line_start..].starts_with([' ', '\t']),
        }
    }
}

fn puzzle_taking(parameters: usize) -> Option<PuzzleKind> {
    match parameters {
        2 => Some(PuzzleKind::Sheep),
        3 => Some(PuzzleKind::Platforms),
        _ => None,
    }
}

/// Splits at the outermost commas, up to the bracket that closes the list.
fn split_parameters(list: &str) -> Vec<&str> {
    let mut parameters = Vec::new();
    let (mut start, mut at, mut angles) = (0, 0, 0_usize);
    while let Some(&byte) = list.as_bytes().get(at) {
        match byte {
            b')' => break,
            b'(' | b'[' | b'{' => {
                at = past_closing(list, at);
                continue;
            }
            // After `=` comes a default value, where `<` is an operator.
            b'<' if !list[start..at].contains('=') => angles += 1,
            b'>' => angles = angles.saturating_sub(1),
            b',' if angles == 0 => {
                parameters.push(list[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
        at += 1;
    }
    parameters.push(list[start..at].trim());
    parameters.retain(|parameter| !parameter.is_empty());
    parameters
}
