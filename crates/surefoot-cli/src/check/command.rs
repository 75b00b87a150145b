//! The commands that repeat a check, quoted for the user's shell.

use std::path::Path;

use surefoot::{Format, Puzzle};
use surefoot_judge::{Options, Source};

use super::request::Request;

/// Runs `input` alone.
pub fn one_case(request: &Request, input: &Puzzle) -> String {
    // Brackets, digits and commas are safe between double quotes in every shell.
    command(request, format!("--input \"{}\"", input.display(Format::Arguments).to_string().replace(' ', "")))
}

/// Runs the same cases in the same order.
pub fn whole_run(request: &Request, cases: usize) -> String {
    command(request, format!("--seed {} --cases {cases}", request.options.seed))
}

fn command(Request { source, options, .. }: &Request, selection: String) -> String {
    let quote = if cfg!(windows) { quote_for_windows } else { quote_for_posix };
    let mut words = vec!["surefoot check".to_owned()];
    match source {
        Source::File(path) if path.to_string_lossy().starts_with('-') => {
            words.push(quote(&Path::new(".").join(path).to_string_lossy()));
        }
        Source::File(path) => words.push(quote(&path.to_string_lossy())),
        Source::Pasted(_) => words.push("-".to_owned()),
        _ => {}
    }
    words.extend(options.puzzle.map(|puzzle| format!("--puzzle {}", puzzle.name())));
    words.extend(options.language.map(|language| format!("--language {}", language.name())));
    if options.time_limit != Options::default().time_limit {
        words.push(format!("--time-limit {}", options.time_limit.as_secs_f64()));
    }
    words.push(selection);
    if let Source::Command(program) = source {
        words.push("--".to_owned());
        words.extend(program.iter().map(|word| quote(&word.to_string_lossy())));
    }
    words.join(" ")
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
