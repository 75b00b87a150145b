//! The `INPUT` arguments: files, standard input, or the text itself.

mod arguments;
mod origin;
mod problem;

use std::ffi::OsString;

use surefoot::input::Reader;
use surefoot::{Case, Monitor};
use surefoot_present::messages::{Messages, t};

use crate::exit::Failure;
use crate::interrupt;
pub use arguments::sources;
pub use origin::Source;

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

/// Every case in the `INPUT` arguments, unless `monitor` is cancelled first.
pub fn all_cases(
    arguments: &[OsString],
    monitor: &Monitor,
    messages: &'static Messages,
) -> Result<Vec<Case>, Failure> {
    let sources = sources(arguments, messages)?;
    let read = move || {
        let mut cases = Vec::new();
        for source in &sources {
            for case in Reader::new(source.open(messages)?) {
                cases.push(case.map_err(|error| source.failure(&error, messages))?);
            }
        }
        Ok(cases)
    };
    interrupt::unless_cancelled(monitor, read).unwrap_or(Err(Failure::Interrupted))
}
