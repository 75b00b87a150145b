//! A solution built with its language's driver.

use std::collections::HashMap;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use crate::error::PrepareError;
use crate::languages::code::Code;
use crate::languages::toolchain::{Build, Launch, Toolchain};
use crate::native::folder::Folder;
use crate::native::tools::Tools;
use crate::note::Note;
use crate::run::{CrashKind, MEMORY_LIMIT, PRINT_LIMIT};
use crate::runner::OwnCalls;

/// Many times the default of any of the runtimes, so a stack overflow here is one on the site.
const STACK_MEGABYTES: usize = 128;

/// Dropping it removes its temporary folder.
pub(super) struct Program {
    pub code: Code,
    pub tools: Tools,
    launch: Launch,
    folder: Folder,
    /// Shrinking meets the same crash many times, and each look-up starts a process.
    lines_at_addresses: Mutex<HashMap<String, Option<usize>>>,
}

impl Program {
    pub(super) fn build(code: &Code, toolchain: &dyn Toolchain, tools: &Tools) -> Result<Self, PrepareError> {
        let folder = Folder::new(&tools.host)?;
        for (name, text) in code.files() {
            folder.write(name, &text)?;
        }
        let launch = toolchain.build(&Build { code, tools, folder: &folder })?;
        Ok(Self {
            code: code.clone(),
            tools: tools.clone(),
            launch,
            folder,
            lines_at_addresses: Mutex::default(),
        })
    }

    pub(super) fn notes(&self) -> Vec<Note> {
        self.launch.notes.clone()
    }

    /// Starts the driver, which marks its replies with `tag`.
    pub(super) fn command(&self, tag: &str, own_calls: OwnCalls) -> Command {
        let flag = |on: bool| if on { "1" } else { "" };
        let mut command = self.folder.command(&self.launch.program);
        command
            .args(&self.launch.arguments)
            .env("SUREFOOT_TAG", tag)
            .env("SUREFOOT_PRINT_LIMIT", PRINT_LIMIT.to_string())
            .env("SUREFOOT_STACK_MEGABYTES", STACK_MEGABYTES.to_string())
            .env("SUREFOOT_MEMORY_MEGABYTES", (MEMORY_LIMIT >> 20).to_string())
            .env("SUREFOOT_FORK", flag(self.tools.host.forks))
            .env("SUREFOOT_SKIP_OWN_CALLS", flag(own_calls == OwnCalls::Skip))
            // A failure that depends on the order of a set must come back in a fresh process.
            .env("PYTHONHASHSEED", "0");
        command
    }

    /// The number of the line that a driver's `PLACE` stands for.
    pub(super) fn line_at(&self, place: &str, kind: CrashKind) -> Option<usize> {
        if let Ok(number) = place.parse() {
            return Some(number);
        }
        let (symbolizer, arguments) =
            self.launch.symbolizer.as_ref().filter(|_| self.code.traces_crashes)?.split_first()?;
        let mut known = self.lines_at_addresses.lock().unwrap_or_else(PoisonError::into_inner);
        *known.entry(place.to_owned()).or_insert_with(|| {
            let mut command = self.folder.command(symbolizer);
            let places = self.tools.run(command.args(arguments).args(place.split(','))).ok()?;
            let lines = self.code.lines_named(&places.printed.start);
            // A stack overflows wherever it happens to be full, and the cause is the call that repeats.
            let repeats = |line: &usize| lines.iter().filter(|other| *other == line).count();
            match kind {
                CrashKind::StackOverflow => lines.iter().copied().rev().max_by_key(repeats),
                _ => lines.first().copied(),
            }
        })
    }
}
