//! Putting a program together from a document's snippets.
//!
//! Beside its solution a document holds fragments, scratch work and other problems, any of which may fail. So a
//! snippet joins the solution only if it defines a name that the solution uses and doesn't define.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use regex_lite::Regex;

use super::document::Snippet;
use crate::language::Language;
use crate::languages::mask::pattern;
use crate::languages::syntax;
use crate::languages::words::{is_member, words};

/// Stands for the names that `#include` and `import *` bring.
const ANY_NAME: &str = "*";

/// The snippet `chosen` and those that it needs, on their own lines of the document; and which lines those are.
pub(super) fn around(
    snippets: &[Snippet],
    chosen: usize,
    language: Language,
) -> (String, Vec<RangeInclusive<usize>>) {
    let (mut text, mut next_line, mut spans) = (String::new(), 1, Vec::new());
    for snippet in needed(snippets, chosen, language).into_iter().map(|index| &snippets[index]) {
        let first = snippet.line.max(next_line);
        text.push_str(&"\n".repeat(first - next_line));
        text.extend(snippet.text.lines().flat_map(|line| [line, "\n"]));
        next_line = first + snippet.text.lines().count();
        spans.push(first..=next_line - 1);
    }
    (text, spans)
}

fn needed(snippets: &[Snippet], chosen: usize, language: Language) -> BTreeSet<usize> {
    /// How far from the solution its parts are looked for.
    const REACH: usize = 100;
    let nearest_first = (0..chosen).rev().take(REACH).chain((chosen + 1..snippets.len()).take(REACH));
    let reader = Reader::new(language);
    let mut program = reader.names(&snippets[chosen].text);
    let mut others: Vec<_> = nearest_first
        .filter(|&index| snippets[index].tag == snippets[chosen].tag)
        .map(|index| (index, reader.names(&snippets[index].text)))
        // A later `solution` would take the chosen one's place.
        .filter(|(index, names)| *index < chosen || !names.global.contains("solution"))
        .collect();
    // A fragment from inside a function uses its variables, or returns, at the top level.
    let mut inner = program.bound.clone();
    inner.retain(|name| {
        !program.global.contains(name) && others.iter().all(|(_, names)| !names.global.contains(name))
    });
    inner.insert("return".into());
    others.retain(|(_, names)| names.used_globally.is_disjoint(&inner));

    let mut needed = BTreeSet::from([chosen]);
    while let Some(at) =
        others.iter().position(|(_, names)| names.global.iter().any(|name| program.lacks(name)))
    {
        let (index, names) = others.remove(at);
        needed.insert(index);
        program.add(names);
    }
    needed
}

#[derive(Default)]
struct Names {
    /// Defined anywhere, and at the top level.
    bound: BTreeSet<String>,
    global: BTreeSet<String>,
    /// Used anywhere, and where only a global will do.
    used: BTreeSet<String>,
    used_globally: BTreeSet<String>,
}

impl Names {
    fn lacks(&self, name: &str) -> bool {
        self.used.contains(name) && !self.bound.contains(name)
            || (name == ANY_NAME || self.used_globally.contains(name)) && !self.global.contains(name)
    }

    fn add(&mut self, other: Self) {
        self.bound.extend(other.bound);
        self.global.extend(other.global);
        self.used.extend(other.used);
        self.used_globally.extend(other.used_globally);
    }
}

/// Tells definitions from uses a line at a time, by what the languages have in common.
struct Reader {
    language: Language,
    statement: Regex,
    /// The start of a line, as far as it defines names.
    declaration: Regex,
    assignment: Regex,
    /// The variables of a loop or a lambda, anywhere in a line.
    variables: Regex,
    wildcard: Regex,
}

impl Reader {
    fn new(language: Language) -> Self {
        Self {
            language,
            statement: pattern(
                r"^\s*(?:return|if|elif|else|for|while|not|del|assert|yield|throw|raise|new|await|global|nonlocal|with)\b",
            ),
            declaration: pattern(
                r"^\s*(?:(?:import|from|using|typedef|#\s*define)\b.*|[\w:]+(?:<.*>|\[\])*[\s*&]+[^\s=+*/%<>|&^(-][^={]*?(?:\):|[={]|$))",
            ),
            assignment: pattern(r"^[^=(\[.+*/%<>|&^!-]+=(?:[^=]|$)"),
            variables: pattern(
                r"\bfor\b.*?(?:\bin\b|\bof\b|[:=])|\blambda\b[^:]*|\bas\s+\w+|(?:\([^()]*\)|\w+)\s*=>",
            ),
            wildcard: pattern(r"(?m)^#\s*include\b|^(?:from|import)\b.*\*"),
        }
    }

    fn names(&self, text: &str) -> Names {
        let (masked, mut names) = (syntax(self.language).mask(text), Names::default());
        names.global.extend(self.wildcard.is_match(&masked).then(|| ANY_NAME.to_owned()));
        for line in masked.lines() {
            let is_top = !line.starts_with([' ', '\t']);
            // Elsewhere an assignment inside a function may be to a global.
            let assigned = self.assignment.find(line).filter(|_| is_top || self.language == Language::Python);
            let declared = match assigned.map(|head| head.as_str().rfind('=')) {
                _ if self.statement.is_match(line) => 0,
                Some(end) => end.unwrap_or(0),
                None => self.declaration.find(line).map_or(0, |head| head.end()),
            };
            let variables: Vec<_> = self.variables.find_iter(line).map(|found| found.range()).collect();
            let (parameters, is_global_line) = (line.find('('), line.trim_start().starts_with("global "));
            for (at, word) in words(line).filter(|&(at, _)| !is_member(line, at)) {
                let (all, global) = match at < declared || variables.iter().any(|span| span.contains(&at)) {
                    true => {
                        let is_own = at < declared && parameters.is_none_or(|open| at < open);
                        (&mut names.bound, (is_top && is_own).then_some(&mut names.global))
                    }
                    false => {
                        (&mut names.used, (is_top || is_global_line).then_some(&mut names.used_globally))
                    }
                };
                all.insert(word.to_owned());
                global.map(|set| set.insert(word.to_owned()));
            }
        }
        names
    }
}
