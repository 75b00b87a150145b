//! Who asked for a check, and how.

use surefoot::{Format, Puzzle};
use surefoot_judge::{Language, Options};

use super::block::Block;
use crate::messages::Messages;

pub struct Context<'a> {
    /// What the solution is called in messages.
    pub name: String,
    pub options: &'a Options,
    /// `None` on the page, which has buttons instead of commands.
    pub invocation: Option<Invocation>,
    pub messages: &'a Messages,
}

impl Context<'_> {
    /// Selects the wording of a message that names a flag, since the page has none.
    pub(super) fn place(&self) -> &'static str {
        if self.invocation.is_some() { "terminal" } else { "page" }
    }
}

/// The command line of a check, quoted for the user's shell, in the pieces that other commands are made of.
pub struct Invocation {
    /// The file, and the flags that say how to run it.
    pub solution: Vec<String>,
    /// `--lang`, if it was given.
    pub appearance: Option<String>,
    /// What follows `--`.
    pub program: Vec<String>,
}

impl Invocation {
    /// Checks the same solution with `flags`.
    pub fn check(&self, flags: String) -> Block {
        let mut words = vec!["surefoot check".to_owned()];
        words.extend(
            self.solution
                .iter()
                .cloned()
                .chain((!flags.is_empty()).then_some(flags))
                .chain(self.appearance.clone()),
        );
        words.extend((!self.program.is_empty()).then(|| format!("-- {}", self.program.join(" "))));
        Block::Command { text: words.join(" ") }
    }

    /// Shows a textbook method's calls on `input`.
    pub fn trace(&self, input: &Puzzle) -> Block {
        let words = [format!("surefoot explain {} --trace", quoted(input))];
        Block::Command {
            text: words.into_iter().chain(self.appearance.clone()).collect::<Vec<_>>().join(" "),
        }
    }

    pub fn locate(&self, input: Option<&Puzzle>) -> Block {
        let input = input.map(|input| format!(" --input {}", quoted(input)));
        self.check(format!("--locate{}", input.unwrap_or_default()))
    }

    pub fn check_one(&self, input: &Puzzle) -> Block {
        self.check(format!("--input {}", quoted(input)))
    }
}

/// Brackets, digits and commas are safe between double quotes in every shell.
fn quoted(input: &Puzzle) -> String {
    format!("\"{}\"", input.display(Format::Arguments).to_string().replace(' ', ""))
}

pub fn language_names() -> String {
    Language::ALL.iter().map(|language| language.name()).collect::<Vec<_>>().join(", ")
}
