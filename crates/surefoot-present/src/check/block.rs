//! The parts of a report. `web/check/types.js` describes the same shapes.
//!
//! Any text may quote the user, so whoever draws a block makes it harmless.

use serde::Serialize;
use surefoot::platforms::Game;
use surefoot::sheep::Walk;
use surefoot::{Format, Puzzle};
use surefoot_judge::SourceLine;

use crate::scene::Scene;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Block {
    /// A verdict, and the notes that qualify it.
    Headline {
        tone: Tone,
        label: String,
        text: String,
        notes: Vec<String>,
    },
    Paragraph {
        text: String,
    },
    /// A paragraph that belongs to what stands above it.
    Note {
        text: String,
    },
    Section {
        heading: String,
        body: Vec<Block>,
    },
    /// A board or a tree.
    Drawing(Drawing),
    /// A perfect game or a best walk.
    BestPlay {
        heading: String,
        drawing: Drawing,
    },
    /// Labelled values, such as the expected answer and the solution's.
    Values {
        rows: Vec<(String, String, Tone)>,
    },
    /// A line of the user's file.
    Place {
        line: usize,
        code: String,
    },
    /// What the solution printed.
    Printed {
        lines: Vec<String>,
        clip: bool,
    },
    /// Lines that point into each other, such as a compiler's, and so are never wrapped.
    Verbatim {
        lines: Vec<String>,
    },
    /// An edit: lines that start with `-`, `+` or a space.
    Diff {
        lines: Vec<String>,
    },
    /// The fields of the site's test-case form, and what to put in each.
    Form {
        fields: Vec<(&'static str, String)>,
    },
    /// To be copied into a shell.
    Command {
        text: String,
    },
    /// On the page only: the button that finds the line.
    Locate,
    /// On the page only: the button that opens a case in Algorithm.
    Trace {
        input: String,
        method: Option<&'static str>,
    },
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Good,
    Bad,
    Warning,
    Plain,
}

#[derive(Serialize)]
pub struct Drawing {
    #[serde(skip)]
    pub puzzle: Puzzle,
    /// The case as text, for a link.
    input: String,
    scene: Scene,
}

impl Drawing {
    pub fn of(puzzle: &Puzzle) -> Self {
        let scene = match puzzle {
            Puzzle::Platforms(board) => Scene::of_game(&Game::new(board)),
            Puzzle::Sheep(tree) => Scene::of_walk(&Walk::new(tree)),
        };
        Self { puzzle: puzzle.clone(), input: puzzle.display(Format::Arguments).to_string(), scene }
    }
}

impl Block {
    pub fn paragraph(text: String) -> Self {
        Self::Paragraph { text }
    }

    pub fn note(text: String) -> Self {
        Self::Note { text }
    }

    pub fn section(heading: String, body: impl IntoIterator<Item = Self>) -> Self {
        Self::Section { heading, body: body.into_iter().collect() }
    }

    pub fn drawing(puzzle: &Puzzle) -> Self {
        Self::Drawing(Drawing::of(puzzle))
    }

    pub fn place(line: &SourceLine) -> Self {
        Self::Place { line: line.number, code: line.text.trim().to_owned() }
    }

    /// The site's form has a field for each argument, and one for the result.
    pub fn form(puzzle: &Puzzle, result: u32) -> Self {
        let arguments = puzzle.display(Format::Table).to_string().replace(' ', "");
        let names = puzzle.kind().argument_names().iter().copied().chain(["Return"]);
        let values = arguments.split('\t').map(str::to_owned).chain([result.to_string()]);
        Self::Form { fields: names.zip(values).collect() }
    }
}
