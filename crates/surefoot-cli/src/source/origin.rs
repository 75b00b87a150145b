//! Where one input comes from.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

use surefoot::input::{Error, MAX_BYTES};
use surefoot_present::messages::{Messages, t};

use super::problem;
use crate::exit::Failure;
use crate::terminal;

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
