//! The commands that repeat a check, quoted for the user's shell.

use std::ffi::OsString;
use std::path::Path;

use surefoot_judge::{Options, Source};
use surefoot_present::check::{Context, Invocation};
use surefoot_present::messages::{Language, Messages};

use super::request::paths_and_input;
use crate::args::CheckArgs;

/// What a report needs to know of the command line.
pub fn context<'a>(
    source: &Source,
    options: &'a Options,
    args: &CheckArgs,
    messages: &'a Messages,
) -> Context<'a> {
    let name = match source {
        Source::File(path) => path.display().to_string(),
        Source::Command(words) => words[0].display().to_string(),
        _ => "<stdin>".to_owned(),
    };
    Context { name, options, invocation: Some(invocation(source, options, args.lang)), messages }
}

/// The flags that chose the cases.
pub fn case_flags(args: &CheckArgs) -> Vec<String> {
    let (_, input) = paths_and_input(args);
    let words =
        |input: &[OsString]| input.iter().map(|word| quote(&word.to_string_lossy())).collect::<Vec<_>>();
    let flags = [
        args.cases.map(|cases| format!("--cases {cases}")),
        args.seed.map(|seed| format!("--seed {seed}")),
        input.map(|input| format!("--input {}", words(input).join(" "))),
    ];
    flags.into_iter().flatten().collect()
}

fn invocation(source: &Source, options: &Options, lang: Option<Language>) -> Invocation {
    let (mut solution, mut program) = (Vec::new(), Vec::new());
    match source {
        Source::File(path) if path.to_string_lossy().starts_with('-') => {
            solution.push(quote(&Path::new(".").join(path).to_string_lossy()));
        }
        Source::File(path) => solution.push(quote(&path.to_string_lossy())),
        Source::Command(words) => program.extend(words.iter().map(|word| quote(&word.to_string_lossy()))),
        _ => solution.push("-".to_owned()),
    }
    solution.extend(options.puzzle.map(|puzzle| format!("--puzzle {}", puzzle.name())));
    solution.extend(options.language.map(|language| format!("--language {}", language.name())));
    solution.extend(options.function.as_ref().map(|name| format!("--function {}", quote(name))));
    if options.time_limit != Options::default().time_limit {
        solution.push(format!("--time-limit {}", options.time_limit.as_secs_f64()));
    }
    Invocation { solution, appearance: lang.map(|lang| format!("--lang {}", lang.code())), program }
}

fn quote(word: &str) -> String {
    if cfg!(windows) { quote_for_windows(word) } else { quote_for_posix(word) }
}

fn is_plain(word: &str, also: &str) -> bool {
    !word.is_empty() && word.chars().all(|character| character.is_alphanumeric() || also.contains(character))
}

fn quote_for_posix(word: &str) -> String {
    if is_plain(word, "_-./:+") { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// Double quotes suit both cmd and PowerShell. What they wouldn't protect is quoted for PowerShell, the default.
fn quote_for_windows(word: &str) -> String {
    const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
    if is_plain(word, "_-./:\\") {
        word.to_owned()
    } else if word.contains(['$', '`', '%', '"', '“', '”', '„']) {
        let doubled =
            |character| std::iter::repeat_n(character, 1 + usize::from(SINGLE_QUOTES.contains(&character)));
        format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_only_where_a_shell_would_change_them() {
        let words = ["풀이/a.py", "양과 늑대[1].py", "it's $HOME", r"C:\a.py", ""];
        assert_eq!(
            words.map(quote_for_posix),
            ["풀이/a.py", "'양과 늑대[1].py'", r"'it'\''s $HOME'", r"'C:\a.py'", "''"]
        );
        assert_eq!(
            words.map(quote_for_windows),
            ["풀이/a.py", "\"양과 늑대[1].py\"", "'it''s $HOME'", r"C:\a.py", "\"\""]
        );
    }
}
