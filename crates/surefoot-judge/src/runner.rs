//! The one way in which the judge runs a solution: natively in processes, on a page in workers.

use std::time::Duration;

use surefoot::Puzzle;

use crate::error::PrepareError;
use crate::languages::code::Code;
use crate::note::Note;
use crate::protocol;
use crate::run::{Run, ToolchainInfo};

/// Whether the file's own top-level calls of `solution` happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum OwnCalls {
    Run,
    Skip,
}

#[expect(async_fn_in_trait, reason = "a check stays on one thread, so its futures needn't be `Send`")]
#[doc(hidden)]
pub trait Runner {
    /// Replaces the solution, whose own calls then run. After an error nothing can be run until the next load.
    async fn load(&mut self, code: &Code) -> Result<(), PrepareError>;

    /// Calls the solution on `input`, from the state that it has just after loading.
    /// An error is no fault of the solution's: it can't be started, or the check was cancelled.
    async fn run(&mut self, input: &Puzzle, time_limit: Duration) -> Result<Run, PrepareError> {
        self.run_request(&protocol::request(input), time_limit).await
    }

    /// The same, for any arguments that make a line of the [`protocol`].
    async fn run_request(&mut self, request: &str, time_limit: Duration) -> Result<Run, PrepareError>;

    /// Gives the next run a new process, in which nothing can be left of earlier ones.
    fn restart(&mut self, own_calls: OwnCalls);

    /// What runs the solution, if that is known.
    fn toolchain(&self) -> Option<ToolchainInfo>;

    /// What the toolchain remarked on the loaded solution.
    fn notes(&self) -> Vec<Note> {
        Vec::new()
    }
}
