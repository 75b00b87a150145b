//! The page's questions, and the replies to them.

mod line;
mod platforms;
mod proofs;
mod reply;
mod search;
mod sheep;
mod start;
mod subject;
mod trace;

use std::sync::Arc;

use serde::Deserialize;
use surefoot::{Format, Puzzle};

use crate::check::{self, Draft};
use crate::messages::{Language, Messages};
use line::Line;
pub use reply::{Problem, Reply};
use search::search;
pub use search::{Host, Limits, MEGABYTE};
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
    Inspect(Draft),
    Traps {
        puzzle: start::PuzzleName,
    },
    Read(Subject),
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

/// `messages` is used unless the question names a language.
pub fn answer(question: Question, messages: &'static Messages, host: &Arc<dyn Host>) {
    let messages = question.lang.as_deref().and_then(Language::of_locale).map_or(messages, Messages::of);
    let last = last_reply(question.ask, messages, host);
    host.send(last.unwrap_or_else(Reply::Problem));
}

fn last_reply(ask: Ask, messages: &'static Messages, host: &Arc<dyn Host>) -> Result<Reply, Problem> {
    Ok(match ask {
        Ask::Start => Reply::Start(start::start(messages)),
        Ask::Random { puzzle, seed } => Reply::Text(start::random(puzzle, seed)),
        Ask::Inspect(draft) => Reply::Inspection(Box::new(draft.inspect(messages))),
        Ask::Traps { puzzle } => Reply::Traps(check::traps(puzzle.into())),
        Ask::Export { format, subject } => {
            Reply::Text(subject.open(messages)?.case.puzzle.display(format.into()).to_string())
        }
        Ask::Read(subject) => Reply::Position(Box::new(line(&subject.open(messages)?, messages).position())),
        Ask::Analyse(subject) => {
            let opened = Arc::new(subject.open(messages)?);
            let shared = Arc::clone(&opened);
            let standing = move |bounds| Some(line(&shared, messages).standing(bounds));
            let line = line(&opened, messages);
            host.send(Reply::Position(Box::new(line.position())));
            let reply = |analysis| Reply::Analysis(Box::new(analysis));
            reply(search(
                host,
                messages,
                |attempt| line.analyse(attempt),
                |first| Some(reply(first)),
                standing,
            ))
        }
        Ask::Trace { method, subject } => {
            let opened = subject.open(messages)?;
            let line = line(&opened, messages);
            Reply::Trace(search(
                host,
                messages,
                |attempt| line.trace(method.as_deref(), attempt),
                |_| None,
                |_| None,
            ))
        }
        Ask::Picture(subject) => {
            let opened = subject.open(messages)?;
            let line = line(&opened, messages);
            Reply::Text(search(host, messages, |attempt| line.picture(attempt), |_| None, |_| None))
        }
    })
}

fn line<'a>(opened: &'a Opened, messages: &'a Messages) -> Box<dyn Line + 'a> {
    match &opened.case.puzzle {
        Puzzle::Platforms(board) => Box::new(platforms::Played::new(board, opened, messages)),
        Puzzle::Sheep(tree) => Box::new(sheep::Walked::new(tree, opened, messages)),
    }
}
