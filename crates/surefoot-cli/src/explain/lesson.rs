//! `surefoot explain sheep` and `surefoot explain platforms`: the idea, shown on a tiny case.

use std::ffi::OsString;
use std::path::Path;

use surefoot::PuzzleKind;
use surefoot_present::messages::{Language, Messages, t};

use super::report::heading;
use crate::terminal::paragraph;

#[derive(Clone, Copy)]
pub struct Lesson(PuzzleKind);

impl Lesson {
    /// A file that has a puzzle's name is still read as a file.
    pub fn named(input: &[OsString]) -> Option<Self> {
        let [word] = input else { return None };
        let puzzle =
            [PuzzleKind::Platforms, PuzzleKind::Sheep].into_iter().find(|kind| word == kind.name())?;
        (!Path::new(word).metadata().is_ok_and(|found| !found.is_dir())).then_some(Self(puzzle))
    }

    pub fn case(self) -> &'static str {
        match self.0 {
            PuzzleKind::Platforms => "[[1,0,1],[1,1,1],[1,1,1]], [1,1], [0,0]",
            PuzzleKind::Sheep => "[0,1,0,0], [[0,1],[0,2],[1,3]]",
        }
    }

    /// The lesson, with the `explanation` of its case in the middle.
    pub fn around(self, explanation: &str, lang: Option<Language>, m: &Messages) -> String {
        let (rules, idea) = match self.0 {
            PuzzleKind::Platforms => (t!(m, "lesson-platforms-rules"), t!(m, "lesson-platforms-idea")),
            PuzzleKind::Sheep => (t!(m, "lesson-sheep-rules"), t!(m, "lesson-sheep-idea")),
        };
        let (title, body) = explanation.split_once("\n\n").unwrap_or((explanation, ""));
        let lang = lang.map(|lang| format!(" --lang {}", lang.code())).unwrap_or_default();
        let next = format!("  surefoot explain {} --trace{lang}", self.0.name());
        let idea = format!("{}\n{}", heading(&t!(m, "lesson-idea")), paragraph(&idea));
        [title, &paragraph(&rules), body, &idea, &format!("{}\n{next}", paragraph(&t!(m, "lesson-next")))]
            .join("\n\n")
    }
}
