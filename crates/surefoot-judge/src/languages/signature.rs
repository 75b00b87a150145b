//! Finds `solution` in masked code, and tells the puzzle from its parameters.

use std::cmp::Reverse;
use std::ops::Range;

use surefoot::PuzzleKind;

use super::code::Code;
use super::mask::{past_closing, pattern};
use super::words::words;
use crate::language::Language;

/// A method or function with its return type before it, as in Java and C++.
pub(crate) const TYPED_DEFINITION: &str = r"\w+[>\]&*\s]+solution\s*\(";

/// Each of these in a parameter's type adds a dimension.
const DIMENSION_MARKS: [&str; 5] = ["[", "[,", "*", "vector", "Array"];

/// More than any real file has. Each costs a pass over the text.
const MOST_DEFINITIONS: usize = 100;

/// The definition of `solution` that a driver will call, and how many versions there are with it.
pub(crate) fn definition(code: &Code, wanted: Option<PuzzleKind>) -> Option<(Definition, usize)> {
    let not_a_definition = pattern(r"^(?:return|else|assert|new)\b|^\s*def solution\s*\(\s*self\b");
    let heads = pattern(code.syntax.definition);
    let all: Vec<_> = heads
        .find_iter(&code.masked)
        .take(MOST_DEFINITIONS)
        .filter(|head| !not_a_definition.is_match(&code.masked[head.start()..]))
        // C#'s `Solution` is no stand-in for a function that was asked for by name.
        .filter(|head| code.function.is_none() || head.as_str().contains("solution"))
        .map(|head| Definition::read(code, head.range()))
        .filter(|found| found.class.is_none() || !code.language.has_free_functions())
        .collect();
    // Of equals the last wins, as it does when a name is defined twice.
    let chosen = all.iter().max_by_key(|found| {
        let types = (found.has_contest_types, found.has_contest_types && found.puzzle == wanted);
        let class = found.class.as_deref();
        (types, class == Some("Solution"), found.unindented, found.puzzle.is_some(), Reverse(class))
    })?;
    // Where a name can't be defined twice, a second head in one place is an overload or a declaration.
    let is_another_version = |found: &&Definition| match is_dynamic(code.language) {
        true => found.at != chosen.at && found.puzzle.is_some() && found.unindented == chosen.unindented,
        false => found.class != chosen.class && found.has_contest_types,
    };
    Some((chosen.clone(), 1 + all.iter().filter(is_another_version).count()))
}

/// Where `solution` is defined as a method, if the site would look for a top-level function.
pub(crate) fn method(code: &Code) -> Option<usize> {
    let heads = pattern(r"\bsolution\s*[(=]");
    let mut places = heads.find_iter(&code.masked).take(MOST_DEFINITIONS).map(|head| head.start());
    places.find(|&at| code.language.has_free_functions() && class_around(code, at).is_some())
}

fn is_dynamic(language: Language) -> bool {
    matches!(language, Language::Python | Language::JavaScript)
}

/// The name of the class whose own body holds the byte `at`.
fn class_around(code: &Code, at: usize) -> Option<String> {
    let before = &code.masked[..at];
    let header = if code.language == Language::Python {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut lines = before.rsplit('\n');
        let own = indent(lines.next()?);
        lines.find(|line| !line.trim().is_empty() && indent(line) < own)?
    } else {
        let mut depth = 0;
        let open = before.rfind(|c| {
            depth += i32::from(c == '}') - i32::from(c == '{');
            depth < 0
        })?;
        before[..open].rsplit([';', '{', '}']).next()?
    };
    let class = pattern(r"\b(?:class|struct|object)\s+([^\s:<(]+)[^*&]*$").captures(header)?;
    Some(class[1].to_owned())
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

#[derive(Clone)]
pub(crate) struct Definition {
    /// An offset on the line of its name.
    pub at: usize,
    /// `None` if its parameters fit neither.
    pub puzzle: Option<PuzzleKind>,
    /// Tells it from the solution to another problem.
    pub has_contest_names: bool,
    /// False for a method that is quoted without its class.
    pub can_be_called: bool,
    /// Tells the contest's function from a helper that overloads its name.
    has_contest_types: bool,
    /// Tells it from an inner function of the same name.
    unindented: bool,
    class: Option<String>,
}

impl Definition {
    fn read(code: &Code, head: Range<usize>) -> Self {
        let masked = &code.masked;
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
        let puzzle = with_sizes.or(puzzle_taking(required)).or(puzzle_taking(required + optional));
        let is_named =
            |name: &&str| parameters.iter().flat_map(|text| words(text)).any(|(_, word)| word == *name);
        let class = class_around(code, head.start);
        Self {
            at: head.start + masked[head].rfind("olution").unwrap_or(0),
            puzzle,
            has_contest_names: puzzle.is_some_and(|kind| kind.argument_names().iter().all(is_named)),
            can_be_called: class.is_some() || !matches!(code.language, Language::Java | Language::CSharp),
            has_contest_types: !is_dynamic(code.language)
                && (with_sizes.is_some() || matches!(dimensions[..], [1, 2] | [2, 1, 1])),
            unindented: class.is_none() && !masked[line_start..].starts_with([' ', '\t']),
            class,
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
