//! The page's questions, and the replies to them.

mod platforms;
mod reply;
mod sheep;
mod start;
mod subject;
mod trace;
mod window;

use serde::Deserialize;
use surefoot::{Format, Puzzle};

use super::job::{Allowance, Found, Job};
use crate::messages::{Language, Messages};
use reply::{Analysis, Position, Trace};
pub use reply::{Problem, Progress, Reply};
use subject::{Opened, Subject};

#[derive(Deserialize)]
pub struct Question {
    lang: Option<String>,
    #[serde(flatten)]
    ask: Ask,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Ask {
    Start,
    Random {
        puzzle: start::PuzzleName,
        seed: u64,
    },
    Analyse(Subject),
    Picture(Subject),
    Trace {
        method: Option<String>,
        #[serde(flatten)]
        subject: Subject,
    },
    Export {
        format: FormatName,
        #[serde(flatten)]
        subject: Subject,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FormatName {
    Json,
    Python,
    JavaScript,
    Java,
    Cpp,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Json => Self::Json,
            FormatName::Python => Self::Python,
            FormatName::JavaScript => Self::JavaScript,
            FormatName::Java => Self::Java,
            FormatName::Cpp => Self::Cpp,
        }
    }
}

/// A line of steps in either puzzle, and a place in it.
trait Line {
    fn position(&self) -> Position;
    fn analyse(&self, allowance: &Allowance) -> Found<Analysis>;
    /// `method` falls back on the puzzle's usual one.
    fn trace(&self, method: Option<&str>, allowance: &Allowance) -> Found<Trace>;
    /// The steps so far and the best ones after them, as SVG.
    fn picture(&self, allowance: &Allowance) -> Found<String>;
}

/// `messages` is used unless the question names a language.
pub fn answer(question: Question, messages: &'static Messages, mut job: Job) {
    let messages = question.lang.as_deref().and_then(Language::of_locale).map_or(messages, Messages::of);
    let last = last_reply(question.ask, messages, &mut job);
    job.send(last.unwrap_or_else(Reply::Problem));
}

fn last_reply(ask: Ask, messages: &'static Messages, job: &mut Job) -> Result<Reply, Problem> {
    Ok(match ask {
        Ask::Start => Reply::Start(start::start(messages)),
        Ask::Random { puzzle, seed } => Reply::Text(start::random(puzzle, seed)),
        Ask::Export { format, subject } => {
            Reply::Text(subject.open(messages)?.case.puzzle.display(format.into()).to_string())
        }
        Ask::Analyse(subject) => {
            let opened = subject.open(messages)?;
            let line = line(&opened, messages);
            job.send(Reply::Position(Box::new(line.position())));
            let reply = |analysis| Reply::Analysis(Box::new(analysis));
            reply(job.search(messages, |allowance| line.analyse(allowance), |first| Some(reply(first))))
        }
        Ask::Trace { method, subject } => {
            let opened = subject.open(messages)?;
            let line = line(&opened, messages);
            Reply::Trace(job.search(messages, |allowance| line.trace(method.as_deref(), allowance), |_| None))
        }
        Ask::Picture(subject) => {
            let opened = subject.open(messages)?;
            let line = line(&opened, messages);
            Reply::Text(job.search(messages, |allowance| line.picture(allowance), |_| None))
        }
    })
}

fn line<'a>(opened: &'a Opened, messages: &'a Messages) -> Box<dyn Line + 'a> {
    match &opened.case.puzzle {
        Puzzle::Platforms(board) => Box::new(platforms::Played::new(board, opened, messages)),
        Puzzle::Sheep(tree) => Box::new(sheep::Walked::new(tree, opened, messages)),
    }
}
