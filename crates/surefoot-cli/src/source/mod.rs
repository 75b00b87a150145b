//! The `INPUT` arguments: files, standard input, or the text itself.

mod arguments;
mod problem;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

use surefoot::input::{Error, MAX_BYTES, Reader};
use surefoot::{Case, Monitor};
use surefoot_present::messages::{Messages, t};

use crate::exit::Failure;
use crate::interrupt;
use crate::terminal;
pub use arguments::sources;

#[derive(Debug, PartialEq, Eq)]
pub enum Source {
    Stdin,
    File(PathBuf),
    Text(Vec<u8>),
}

impl Source {
    /// What stands before `:line` in a message.
    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => path.display().to_string(),
            Self::Text(_) => "<text>".to_owned(),
        }
    }

    /// Whether reading may have to wait for another process.
    pub fn may_wait(&self) -> bool {
        match self {
            Self::Stdin => true,
            Self::File(path) => !path.is_file(),
            Self::Text(_) => false,
        }
    }

    pub fn open(&self, messages: &Messages) -> Result<Box<dyn Read + '_>, Failure> {
        match self {
            Self::Text(text) => Ok(Box::new(Cursor::new(text))),
            Self::Stdin => {
                terminal::prompt(|keys| t!(messages, "input-prompt", keys = keys));
                Ok(Box::new(io::stdin()))
            }
            Self::File(path) => {
                let file = File::open(path)
                    .map_err(|error| problem::unreadable(&self.name(), error.kind(), messages))?;
                if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
                    return Err(problem::too_long(&self.name(), messages));
                }
                Ok(Box::new(file))
            }
        }
    }

    /// An error in this source, with its place and an excerpt.
    pub fn failure(&self, error: &Error, messages: &Messages) -> Failure {
        problem::failure(&self.name(), error, messages)
    }
}

/// The only case in the `INPUT` arguments, read within `memory` bytes unless `monitor` is cancelled first.
pub fn one_case(
    arguments: &[OsString],
    memory: Option<usize>,
    monitor: &Monitor,
    messages: &'static Messages,
) -> Result<Case, Failure> {
    let sources = sources(arguments, messages)?;
    let read = move || {
        let mut found = None;
        for source in &sources {
            let mut reader = Reader::new(source.open(messages)?).with_memory(memory.unwrap_or(usize::MAX));
            while let Some(case) = reader.next() {
                if found.replace(case.map_err(|error| source.failure(&error, messages))?).is_some() {
                    let cause = t!(
                        messages,
                        "input-second-case",
                        place = format!("{}:{}", source.name(), reader.line())
                    );
                    return Err(Failure::new(cause, t!(messages, "input-second-case-fix")));
                }
            }
        }
        Ok(found.expect("there is a source, and a reader yields a case or an error"))
    };
    interrupt::unless_cancelled(monitor, read).unwrap_or(Err(Failure::Interrupted))
}
