//! Finding the function to call in plain code, or what stands in its place.

use itertools::Itertools;
use surefoot::Puzzle;

use super::invisible;
use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::code::Code;
use crate::languages::signature::{self, Definition};
use crate::languages::syntax;
use crate::languages::words::words;
use crate::note::Note;
use crate::options::Options;

/// The most names that are tried as other versions of the solution.
const MOST_LOOKALIKES: usize = 20;

/// The code, and the definition in it that will be called.
pub(super) fn find(
    text: &str,
    language: Language,
    file_name: Option<&str>,
    options: &Options,
) -> Result<(Code, Definition), PrepareError> {
    let syntax = syntax(language);
    let (text, invisible) = invisible::removed(text, &syntax.mask(text));
    let as_written = Code::new(language, syntax, file_name, text);
    let function = options.function.as_deref().unwrap_or("solution");
    let mut code = as_written.calling(function);
    let mut names = lookalikes(&as_written, function);
    let Some((definition, count)) = signature::definition(&code, options.puzzle) else {
        return Err(match signature::method(&code) {
            Some(at) => PrepareError::InsideClass { language, line: code.line_number(at) },
            None if names.is_empty() => PrepareError::NoSolution { language },
            None => PrepareError::OtherFunctions { language, names },
        });
    };
    // The input says which puzzle is meant only where the solution doesn't.
    code.puzzle = options.puzzle.or(definition.puzzle).or(options.input.as_ref().map(Puzzle::kind));
    // C# may spell the function itself with a capital.
    names.retain(|name| name.to_lowercase().contains("solution") && !name.eq_ignore_ascii_case(function));
    let versions =
        (count > 1).then(|| Note::SeveralVersions { line: code.line_number(definition.at), count });
    let others = (!names.is_empty()).then(|| Note::OtherFunctions { checked: function.to_owned(), names });
    code.notes = [invisible, versions, others].into_iter().flatten().collect();
    Ok((code, definition))
}

/// The functions that take a puzzle's arguments, and have a name like `solution` or the contest's names for them.
fn lookalikes(code: &Code, except: &str) -> Vec<String> {
    let masked = &code.masked;
    let is_worth_trying = |&(at, name): &(usize, &str)| {
        let after = masked[at + name.len()..].trim_start();
        let head: String = after.chars().take(200).take_while(|&c| c != ')').collect();
        name != except
            && after.starts_with(['(', '='])
            && (is_like_solution(name) || head.contains("edges") || head.contains("bloc"))
    };
    let fits = |name: &&str| {
        signature::definition(&code.calling(name), None).is_some_and(|(found, _)| {
            found.puzzle.is_some() && (found.has_contest_names || is_like_solution(name))
        })
    };
    let names = words(masked).filter(is_worth_trying).map(|(_, name)| name).unique();
    let likeliest_first = names.sorted_by_key(|name| !is_like_solution(name));
    likeliest_first.take(MOST_LOOKALIKES).filter(fits).map(str::to_owned).collect()
}

/// Misspellings count.
pub(super) fn is_like_solution(name: &str) -> bool {
    let name = name.to_lowercase();
    ["sol", "soul", "slou", "answer", "풀이"].iter().any(|part| name.contains(part))
}
