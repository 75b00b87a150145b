//! What the page says about a solution without running it.

use serde::{Deserialize, Serialize};
use surefoot::PuzzleKind;
use surefoot_judge::{Error, Language, Options, PrepareError, internal};

use super::block::Block;
use super::context::Context;
use super::refusal;
use crate::messages::{Messages, t};
use crate::problem::Problem;

/// The code in the page's editor, and what the learner has chosen for it.
#[derive(Deserialize)]
pub struct Draft {
    #[serde(default)]
    source: String,
    /// In place of `source`: a file, in whatever encoding it was saved.
    bytes: Option<Vec<u8>>,
    pub name: Option<String>,
    language: Option<String>,
    puzzle: Option<String>,
    function: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    text: Option<String>,
    is_solution: bool,
    language: Option<&'static str>,
    title: Option<&'static str>,
    puzzle: Option<&'static str>,
    problem: Option<Problem>,
    elsewhere: Vec<Block>,
    languages: Vec<[&'static str; 2]>,
}

impl Draft {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.language = self.language.as_deref().and_then(Language::from_name);
        let is_chosen = |kind: &PuzzleKind| self.puzzle.as_deref() == Some(kind.name());
        options.puzzle = [PuzzleKind::Platforms, PuzzleKind::Sheep].into_iter().find(is_chosen);
        options.function = self.function.clone().filter(|name| !name.is_empty());
        options
    }

    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or(self.source.as_bytes())
    }

    pub fn inspect(&self, messages: &Messages) -> Inspection {
        let (bytes, options) = (self.bytes(), self.options());
        let read = internal::read(bytes, self.name.as_deref(), &options);
        let (language, puzzle) = match read.as_ref().map_err(|error| error.clone().plain()) {
            Ok(code) => (Some(code.language), code.puzzle),
            Err(PrepareError::NoSolution { language }) => (Some(language), options.puzzle),
            Err(_) => (options.language, options.puzzle.or_else(|| self.puzzle_by_parameters())),
        };
        let (title, elsewhere) = match &read {
            Ok(code) => (Some(code.language.title()), self.in_a_terminal(code, messages)),
            Err(PrepareError::UnsupportedLanguage { title }) => {
                (Some(*title), vec![Block::paragraph(t!(messages, "languages-unsupported-page-fix"))])
            }
            Err(_) => (None, Vec::new()),
        };
        let is_text = !matches!(read, Err(PrepareError::Unreadable { .. }));
        let name = self.name.clone().unwrap_or_else(|| t!(messages, "checker-code"));
        let context = Context { name, options: &options, invocation: None, messages };
        Inspection {
            text: self.bytes.as_deref().filter(|_| is_text).map(surefoot::input::decode),
            is_solution: matches!(
                read,
                Ok(_)
                    | Err(PrepareError::UnknownPuzzle
                        | PrepareError::UnsupportedLanguage { .. }
                        | PrepareError::OtherFunctions { .. }
                        | PrepareError::InsideClass { .. })
            ),
            language: language.map(Language::name),
            title,
            puzzle: puzzle.map(PuzzleKind::name),
            elsewhere,
            problem: read.err().map(|error| refusal::of(&Error::Prepare(error), &context)),
            languages: Language::ALL.iter().map(|language| [language.name(), language.title()]).collect(),
        }
    }

    /// For code that can't be read, such as Swift. The site's templates name the parameters alike in every language.
    fn puzzle_by_parameters(&self) -> Option<PuzzleKind> {
        let is_named =
            |kind: &PuzzleKind| kind.argument_names().iter().all(|name| self.source.contains(name));
        [PuzzleKind::Platforms, PuzzleKind::Sheep].into_iter().find(is_named)
    }

    fn in_a_terminal(&self, code: &internal::Code, messages: &Messages) -> Vec<Block> {
        // The learner's shell is unknown, so only words that are plain in every shell go into the command.
        let is_plain = |word: &&str| {
            !word.starts_with('-')
                && word.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter))
        };
        let (options, usual_name) = (self.options(), code.files()[0].0);
        let file = self.name.as_deref().filter(is_plain).unwrap_or(usual_name);
        let mut words = vec!["surefoot check".to_owned(), file.to_owned()];
        words.extend(options.language.map(|language| format!("--language {}", language.name())));
        words.extend(options.puzzle.map(|puzzle| format!("--puzzle {}", puzzle.name())));
        words.extend(self.function.as_deref().filter(is_plain).map(|name| format!("--function {name}")));
        let how = t!(messages, "next-terminal-how", file = file, language = code.language.title());
        let body = [Block::note(how), Block::Command { text: words.join(" ") }];
        vec![Block::section(t!(messages, "next-terminal"), body)]
    }
}

/// The strongest test cases, each as the fields of the site's form.
pub fn traps(puzzle: PuzzleKind) -> Vec<Block> {
    internal::traps(puzzle).iter().filter_map(|case| Some(Block::form(&case.puzzle, case.result?))).collect()
}
