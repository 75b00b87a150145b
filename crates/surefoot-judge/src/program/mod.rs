//! The runners that use this machine's processes.

mod built;
mod command;
mod worker;

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use built::Program;
pub(crate) use command::CommandRunner;
use worker::Worker;

use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::code::Code;
use crate::languages::find_toolchain;
use crate::languages::toolchain::Toolchain;
use crate::native::tools::Tools;
use crate::note::Note;
use crate::run::{Run, ToolchainInfo};
use crate::runner::{OwnCalls, Runner};

/// Builds sources of one language with its driver, and runs them. Dropping it leaves no process and no file.
pub(crate) struct DriverRunner {
    tools: Tools,
    toolchain: Box<dyn Toolchain>,
    worker: Option<Worker>,
}

impl DriverRunner {
    pub(crate) fn new(language: Language, tools: Tools) -> Result<Self, PrepareError> {
        Ok(Self { toolchain: find_toolchain(language, &tools)?, tools, worker: None })
    }
}

impl Runner for DriverRunner {
    async fn load(&mut self, code: &Code) -> Result<(), PrepareError> {
        self.worker = None;
        let program = Program::build(code, &*self.toolchain, &self.tools)?;
        self.worker = Some(Worker::new(Arc::new(program), &self.tools.monitor));
        Ok(())
    }

    async fn run_request(&mut self, request: &str, time_limit: Duration) -> Result<Run, PrepareError> {
        self.worker.as_mut().expect("a solution is loaded").exchange(request, time_limit)
    }

    fn restart(&mut self, own_calls: OwnCalls) {
        if let Some(worker) = &mut self.worker {
            worker.restart(own_calls);
        }
    }

    fn toolchain(&self) -> Option<ToolchainInfo> {
        Some(self.toolchain.info())
    }

    fn notes(&self) -> Vec<Note> {
        self.worker.as_ref().map_or(Vec::new(), |worker| worker.program.notes())
    }
}
